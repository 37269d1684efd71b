//! Runs the answer key as a program of its own. The grader never links it.

use std::ffi::OsStr;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use kata_harness::course::Course;
use kata_harness::os;

/// Whether some kata's key has a module. The others are no reason to build the program.
pub fn is_needed(course: &Course) -> bool {
    let has_module = |kata: &String| course.has_key_module(kata);
    course.names().iter().any(has_module)
}

/// Builds and runs the key's program, and returns its standard output.
pub fn run(course: &Course, arguments: &[&OsStr]) -> Result<String> {
    let mut cargo = os::cargo();
    cargo.args(["run", "--quiet", "--package=answer-key", "--bin=answer-key"]);
    // Its functions are held to their katas' limits, so they are optimised as a student's are.
    cargo.args(["--config", "profile.dev.package.answer-key.opt-level=1"]);
    cargo.arg("--").args(arguments);
    cargo.current_dir(course.root()).stderr(Stdio::inherit());
    let output = cargo.output().context("cannot start cargo")?;
    ensure!(
        output.status.success(),
        "the answer key failed\nhelp: fix what it reports above"
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
