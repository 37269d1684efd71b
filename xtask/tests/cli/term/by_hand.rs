//! Points and comments by hand, and free late days.

use expect_test::expect;

use super::{ago, commit, course, grade, redate, rows, totals};
use crate::toy::{HALF_RIGHT, RIGHT};

#[test]
fn points_are_added_after_the_penalty_and_the_report_says_how() {
    let course = course(200);
    course.edit("cases/course.yaml", "name: one,", "name: one, by_hand: 20,");
    commit(&course, "a", RIGHT, 190);
    commit(&course, "b", HALF_RIGHT, 210);
    commit(&course, "idle", "todo!()", 210);
    let roster = "student,repository,SIS User ID\na,forks/a,1\nb,forks/b,2\nidle,forks/idle,3\n";
    course.write("roster.csv", roster);
    assert!(grade(&course, "").ok().contains("a: one, to mark by hand"));
    assert_eq!(totals(&course), "a held, b held, idle 0");
    assert_eq!(
        rows(&course, "canvas.csv"),
        ["Points Possible,,,,,120", "idle,,3,,,0"]
    );

    course.write(
        "out/adjustments.csv",
        "student,assignment,mark,add,comment,note\n\
         a,one,,17,\"Clear names.\n\n---\n\nSplit `gap`.\",private\na,one,,-2.5,,\nb,one,,-50,,\n",
    );
    // The second run grades nobody's code but one student's, and the third all of it.
    for arguments in ["--only idle", ""] {
        grade(&course, arguments).ok();
        assert_eq!(totals(&course), "a 104.5, b 0, idle 0");
        let report = course.read("out/one/reports/a.md");
        assert!(!report.contains("private"));
        let opening = report.split_once("Commit ").unwrap().0.replace(" \n", "\n");
        expect![[r#"
            # a

            **Mark: 104.5/120**

            - The code earned 100.
            - It is 1 day late, which costs 10.
            - By hand: +14.5.

            From your teacher:

            ```text
            Clear names.

            ---

            Split `gap`.
            ```

            ---

        "#]]
        .assert_eq(&opening);
        assert!(
            course
                .read("out/one/reports/a.json")
                .contains("\"total\":104.5")
        );
    }
    course.write(
        "out/adjustments.csv",
        "student,assignment,add\na,one,lots\n",
    );
    grade(&course, "").refuses("`lots` cannot be added");
}

#[test]
fn free_days_are_spent_in_order_and_only_where_they_help() {
    let course = course(200);
    let second = format!("{}, late: {{ percent_per_day: 50, days: 2 }}", ago(100));
    course.edit("cases/course.yaml", "2999-01-01 12:00", &second);
    course.edit("cases/course.yaml", "timezone:", "late_days: 2\ntimezone:");
    for (student, first) in [("one", 190), ("three", 140), ("none", 210)] {
        commit(&course, student, RIGHT, first);
        let echo = "pub fn echo(text: &str) -> String { text.into() }";
        course.write(&format!("forks/{student}/crates/echo/src/lib.rs"), echo);
        // This is late for both, and adds nothing to the first.
        commit(&course, student, "a.abs_diff(b)", 60);
    }
    grade(&course, "--assignment two").ok();
    assert_eq!(totals(&course), "none 10, one 5, three 0");
    grade(&course, "").ok();
    assert_eq!(totals(&course), "none 110, one 105, three 90");
    let report = course.read("out/one/reports/one.md");
    assert!(
        report.contains("Free late days: 1 used here, 1 left."),
        "{report}"
    );
    assert!(course.xtask("list").ok().contains("in the whole term: 2."));
}

#[test]
fn settling_a_doubt_leaves_free_days_and_points_by_hand_to_the_usual_rules() {
    let course = course(200);
    course.edit("cases/course.yaml", "timezone:", "late_days: 1\ntimezone:");
    course.edit("cases/course.yaml", "name: one,", "name: one, by_hand: 20,");
    commit(&course, "a", RIGHT, 160);
    redate(&course, "a", 210, 160);
    assert!(
        grade(&course, "")
            .ok()
            .contains("(100 points if it counts, 90 if not)")
    );

    let header = "student,assignment,mark,add\n";
    for (row, total, days) in [
        ("a,one,accept,", "a held", "0 used here, 1 left"),
        ("a,one,accept,15", "a 115", "0 used here, 1 left"),
        ("a,one,reject,15", "a 105", "1 used here, 0 left"),
    ] {
        course.write("out/adjustments.csv", format!("{header}{row}\n"));
        grade(&course, "").ok();
        assert_eq!(totals(&course), total);
        assert!(course.read("out/one/reports/a.md").contains(days), "{row}");
    }
}

#[test]
fn work_that_is_too_late_is_listed_at_the_commit_that_did_it() {
    let course = course(200);
    commit(&course, "a", HALF_RIGHT, 210);
    commit(&course, "a", RIGHT, 100);
    let solved = course.git("forks/a", "rev-parse --short=8 HEAD");
    course.write("forks/a/notes.txt", "Something else.");
    commit(&course, "a", RIGHT, 10);
    grade(&course, "").ok();
    let page = course.read("out/summary.html");
    let row = page.lines().find(|row| row.contains("too late")).unwrap();
    assert!(row.contains(&solved), "{row}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn free_days_are_not_spent_while_an_earlier_assignment_cannot_be_graded() {
    let course = course(200);
    course.edit("cases/course.yaml", "timezone:", "late_days: 1\ntimezone:");
    let two = format!("{}, late: {{ percent_per_day: 50, days: 1 }}", ago(100));
    course.edit("cases/course.yaml", "2999-01-01 12:00", &two);
    commit(&course, "a", RIGHT, 210);
    let echo = "pub fn echo(text: &str) -> String { text.into() }";
    course.write("forks/a/crates/echo/src/lib.rs", echo);
    commit(&course, "a", RIGHT, 90);
    course.write("roster.csv", "student,repository\na,forks/a\n");
    grade(&course, "").ok();
    assert_eq!(totals(&course), "a 110");

    // The extension ends after the last look, and there can be no other.
    std::fs::remove_dir_all(course.root.join("forks/a")).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(1));
    let roster = format!("student,repository,extension one\na,forks/a,{}\n", ago(0));
    course.write("roster.csv", roster);
    std::thread::sleep(std::time::Duration::from_secs(1));
    grade(&course, "").exits(2);
    let report = course.read("out/two/reports/a.md");
    assert!(report.contains("free days depend on one"), "{report}");

    course.write("out/adjustments.csv", "student,assignment,mark\na,one,50\n");
    grade(&course, "").ok();
    assert_eq!(totals(&course), "a 60");
}
