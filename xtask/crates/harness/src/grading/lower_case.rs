//! Finds out whether a solution only expects its letters in the wrong case.

use super::facts::RowResult;
use crate::course::question;
use crate::model::sources::Sources;
use crate::model::tokens::{self, TokenKind};
use crate::model::value::Value;
use crate::solution::worker::Worker;
use crate::support::error::Result;

/// Whether the solution passes all of the `rows` once their letters are in lower case.
pub fn would_pass(worker: &mut Worker, rows: &[RowResult]) -> Result<bool> {
    let failures: Vec<&RowResult> = rows
        .iter()
        .filter(|result| result.wrong.is_some())
        .collect();
    if failures.iter().any(|result| !has_capitals(result)) {
        return Ok(false);
    }
    // A few failures nearly always settle it, at much less cost than every row.
    let few = &failures[..failures.len().min(3)];
    let all: Vec<&RowResult> = rows.iter().collect();
    Ok(passes(worker, few)? && passes(worker, &all)?)
}

/// Whether the code looks for a capital, as with `b'A'`. Then it expects capitals, and lower case
/// would only pass by going around its bug.
pub fn knows_of_capitals(sources: &Sources) -> bool {
    sources.files.values().any(|code| {
        let code = String::from_utf8_lossy(code);
        let all = tokens::meaningful(&code);
        // A student's own tests come last, and may well have capitals.
        let before_tests = all.iter().take_while(|token| token.text != "test");
        before_tests
            .filter(|token| token.kind == TokenKind::Literal)
            .map(|token| token.text)
            .any(|text| text == text.to_uppercase() && text != text.to_lowercase())
    })
}

fn has_capitals(result: &RowResult) -> bool {
    result.row.input.iter().any(|value| match value {
        Value::Text(text) => text.bytes().any(|byte| byte.is_ascii_uppercase()),
        Value::Char(letter) => letter.is_ascii_uppercase(),
        _ => false,
    })
}

fn passes(worker: &mut Worker, rows: &[&RowResult]) -> Result<bool> {
    let questions: Vec<String> = rows
        .iter()
        .map(|result| lowered(&result.row.input))
        .collect();
    let questions: Vec<&str> = questions.iter().map(String::as_str).collect();
    let mut rows = rows.iter();
    let mut passed = 0;
    worker.ask(&questions, |call| {
        if rows
            .next()
            .is_some_and(|result| result.row.expected.accepts(&call.outcome))
        {
            passed += 1;
        }
    })?;
    Ok(passed == questions.len())
}

fn lowered(input: &[Value]) -> String {
    let lower = |value: &Value| match value {
        Value::Text(text) => Value::Text(text.to_ascii_lowercase()),
        Value::Char(letter) => Value::Char(letter.to_ascii_lowercase()),
        other => other.clone(),
    };
    question(&input.iter().map(lower).collect::<Vec<Value>>())
}
