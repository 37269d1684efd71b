//! A results folder loses no mark and nobody's file, and has one writer at a time.

use std::process::Stdio;

use kata_harness::support::files;

use super::{assert_has, class, grade_roster, hand_in, rows, two_checkouts};
use crate::support::{Place, THEIRS};
use crate::toy::{self, RIGHT};

const BOTH: &str = "student,repository,SIS User ID\nAna,a,1\nBo,b,2\n";
const ONLY_ANA: &str = "student,repository,SIS User ID\nAna,a,1\n";

/// The names of the dated copies whose names start with `start`.
fn copies(course: &Place, start: &str) -> Vec<String> {
    let paths = files::list(&course.root.join("out")).unwrap();
    let names = paths.iter().map(|path| files::name(path));
    names
        .filter(|name| name.starts_with(&format!("{start}.2")))
        .collect()
}

fn contents_of_copies(course: &Place, start: &str) -> Vec<String> {
    let read = |name: &String| course.read(&format!("out/{name}"));
    copies(course, start).iter().map(read).collect()
}

#[test]
fn dropped_students_are_listed_and_their_marks_outlive_later_runs() {
    let course = two_checkouts();
    grade_roster(&course, BOTH).ok();
    let full = course.read("out/gradebook.csv");
    let summary = grade_roster(&course, ONLY_ANA).ok();
    assert_has(&summary, "Dropped since the last run\n  Bo: total 40\n\n");
    assert_has(&summary, &copies(&course, "gradebook")[0]);
    let short = course.read("out/gradebook.csv");

    for _ in 0..2 {
        grade_roster(&course, ONLY_ANA.replace(",a,", ",b,")).ok();
    }
    assert_eq!(course.read("out/gradebook.previous.csv"), short);
    assert_eq!(contents_of_copies(&course, "gradebook"), [full, short]);
    for ours in ["canvas", "excel", "marks", "reports", "gradebook.previous"] {
        assert!(copies(&course, ours).is_empty(), "{ours}");
    }
}

#[test]
fn marks_outlive_a_deleted_gradebook() {
    let course = two_checkouts();
    grade_roster(&course, BOTH).ok();
    std::fs::remove_file(course.root.join("out/gradebook.csv")).unwrap();
    assert_has(&grade_roster(&course, ONLY_ANA).ok(), "  Bo: total 40\n");
    assert_has(&contents_of_copies(&course, "marks")[0], "\"Bo\"");
}

#[test]
fn someone_elses_file_that_would_look_up_to_date_is_moved_aside() {
    let course = two_checkouts();
    course.write("out/canvas.csv", "mine");
    let ran = grade_roster(&course, "student,repository\nAna,a\n");
    assert!(!course.root.join("out/canvas.csv").exists());
    assert_eq!(contents_of_copies(&course, "canvas"), ["mine"]);
    assert_has(&ran.err, "so it is kept as");
    assert!(!ran.ok().contains("canvas.csv"));
}

#[test]
fn someone_elses_file_is_copied_before_it_is_replaced() {
    let course = two_checkouts();
    let theirs = [
        "canvas.csv",
        "moodle.csv",
        "excel.csv",
        "gradebook.csv",
        "gradebook.previous.csv",
        "marks.json",
        "summary.html",
    ];
    for name in theirs {
        course.write(&format!("out/{name}"), format!("my {name}"));
    }
    grade_roster(&course, BOTH).ok();
    for name in theirs {
        let (start, _) = name.rsplit_once('.').unwrap();
        assert_eq!(contents_of_copies(&course, start), [format!("my {name}")]);
    }
    assert_eq!(rows(&course, "canvas.csv")[1], "Ana,,1,,,100");
}

#[test]
fn an_edited_report_is_kept() {
    let course = two_checkouts();
    grade_roster(&course, BOTH).ok();
    course.write("out/reports/Bo.md", "See me.");
    let ran = grade_roster(&course, BOTH);
    assert_has(&ran.err, "the reports/Bo.md that was there");
    let folder = &copies(&course, "reports")[0];
    assert_eq!(course.read(&format!("out/{folder}/Bo.md")), "See me.");
    assert_has(&course.read("out/reports/Bo.md"), "Score: 40/100");
}

#[test]
fn remarks_in_the_sources_are_kept_and_a_students_new_work_needs_no_backup() {
    let course = two_checkouts();
    grade_roster(&course, BOTH).ok();
    course.write("out/sources/gap/Ana/lib.rs", "// The same as Bo's.");
    course.write("out/sources/gap/Ana/mended.rs", "// My own attempt.");
    course.write(&format!("b/{}", toy::LIB), toy::gap(RIGHT));
    grade_roster(&course, BOTH).ok();
    let backups = format!("out/{}/gap", copies(&course, "sources")[0]);
    assert_eq!(
        course.read(&format!("{backups}/Ana/lib.rs")),
        "// The same as Bo's."
    );
    assert_eq!(
        course.read(&format!("{backups}/Ana/mended.rs")),
        "// My own attempt."
    );
    assert!(!course.root.join(backups).join("Bo").exists());
    assert_eq!(course.read("out/sources/gap/Ana/lib.rs"), toy::gap(RIGHT));
}

#[test]
fn a_roster_is_never_written_over() {
    let course = two_checkouts();
    for name in ["out/moodle.csv", "out/gradebook.previous.csv"] {
        course.write(name, BOTH);
        class(&course, name).refuses("the results would be written over");
    }
}

#[cfg(unix)]
#[test]
fn a_second_run_into_one_folder_is_refused() {
    let course = two_checkouts();
    grade_roster(&course, BOTH).ok();
    // The first run stops at its last report, which is a pipe, until this test reads that.
    let pipe = course.root.join("out/reports/Bo.md");
    let first_report = course.root.join("out/reports/Ana.md");
    std::fs::remove_file(&pipe).unwrap();
    std::fs::remove_file(&first_report).unwrap();
    crate::support::run(course.program("mkfifo").arg(&pipe), "").ok();
    let mut first = course.command(&format!("class roster.csv --out out --jobs 1 {THEIRS}"));
    let quiet = first.stdout(Stdio::null()).stderr(Stdio::null());
    let mut first = quiet.spawn().unwrap();
    toy::eventually(|| first_report.exists().then_some(()));

    course.write("other.csv", ONLY_ANA);
    let second = class(&course, "other.csv");
    std::fs::read(&pipe).unwrap();
    assert!(first.wait().unwrap().success());
    second.refuses("another `class` is writing to out");
    assert_eq!(rows(&course, "gradebook.csv").len(), 2);
    class(&course, "other.csv").ok();
}

#[test]
fn a_closed_stream_loses_no_work() {
    let course = toy::course();
    hand_in(&course, "ana", RIGHT);
    course.write("forks/notes.txt", "");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = course.command(&format!("class forks --out out {THEIRS}"));
    command.stdout(Stdio::from(writer.try_clone().unwrap()));
    command.stderr(writer);
    assert_eq!(command.status().unwrap().code(), Some(0));
    assert_eq!(rows(&course, "gradebook.csv"), ["ana,100,100,100,graded,"]);
}
