//! As much of the workflows' language of expressions as they use.

use serde_json::Value;

/// `text`, with the value of each `${{ expression }}` in its place.
pub fn expand(text: &Value, context: &Value) -> String {
    let mut parts = text.as_str().unwrap().split("${{");
    let mut expanded = parts.next().unwrap().to_owned();
    for part in parts {
        let (expression, rest) = part.split_once("}}").unwrap();
        expanded += &evaluate(expression, context);
        expanded += rest;
    }
    expanded
}

/// Whether the `if` of a job or a step holds.
pub fn is_wanted(job_or_step: &Value, context: &Value) -> bool {
    job_or_step["if"].as_str().is_none_or(|condition| {
        let condition = condition.trim_start_matches("${{").trim_end_matches("}}");
        !evaluate(condition, context).is_empty()
    })
}

/// What is false, or not there, is the empty text.
fn evaluate(expression: &str, context: &Value) -> String {
    let expression = expression.trim();
    let sides = |operator: &str| {
        let (left, right) = expression.split_once(operator)?;
        Some((evaluate(left, context), evaluate(right, context)))
    };
    let boolean = |holds: bool| if holds { "true" } else { "" }.to_owned();
    if let Some((left, right)) = sides("||") {
        if left.is_empty() { right } else { left }
    } else if let Some((left, right)) = sides("&&") {
        if left.is_empty() { left } else { right }
    } else if let Some((left, right)) = sides("==") {
        boolean(left == right)
    } else if let Some((left, right)) = sides("!=") {
        boolean(left != right)
    } else if expression == "!cancelled()" {
        boolean(true)
    } else if expression.starts_with('\'') {
        expression.trim_matches('\'').to_owned()
    } else {
        assert!(
            !expression.contains(['(', '!', ' ']),
            "unknown: {expression}"
        );
        match context.pointer(&format!("/{}", expression.replace('.', "/"))) {
            Some(Value::String(text)) => text.clone(),
            Some(Value::Null) | None => String::new(),
            Some(other) => other.to_string(),
        }
    }
}
