//! The first release's class, graded again.

use serde_json::Value;

use super::subset::differences;
use super::{FIRST, release};
use crate::support::{Place, THEIRS};

const CHANGES: &str = "Changed since the last run";

/// Grades the class into the folder `out`, and returns the summary.
fn grade_class(place: &Place, out: &str) -> String {
    let arguments =
        format!("--course course class roster.csv --hidden hidden --out {out} {THEIRS}");
    let ran = place.xtask(&arguments);
    // The roster gives no repository for student-7.
    assert!(ran.err.contains("1 student could not be graded"), "{ran:?}");
    ran.exits(2)
}

fn report(place: &Place, out: &str, student: &str) -> Value {
    let text = place.read(&format!("{out}/reports/{student}.json"));
    serde_json::from_str(&text).unwrap()
}

#[test]
fn reports_keep_every_field_with_its_value() {
    let place = release(FIRST);
    grade_class(&place, "today");
    let mut found = Vec::new();
    for number in 1..=7 {
        let student = format!("student-{number}");
        let old = report(&place, "results", &student);
        let new = report(&place, "today", &student);
        found.extend(differences(&student, &old, &new));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));

    let mistaken = report(&place, "today", "student-2");
    assert_eq!(mistaken["katas"][0]["mistake"]["id"], "equal-counts");
    let panicked = report(&place, "today", "student-3");
    assert_eq!(panicked["katas"][0]["mistake"]["id"], "always-one");
}

#[test]
fn gradebooks_keep_their_columns_and_scores() {
    let place = release(FIRST);
    grade_class(&place, "today");
    let old = place.read("results/gradebook.csv");
    assert_eq!(place.read("today/gradebook.csv"), old);

    // The changelog asks for this column's new name. Canvas's file has gained a row of points.
    place.edit("roster.csv", ",ID,", ",Canvas ID,");
    grade_class(&place, "today");
    let old = place.read("results/canvas.csv");
    let with_points = old.replacen('\n', "\nPoints Possible,,,,,120\n", 1);
    assert_eq!(place.read("today/canvas.csv"), with_points);
}

#[test]
fn a_rerun_into_the_old_results_changes_nothing() {
    let place = release(FIRST);
    let gradebook = place.read("results/gradebook.csv");
    let summary = grade_class(&place, "results");
    assert!(summary.contains("6 of 7 students graded"), "{summary}");
    assert!(!summary.contains(CHANGES), "{summary}");
    assert_eq!(place.read("results/gradebook.csv"), gradebook);
    assert!(!place.root.join("results/gradebook.previous.csv").exists());
}

#[test]
fn an_edited_case_lists_the_changes_from_the_old_results() {
    let place = release(FIRST);
    let gradebook = place.read("results/gradebook.csv");
    let group = "course/cases/first-above/02-close-calls.yaml";
    place.edit(group, "expected: 1", "expected: 0");

    let summary = grade_class(&place, "results");
    let mut paragraphs = summary.split("\n\n");
    let changes = paragraphs.find(|paragraph| paragraph.starts_with(CHANGES));
    let changes: Vec<&str> = changes.expect(&summary).lines().skip(1).collect();
    assert_eq!(
        changes,
        [
            "  student-1: first-above 120 -> 85, total 120 -> 85",
            "  student-2: first-above 45 -> 80, total 45 -> 80",
            "  student-3: first-above 35 -> 0, total 35 -> 0",
        ]
    );
    assert_eq!(place.read("results/gradebook.previous.csv"), gradebook);
}

#[test]
fn a_student_dropped_from_the_old_results_is_listed_and_kept() {
    let place = release(FIRST);
    let gradebook = place.read("results/gradebook.csv");
    place.edit("roster.csv", "student-2,forks/student-2,,1002,A\n", "");

    let summary = grade_class(&place, "results");
    let dropped = "Dropped since the last run\n  student-2: total 45\n\n";
    assert!(summary.contains(dropped), "{summary}");
    let (_, backup) = summary.trim_end().rsplit_once(" are kept in ").unwrap();
    assert_eq!(place.read(&format!("results/{backup}")), gradebook);
}
