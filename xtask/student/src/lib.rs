//! The commands that students use, each in a module of its own.
//!
//! Two programs are built on this. `xtask-student` is the small one that `cargo xtask` runs;
//! `xtask` adds the instructor's commands and confinement. Nothing here is promised to others.

pub mod cli;
mod ending;
pub mod grade;
mod hint;
pub mod input;
mod list;
pub mod output;
pub mod progress;
pub mod reference;
mod report_file;
pub mod reset;
pub mod run;
mod show;
mod solution;
pub mod trace;
mod watch;
pub mod which;
mod window;
mod words;

use std::process::Command;

/// Cargo, as the one that started us if there is one.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}
