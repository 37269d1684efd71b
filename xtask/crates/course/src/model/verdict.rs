//! Results in a word. Reports and stored marks hold these, so their names must not change.

use serde::{Deserialize, Serialize};

/// The result of a kata.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Every case passed.
    Passed,
    /// It ran, and some case did not pass.
    Failed,
    /// It is still the starter, or everything visible ended in `todo!()`.
    NotStarted,
    /// It does not compile, or breaks a rule.
    CompileError,
    /// There is no `src/lib.rs`.
    Missing,
}

impl Status {
    /// Whether the student has worked on it.
    pub fn is_started(self) -> bool {
        !matches!(self, Self::NotStarted | Self::Missing)
    }
}

/// The result of a case.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every row got the right answer.
    Passed,
    /// It returned something else.
    WrongAnswer,
    /// It panicked.
    Panicked,
    /// It ran out of time.
    TimedOut,
    /// It ran out of memory.
    OutOfMemory,
    /// It had too many threads at once.
    OutOfThreads,
    /// It had too many files open at once.
    OutOfFiles,
    /// It wrote too many files, or too large a one.
    OutOfDisk,
    /// It recursed until the stack was full.
    StackOverflow,
    /// It ended the process.
    Exited,
    /// The process died in some other way.
    Crashed,
    /// The test does not compile against the solution.
    CompileError,
    /// Something earlier kept it from running.
    NotRun,
}
