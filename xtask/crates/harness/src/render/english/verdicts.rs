//! The words for each status, verdict and way that a call can fail.

use crate::model::budget::{self, Budget, MAX_FILE_BYTES, MAX_OPEN_FILES, MAX_THREADS};
use crate::model::outcome::CallFailure;
use crate::model::verdict::{Status, Verdict};
use crate::support::text::{printable, shorten};

/// A kata's result.
pub fn status(status: Status) -> &'static str {
    match status {
        Status::Passed => "passed",
        Status::Failed => "failed",
        Status::NotStarted => "not started",
        Status::CompileError => "compile error",
        Status::Missing => "missing",
    }
}

/// A case's result.
pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::Panicked => "panicked",
        Verdict::TimedOut => "timed out",
        Verdict::OutOfMemory => "out of memory",
        Verdict::OutOfThreads => "out of threads",
        Verdict::OutOfFiles => "out of files",
        Verdict::OutOfDisk => "out of disk",
        Verdict::StackOverflow => "stack overflow",
        Verdict::Exited => "exited",
        Verdict::Crashed => "crashed",
        Verdict::CompileError => "compile error",
        Verdict::NotRun => "not run",
    }
}

/// What happened in place of an answer. For a panic, that is the student's own text.
pub fn call_failure(call_failure: &CallFailure) -> String {
    match call_failure {
        CallFailure::AnswerTooLong => "an answer too long to show".to_owned(),
        CallFailure::AnswerUnreadable => "an answer that cannot be read".to_owned(),
        CallFailure::Panicked(panic) => printable(&shorten(&panic.message, 1000)),
        CallFailure::CallTimedOut(limit) => format!("no answer within {} s", limit.as_secs_f64()),
        CallFailure::KataTimedOut(limit) => {
            format!(
                "the {} s for all inputs together ran out here",
                limit.as_secs_f64()
            )
        }
        CallFailure::PrintedTooMuch(limit) => {
            let seconds = limit.as_secs_f64();
            format!("its {seconds} s ran out here, and as much again for printing")
        }
        CallFailure::OverBudget(Budget::Threads) => {
            format!("had over {MAX_THREADS} threads at once")
        }
        CallFailure::OverBudget(Budget::OpenFiles) => {
            format!("had over {MAX_OPEN_FILES} files open at once")
        }
        CallFailure::OverBudget(Budget::Files) => {
            format!("kept over {} files and folders", budget::MAX_FILES)
        }
        CallFailure::OverBudget(Budget::FileSize) => {
            format!("wrote a file of over {} MiB", MAX_FILE_BYTES >> 20)
        }
        CallFailure::OverBudget(Budget::TestTasks) => {
            format!(
                "had over {} threads and processes at once",
                budget::MAX_TEST_TASKS
            )
        }
        CallFailure::OverBudget(Budget::TestDisk) => format!(
            "wrote over {} files, or over {} MiB",
            budget::MAX_TEST_FILES,
            budget::MAX_TEST_DISK_BYTES >> 20
        ),
        CallFailure::NoRoomForStacks => "there is no room for one more thread's stack".to_owned(),
        CallFailure::OutOfMemory(bytes) => format!("asked for over {} MiB", bytes >> 20),
        CallFailure::StackOverflow => "the stack is full".to_owned(),
        CallFailure::Exited(code) => format!("the program exited with code {code}"),
        CallFailure::Crashed => "the program aborted or was killed".to_owned(),
    }
}
