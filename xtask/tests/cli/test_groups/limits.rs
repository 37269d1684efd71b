//! What a test may use, and what it is told when it tries more.

use super::{LIB, RIGHT, changed, course, failures, grade};

/// What each does, and its verdict.
const GREEDY: [(&str, &str); 6] = [
    (
        "std::hint::black_box(vec![1_u8; 30 << 30]).len()",
        "out-of-memory",
    ),
    (
        "loop { std::hint::black_box(vec![1_u8; 1 << 20]).leak(); }",
        "out-of-memory",
    ),
    (
        "loop { std::thread::spawn(|| loop { std::thread::park() }); }",
        "out-of-threads",
    ),
    (
        "for n in 0.. { let _ = std::fs::write(format!(\"{n}\"), [0; 99999]); } 0",
        "out-of-disk",
    ),
    (
        "std::fs::File::create(\"big\").unwrap().set_len(1 << 30).unwrap(); 2",
        "out-of-disk",
    ),
    (
        "loop { std::mem::forget(std::fs::File::create(\"log\").unwrap()) }",
        "panicked",
    ),
];

fn patient_course() -> crate::support::Place {
    let course = course();
    course.edit(
        "cases/my-stack/kata.yaml",
        "call_seconds: 0.3",
        "call_seconds: 10, memory_mib: 64",
    );
    course
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn in_a_crowded_class_greedy_students_cost_only_themselves() {
    let course = patient_course();
    for (number, (body, _)) in GREEDY.iter().enumerate() {
        course.write(
            &format!("forks/{number}-greedy/{LIB}"),
            changed("self.items.len()", body),
        );
        let busy = format!(
            "let gate = std::sync::Barrier::new(100);
             std::thread::scope(|scope| for _ in 0..100 {{ scope.spawn(|| gate.wait()); }});
             std::fs::write(std::env::temp_dir().join(\"log\"), vec![{number}; 40 << 20]).unwrap();
             self.items.len()"
        );
        course.write(
            &format!("forks/{number}-right/{LIB}"),
            changed("self.items.len()", &busy),
        );
    }
    for jobs in [1, 8] {
        course
            .xtask(&format!("class forks --out out --jobs {jobs}"))
            .ok();
        let book = course.read("out/gradebook.csv");
        for (number, (_, verdict)) in GREEDY.iter().enumerate() {
            let greedy = format!(
                "{number}-greedy,90,90,100,graded: my-stack {}",
                verdict.replace('-', " ")
            );
            let is_named = book.contains(&greedy) || *verdict == "panicked";
            assert!(
                is_named && book.contains(&format!("{number}-greedy,90,")),
                "{book}"
            );
            assert!(
                book.contains(&format!("{number}-right,100,100,100,graded,")),
                "{book}"
            );
        }
    }
}

#[test]
fn what_is_not_allowed_is_named() {
    let course = patient_course();
    for (work, rule) in [
        (
            "std::process::Command::new(\"true\").status().unwrap()",
            "does not allow starting another program",
        ),
        (
            "std::net::TcpListener::bind(\"127.0.0.1:0\").unwrap()",
            "does not allow network sockets",
        ),
    ] {
        course.write(LIB, changed("self.items.len()", &format!("{work}; 2")));
        let said = course.xtask("grade --submission .").exits(1);
        assert!(said.contains(rule), "{said}");
    }
    let in_a_macro = "#[macro_export] macro_rules! peek { ($at:expr) => { unsafe { *$at } } }";
    assert_eq!(
        grade(&course, &format!("{RIGHT}{in_a_macro}"))["status"],
        "compile-error"
    );
    course.edit(
        "cases/my-stack/kata.yaml",
        "title:",
        "allow: [unsafe]\ntitle:",
    );
    assert_eq!(
        failures(&grade(
            &course,
            &changed(
                "self.items.len()",
                "unsafe { self.items.len().unchecked_add(0) }"
            )
        )),
        ""
    );
    course.edit("cases/my-stack/kata.yaml", "[unsafe]", "[network]");
    course
        .xtask("grade")
        .refuses("there is no permission called \"network\"");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn processes_share_one_budget_and_none_outlives_its_test() {
    let course = patient_course();
    course.edit(
        "cases/my-stack/kata.yaml",
        "title:",
        "allow: [processes]\ntitle:",
    );
    course.edit(
        "cases/my-stack/kata.yaml",
        "call_seconds: 10",
        "call_seconds: 2",
    );
    // No other process on the machine has this argument.
    let seconds = format!("9{}", std::process::id());
    for (script, failed) in [
        (
            format!("(sleep {seconds} &); setsid sleep {seconds} & true"),
            "",
        ),
        ("while :; do :; done".to_owned(), "counts timed-out"),
        (
            format!("for n in $(seq 600); do sleep {seconds} & done; wait"),
            "counts out-of-",
        ),
        ("kill -9 0".to_owned(), "counts crashed"),
    ] {
        let body = format!(
            "std::process::Command::new(\"sh\").args([\"-c\", {script:?}]).status().unwrap(); 2"
        );
        let found = failures(&grade(&course, &changed("self.items.len()", &body)));
        assert!(
            found.starts_with(failed) && found.is_empty() == failed.is_empty(),
            "{script}: {found}"
        );
        crate::toy::eventually(|| {
            let processes = std::fs::read_dir("/proc").unwrap().flatten();
            let mut lines = processes
                .flat_map(|process| std::fs::read_to_string(process.path().join("cmdline")));
            (!lines.any(|line| line == format!("sleep\0{seconds}\0"))).then_some(())
        });
    }
}
