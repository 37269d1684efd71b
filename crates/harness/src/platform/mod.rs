//! Everything that differs between Linux, macOS and Windows. No other module asks which it is.

// System calls need `unsafe`; apart from the worker's allocator, it stays in this folder.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::path::{MAIN_SEPARATOR, PathBuf};
use std::time::Duration;

#[cfg(target_os = "linux")]
pub use sandbox::check_sandbox;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Whether workers link the standard library dynamically, which is faster and far smaller.
/// Only on Linux does the shared library then use the worker's capped allocator.
pub const DYNAMIC_STD: bool = cfg!(all(target_os = "linux", target_env = "gnu"));

/// Limits that the system enforces, behind the ones that we watch ourselves.
#[derive(Debug, Clone, Copy)]
pub struct Caps {
    /// Bytes of memory. macOS has no such limit.
    pub memory: u64,
    /// Bytes in any one file written. Windows has no such limit.
    pub file_size: u64,
    /// CPU time, which ends a process even if the grader is gone.
    pub cpu: Duration,
}

/// What a confined process is for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// It reads the student's source, which can name files to include.
    Compiler,
    /// It also starts the system's linker. Nothing that it reads may reach a report.
    Linker,
    /// It runs the student's code.
    Worker,
}

/// What a confined process may touch, beside the system's libraries.
#[derive(Debug)]
pub struct Jail {
    /// Decides which system calls it may make.
    pub role: Role,
    /// Files and folders that it may read and run.
    pub readable: Vec<PathBuf>,
    /// The one folder that it may write in.
    pub writable: PathBuf,
}

/// Says why other people's code cannot be confined here.
#[cfg(not(target_os = "linux"))]
pub fn check_sandbox(_: &[PathBuf], _: &[PathBuf]) -> crate::error::Result<()> {
    Err(no_sandbox("confinement needs Linux"))
}

/// `text` as one argument for this system's shell.
pub fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == MAIN_SEPARATOR;
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

fn no_sandbox(reason: impl std::fmt::Display) -> crate::error::Error {
    crate::error::Error::new(
        format!("cannot confine other people's code: {reason}"),
        "grade on Linux 6.2 or later with Landlock on, or pass --no-sandbox if you trust the code",
    )
}
