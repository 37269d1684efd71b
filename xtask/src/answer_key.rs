//! Reaches `crates/answer-key` as files and as a program. It is never linked, and may be absent.

use std::ffi::OsStr;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use kata_harness::course::Course;
use kata_harness::files;
use kata_harness::submission::Sources;

/// The folder with one module for each kata, from the top of the course.
pub const KATAS: &str = "crates/answer-key/src/katas";

/// Fails, with the reason, in a course that was handed out without its key.
pub fn require(course: &Course) -> Result<()> {
    ensure!(
        course.root().join(KATAS).is_dir(),
        "this copy of the course has no answer key\n\
         help: it stays with your instructor; `cargo xtask hint KATA` works without it"
    );
    Ok(())
}

/// The name of a kata's module in the key.
pub fn module(kata: &str) -> String {
    kata.replace('-', "_")
}

/// A kata's reference solution.
pub fn solution(course: &Course, kata: &str) -> Result<Sources> {
    require(course)?;
    let path = format!("{KATAS}/{}/solution.rs", module(kata));
    Ok(Sources::single(
        &path,
        &files::read_text(&course.root().join(&path))?,
    ))
}

/// Builds and runs the key's own program, and returns its standard output.
pub fn run(course: &Course, arguments: &[&OsStr]) -> Result<String> {
    require(course)?;
    let mut cargo = crate::cargo();
    cargo
        .args(["run", "--quiet", "--package", "answer-key", "--"])
        .args(arguments);
    let output = cargo
        .current_dir(course.root())
        .stderr(Stdio::inherit())
        .output();
    let output = output.context("cannot start cargo")?;
    ensure!(
        output.status.success(),
        "the answer key failed\nhelp: fix what it reports above"
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
