//! `ci prepare`: compiles all that grading needs beside a solution, for a workflow to cache.

use anyhow::Result;
use kata_harness::course::Course;
use kata_harness::output::Exit;
use kata_harness::solution::compile::Builder;
use xtask_student::which::SandboxFlag;

use crate::sandbox;

/// It reads no student's code.
pub fn run(course: &Course, flag: &SandboxFlag) -> Result<Exit> {
    // What is built with confinement is cached apart from what is built without.
    let builder = Builder::new(course, sandbox::trust(flag, Vec::new()))?;
    course.for_each_kata(&[], None, |name| builder.prepare(&course.kata(name)?))?;
    Ok(Exit::Success)
}
