//! The commands that students use.

pub mod grade;
pub mod hint;
pub mod list;
pub mod reset;
pub mod run;
pub mod show;
pub mod solution;
pub mod watch;
pub mod whose;

use std::path::PathBuf;

use anyhow::Result;
use kata_harness::course::{Course, Spec};
use kata_harness::submission::Submission;

/// The student's own work on a kata.
fn submission(course: &Course, spec: &Spec) -> Result<Submission> {
    whose::Whose::default().take(course, spec)
}

/// Where hints seen and backups are kept: outside `target/`, which `cargo clean` empties.
fn private_folder(course: &Course) -> PathBuf {
    course.root().join(".kata")
}
