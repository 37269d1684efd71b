//! Compares two JSON reports, of which the newer may have more fields.

use serde_json::{Value, json};

/// The compiler words these, so they need only be text.
const COMPILERS_WORDS: [&str; 2] = [".toolchain", ".compile_error.message"];

/// One line for each part of `old` that `new` has lost or changed. `path` is where both are.
pub fn differences(path: &str, old: &Value, new: &Value) -> Vec<String> {
    let is_compilers = COMPILERS_WORDS.iter().any(|end| path.ends_with(end));
    let mut found = Vec::new();
    match (old, new) {
        (Value::Object(old_fields), Value::Object(new_fields)) => {
            for (name, old_field) in old_fields {
                let path = format!("{path}.{name}");
                match new_fields.get(name) {
                    Some(new_field) => found.extend(differences(&path, old_field, new_field)),
                    None => found.push(format!("{path} is gone")),
                }
            }
        }
        (Value::Array(old_items), Value::Array(new_items))
            if old_items.len() == new_items.len() =>
        {
            for (index, old_item) in old_items.iter().enumerate() {
                let path = format!("{path}[{index}]");
                found.extend(differences(&path, old_item, &new_items[index]));
            }
        }
        (Value::String(_), Value::String(_)) if is_compilers => {}
        // A test's compile error, of which only the first line is sure to stay.
        (Value::String(old), Value::String(new))
            if old.starts_with("error[") && old.lines().next() == new.lines().next() => {}
        _ if old == new => {}
        _ => found.push(format!("{path} was {old}, and is now {new}")),
    }
    found
}

#[test]
fn only_new_fields_and_the_compilers_words_may_differ() {
    let old = json!({
        "groups": [1],
        "katas": [{ "mistake": null, "score": 1 }],
        "toolchain": "older",
    });
    let new = json!({
        "groups": [1, 2],
        "katas": [{ "added": true, "score": 2 }],
        "toolchain": "newer",
    });
    assert_eq!(
        differences("report", &old, &new),
        [
            "report.groups was [1], and is now [1,2]",
            "report.katas[0].mistake is gone",
            "report.katas[0].score was 1, and is now 2",
        ]
    );
}
