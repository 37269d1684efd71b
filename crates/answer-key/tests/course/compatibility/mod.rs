//! What an instructor made with a release keeps working. Each release's `README.md` lists its files.

mod key;
mod results;
mod subset;
mod term;

use std::fs;
use std::path::Path;

use kata_harness::support::files;

use crate::copies::{self, KATAS, KEYS};
use crate::support::Place;

/// Each release's files, from the top of the repository.
const FIRST: &str = "crates/answer-key/tests/course/compatibility/release-0.1";
const SECOND: &str = "crates/answer-key/tests/course/compatibility/release-0.2";

/// A copy of a release's course, hidden cases, roster and results.
fn release(folder: &str) -> Place {
    let place = Place::new();
    copies::copy_as(folder, &place, ".");
    restore_manifests(&place.root);
    place
}

/// Today's repository, with a release's katas in place of ours.
fn upgraded_course(folder: &str) -> Place {
    let course = copies::course();
    fs::remove_dir_all(course.root.join("cases")).unwrap();
    fs::remove_dir_all(course.root.join(KEYS)).unwrap();
    fs::remove_dir_all(course.root.join("crates/answer-key/tests")).unwrap();
    for kata in KATAS {
        fs::remove_dir_all(course.root.join("crates").join(kata)).unwrap();
    }
    copies::copy_as(&format!("{folder}/course"), &course, ".");
    restore_manifests(&course.root);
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
