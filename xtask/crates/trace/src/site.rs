//! The places in a student's code that have a probe. The log names each by its index.

use kata_harness::model::location::Location;

/// One probe.
#[derive(Debug)]
pub struct Site {
    pub kind: Kind,
    pub location: Location,
    /// The student's own text for each value that it records.
    pub names: Vec<Name>,
}

/// What a probe records.
#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// A call of the function with this name, and its arguments.
    Function(String),
    /// A call of a closure, and its arguments.
    Closure,
    /// A whole loop.
    Loop,
    /// One iteration of a loop, and what its pattern bound.
    Iteration,
    /// What a `let`, an assignment or a pattern bound.
    Binding,
    /// The arm with this pattern was taken, and bound these.
    Arm(String),
    /// Both sides of a comparison with this operator, and then its result.
    Comparison(String),
    /// A condition, a scrutinee, or an operand on the line that panics.
    Value,
    /// What a `?` was applied to.
    Try,
    /// What a call returns.
    Result,
    /// This `break`, `continue` or bare `return`.
    Jump(&'static str),
}

/// What a recorded value is called.
#[derive(Debug, Clone)]
pub enum Name {
    /// The value of this code.
    Code(String),
    /// A variable that was borrowed with `&mut`, which is shown only if it has changed.
    MutBorrowed(String),
    /// A literal, which is its own value.
    Literal,
}

impl Name {
    /// The student's text, unless that would only repeat the value.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Code(code) | Self::MutBorrowed(code) => Some(code),
            Self::Literal => None,
        }
    }
}
