//! The words for each status, verdict, refusal and kind of trouble.
//!
//! Every `match` here is exhaustive, so a new verdict does not compile until it has its words.

mod help;
mod refusals;

pub use help::help;
pub use refusals::refusal;

use super::assertion::Sides;
use crate::grading::pattern::Pattern;
use crate::grading::report::{Proof, TestFault};
use crate::model::budget::{self, Budget, MOST_FILE_BYTES, MOST_OPEN_FILES, MOST_THREADS};
use crate::model::difference::{self, Difference, Step};
use crate::model::expectation::{Expectation, Leeway};
use crate::model::outcome::{Panic, Trouble};
use crate::model::value::Value;
use crate::model::verdict::{Status, Verdict};
use crate::support::text::{count, printable, shorten};

/// Stands above the files that a student changed to no effect.
pub const IGNORED_CHANGES: &str = "Ignored, because grading uses the course's own copy:";
/// The help for a case that was not run.
pub const NOT_RUN_HELP: &str =
    "An earlier case timed out or ended the program. Fix that one first.";
/// What is expected of a call that must not return.
pub const A_PANIC: &str = "a panic";
/// The help for a test that does not compile.
pub const BROKEN_TEST_HELP: &str = "Your code compiles alone, but lacks something that this test \
                                    uses, or has it with another type or without `pub`.";
/// The help for a kata that fails only in a hidden group.
pub const HIDDEN_HELP: &str = "Hidden cases are not shown. Check that your solution follows the \
                               statement for every input that it allows, the largest ones included.";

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

/// A group's name, marked if it is hidden.
pub fn group(name: &str, hidden: bool) -> String {
    if hidden {
        format!("{name} (hidden)")
    } else {
        name.to_owned()
    }
}

/// What a pass shows.
pub fn proof(proof: &Proof) -> String {
    match proof {
        Proof::Sweep(proves) => proves.english.clone(),
        Proof::Cases {
            inputs: 0,
            tests: 0,
        } => "it compiles and runs".to_owned(),
        Proof::Cases { inputs: 0, tests } => format!("passes the {}", count(*tests, "test")),
        Proof::Cases { inputs, tests: 0 } => {
            format!("right on the {} in the cases", count(*inputs, "input"))
        }
        Proof::Cases { inputs, tests } => {
            format!(
                "right on the {} and passes the {}",
                count(*inputs, "input"),
                count(*tests, "test")
            )
        }
    }
}

/// What every failure has in common.
pub fn pattern(pattern: &Pattern) -> &'static str {
    match pattern {
        Pattern::Says(Value::Bool(true)) => "It only ever errs by saying true.",
        Pattern::Says(Value::Bool(false)) => "It only ever errs by saying false.",
        Pattern::Says(_) => "Every wrong answer is the same value.",
        Pattern::TooHigh => "Every wrong answer is too high.",
        Pattern::TooLow => "Every wrong answer is too low.",
        Pattern::Panics => "Every failure is a panic.",
        Pattern::DoesNotPanic => "It only ever errs by answering where it should panic.",
    }
}

/// How far an answer may be from the expected one, if at all.
pub fn leeway(leeway: Leeway) -> Option<String> {
    let within = format!("within a tolerance of {:?}", leeway.tolerance);
    match (leeway.any_order, leeway.tolerance > 0.0) {
        (true, true) => Some(format!("in any order, and {within}")),
        (true, false) => Some("in any order".to_owned()),
        (false, true) => Some(within),
        (false, false) => None,
    }
}

/// Where an answer first differs from the expected one, and the lengths of both.
pub fn difference(expected: &Expectation, actual: &Value) -> Vec<String> {
    let right = expected.value();
    let found = Difference::between(right, actual, expected.leeway());
    let Some(found) = found.filter(|found| !found.path.is_empty()) else {
        return Vec::new();
    };
    let path: String = found.path.iter().map(step).collect();
    let there = |value: &Option<Value>| match (value, found.path.last()) {
        (Some(value), _) => shorten(&value.to_string(), 44),
        (None, Some(Step::Key(_))) => "no such key".to_owned(),
        (None, _) => "nothing more".to_owned(),
    };
    let mut lines = Vec::new();
    if found.path.last() == Some(&Step::AnyItem) {
        let place = if path.is_empty() { "it" } else { &path };
        lines.push(match found.expected {
            Some(_) => format!("{place} lacks {}", there(&found.expected)),
            None => format!("{place} has an extra {}", there(&found.actual)),
        });
    } else {
        lines.push(format!(
            "first at {path}: expected {}",
            there(&found.expected)
        ));
        lines.push(format!("but found {}", there(&found.actual)));
    }
    if let (Some(wanted), Some(given)) = (difference::length(right), difference::length(actual)) {
        lines.push(format!("the length should be {wanted}, and is {given}"));
    }
    lines
}

fn step(step: &Step) -> String {
    match step {
        Step::Index(index) => format!("[{index}]"),
        Step::Field(index) => format!(".{index}"),
        Step::Key(key) => format!("[{}]", shorten(&key.to_string(), 24)),
        Step::AnyItem => String::new(),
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

/// Why a test failed.
pub fn test_fault(fault: &TestFault) -> String {
    let message = |panic: &Panic| trouble(&Trouble::Panicked(panic.clone()));
    match fault {
        TestFault::DoesNotCompile(why) => refusal(&why.reason),
        TestFault::Assertion(panic) => message(panic),
        TestFault::ReturnedError => "it returned an error".to_owned(),
        TestFault::DidNotPanic => "it returned, but should have panicked".to_owned(),
        TestFault::OtherPanic { wanted, panic } => format!(
            "expected {}, but got: {}",
            panic_with(wanted),
            message(panic)
        ),
        TestFault::Trouble(what) => trouble(what),
    }
}

/// The panic that a test asks for.
pub fn panic_with(words: &str) -> String {
    format!("a panic whose message contains {:?}", shorten(words, 200))
}

/// Where the two sides of an assertion first differ, and how long they are.
pub(super) fn sides_differ(sides: &Sides, index: usize) -> String {
    let left = sides.left.chars().count();
    let right = sides.right.chars().count();
    format!("character {index}, of {left} and {right}")
}
