//! What `cargo xtask` runs. It starts `xtask-student`, after building it if it has changed.
//!
//! Before it runs a program, cargo checks every crate that the program depends on. For the grader
//! that takes a third as long as compiling a solution. This program depends on nothing.

use std::env;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

const PACKAGE: &str = "xtask-student";
/// The exit code for any trouble of the grader's own.
const NOT_GRADED: u8 = 2;
/// All that the package is built from, starting at this package's own folder.
const SOURCES: [&str; 5] = [
    "../student",
    "../harness",
    "../course",
    "../../../Cargo.toml",
    "../../../Cargo.lock",
];

fn main() -> ExitCode {
    launch().unwrap_or_else(|cause| {
        eprintln!("error: cannot start the grader: {cause}");
        eprintln!("help: run `cargo clean`, then try again with `cargo xtask`");
        ExitCode::from(NOT_GRADED)
    })
}

fn launch() -> io::Result<ExitCode> {
    let launcher = env::current_exe()?;
    let program = launcher.with_file_name(format!("{PACKAGE}{}", env::consts::EXE_SUFFIX));
    let record = launcher.with_file_name(format!("{PACKAGE}.built-from"));

    // Cargo builds this program again for a new compiler or new flags, so it stands for those.
    let mut sources = describe(&launcher);
    let home = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    for path in SOURCES {
        sources += &describe(&home.join(path));
    }
    let state = || format!("{sources}{}", describe(&program));

    if fs::read_to_string(&record).ok() != Some(state()) {
        if !program.exists() {
            eprintln!("Building the grader. The first time, this takes about a minute.");
        }
        if !build(&home).status()?.success() {
            eprintln!("error: cannot build the grader, so nothing was graded");
            eprintln!(
                "help: correct what cargo names above; `git status` lists the files that you changed"
            );
            return Ok(ExitCode::from(NOT_GRADED));
        }
        // Without the record, the next run only has to ask cargo again.
        let _ = fs::write(&record, state());
    }
    hand_over_to(Command::new(program).args(env::args_os().skip(1)))
}

/// A line for each file at or under `path`, which changes whenever that file does.
fn describe(path: &Path) -> String {
    let Ok(facts) = path.metadata() else {
        return String::new();
    };
    if !facts.is_dir() {
        return format!(
            "{} {} {:?}\n",
            path.display(),
            facts.len(),
            facts.modified()
        );
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.map(|entry| describe(&entry.path())).collect()
}

fn build(home: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--package", PACKAGE, "--manifest-path"]);
    cargo.arg(home.join("Cargo.toml"));
    // Someone who is waiting at a terminal gets cargo's progress bar.
    if !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    cargo.stdin(Stdio::null());
    cargo
}

/// The program takes the place of this process, so that signals reach it.
#[cfg(unix)]
fn hand_over_to(program: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(program))
}

#[cfg(not(unix))]
fn hand_over_to(program: &mut Command) -> io::Result<ExitCode> {
    let code = program.status()?.code();
    let code = code.and_then(|code| code.try_into().ok());
    Ok(ExitCode::from(code.unwrap_or(NOT_GRADED)))
}
