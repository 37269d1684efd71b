//! A handout has no solution, no draft, and no file that cannot be accounted for.

use crate::class::assert_has;
use crate::import;
use crate::support::Place;

const STARTER: &str = "cases/twice/starter/lib.rs";
const SOLUTION: &str = "crates/answer-key/src/katas/twice/solution.rs";

/// A course of one imported kata, `twice`.
fn course() -> Place {
    let course = import::course();
    import::exercise(&course, "twice");
    course.write("in/twice/src/answers/lib.rs", "// the_secret");
    assert_has(
        &course.xtask("import in/twice").ok(),
        "left out, as no code asks for it: src/answers/lib.rs",
    );
    for folder in ["cases/gap", "crates/gap"] {
        std::fs::remove_dir_all(course.root.join(folder)).unwrap();
    }
    course
}

fn has(course: &Place, path: &str) -> bool {
    course.root.join("../handout").join(path).exists()
}

#[test]
fn only_what_is_listed_goes_in_and_the_rest_is_named() {
    let course = course();
    let strays = [
        "crates/twice/README.solution.md",
        "crates/twice/README.answer.png",
        "cases/twice/old.rs",
    ];
    for path in strays
        .iter()
        .chain(&["xtask/harness/exam.md", "crates/twice/board.png"])
    {
        course.write(path, "the_secret");
    }
    course.write("crates/twice/README.md", "![The board](board.png)");
    let ran = course.xtask("handout ../handout");
    for path in strays {
        assert_has(&ran.err, &format!("{path} is left out"));
        assert!(!has(&course, path));
    }
    assert!(has(&course, "crates/twice/board.png") && has(&course, "xtask/harness/src/lib.rs"));
    assert!(!has(&course, "xtask/harness/exam.md") && !has(&course, "crates/twice/src/answers"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_solution_in_a_file_that_goes_in_stops_the_handout() {
    let course = course();
    let solution = course.read(SOLUTION);
    let hidden = "# Hidden cases, replaced by each `cargo xtask generate --seed`. Do not edit or publish.\n\
                  points: 1\nbuilds: true";
    for (path, content, why) in [
        (
            "crates/twice/README.md",
            format!("Don't look:\n```\n{}```", solution.replace("{ ", "{\n")),
            "this holds the solution",
        ),
        (
            "cases/twice/starter/solutions/main.rs",
            "fn main() {}".to_owned(),
            "no `mod` line asks for this file",
        ),
        (
            "cases/twice/02-random.yaml",
            hidden.to_owned(),
            "these are hidden cases",
        ),
    ] {
        course.write(path, content);
        course
            .xtask("handout ../handout")
            .refuses(&format!("{path}: {why}"));
        assert!(!has(&course, ""));
        if path.contains("/starter/") {
            assert!(course.xtask("verify").exits(1).contains(why));
        }
        std::fs::remove_file(course.root.join(path)).unwrap();
    }
    course.write(STARTER, &solution);
    course
        .xtask("handout ../handout")
        .refuses("the starter passes every case");
    std::fs::remove_file(course.root.join(SOLUTION)).unwrap();
    course
        .xtask("handout ../handout")
        .refuses("the starter passes every case");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_terms_handout_gains_a_kata_only_when_told() {
    let course = course();
    course.xtask("new warm-up").ok();
    course.xtask("handout ../handout").ok();
    let term = "assignments: [{ name: one, katas: [twice], due: 2026-10-24T23:59Z }]\n";
    course.write("cases/course.yaml", term);
    course.xtask("new exam").ok();

    let ran = course.xtask("handout ../handout --update");
    assert_has(&ran.err, "exam is left out");
    assert!(has(&course, "cases/warm-up") && !has(&course, "cases/exam"));
    course.xtask("handout ../new").ok();
    assert!(!course.read("../new/Cargo.lock").contains("exam"));

    course.write(
        "cases/course.yaml",
        format!("{term}practice: [exam, twice]"),
    );
    course.xtask("list").refuses("twice is already in one");
    course.write("cases/course.yaml", format!("{term}practice: [exam]"));
    course.xtask("handout ../handout --update").ok();
    assert_has(&course.xtask("list --course ../handout").ok(), "exam");
}

#[test]
fn results_are_never_written_into_a_handout() {
    let course = course();
    course.xtask("handout ../handout").ok();
    course.write("forks/ana/crates/twice/src/lib.rs", "");
    let class = "class forks --no-sandbox --out ../handout/term/results";
    course.xtask(class).refuses("is inside a handout");
    assert!(!has(&course, "term"));
}

#[test]
fn overwriting_an_edited_starter_keeps_a_backup_outside_the_handout() {
    let course = course();
    course.xtask("handout ../handout").ok();
    course.write("../handout/crates/twice/src/lib.rs", "// mended here");
    course
        .xtask("handout ../handout --update --overwrite twice")
        .ok();
    assert_eq!(
        course.read("../handout/crates/twice/src/lib.rs"),
        course.read(STARTER)
    );
    let backup = course.read(".kata/backups/handout/1/crates/twice/src/lib.rs");
    assert_eq!(backup, "// mended here");
}
