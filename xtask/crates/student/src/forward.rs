//! Builds a package that is not part of the first build, and execs it.

use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail};
use kata_harness::model::language::Language;
use kata_harness::os;
use kata_harness::output::print_stderr;

/// A package that is built when it is first needed.
#[derive(Clone, Copy)]
pub enum Package {
    /// `xtask`, with the instructor's commands.
    Instructor,
    /// `xtask-trace`, for a student who reads this language.
    Trace(Language),
}

impl Package {
    fn name(self) -> &'static str {
        match self {
            Self::Instructor => "xtask",
            Self::Trace(_) => "xtask-trace",
        }
    }

    /// What errors call it.
    fn purpose(self) -> &'static str {
        match self {
            Self::Instructor => "the instructor's commands",
            Self::Trace(_) => "`trace`",
        }
    }

    fn announcement(self) -> &'static str {
        match self {
            Self::Instructor => {
                "Building the instructor's commands. The first time, this takes a while."
            }
            Self::Trace(Language::English) => {
                "Building `trace`. The first time, this takes a while."
            }
            Self::Trace(Language::Spanish) => "Compilando `trace`. La primera vez tarda un poco.",
        }
    }
}

/// Runs `package` with `arguments` in place of this program. Returns only if it cannot.
pub fn to(package: Package, arguments: &[OsString]) -> anyhow::Error {
    match build(package) {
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

/// A manifest in the grader's own workspace, which need not be around the current folder.
fn manifest() -> PathBuf {
    // `cargo xtask` sets the variable, which stays right when the course's folder is moved.
    let home = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    PathBuf::from(home).join("Cargo.toml")
}

/// Brings the program up to date, and returns its path.
fn build(package: Package) -> Result<PathBuf> {
    let (output, input) = io::pipe()?;
    let mut cargo = os::cargo();
    cargo.args(["build", "--package", package.name(), "--color=never"]);
    cargo.arg("--manifest-path").arg(manifest());
    cargo.arg("--message-format=json-render-diagnostics");
    cargo
        .stdin(Stdio::null())
        .stdout(input.try_clone()?)
        .stderr(input);
    let mut child = cargo.spawn().context("cannot start cargo")?;
    // The command holds our copies of the pipe's write end, which would keep it open.
    drop(cargo);

    let mut program = None;
    let mut diagnostics = String::new();
    let mut has_announced = false;
    for line in BufReader::new(output).lines() {
        let line = line?;
        if let Ok(message) = serde_json::from_str::<serde_json::Value>(&line) {
            if let Some(path) = message["executable"].as_str() {
                program = Some(PathBuf::from(path));
            }
        } else if is_waiting_for_a_build(&line) {
            print_stderr(line.trim_start());
        } else if !line.trim_start().starts_with("Compiling") {
            diagnostics += &format!("{line}\n");
        } else if !has_announced {
            print_stderr(package.announcement());
            has_announced = true;
        }
    }
    match program {
        Some(program) if child.wait()?.success() => Ok(program),
        _ => bail!(
            "cannot build {}\n{diagnostics}\
             help: check that `cargo build --package {}` works",
            package.purpose(),
            package.name()
        ),
    }
}

/// Whether cargo says that another, such as an editor's, holds the lock on `target/`. Any cargo
/// holds the package cache's lock for a moment, which is no wait to speak of.
fn is_waiting_for_a_build(line: &str) -> bool {
    line.trim_start().starts_with("Blocking") && !line.ends_with("package cache")
}
