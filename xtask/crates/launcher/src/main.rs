//! What `cargo xtask` runs. It starts `xtask-student`, after building it if it has changed.
//!
//! Before it runs a program, cargo checks every crate that the program depends on. For the grader
//! that takes a third as long as compiling a solution. This program depends on nothing.
//!
//! The alias builds it in a profile of its own, so it takes the `dev` profile's lock only when the
//! grader has to be built.

use std::env;
use std::fs;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

const PACKAGE: &str = "xtask-student";
/// The exit code for an error of the grader's own.
const NOT_GRADED: u8 = 2;
/// All that the package is built from, starting at this package's own folder.
const SOURCES: [&str; 5] = [
    "../student",
    "../harness",
    "../course",
    "../../../Cargo.toml",
    "../../../Cargo.lock",
];
/// The first word of each line in which cargo only reports progress.
const PROGRESS: [&str; 5] = [
    "Updating",
    "Downloading",
    "Downloaded",
    "Compiling",
    "Finished",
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
    // From `target/launcher/` to `target/debug/`.
    let target = launcher.ancestors().nth(2).unwrap_or(Path::new(""));
    let name = format!("{PACKAGE}{}", env::consts::EXE_SUFFIX);
    let program = target.join("debug").join(name);
    let stamp = launcher.with_file_name(format!("{PACKAGE}.built-from"));

    // Cargo builds this program again for a new compiler or new flags, so it stands for those.
    let mut sources = fingerprint(&launcher);
    let home = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    for path in SOURCES {
        sources += &fingerprint(&home.join(path));
    }
    let state = || format!("{sources}{}", fingerprint(&program));

    if fs::read_to_string(&stamp).ok() != Some(state()) {
        if !program.exists() {
            eprintln!("Building the grader. The first time, this takes about a minute.");
        }
        if !build(&home)? {
            eprintln!("error: cannot build the grader, so nothing was graded");
            eprintln!(
                "help: correct what cargo names above; `git status` lists the files that you changed"
            );
            return Ok(ExitCode::from(NOT_GRADED));
        }
        // Without the stamp, the next run only has to ask cargo again.
        let _ = fs::write(&stamp, state());
    }
    exec(Command::new(program).args(env::args_os().skip(1)))
}

/// A line for each file at or under `path`, which changes whenever that file does.
fn fingerprint(path: &Path) -> String {
    let Ok(metadata) = path.metadata() else {
        return String::new();
    };
    if !metadata.is_dir() {
        return format!(
            "{} {} {:?}\n",
            path.display(),
            metadata.len(),
            metadata.modified()
        );
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.map(|entry| fingerprint(&entry.path())).collect()
}

/// Returns whether the build succeeded.
fn build(home: &Path) -> io::Result<bool> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--package", PACKAGE, "--manifest-path"]);
    cargo.arg(home.join("Cargo.toml")).stdin(Stdio::null());
    // Someone who is waiting at a terminal gets cargo's progress bar.
    if io::stderr().is_terminal() {
        return Ok(cargo.status()?.success());
    }
    // `--quiet` would also hide why cargo waits, so its progress is filtered out here.
    let mut child = cargo.arg("--color=never").stderr(Stdio::piped()).spawn()?;
    let stderr = child.stderr.take().expect("it is piped");
    for line in BufReader::new(stderr).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if !is_progress(&line) {
            eprintln!("{line}");
        }
    }
    Ok(child.wait()?.success())
}

fn is_progress(line: &str) -> bool {
    let status = line.split_whitespace().next().unwrap_or_default();
    // Any other cargo holds the package cache's lock for a moment, which is no wait to speak of.
    PROGRESS.contains(&status) || (status == "Blocking" && line.ends_with("package cache"))
}

/// The program replaces this process, so that signals reach it.
#[cfg(unix)]
fn exec(program: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(program))
}

#[cfg(not(unix))]
fn exec(program: &mut Command) -> io::Result<ExitCode> {
    let code = program.status()?.code();
    let code = code.and_then(|code| code.try_into().ok());
    Ok(ExitCode::from(code.unwrap_or(NOT_GRADED)))
}
