//! Finds where an answer first differs from the expected one.

use std::cmp::Ordering;

use super::pairing::{self, Unpaired};
use super::value::{Entry, Value};

/// How many characters of a text are kept, from the first one that differs.
const CONTEXT: usize = 8;

/// How far an answer may be from the one that is written down.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct MatchOptions {
    /// For each float: absolute or relative, whichever allows more.
    pub tolerance: f64,
    /// Whether the outermost list may come in any order.
    pub any_order: bool,
}

/// One step from a value to a part of it.
#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    /// To an item of a list or a character of a text, counted from 0.
    Index(usize),
    /// To a field of a tuple.
    Field(usize),
    /// To the value of a map's key.
    Key(Value),
    /// To an item that has no place, because order does not count.
    AnyItem,
}

/// The first place at which an answer is not the expected one.
#[derive(Debug, Clone, PartialEq)]
pub struct Difference {
    /// The way there, outermost first.
    pub path: Vec<Step>,
    /// What should be there, if anything.
    pub expected: Option<Value>,
    /// What is there, if anything.
    pub actual: Option<Value>,
}

impl Difference {
    /// The first difference that `match_options` does not allow. `None` if the answer is right.
    pub fn between(expected: &Value, actual: &Value, match_options: MatchOptions) -> Option<Self> {
        let inside = MatchOptions {
            any_order: false,
            ..match_options
        };
        match (expected, actual) {
            (Value::Optional(Some(expected)), Value::Optional(Some(actual)))
            | (Value::Ok(expected), Value::Ok(actual))
            | (Value::Err(expected), Value::Err(actual)) => {
                Self::between(expected, actual, match_options)
            }
            (Value::List(expected), Value::List(actual)) if match_options.any_order => {
                Self::in_any_order(expected, actual, match_options.tolerance)
            }
            (Value::List(expected), Value::List(actual)) => {
                Self::in_order(expected, actual, inside, Step::Index)
            }
            (Value::Tuple(expected), Value::Tuple(actual)) => {
                Self::in_order(expected, actual, inside, Step::Field)
            }
            (Value::Map(expected), Value::Map(actual)) => Self::in_maps(expected, actual, inside),
            (Value::Float(right), Value::Float(given))
                if right.accepts(*given, match_options.tolerance) =>
            {
                None
            }
            _ if expected == actual => None,
            (Value::Set(expected), Value::Set(actual)) => Self::in_any_order(expected, actual, 0.0),
            (Value::Text(expected), Value::Text(actual)) => Some(Self::in_texts(expected, actual)),
            _ => Some(Self::here(Some(expected), Some(actual))),
        }
    }

    fn here(expected: Option<&Value>, actual: Option<&Value>) -> Self {
        Self {
            path: Vec::new(),
            expected: expected.cloned(),
            actual: actual.cloned(),
        }
    }

    fn under(mut self, step: Step) -> Self {
        self.path.insert(0, step);
        self
    }

    fn of_items(
        expected: Option<&Value>,
        actual: Option<&Value>,
        match_options: MatchOptions,
    ) -> Option<Self> {
        match (expected, actual) {
            (Some(expected), Some(actual)) => Self::between(expected, actual, match_options),
            _ => Some(Self::here(expected, actual)),
        }
    }

    fn in_order(
        expected: &[Value],
        actual: &[Value],
        match_options: MatchOptions,
        step: fn(usize) -> Step,
    ) -> Option<Self> {
        for index in 0..expected.len().max(actual.len()) {
            if let Some(found) =
                Self::of_items(expected.get(index), actual.get(index), match_options)
            {
                return Some(found.under(step(index)));
            }
        }
        None
    }

    fn in_any_order(expected: &[Value], actual: &[Value], tolerance: f64) -> Option<Self> {
        let found = match pairing::unpaired(expected, actual, tolerance)? {
            Unpaired::Missing(item) => Self::here(Some(item), None),
            Unpaired::Extra(item) => Self::here(None, Some(item)),
        };
        Some(found.under(Step::AnyItem))
    }

    fn in_maps(expected: &[Entry], actual: &[Entry], match_options: MatchOptions) -> Option<Self> {
        for index in 0..expected.len().max(actual.len()) {
            let mut right = expected.get(index);
            let mut given = actual.get(index);
            // Both are in order, so the lower of two keys is one that the other map lacks.
            match right
                .zip(given)
                .map(|(right, given)| right.key.cmp(&given.key))
            {
                Some(Ordering::Less) => given = None,
                Some(Ordering::Greater) => right = None,
                Some(Ordering::Equal) | None => {}
            }
            let right_value = right.map(|entry| &entry.value);
            let given_value = given.map(|entry| &entry.value);
            if let Some(found) = Self::of_items(right_value, given_value, match_options) {
                return Some(found.under(Step::Key(right.or(given)?.key.clone())));
            }
        }
        None
    }

    fn in_texts(expected: &str, actual: &str) -> Self {
        let same = expected
            .chars()
            .zip(actual.chars())
            .take_while(|(left, right)| left == right)
            .count();
        let from_there = |text: &str| {
            let piece: String = text.chars().skip(same).take(CONTEXT).collect();
            (!piece.is_empty()).then_some(Value::Text(piece))
        };
        Self {
            path: vec![Step::Index(same)],
            expected: from_there(expected),
            actual: from_there(actual),
        }
    }
}

/// How many items or characters a value has, if it is a collection or a text.
pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) | Value::Set(items) => Some(items.len()),
        Value::Map(entries) => Some(entries.len()),
        Value::Text(text) => Some(text.chars().count()),
        Value::Optional(Some(inner)) | Value::Ok(inner) | Value::Err(inner) => length(inner),
        _ => None,
    }
}
