//! Processes, their limits, and the terminal, with a file for each system.

// System calls need `unsafe`.
#![allow(unsafe_code)]

pub mod cancel;
pub mod clock;
pub mod confinement;
pub mod interrupt;
#[cfg(all(unix, not(target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
pub mod process;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::env;
use std::fs;
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Whether workers link the standard library dynamically, which is faster and far smaller.
/// Only on Linux does the shared library then use the worker's capped allocator.
pub const DYNAMIC_STD: bool = cfg!(all(target_os = "linux", target_env = "gnu"));

/// The path by which a program can open its own standard input, where we count on one.
pub const STANDARD_INPUT: Option<&str> = if cfg!(target_os = "linux") {
    Some("/dev/stdin")
} else {
    None
};

/// Rlimits, or a job object's limits on Windows: a backstop for those that we enforce ourselves.
#[derive(Debug, Clone, Copy)]
pub struct ResourceLimits {
    /// Bytes of memory. macOS has no such limit.
    pub memory: u64,
    /// Bytes in any one file written. Windows has no such limit.
    pub file_size: u64,
    /// How many files it may have open, if that is limited. Windows has no such limit.
    pub open_files: Option<u64>,
    /// CPU time, which ends a process even if the grader is gone.
    pub cpu: Duration,
}

/// What a process group holds at one moment. Only Linux tells; elsewhere it is all zero.
#[derive(Debug, Clone, Copy, Default)]
pub struct Census {
    /// The threads of all of its processes.
    pub tasks: usize,
    /// The sum of each process's peak resident memory.
    pub memory_bytes: u64,
}

/// Something that an account's hard rlimits can hold below our [`ResourceLimits`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Resource {
    /// `ulimit -d` or `ulimit -v`.
    Memory,
    /// `ulimit -f`.
    FileSize,
    /// `ulimit -n`.
    OpenFiles,
}

/// Keeps this process small, as each confined child is a fork(), which copies our page tables.
///
/// Unless it is set, glibc raises its trim threshold, and each thread's arena keeps what it frees.
pub fn hand_back_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointers.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 128 << 10);
    }
}

/// Cargo, as the one that started us if there is one.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// The folder of cargo's settings and downloads.
pub fn cargo_home() -> Option<PathBuf> {
    let chosen = env::var_os("CARGO_HOME").map(PathBuf::from);
    chosen.or_else(|| Some(env::home_dir()?.join(".cargo")))
}

/// Has a program keep its temporary files in `folder`. Confined, it can write nowhere else.
pub fn set_temporary_folder(command: &mut Command, folder: &Path) {
    command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, folder);
}

/// Hard-links the file `from`, or else copies it.
///
/// On Linux, exec fails with `ETXTBSY` while any process has the copy open for writing, so a link
/// is better. On Windows, no link to a file can be removed while another is in use.
pub fn share_file(from: &Path, to: &Path) -> io::Result<()> {
    // Copying over an earlier link to the file would empty them both.
    let _ = fs::remove_file(to);
    if cfg!(unix) && fs::hard_link(from, to).is_ok() {
        return Ok(());
    }
    fs::copy(from, to).map(drop)
}

/// `text`, quoted as one argument for this system's shell.
pub fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == MAIN_SEPARATOR;
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if cfg!(windows) {
        quoted_for_windows(text)
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// A `\` would escape the closing quote, and the two shells undo that differently. A folder's path
/// means the same with a `.` after it.
fn quoted_for_windows(text: &str) -> String {
    let dot = if text.ends_with('\\') { "." } else { "" };
    format!("\"{text}{dot}\"")
}

/// The compiler's `text` with one kind of slash. It joins our paths to a module's with this system's.
pub fn with_forward_slashes(text: &str, start_of_a_path: &str) -> String {
    let mut pieces = text.split(start_of_a_path);
    let mut tidy = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece.find([' ', '\n', ':', '"', '`']);
        let (path, rest) = piece.split_at(end.unwrap_or(piece.len()));
        tidy += start_of_a_path;
        tidy += &path.replace(MAIN_SEPARATOR, "/");
        tidy += rest;
    }
    tidy
}

#[test]
fn a_closing_quote_is_never_escaped() {
    assert_eq!(quoted_for_windows(r"C:\my work\"), r#""C:\my work\.""#);
    assert_eq!(quoted_for_windows(r"C:\my work"), r#""C:\my work""#);
}
