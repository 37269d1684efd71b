//! The second release's term and handout, opened by today's grader.

use serde_json::Value;

use super::subset::differences;
use super::{SECOND, release, upgraded_course};
use crate::support::{THEIRS, contents, run};
use crate::workspace::{lib, reference};

#[test]
fn the_old_term_keeps_its_marks_without_its_repositories() {
    let (course, old) = (upgraded_course(SECOND), release(SECOND));
    course.copy_in(SECOND, "../term");
    let summary = course
        .xtask(&format!(
            "class ../term/roster.csv --out ../term/results --hidden ../term/hidden {THEIRS}"
        ))
        .ok();
    assert!(!summary.contains("Changed since"), "{summary}");

    let both = |file: &str| {
        let today = course.read(&format!("../term/results/{file}"));
        (old.read(&format!("results/{file}")), today)
    };
    for file in [
        "adjustments.csv",
        "canvas.csv",
        "gradebook.csv",
        "moodle.csv",
        "week-1/gradebook.csv",
        "week-2/gradebook.csv",
    ] {
        let (then, today) = both(file);
        // For Moodle, an excused student's total is now their share of the whole.
        assert_eq!(today, then.replace(",96,-,96,", ",96,-,176,"), "{file}");
    }
    // A student, an assignment and a kata are renamed.
    let renamed = upgraded_course(SECOND);
    renamed.copy_in(SECOND, "../term");
    renamed.edit("../term/roster.csv", "\nstudent-1,", "\nStudent One,");
    renamed.edit("cases/course.yaml", "week-2", "Second week");
    renamed.edit("cases/course.yaml", "digit-count", "figures");
    for folder in ["cases", "crates", "../term/hidden"] {
        let folder = renamed.root.join(folder);
        let _ = std::fs::rename(folder.join("digit-count"), folder.join("figures"));
    }
    renamed.edit(
        "cases/figures/kata.yaml",
        "title:",
        "was: [digit-count]\ntitle:",
    );
    renamed.edit("crates/figures/Cargo.toml", "digit-count", "figures");
    for (name, text) in contents(&renamed.root.join("cases/figures")) {
        renamed.write(
            &format!("cases/figures/{name}"),
            text.replace("digit_count::", "figures::"),
        );
    }
    let arguments = "../term/roster.csv --out ../term/results --hidden ../term/hidden";
    renamed.xtask(&format!("class {arguments} {THEIRS}")).ok();
    let expected = old
        .read("results/gradebook.csv")
        .replace("student-1,", "Student One,");
    assert_eq!(
        renamed.read("../term/results/gradebook.csv"),
        expected.replace("week-2", "Second week")
    );

    let mut found = Vec::new();
    for week in 1..=2 {
        for student in 1..=5 {
            let file = format!("week-{week}/reports/student-{student}.json");
            let (then, today) = both(&file);
            let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
            found.extend(differences(&file, &json(&then), &json(&today)));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_old_course_is_sound_and_its_handout_takes_the_next_release() {
    let (course, old) = (upgraded_course(SECOND), release(SECOND));
    let verdict = course.xtask("verify --stubs").ok();
    assert_eq!(
        verdict,
        "The course is sound: 2 katas, 3 rows, 6 tests, 1 known mistake.\n"
    );
    course.xtask("generate").ok();
    let mistakes = "cases/digit-count/mistakes.yaml";
    assert_eq!(
        course.read(mistakes),
        old.read(&format!("course/{mistakes}"))
    );

    let mut update = course.command("handout --update --through week-2");
    run(update.arg(old.root.join("handout")), "").ok();
    for kata in ["tally", "digit-count"] {
        let solution = reference(&course, kata);
        old.write(&format!("handout/{}", lib(kata)), solution);
    }
    let report = old.xtask("grade --course handout --format json").json();
    assert_eq!(report["score"], 200);
}
