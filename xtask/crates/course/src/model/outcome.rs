//! How one call of a student's function ended.

use std::time::Duration;

use super::budget::Budget;
use super::location::Location;
use super::types::Type;
use super::value::Value;
use super::verdict::Verdict;
use super::wire::Reader;

/// One call of the student's function.
#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    /// How it ended.
    pub outcome: Outcome,
    /// The start of what it printed.
    pub printed: Vec<u8>,
}

/// How a call ended, as a worker reports it.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// It returned this encoded value.
    Answered(String),
    /// It gave no answer.
    Failed(CallFailure),
}

/// What a solution gave, in a form that can be shown.
#[derive(Debug, Clone, PartialEq)]
pub enum Actual {
    /// It returned this value.
    Answer(Value),
    /// There is no value to show.
    CallFailure(CallFailure),
}

impl Actual {
    /// Decodes an outcome's answer, unless that takes more than `max_bytes` on the wire.
    pub fn read(outcome: &Outcome, returns: &Type, max_bytes: usize) -> Self {
        let wire = match outcome {
            Outcome::Answered(wire) => wire,
            Outcome::Failed(call_failure) => return Self::CallFailure(call_failure.clone()),
        };
        if wire.len() > max_bytes {
            return Self::CallFailure(CallFailure::AnswerTooLong);
        }
        match Value::read(returns, &mut Reader(wire)) {
            Some(value) => Self::Answer(value),
            None => Self::CallFailure(CallFailure::AnswerUnreadable),
        }
    }

    /// The verdict that this earns where something else was expected.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Answer(_) => Verdict::WrongAnswer,
            Self::CallFailure(call_failure) => call_failure.verdict(),
        }
    }
}

/// What happened in place of an answer that can be shown.
#[derive(Debug, Clone, PartialEq)]
pub enum CallFailure {
    /// It returned far more than was expected.
    AnswerTooLong,
    /// What it sent is no value of the function's type.
    AnswerUnreadable,
    /// It panicked.
    Panicked(Panic),
    /// It ran past this limit for one call.
    CallTimedOut(Duration),
    /// This time for all calls together ran out during the call.
    KataTimedOut(Duration),
    /// It printed so much that this limit was doubled, and ran past that too.
    PrintedTooMuch(Duration),
    /// It used more than every solution may.
    OverBudget(Budget),
    /// The stacks of its threads took all the room there is.
    NoRoomForStacks,
    /// It asked for more than this many bytes of memory.
    OutOfMemory(u64),
    /// It recursed until the stack was full.
    StackOverflow,
    /// It ended the process with this exit code.
    Exited(i32),
    /// The process died in some other way.
    Crashed,
}

impl CallFailure {
    /// The verdict that this earns.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::AnswerTooLong | Self::AnswerUnreadable => Verdict::WrongAnswer,
            Self::Panicked(_) => Verdict::Panicked,
            Self::CallTimedOut(_) | Self::KataTimedOut(_) | Self::PrintedTooMuch(_) => {
                Verdict::TimedOut
            }
            Self::OverBudget(Budget::Threads | Budget::TestTasks) => Verdict::OutOfThreads,
            Self::OverBudget(Budget::OpenFiles) => Verdict::OutOfFiles,
            Self::OverBudget(Budget::Files | Budget::FileSize | Budget::TestDisk) => {
                Verdict::OutOfDisk
            }
            Self::OutOfMemory(_) | Self::NoRoomForStacks => Verdict::OutOfMemory,
            Self::StackOverflow => Verdict::StackOverflow,
            Self::Exited(_) => Verdict::Exited,
            Self::Crashed => Verdict::Crashed,
        }
    }

    /// The student's line at which it happened, if that is known.
    pub fn location(&self) -> Option<&Location> {
        match self {
            Self::Panicked(panic) => panic.location.as_ref(),
            _ => None,
        }
    }
}

/// A panic in a student's code.
#[derive(Debug, Clone, PartialEq)]
pub struct Panic {
    /// What kind of panic it is.
    pub cause: PanicCause,
    /// Its message.
    pub message: String,
    /// Where, if that is in the student's own files.
    pub location: Option<Location>,
}

impl Panic {
    /// The message of a bare `todo!()`.
    pub const TODO: &str = "not yet implemented";
    /// Ends a message that was too long to keep whole.
    pub const CUT: &str = "...[cut]";

    /// Whether the code meant to panic, rather than reached a part that is not written yet.
    pub fn is_real(&self) -> bool {
        !matches!(self.cause, PanicCause::Todo | PanicCause::Unimplemented)
    }

    /// Whether the message was too long for the worker to send whole.
    pub fn is_cut(&self) -> bool {
        self.message.ends_with(Self::CUT)
    }

    /// A panic with this message.
    pub fn new(message: String, location: Option<Location>) -> Self {
        Self {
            cause: PanicCause::of(&message),
            message,
            location,
        }
    }
}

/// The panics that beginners meet most.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PanicCause {
    /// `todo!()`.
    Todo,
    /// `unimplemented!()`.
    Unimplemented,
    /// A subtraction whose result does not fit its type.
    SubtractionOverflow,
    /// `<<` or `>>` by as many bits as the type has, or more.
    ShiftOverflow,
    /// Any other arithmetic whose result does not fit its type.
    Overflow,
    /// An index past the end.
    BadIndex,
    /// A range that reaches past the end.
    BadRange,
    /// `unwrap` on `None`.
    UnwrappedNone,
    /// `unwrap` on `Err`.
    UnwrappedErr,
    /// `/` or `%` by zero.
    DivisionByZero,
    /// Anything else.
    Other,
}

impl PanicCause {
    /// A panic carries nothing but its message, so this is the one place that reads those words.
    fn of(message: &str) -> Self {
        // Only a message's start is Rust's own. The rest can be the student's words.
        const STARTS: [(&str, PanicCause); 9] = [
            (
                "attempt to subtract with overflow",
                PanicCause::SubtractionOverflow,
            ),
            ("attempt to shift", PanicCause::ShiftOverflow),
            ("attempt to divide by zero", PanicCause::DivisionByZero),
            (
                "attempt to calculate the remainder with a divisor of zero",
                PanicCause::DivisionByZero,
            ),
            ("index out of bounds", PanicCause::BadIndex),
            ("range start index", PanicCause::BadRange),
            ("range end index", PanicCause::BadRange),
            ("called `Option::unwrap()` on", PanicCause::UnwrappedNone),
            ("called `Result::unwrap()` on", PanicCause::UnwrappedErr),
        ];
        // These two macros put a colon before any words of the student's.
        match message.split(": ").next() {
            Some(Panic::TODO) => return Self::Todo,
            Some("not implemented") => return Self::Unimplemented,
            _ => {}
        }
        for (start, cause) in STARTS {
            if message.starts_with(start) {
                return cause;
            }
        }
        // A bad slice of a text is followed by that text, in backticks.
        let start = message.split('`').next().unwrap_or_default();
        if start.contains("byte index") && start.contains("is out of bounds") {
            Self::BadRange
        } else if message.starts_with("attempt to") && message.ends_with("with overflow") {
            Self::Overflow
        } else {
            Self::Other
        }
    }
}
