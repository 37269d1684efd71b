//! Slips in the three files that a teacher writes.

use expect_test::expect;

use super::{commit, course, grade, rows};
use crate::class::hand_in;
use crate::support::{THEIRS, run};
use crate::toy::{self, RIGHT};

#[test]
fn every_problem_of_the_assignments_is_listed_with_its_remedy() {
    let course = course(0);
    course.write(
        "cases/course.yaml",
        "timezone: Europe/Madrid\nassignments:\n\
         - { name: a, katas: [gap, eco], due: 2026-03-29 02:30 }\n\
         - { name: b, katas: [gap], due: 2026-10-25 02:30, late: { percent_per_day: 110 } }\n\
         - { name: c, katas: echo, due: 2026-11-08 }\n\
         - { name: ../d, katas: [], due: 2026-11-08 9:00 }\n\
         - { name: A, due: 2026-11-08 9:00 }\n\
         - { name: di\u{301}a, katas: [], due: 2026-11-08 9:00 }\n",
    );
    course.write(
        "crates/answer-key/src/katas/gap/solution.rs",
        toy::gap(RIGHT),
    );
    let verified = course.xtask("verify").exits(2);
    let problems = verified
        .split("\n\n")
        .filter(|part| part.starts_with("cases/course"));
    expect![[r#"
        cases/course.yaml, assignment "a": there is no kata called `eco`
        help: did you mean `echo`?
        cases/course.yaml, assignment "b": gap is already in a
        help: a kata can be in only one assignment; remove it from the other
        cases/course.yaml, assignment "b": `percent_per_day`: cannot use 110
        help: write a number from 0 to 100
        cases/course.yaml, assignment "b": `days` is missing
        help: add `days: ...`
        cases/course.yaml, assignment "../d": `name`: this cannot be the name of a folder
        help: use up to 50 letters, digits, `-` and `_`, as in week-1
        cases/course.yaml, assignment "../d": `katas`: there are none
        help: add at least one
        cases/course.yaml, assignment "A": `name`: `A` is taken, by another assignment or by the results
        help: choose another name
        cases/course.yaml, assignment "A": `katas` is missing
        help: add `katas: ...`
        cases/course.yaml, assignment "día": `name`: an accent here is a character of its own, as in text copied from a file's name
        help: delete the letter, and type it again
        cases/course.yaml, assignment "día": `katas`: there are none
        help: add at least one
        cases/course.yaml: assignment "a": `due`: `2026-03-29 02:30` does not exist: the clocks go forward over it
        help: choose a time before or after the change
        cases/course.yaml: assignment "b": `due`: `2026-10-25 02:30` is ambiguous: the clocks go back, so it comes twice
        help: choose another time, or end it with `+02` or `+01`
        cases/course.yaml: assignment "c": `due`: `2026-11-08` is not a time
        help: write a date and a time, like `2026-12-01 23:59` or `2026-12-01T23:59:59+01:00`"#]].assert_eq(&problems.collect::<Vec<_>>().join("\n"));
    course.xtask("list").refuses("no kata called `eco`");
    grade(&course, "").refuses("is ambiguous");
    course.xtask("grade").ok();

    let one = "assignments: [{ name: a, katas: [gap], due: 2026-11-08 23:59 }]";
    course.write("cases/course.yaml", one);
    grade(&course, "").refuses("has no time zone");
    for zone in ["Madrid", "Europe/Madird", "CET"] {
        course.write("cases/course.yaml", format!("timezone: {zone}\n{one}"));
        grade(&course, "").refuses("there is no time zone called");
    }
    course.write("cases/course.yml", one);
    grade(&course, "").refuses("there are both");

    let rename = |old: &str, new: &str| {
        std::fs::rename(course.root.join(old), course.root.join(new)).unwrap()
    };
    std::fs::remove_file(course.root.join("cases/course.yml")).unwrap();
    for misplaced in ["course.yaml", "cases/term.yaml"] {
        rename("cases/course.yaml", misplaced);
        grade(&course, "").refuses("lists assignments, but is not read");
        course
            .xtask("handout ../handout")
            .refuses("move it to cases/course.yaml");
        rename(misplaced, "cases/course.yaml");
    }
}

#[test]
fn list_shows_each_assignment_and_when_it_is_due() {
    let course = course(0);
    course.write(
        "cases/course.yaml",
        "timezone: Europe/Madrid\nassignments:\n- name: week 1\n  katas: [Echo]\n  \
         due: 2026-11-08 23:59\n  late: { percent_per_day: 2.5%, days: 1 }\n",
    );
    expect![[r#"
        week 1, due 2026-11-08 23:59 Europe/Madrid
        Late work loses 2.5% a day, and counts for 1 day.
        echo    0/10   not started    Echo

        In no assignment
        gap     0/100  not started    Gap
    "#]]
    .assert_eq(&course.xtask("list").ok());
    expect![[r#"
        week 1, hasta el 2026-11-08 23:59 Europe/Madrid
        Entregar tarde resta un 2.5% por día, y se admite durante 1 día.
        echo    0/10   sin empezar    Echo

        Fuera de las entregas
        gap     0/100  sin empezar    Gap
    "#]]
    .assert_eq(&course.xtask("list --lang es").ok());
}

#[test]
fn a_slip_in_an_extension_stops_the_run() {
    let course = course(200);
    commit(&course, "a", RIGHT, 210);
    for (title, cell, why) in [
        ("extension on", "1", "did you mean `extension one`"),
        ("one extension", "1", "names no assignment"),
        ("Extra days", "1", "names no assignment"),
        ("deadline one", "2999-01-01 9:00", "names no assignment"),
        ("extension one,Extension-One", "1,2", "two columns"),
        (
            "extension one",
            "two",
            "roster.csv:2: `extension one`: `two` is not",
        ),
        ("extension one", "-1", "is not an extension"),
        ("extension one", "1.5", "is not an extension"),
        ("extension one", "2999-01-01", "is not an extension"),
        ("extension one", "01/02/2999 23:59", "is not a time"),
    ] {
        course.write(
            "roster.csv",
            format!("student,repository,{title}\na,forks/a,{cell}\n"),
        );
        grade(&course, "").refuses(why);
    }
    assert!(!course.root.join("out/collected").exists());

    // A deadline that has moved past an extension takes its place.
    course.write(
        "roster.csv",
        "student,repository,extension one\na,forks/a,2001-01-01 9:00\n",
    );
    grade(&course, "").ok();
    assert_eq!(super::totals(&course), "a 100");
}

#[test]
fn adjustments_are_read_as_people_write_them_or_refused() {
    let course = course(200);
    commit(&course, "a", RIGHT, 210);
    course.write(
        "roster.csv",
        "student,repository,email\nÁna,forks/a,a@example.com\nBo,forks/a,1@b\nBo,forks/a,2@b\n",
    );
    for (row, why) in [
        ("Ana,one,5", "adjustments.csv:2: there is no student"),
        ("Bo,one,5", "could be more than one student"),
        ("Ána,won,5", "there is no assignment called `won`"),
        ("Ána,one,9/10", "is not a mark"),
        ("Ána,one,+5", "put it in a column `add`"),
        ("Ána,one,87,5", "could be one mark, or a mark and a note"),
        ("Ána,90", "there is no assignment called `90`"),
        ("Ána,,90", "adjustments.csv:2: there is no assignment"),
        ("Ána;one;90;Oral", "adjustments.csv:2: there is no student"),
        ("Ána,one,,excused", "the `note` starts with one"),
        ("Ána,one,,90 after the oral", "the `note` starts with one"),
        ("Ána,one,5,ill,then away", "more cells than the header"),
        (
            "Bo (1@b),one,5,\"ill\nÁna,one,6,\"",
            "a quote is never closed",
        ),
        ("Ána,one,5\nána,One,6", "adjustments.csv:3: an earlier row"),
        (
            "Ána,one,5\nA\u{301}na,one,6",
            "adjustments.csv:3: an earlier",
        ),
    ] {
        course.write(
            "out/adjustments.csv",
            format!("student,assignment,mark,note\n{row}\n"),
        );
        grade(&course, "").refuses(why);
    }
    course.write(
        "out/adjustments.csv",
        "Ána,one,5\nstudent,assignment,mark\n",
    );
    grade(&course, "").refuses("stands above the header");
    course.write(
        "out/adjustments.csv",
        "student,assignment,mark,Mark\nÁna,one,,5\n",
    );
    grade(&course, "").refuses("two columns called `mark`");
    course.write(
        "out/adjustments.csv",
        "student,assignment,mark\nÁna,one,5\n",
    );
    grade(&course, "--before 2030-01-01T10:00Z").refuses("is for assignments");
    course.write("out/adjustments.csv", "Ána,one,5\n");
    grade(&course, "").refuses("has no header row");

    course.write(
        "out/adjustments.csv",
        "\u{feff}Student;Assignment;Mark;Note\r\n A@example.com ; ONE ;87,5;\r\nBo (2@b);one;EX;\r\n\
         1@b;one;;only a note\r\n;;;\r\n",
    );
    grade(&course, "").ok();
    expect![[r#"
        Ána,a@example.com,87.5,,87.5,100,graded: one (adjusted)
        Bo,1@b,100,,100,100,graded
        Bo,2@b,excused,,excused,0,excused: one (excused)"#]]
    .assert_eq(&rows(&course, "gradebook.csv").join("\n"));
    expect![[r#"
        student,email,one,total,feedback
        Ána,a@example.com,87.5,87.5,one 87.5/100 (graded: one (adjusted))
        Bo,1@b,100,100,one 100/100 (graded)
        Bo,2@b,-,-,(excused: one (excused))
    "#]]
    .assert_eq(&course.read("out/moodle.csv"));
}

#[test]
fn before_is_in_the_courses_zone_and_an_extension_may_be_in_any_clear_form() {
    let course = course(0);
    let term = "timezone: America/New_York\n\
                assignments: [{ name: one, katas: [gap], due: 2020/10/23 23:59 }]";
    course.write("cases/course.yaml", term);
    hand_in(&course, "a", RIGHT);
    course.commit("forks/a", "2020-10-24T22:00:00-04:00");
    let mut before = course.command(&format!("class forks --out before {THEIRS} --before"));
    run(before.arg("24 Oct 2020 23:59").env("TZ", "UTC"), "").ok();
    assert!(course.read("before/gradebook.csv").contains("a,100,0,100,"));

    let roster = "student,repository,extension one\na,forks/a,10/24/2020 11:59 PM\n";
    course.write("roster.csv", roster);
    grade(&course, "").ok();
    assert!(rows(&course, "gradebook.csv")[0].ends_with(",100,100,100,graded"));

    course.edit("roster.csv", "/2020", "/2019");
    let ran = grade(&course, "");
    assert!(
        ran.err.contains("`extension one` is before the deadline"),
        "{ran:#?}"
    );

    std::fs::remove_file(course.root.join("cases/course.yaml")).unwrap();
    grade(&course, "--before 2020-10-23T23:59Z").refuses("may hold extensions");
}

#[test]
fn a_term_leaves_no_report_of_a_run_without_assignments() {
    let course = course(200);
    super::commit(&course, "a", RIGHT, 210);
    grade(&course, "--before 2030-01-01T10:00Z").ok();
    assert!(course.root.join("out/reports/a.md").exists());
    course.write("out/reports/mine.txt", "Notes");
    grade(&course, "").ok();
    assert!(!course.root.join("out/reports/a.md").exists());
    assert_eq!(course.read("out/reports/mine.txt"), "Notes");
}

#[test]
fn verify_points_out_a_penalty_that_is_written_as_a_fraction() {
    let course = course(200);
    course.edit(
        "cases/course.yaml",
        "percent_per_day: 10",
        "percent_per_day: 0.1",
    );
    course.write(
        "crates/answer-key/src/katas/gap/solution.rs",
        toy::gap(RIGHT),
    );
    let ran = course.xtask("verify");
    assert!(
        ran.err.contains("one: a late day costs only 0.1%"),
        "{ran:#?}"
    );
}
