//! Builds the package `xtask`, and lets it take over.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail};
use kata_harness::os;
use xtask_student::output::tell;

/// Runs `xtask` with `arguments` in place of this program. Returns only if it cannot.
pub fn to_xtask(arguments: &[OsString]) -> anyhow::Error {
    match build() {
        Ok(program) => {
            let cause = os::hand_over_to(Command::new(&program).args(arguments));
            anyhow!(
                "cannot start {}: {cause}\nhelp: run `cargo clean`, then try again",
                program.display()
            )
        }
        Err(error) => error,
    }
}

/// Brings the program up to date, and returns its path.
fn build() -> Result<PathBuf> {
    let (output, input) = io::pipe()?;
    let mut cargo = xtask_student::cargo();
    cargo.args(["build", "--package=xtask", "--color=never"]);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo
        .stdin(Stdio::null())
        .stdout(input.try_clone()?)
        .stderr(input);
    let mut child = cargo.spawn().context("cannot start cargo")?;
    // The command holds our copies of the pipe's writing end, which would keep it open.
    drop(cargo);

    let mut program = None;
    let mut said = String::new();
    let mut has_told = false;
    for line in BufReader::new(output).lines() {
        let line = line?;
        if let Ok(message) = serde_json::from_str::<serde_json::Value>(&line) {
            if let Some(path) = message["executable"].as_str() {
                program = Some(PathBuf::from(path));
            }
        } else if !line.trim_start().starts_with("Compiling") {
            said += &format!("{line}\n");
        } else if !has_told {
            tell("Building the instructor's commands. The first time, this takes a while.");
            has_told = true;
        }
    }
    match program {
        Some(program) if child.wait()?.success() => Ok(program),
        _ => bail!(
            "cannot build the instructor's commands\n{said}\
             help: check that `cargo build --package xtask` works"
        ),
    }
}
