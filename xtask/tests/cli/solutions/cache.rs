//! The build cache, which must never change a result.

use kata_harness::support::files;

use crate::support::run;
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap, grade};

#[test]
fn an_edit_that_keeps_size_and_time_is_seen() {
    let course = toy::course();
    assert_eq!(grade(&course, &gap(RIGHT))["score"], 100);
    let path = course.root.join(LIB);
    let time = path.metadata().unwrap().modified().unwrap();
    std::fs::write(&path, gap(&RIGHT.replace("a - b", "a + b"))).unwrap();
    std::fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(time)
        .unwrap();
    assert_eq!(course.xtask("grade --format json").json()["score"], 60);
}

#[test]
fn an_edit_to_a_case_file_is_seen() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    let group = "points: 10\ncases:\n- name: more\n  rows:\n  - [7, 2, 5]\n  - [9, 1, 8]\n";
    course.write("cases/gap/3-open.yaml", group);
    course.write("secret/gap/4-hidden.yaml", group);
    let score = || {
        let mut grade = course.command("grade --format json --hidden secret");
        run(grade.env_remove("KATA_CACHE_DIR"), "").json()["score"].as_u64()
    };
    assert_eq!([score(), score()], [Some(120); 2]);

    course.edit("cases/gap/3-open.yaml", "[9, 1, 8]", "[9, 1, 7]");
    assert_eq!([score(), score()], [Some(110); 2]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn graders_share_a_cache_and_survive_its_corruption() {
    let course = toy::course();
    course.write(LIB, gap(HALF_RIGHT));
    let report = || {
        run(
            course
                .command("grade --format json")
                .env_remove("KATA_CACHE_DIR"),
            "",
        )
        .exits(1)
    };
    let reports = kata_harness::support::parallel::map(&[(); 4], 4, |()| report());
    assert!(
        reports
            .iter()
            .all(|report| *report == reports[0] && report.contains("\"score\": 40"))
    );

    let built = toy::builds(&course, "target/kata-cache");
    assert_eq!(
        (report(), &toy::builds(&course, "target/kata-cache")),
        (reports[0].clone(), &built)
    );
    for (_, entry) in built {
        std::fs::write(&files::list(&entry).unwrap()[0], "damaged").unwrap();
    }
    assert_eq!(report(), reports[0]);
}

#[test]
fn builds_at_the_same_time_all_succeed_and_leave_nothing_behind() {
    let course = toy::course();
    std::thread::scope(|scope| {
        for number in 0..6 {
            let course = &course;
            scope.spawn(move || {
                let code = format!("{}pub const N: u8 = {number};", gap(RIGHT));
                course.write(&format!("s{number}/{LIB}"), code);
                let mut grade =
                    course.command(&format!("grade --submission s{number} --no-sandbox"));
                crate::support::run(grade.env_remove("KATA_CACHE_DIR"), "").ok();
            });
        }
    });
    let left = std::fs::read_dir(course.root.join("target/kata-cache/tmp")).unwrap();
    assert_eq!(left.count(), 0);
}
