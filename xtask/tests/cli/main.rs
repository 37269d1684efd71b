//! The command line, driven as a user would, on a toy course in a temporary folder.
//!
//! These tests ship in handouts, so they hold no part of a real kata's solution.

mod class;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod fault;
mod formats;
mod messages;
#[cfg(target_os = "linux")]
mod rehearsal;
mod repositories;
mod solutions;
mod stubs;
mod submissions;
mod support;
#[cfg(unix)]
mod terminal;
mod toy;
mod watch;
