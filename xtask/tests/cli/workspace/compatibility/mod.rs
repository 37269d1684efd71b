//! What an instructor made with a release keeps working. Each release's `README.md` lists its files.

mod key;
mod results;
mod subset;
mod term;

use std::fs;
use std::path::Path;

use kata_harness::support::files;

use super::{empty_course, upgrade};
use crate::support::Place;

/// Each release's files, from the top of the repository.
const FIRST: &str = "xtask/tests/releases/0.1";
const SECOND: &str = "xtask/tests/releases/0.2";

/// A copy of a release's course, hidden cases, roster and results.
fn release(folder: &str) -> Place {
    let place = Place::new();
    place.copy_in(folder, ".");
    restore_manifests(&place.root);
    place
}

/// A release's katas and keys, in a course that has had `upgrade`.
fn upgraded_course(folder: &str) -> Place {
    let course = empty_course();
    course.copy_in(&format!("{folder}/course"), ".");
    restore_manifests(&course.root.join("crates"));
    restore_manifests(&course.root.join("support"));
    upgrade(&course).ok();
    course
}

fn restore_manifests(folder: &Path) {
    for path in files::list(folder).unwrap() {
        if path.is_dir() {
            restore_manifests(&path);
        } else if path.ends_with("Cargo.toml.txt") {
            fs::rename(&path, path.with_extension("")).unwrap();
        }
    }
}
