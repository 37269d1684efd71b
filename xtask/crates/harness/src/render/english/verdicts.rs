//! The words for each status, verdict and kind of trouble.

use crate::model::budget::{self, Budget, MOST_FILE_BYTES, MOST_OPEN_FILES, MOST_THREADS};
use crate::model::outcome::Trouble;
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
pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::AnswerTooLong => "an answer too long to show".to_owned(),
        Trouble::AnswerUnreadable => "an answer that cannot be read".to_owned(),
        Trouble::Panicked(panic) => printable(&shorten(&panic.message, 1000)),
        Trouble::CallTimedOut(limit) => format!("no answer within {} s", limit.as_secs_f64()),
        Trouble::KataTimedOut(limit) => {
            format!(
                "the {} s for all inputs together ran out here",
                limit.as_secs_f64()
            )
        }
        Trouble::PrintedTooMuch(limit) => {
            let seconds = limit.as_secs_f64();
            format!("its {seconds} s ran out here, and as much again for printing")
        }
        Trouble::OverBudget(Budget::Threads) => format!("had over {MOST_THREADS} threads at once"),
        Trouble::OverBudget(Budget::OpenFiles) => {
            format!("had over {MOST_OPEN_FILES} files open at once")
        }
        Trouble::OverBudget(Budget::Files) => {
            format!("kept over {} files and folders", budget::MOST_FILES)
        }
        Trouble::OverBudget(Budget::FileSize) => {
            format!("wrote a file of over {} MiB", MOST_FILE_BYTES >> 20)
        }
        Trouble::NoRoomForStacks => "there is no room for one more thread's stack".to_owned(),
        Trouble::OutOfMemory(bytes) => format!("asked for over {} MiB", bytes >> 20),
        Trouble::StackOverflow => "the stack is full".to_owned(),
        Trouble::Exited(code) => format!("the program exited with code {code}"),
        Trouble::Crashed => "the program aborted or was killed".to_owned(),
    }
}
