//! The commands that students use.

pub mod grade;
pub mod hint;
pub mod list;
pub mod reset;
pub mod run;
pub mod show;
pub mod solution;
pub mod watch;

use std::path::PathBuf;

use anyhow::Result;
use kata_harness::course::{Course, Spec};
use kata_harness::submission::{Folder, Submission};

/// The student's own work on a kata, or with `reference` the answer key's.
fn submission(course: &Course, spec: &Spec, reference: bool) -> Result<Submission> {
    Ok(match reference {
        true => Submission::Found(crate::answer_key::solution(course, &spec.name)?),
        false => Submission::take(&Folder(course.root().to_owned()), spec)?,
    })
}

/// Where hints seen and backups are kept: outside `target/`, which `cargo clean` empties.
fn private_folder(course: &Course) -> PathBuf {
    course.root().join(".kata")
}
