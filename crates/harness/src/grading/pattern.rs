//! Notices when all of a solution's failures are wrong in the same way.

use crate::model::expectation::Expectation;
use crate::model::outcome::{Actual, Trouble};
use crate::model::value::Value;

/// A way of being wrong.
#[derive(Debug, Clone, PartialEq)]
pub enum Pattern {
    /// Giving this answer, where there is no telling high from low.
    Says(Value),
    /// Giving too high a number.
    TooHigh,
    /// Giving too low a number.
    TooLow,
    /// Panicking.
    Panics,
    /// Answering where it should panic.
    DoesNotPanic,
}

/// What the failures so far have in common.
#[derive(Debug, Clone, PartialEq)]
pub enum Patterns {
    /// There have been none.
    NoFailures,
    /// They are all wrong in this way.
    All(Pattern),
    /// They have nothing in common that has a name.
    Mixed,
}

impl Patterns {
    /// What can be said of one failure.
    pub fn of(actual: &Actual, expected: &Expectation) -> Self {
        let right = expected.value();
        match actual {
            Actual::Answer(_) if expected.panics() => Self::All(Pattern::DoesNotPanic),
            Actual::Answer(answer) if !answer.is_number() || !right.is_number() => {
                Self::All(Pattern::Says(answer.clone()))
            }
            Actual::Answer(answer) if answer > right => Self::All(Pattern::TooHigh),
            Actual::Answer(_) => Self::All(Pattern::TooLow),
            Actual::Trouble(Trouble::Panicked(_)) => Self::All(Pattern::Panics),
            Actual::Trouble(_) => Self::Mixed,
        }
    }

    /// Takes in more failures.
    pub fn merge(&mut self, more: Self) {
        if *self == Self::NoFailures {
            *self = more;
        } else if more != Self::NoFailures && more != *self {
            *self = Self::Mixed;
        }
    }

    /// The one way in which they are all wrong, if there is one.
    pub fn shared(self) -> Option<Pattern> {
        match self {
            Self::All(pattern) => Some(pattern),
            Self::NoFailures | Self::Mixed => None,
        }
    }
}
