//! Hidden tests reach no report, and a key's plain files reach nothing of the instructor's.

use crate::class::{assert_has, class, hand_in};
use crate::support::THEIRS;
use crate::toy::{self, RIGHT};

#[test]
fn a_slip_in_hidden_tests_is_told_to_the_instructor_alone() {
    let course = toy::course();
    hand_in(&course, "ana", RIGHT);
    class(&course, "forks").ok();
    let report = course.read("out/reports/ana.md");
    for (only, test) in [
        ("", "#[test] fn one() { let a = 1 secret(); }"),
        ("only: [other]", "#[test] fn secret() {}"),
        ("", "mod secret; #[test] fn one() {}"),
    ] {
        course.write(
            "hidden/gap/h.yaml",
            format!("points: 5\ntests: h.rs\n{only}"),
        );
        course.write("hidden/gap/h.rs", test);
        class(&course, "forks --hidden hidden").refuses("secret");
        assert_eq!(course.read("out/reports/ana.md"), report);

        let grade = "grade --submission forks/ana --hidden hidden --format gradescope";
        let ran = course.xtask(&format!("{grade} --output results.json {THEIRS}"));
        ran.refuses("secret");
        let written = course.read("results.json");
        assert_has(&written, "tell your instructor");
        assert!(!written.contains("secret"), "{written}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_keys_plain_files_run_confined() {
    let course = crate::plain_keys::gap_course();
    let key = "crates/answer-key/src/katas/gap";
    course.write("notes.txt", "mine");
    let spoil = format!(
        "std::fs::write({:?}, \"spoilt\")",
        course.root.join("notes.txt")
    );
    let then = |body: &str| format!("let _ = {spoil}; {body}");
    crate::plain_keys::add_mistake(&course, "logs", &then(toy::HALF_RIGHT));
    course.edit("cases/gap/kata.yaml", "limits:", "golf: true\nlimits:");
    for file in ["solution.rs", "golf.rs"] {
        course.write(&format!("{key}/{file}"), toy::gap(&then(RIGHT)));
    }
    course.xtask("generate").ok();
    course.xtask("verify").ok();
    assert_eq!(course.read("notes.txt"), "mine");

    let needs_the_file = toy::gap(&format!("{spoil}.unwrap(); {RIGHT}"));
    course.write(&format!("{key}/solution.rs"), needs_the_file);
    assert_has(&course.xtask("verify").exits(1), "Permission denied");
}
