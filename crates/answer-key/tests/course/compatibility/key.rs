//! The release's key module and kata crate, built with today's grader.

use std::fs;

use super::{RELEASE, release};
use crate::copies::{self, Cargo, KATAS, KEYS};
use crate::support::Place;

const GENERATED: [&str; 2] = [
    "cases/first-above/03-sweep.yaml",
    "cases/first-above/mistakes.yaml",
];

/// Today's repository, with the release's kata in place of ours.
fn upgraded_course() -> Place {
    let course = copies::course();
    fs::remove_dir_all(course.root.join("cases")).unwrap();
    fs::remove_dir_all(course.root.join(KEYS)).unwrap();
    for kata in KATAS {
        fs::remove_dir_all(course.root.join("crates").join(kata)).unwrap();
    }
    copies::copy_as(&format!("{RELEASE}/course"), &course, ".");
    let kata = course.root.join("crates/first-above");
    fs::rename(kata.join("Cargo.toml.txt"), kata.join("Cargo.toml")).unwrap();
    course
}

#[test]
fn the_old_key_is_sound_and_generates_the_same_files() {
    let cargo = Cargo::lock();
    let old = release();
    let course = upgraded_course();
    cargo.run(&course, "update --workspace --offline").ok();

    copies::copy_as(&format!("{RELEASE}/hidden"), &course, "hidden");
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

    let solution = copies::reference(&course, "first-above");
    course.write(&copies::lib("first-above"), solution);
    let trials = cargo.run(&course, "test -p first-above --test cases").ok();
    assert!(trials.contains("5 passed; 0 failed"), "{trials}");
}
