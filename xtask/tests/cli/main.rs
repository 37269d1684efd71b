//! The command line, driven as a user would, on a toy course in a temporary folder.
//!
//! They pass in any course. Those that need one of our three katas are in `crates/answer-key`.

mod cargo;
mod class;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod course_files;
mod crates;
#[cfg(target_os = "linux")]
mod fault;
mod finishing;
mod formats;
mod handing_in;
mod import;
mod key_extras;
mod languages;
mod layers;
mod leads;
mod messages;
mod not_graded;
mod plain_keys;
mod programs;
#[cfg(target_os = "linux")]
mod rehearsal;
mod repositories;
mod safety;
mod solutions;
mod stubs;
mod style;
mod submissions;
mod support;
mod term;
#[cfg(unix)]
mod terminal;
mod test_groups;
mod toy;
mod trace;
mod types;
mod watch;
mod workspace;

/// The binary under test.
const XTASK: &str = env!("CARGO_BIN_EXE_xtask");
