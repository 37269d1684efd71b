//! Students who use all they can change nobody else's mark.

use crate::class::hand_in;
use crate::toy::{self, HALF_RIGHT, RIGHT};

/// What each does, and what the gradebook says of it.
const GREEDY: [(&str, &str); 5] = [
    (
        "loop { std::thread::spawn(|| loop { std::thread::park() }); }",
        "out of threads",
    ),
    (
        "loop { std::mem::forget(std::fs::File::create(\"log\")) }",
        "out of files",
    ),
    (
        "for n in 0.. { let _ = std::fs::write(format!(\"{n}\"), [0; 9999]); } 0",
        "out of disk",
    ),
    (
        "loop { std::hint::black_box(vec![a; 9999]).leak(); }",
        "out of memory",
    ),
    ("loop { println!(\"{a:>999}\") }", "timed out"),
];

#[test]
#[ignore = "slow: .ci/run runs it"]
fn greedy_students_cost_only_themselves() {
    let course = toy::course();
    toy::hurry(&course);
    let mut expected = "student,gap,total,max,status,commit\n".to_owned();
    for (number, (body, verdict)) in GREEDY.iter().enumerate() {
        hand_in(&course, &format!("{number}-greedy"), body);
        expected += &format!("{number}-greedy,0,0,100,graded: gap {verdict},\n");
        for (name, answer, score) in [("half", HALF_RIGHT, 40), ("right", RIGHT, 100)] {
            let body = format!(
                "std::fs::write(\"log\", \"x\").unwrap(); std::thread::spawn(move || {answer}).join().unwrap()"
            );
            hand_in(&course, &format!("{number}-{name}"), &body);
            expected += &format!("{number}-{name},{score},{score},100,graded,\n");
        }
    }
    for jobs in [1, 8] {
        course
            .xtask(&format!("class forks --out out --jobs {jobs}"))
            .ok();
        assert_eq!(course.read("out/gradebook.csv"), expected);
    }
}
