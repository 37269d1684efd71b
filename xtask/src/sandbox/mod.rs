//! Confines other people's code, where the system can.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod linux;
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
mod unsupported;

use std::fmt::Display;
use std::path::PathBuf;

use kata_harness::os::confinement::Sandbox;
use kata_harness::solution::compile::Trust;
use kata_harness::support::error::Error;
use xtask_student::which::{GradingFlags, SandboxFlag};

/// This system's way to confine a process.
#[derive(Debug)]
struct SystemSandbox;

/// How to treat code that must not read the `secrets`.
pub fn trust(flag: &SandboxFlag, secrets: Vec<PathBuf>) -> Trust {
    if flag.no_sandbox {
        Trust::Unconfined
    } else {
        Trust::Confined {
            sandbox: &SystemSandbox,
            secrets,
        }
    }
}

/// How to treat code that must not read the hidden cases, nor the `others` paths.
pub fn trust_with_hidden(flags: &GradingFlags, mut others: Vec<PathBuf>) -> Trust {
    others.extend(flags.hidden.clone());
    trust(&flags.sandbox, others)
}

/// Confinement, unless this system has none.
pub fn trust_if_unavailable() -> Trust {
    let no_sandbox = SystemSandbox.check(&[], &[]).is_err();
    trust(&SandboxFlag { no_sandbox }, Vec::new())
}

fn no_sandbox(reason: impl Display) -> Error {
    Error::new(
        format!("cannot confine other people's code: {reason}"),
        "grade on Linux 6.2 or later with Landlock on, or pass --no-sandbox if you trust the code",
    )
}
