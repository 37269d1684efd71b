//! The release's key module and kata crate, built with today's grader.

use super::{FIRST, release, upgraded_course};
use crate::cargo::Cargo;
use crate::workspace::{lib, reference};

const GENERATED: [&str; 2] = [
    "cases/first-above/03-sweep.yaml",
    "cases/first-above/mistakes.yaml",
];

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_old_key_is_sound_and_generates_the_same_files() {
    let cargo = Cargo::lock();
    let old = release(FIRST);
    let course = upgraded_course(FIRST);

    course.copy_in(&format!("{FIRST}/hidden"), "hidden");
    let verdict = cargo.xtask(&course, "verify --stubs --hidden hidden").ok();
    assert_eq!(
        verdict,
        "The course is sound: 1 kata, 55 rows, 3 known mistakes.\n"
    );

    cargo.xtask(&course, "generate").ok();
    for path in GENERATED {
        assert_eq!(course.read(path), old.read(&format!("course/{path}")));
    }

    cargo
        .xtask(&course, "generate --seed 48151623 --out again")
        .ok();
    assert_eq!(
        course.read("again/first-above/random-lists.yaml"),
        old.read("hidden/first-above/random-lists.yaml")
    );

    let solution = reference(&course, "first-above");
    course.write(&lib("first-above"), solution);
    let trials = cargo.run(&course, "test -p first-above --test cases").ok();
    assert!(trials.contains("5 passed; 0 failed"), "{trials}");
}
