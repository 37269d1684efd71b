//! The key describes most mistakes by a rule. Here real code with each slip must get that name.

use kata_harness::course::Course;

use crate::copies::{self, KATAS, lib};

/// Some text of a reference solution, and what a beginner might write in its place.
type Edit = (&'static str, &'static str);

fn assert_named(kata: &str, rows: &[(&str, &[Edit])]) {
    let course = copies::course();
    for (id, edits) in rows {
        course.write(&lib(kata), copies::reference(&course, kata));
        for (old, new) in *edits {
            course.edit(&lib(kata), old, new);
        }
        let report = course.xtask(&format!("grade {kata} --format json")).json();
        assert_eq!(report["katas"][0]["mistake"]["id"], *id);
    }
}

#[test]
fn slips_in_a_search_are_named_with_and_without_a_check_of_the_length() {
    let no_check = ("!(1..=DOTS).contains(&length)", "false");
    let no_unmarking = ("used[dot] = false;", "");
    let marked_early = ("if missing == 0", "used[dot] = true; if missing == 0");
    let one_way = ("(whole_row &&", "(a < b && whole_row &&");
    let one_missing = ("(whole_row &&", "((a, b) != (6, 2) && whole_row &&");
    assert_named(
        "unlock-patterns",
        &[
            ("never-unmarks", &[no_unmarking]),
            ("never-unmarks-zero-panics", &[no_unmarking, no_check]),
            ("last-dot-stays-marked", &[marked_early]),
            ("last-dot-stays-marked", &[marked_early, no_unmarking]),
            ("blockers-one-way", &[one_way]),
            ("open-from-g-to-c-zero-panics", &[one_missing, no_check]),
            ("never-reaches-i", &[("in 0..DOTS", "in 0..8")]),
            ("only-length-one", &[("missing - 1", "missing")]),
        ],
    );
}

#[test]
fn slips_in_reading_and_subtracting_squares_are_named() {
    let lower_case = ("bytes[0] - b'A'", "bytes[0].saturating_sub(b'a')");
    assert_named(
        "bishop-pawn",
        &[
            ("files-all-alike", &[lower_case]),
            ("saturating-subtraction", &[("abs_diff", "saturating_sub")]),
        ],
    );
}

#[test]
fn slips_in_finding_the_marks_are_named() {
    let all_but_the_last = ("(0..).zip(line", "(0..line.len() as i32 - 1).zip(line");
    assert_named(
        "trigrid",
        &[
            ("always-aligned", &[("grid.lines()", "grid.split(\"/n\")")]),
            ("last-column-panics", &[all_but_the_last]),
        ],
    );
}

#[test]
fn every_named_mistake_has_a_short_hint_in_both_languages() {
    let course = Course::find().unwrap();
    for kata in KATAS {
        for mistake in course.kata(kata).unwrap().catalogue.unwrap().mistakes {
            for hint in [mistake.hint.english, mistake.hint.spanish.unwrap()] {
                assert!(hint.chars().count() <= 200, "{kata}: {hint}");
            }
        }
    }
}

#[test]
fn a_todo_is_not_taken_for_a_mistake_that_panics() {
    let course = copies::course();
    let mistake_with = |call: &str| {
        course.write(
            &lib("unlock-patterns"),
            copies::reference(&course, "unlock-patterns"),
        );
        let check = "!(1..=DOTS).contains(&length)";
        course.edit(
            &lib("unlock-patterns"),
            check,
            &format!("length == 0 && {call} || {check}"),
        );
        course.xtask("grade unlock-patterns --format json").json()["katas"][0]["mistake"]["id"]
            .take()
    };
    assert!(mistake_with("panic!()").is_string());
    assert!(mistake_with("todo!()").is_null());
}
