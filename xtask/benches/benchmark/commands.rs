//! Runs the programs that are measured.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// A program that runs in `folder`, and keeps its builds there too.
pub fn command(folder: &Path, program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace());
    command.current_dir(folder);
    command.env_remove("CARGO_TARGET_DIR");
    command.env_remove("KATA_CACHE_DIR");
    command
}

/// Runs a command that must succeed, and returns its standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("cannot start {command:?}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?}: {complaint}");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a program that must succeed.
pub fn run(folder: &Path, program: impl AsRef<OsStr>, arguments: &str) -> Result<()> {
    output(&mut command(folder, program, arguments))?;
    Ok(())
}
