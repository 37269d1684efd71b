//! What a row of a case expects. This is the one place that says whether an answer is right.

use std::borrow::Cow;
use std::mem;
use std::sync::Arc;

use super::difference::{Difference, MatchOptions};
use super::outcome::{CallFailure, Outcome};
use super::pairing::Parts;
use super::types::Type;
use super::value::Value;
use super::wire::{Encode, Reader, sorted};

/// The longest float on the wire is under this many times as long as the shortest.
const FLOAT_GROWTH: usize = 6;
/// A wrong answer that is this much longer than any right one is not worth decoding.
const MAX_DECODED_EXCESS: usize = 1 << 20;

/// How answers are compared where a right one has more than one encoding. Rows share it.
#[derive(Debug, PartialEq)]
pub struct Comparison {
    returns: Type,
    match_options: MatchOptions,
}

impl Comparison {
    /// `None` if comparing the encodings is enough.
    pub fn new(returns: &Type, match_options: MatchOptions) -> Option<Arc<Self>> {
        if !returns.has_floats() && !match_options.any_order {
            return None;
        }
        let returns = returns.clone();
        Some(Arc::new(Self {
            returns,
            match_options,
        }))
    }
}

/// What a function must do with one input.
#[derive(Debug, Clone, PartialEq)]
pub struct Expectation {
    /// `None` if it must panic.
    value: Option<Value>,
    comparison: Option<Arc<Comparison>>,
    /// With an exact match this is `value` on the wire, which spares decoding every right answer.
    encoded: String,
}

impl Expectation {
    /// Expects `value`, or whatever `comparison` takes for it.
    pub fn answer(mut value: Value, comparison: Option<Arc<Comparison>>) -> Self {
        let match_options = options_of(&comparison);
        let mut encoded = if match_options.any_order {
            canonical(&mut value.clone(), match_options)
        } else {
            canonical(&mut value, match_options)
        };
        if match_options.tolerance > 0.0 {
            encoded += &format!(" within {:?} ", match_options.tolerance);
        }
        if match_options.any_order {
            encoded += " in any order ";
        }
        Self {
            value: Some(value),
            comparison,
            encoded,
        }
    }

    /// Expects a real panic. `comparison` says which wrong answers are alike.
    pub fn panic(comparison: Option<Arc<Comparison>>) -> Self {
        Self {
            value: None,
            comparison,
            encoded: "panic".to_owned(),
        }
    }

    /// Whether a call that ended in this way is right.
    pub fn accepts(&self, outcome: &Outcome) -> bool {
        match (&self.value, outcome) {
            (None, Outcome::Failed(CallFailure::Panicked(panic))) => panic.is_real(),
            (Some(_), Outcome::Answered(wire)) if *wire == self.encoded => true,
            (Some(value), Outcome::Answered(wire)) => self
                .decode(wire, self.longest_answer())
                .is_some_and(|answer| {
                    Difference::between(value, &answer, self.match_options()).is_none()
                }),
            (None, _) | (Some(_), Outcome::Failed(_)) => false,
        }
    }

    /// An encoded answer, in the one form that all answers equal to it have. For fingerprints.
    pub fn canonical<'a>(&self, wire: &'a str) -> Cow<'a, str> {
        match self.decode(wire, self.longest_answer() + MAX_DECODED_EXCESS) {
            Some(mut answer) => Cow::Owned(canonical(&mut answer, self.match_options())),
            None => Cow::Borrowed(wire),
        }
    }

    /// `None` where the encoding itself is what counts.
    fn decode(&self, wire: &str, max_bytes: usize) -> Option<Value> {
        let comparison = self.comparison.as_ref()?;
        if wire.len() > max_bytes {
            return None;
        }
        let mut reader = Reader(wire);
        let answer = Value::read(&comparison.returns, &mut reader)?;
        reader.0.is_empty().then_some(answer)
    }

    /// No right answer takes more bytes than this on the wire.
    pub fn longest_answer(&self) -> usize {
        match &self.comparison {
            Some(comparison) if comparison.returns.has_floats() => {
                self.encoded.len() * FLOAT_GROWTH
            }
            _ => self.encoded.len(),
        }
    }

    /// The right answer, if no other is taken for it.
    pub fn only_value(&self) -> Option<&Value> {
        let is_the_only_one = self.match_options() == MatchOptions::default();
        self.value.as_ref().filter(|_| is_the_only_one)
    }

    /// Whether the function must panic.
    pub fn panics(&self) -> bool {
        self.value.is_none()
    }

    /// The right answer. Where the function [`panics`](Self::panics) instead, this is `()`.
    pub fn value(&self) -> &Value {
        static UNIT: Value = Value::Tuple(Vec::new());
        self.value.as_ref().unwrap_or(&UNIT)
    }

    /// How far from that an answer may be.
    pub fn match_options(&self) -> MatchOptions {
        options_of(&self.comparison)
    }

    /// The expectation as text, for digests. Courses store those, so it must not change.
    pub fn encoded(&self) -> &str {
        &self.encoded
    }
}

fn options_of(comparison: &Option<Arc<Comparison>>) -> MatchOptions {
    match comparison {
        Some(comparison) => comparison.match_options,
        None => MatchOptions::default(),
    }
}

/// Takes the sign off each zero, sorts a list whose order does not count, and encodes the result.
fn canonical(value: &mut Value, match_options: MatchOptions) -> String {
    value.visit_floats(&mut |float| *float = float.canonical());
    if match_options.any_order {
        sort_outermost_list(value);
    }
    value.to_wire()
}

fn sort_outermost_list(value: &mut Value) {
    match value {
        Value::List(items) => *items = sorted(mem::take(items)),
        Value::Optional(Some(item)) | Value::Ok(item) | Value::Err(item) => {
            sort_outermost_list(item);
        }
        _ => {}
    }
}

/// One answer that meets all of these expectations, if one is found.
pub fn common_answer(all: &[&Expectation]) -> Option<Value> {
    let in_order = all
        .iter()
        .find(|expected| !expected.match_options().any_order);
    let written = in_order.or(all.first())?.value().clone();
    let between = between_all(written.clone(), all);
    [written, between].into_iter().find(|answer| {
        let outcome = Outcome::Answered(answer.to_wire());
        all.iter().all(|expected| expected.accepts(&outcome))
    })
}

/// `answer`, with each float moved to the middle of what all the expectations allow there.
fn between_all(mut answer: Value, all: &[&Expectation]) -> Value {
    let floats = Parts::of(&answer).floats.len();
    let mut allowed = vec![f64::NEG_INFINITY..f64::INFINITY; floats];
    for expected in all {
        let tolerance = expected.match_options().tolerance;
        for (range, float) in allowed.iter_mut().zip(Parts::of(expected.value()).floats) {
            range.start = range.start.max(float.number() - float.margin(tolerance));
            range.end = range.end.min(float.number() + float.margin(tolerance));
        }
    }
    let mut ranges = allowed.into_iter();
    answer.visit_floats(&mut |float| {
        if let Some(range) = ranges.next() {
            *float = float.with_number(range.start.midpoint(range.end));
        }
    });
    answer
}
