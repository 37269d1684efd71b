//! What a row of a case expects. This is the one place that says whether an answer is right.

use super::outcome::Outcome;
use super::value::Value;
use super::wire::Encode;

/// The right answer to one input.
#[derive(Debug, Clone, PartialEq)]
pub struct Expectation {
    value: Value,
    /// `value`, encoded once: comparing text spares decoding every right answer.
    wire: String,
}

impl Expectation {
    /// Expects `value` and nothing else.
    pub fn exactly(value: Value) -> Self {
        Self {
            wire: value.to_wire(),
            value,
        }
    }

    /// Whether a call that ended in this way is right.
    pub fn accepts(&self, outcome: &Outcome) -> bool {
        match outcome {
            Outcome::Answered(wire) => *wire == self.wire,
            Outcome::Failed(_) => false,
        }
    }

    /// The right answer.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The expectation as text, for digests. Courses store those, so it must not change.
    pub fn encoded(&self) -> &str {
        &self.wire
    }
}
