//! Runs one test at a time, by Rust's own test runner, in a process of its own.
//!
//! libtest believes `exit(0)`, and anyone can print "ok". So on one thread a first test takes a
//! secret from stdin, the real test runs, and a last test prints the secret. A pass is that secret,
//! with no word from libtest that the real test failed, and then the exit code 0.

mod process;
// The grader only embeds this module's text; tests also compile it, so that lints see it.
#[cfg(test)]
#[allow(dead_code)]
mod sentinel;
mod transcript;

pub use process::{Executable, Selection};
pub use transcript::{Ending, TestRun};

/// The text of the module that the first and last tests call.
pub const SENTINEL_SOURCE: &str = include_str!("sentinel.rs");
