//! Finds where two long values first differ.

use super::value::Value;

/// How many characters of a text are kept, from the first one that differs.
const CONTEXT: usize = 8;

/// The first place at which an answer is not the expected one.
#[derive(Debug, Clone, PartialEq)]
pub struct Difference {
    /// The index in each list or text on the way there, outermost first, counted from 0.
    pub path: Vec<usize>,
    /// What should be there. `None` if the expected value has ended.
    pub expected: Option<Value>,
    /// What is there. `None` if the answer has ended.
    pub actual: Option<Value>,
}

impl Difference {
    /// The first difference between two values that are not the same.
    pub fn between(expected: &Value, actual: &Value) -> Self {
        match (expected, actual) {
            (Value::Optional(Some(expected)), Value::Optional(Some(actual))) => {
                Self::between(expected, actual)
            }
            (Value::List(expected), Value::List(actual)) => Self::in_lists(expected, actual),
            (Value::Text(expected), Value::Text(actual)) => Self::in_texts(expected, actual),
            _ => Self {
                path: Vec::new(),
                expected: Some(expected.clone()),
                actual: Some(actual.clone()),
            },
        }
    }

    fn in_lists(expected: &[Value], actual: &[Value]) -> Self {
        let same = expected
            .iter()
            .zip(actual)
            .take_while(|(left, right)| left == right)
            .count();
        let mut difference = match (expected.get(same), actual.get(same)) {
            (Some(expected), Some(actual)) => Self::between(expected, actual),
            (expected, actual) => Self {
                path: Vec::new(),
                expected: expected.cloned(),
                actual: actual.cloned(),
            },
        };
        difference.path.insert(0, same);
        difference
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
            path: vec![same],
            expected: from_there(expected),
            actual: from_there(actual),
        }
    }
}

/// How many items or characters a value has, if it is a list or a text.
pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Text(text) => Some(text.chars().count()),
        Value::Optional(Some(inner)) => length(inner),
        _ => None,
    }
}
