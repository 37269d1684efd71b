//! The commands that students use, each in a module of its own.
//!
//! The program `xtask-student` is just these. `xtask-trace` adds `trace`, and `xtask` adds the
//! instructor's commands and confinement. Nothing here is promised to others.

pub mod cli;
mod ending;
mod git;
pub mod grade;
mod hand_in;
mod hint;
pub mod input;
mod list;
pub mod package;
pub mod progress;
mod report_file;
pub mod reset;
pub mod run;
pub mod run_case;
mod show;
mod solution;
pub mod trace;
mod watch;
pub mod which;
mod window;
mod words;
