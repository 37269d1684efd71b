//! What comes from Canvas, and what goes to Canvas, Moodle and Excel.

use expect_test::expect;
use kata_harness::support::files;

use super::{assert_has, grade_roster, rows, two_checkouts};
use crate::toy;

#[test]
fn a_canvas_export_loads_and_namesakes_get_their_own_reports() {
    let course = two_checkouts();
    let export = "LastName,FirstName,ID,SIS Login ID,Section,Essay (7),repository\n\
                  ,,,,,Manual Posting,\n\
                  \x20   Points Possible,,,,,10.00,\n\
                  Lopez,Ana,11,al1,A,9.00,a\n\
                  Lopez,Ana,12,al2,A,EX,b\n";
    let ran = grade_roster(&course, export);
    assert_has(&ran.err, "the `EX` under `Essay (7)` excuses nobody");
    ran.ok();
    expect![[r#"
        Student,ID,SIS User ID,SIS Login ID,Section,gap
        Points Possible,,,,,100
        "Lopez, Ana",11,,al1,A,100
        "Lopez, Ana",12,,al2,A,40
    "#]]
    .assert_eq(&course.read("out/canvas.csv"));

    let reports = files::list(&course.root.join("out/reports")).unwrap();
    assert_eq!(reports.len(), 4);
    for (login, score) in [("al1", "Score: 100/100"), ("al2", "Score: 40/100")] {
        let mut names = reports.iter().map(|path| files::name(path));
        let name = names.find(|name| name.contains(login) && name.ends_with(".md"));
        assert_has(
            &course.read(&format!("out/reports/{}", name.unwrap())),
            score,
        );
    }

    let summary = grade_roster(&course, export.replace("EX,b", "EX,a")).ok();
    let change = "last run\n  Lopez, Ana (al2): gap 40 -> 100, total 40 -> 100\n\n";
    assert_has(&summary, change);
}

#[test]
fn namesakes_need_different_ids() {
    let course = two_checkouts();
    for second_id in ["1", ""] {
        let roster = format!("student,repository,ID\nAna,a,1\nAna,b,{second_id}\n");
        grade_roster(&course, roster).refuses("roster.csv:3: \"Ana\" is listed twice");
    }
    grade_roster(&course, "student,repository,ID\nAna,a,1\n").ok();
    let summary = grade_roster(&course, "student,repository,ID\nAna,b,2\nAna,a,1\n").ok();
    assert!(!summary.contains("since the last run"), "{summary}");
}

#[test]
fn canvas_never_gets_one_id_twice() {
    let course = two_checkouts();
    let roster =
        "student,repository,Canvas ID\nAna,a,1001\nBo,b,1001\nCy,a,\nDi,b,1004\nEd,b,s17\n";
    let ran = grade_roster(&course, roster);
    let twice = "is also someone else's:\n  Ana, on line 2 of the roster\n  Bo, on line 3";
    assert_has(&ran.err, twice);
    assert_has(&ran.err, "those with no id:\n  Cy, on line 4");
    assert_has(&ran.err, "is not a number:\n  Ed, on line 6");
    assert_has(&ran.ok(), "5 of 5 students graded");
    assert_eq!(
        rows(&course, "canvas.csv"),
        ["Points Possible,,,,,100", "Di,1004,,,,40"]
    );
}

#[test]
fn an_id_that_may_be_a_university_number_is_not_canvass() {
    let course = two_checkouts();
    grade_roster(&course, "student,repository,ID\nAna,a,20261001\n").ok();
    assert!(!course.root.join("out/canvas.csv").exists());
    let roster = "student,repository,ID,SIS Login ID,Section\nAna,a,20261001,al1,A\n";
    grade_roster(&course, roster).ok();
    assert_eq!(rows(&course, "canvas.csv")[1], "Ana,,,al1,A,100");
    grade_roster(&course, "student,repository,SIS User ID\nAna,a,20261001\n").ok();
    assert_eq!(rows(&course, "canvas.csv")[1], "Ana,,20261001,,,100");
}

#[test]
fn an_id_that_a_spreadsheet_changed_is_restored_or_refused() {
    let course = two_checkouts();
    let roster = "student;repository;SIS User ID\nAna;a;1,23457E+11\nBo;b;1002.0\n";
    grade_roster(&course, roster).refuses("roster.csv:2: a spreadsheet has rounded the id");
    grade_roster(&course, roster.replace("1,23457E+11", "1e5")).ok();
    assert_eq!(
        rows(&course, "canvas.csv")[1..],
        ["Ana,,1e5,,,100", "Bo,,1002,,,40"]
    );
}

#[test]
fn the_excused_stay_excused() {
    let course = two_checkouts();
    toy::add_echo(&course);
    let export = "Student,ID,Gap (71),echo,Essay (73),repository\n\
                  Points Possible,,100.00,10.00,5.00,\n\
                  Ana,1,EX,,,b\n\
                  Bo,2,,ex,EX,a\n";
    grade_roster(&course, export).ok();
    expect![[r#"
        Student,ID,SIS User ID,SIS Login ID,Section,Gap (71),echo
        Points Possible,,,,,100,10
        Ana,1,,,,EX,0
        Bo,2,,,,100,EX
    "#]]
    .assert_eq(&course.read("out/canvas.csv"));
    assert_has(&course.read("out/gradebook.csv"), ",100,excused,100,100,");
}

#[test]
fn moodle_gets_only_the_graded_and_identified() {
    let course = two_checkouts();
    course.write("empty/README.md", "");
    let roster = "First name,Last name,ID number,Email address,repository\n\
                  Ana,Li,1,ana@example.com,b\n\
                  Bo,Li,,bo@example.com,\n\
                  Cy,Li,,none,a\n\
                  Di,Li,,di@example.com,empty\n";
    let ran = grade_roster(&course, roster);
    assert_has(&ran.err, "own `Email address`:\n  Li, Cy, on line 4");
    ran.exits(2);
    expect![[r#"
        student,Email address,gap,total,feedback
        "Li, Ana",ana@example.com,40,40,gap 40/100 (graded)
        "Li, Di",di@example.com,0,0,gap 0/100 (missing: no kata sources under crates/)
    "#]]
    .assert_eq(&course.read("out/moodle.csv"));
}

#[test]
fn only_the_file_for_excel_has_a_byte_order_mark() {
    let course = two_checkouts();
    grade_roster(&course, "student,repository\nJosé,a\n").ok();
    let gradebook = "student,gap,total,max,status,commit\nJosé,100,100,100,graded,\n";
    assert_eq!(course.read("out/gradebook.csv"), gradebook);
    assert_eq!(course.read("out/excel.csv"), format!("\u{feff}{gradebook}"));
}
