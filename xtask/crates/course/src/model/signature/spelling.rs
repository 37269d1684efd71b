//! What a type's text says beyond the type itself: its lifetimes, and its paths.

use crate::model::tokens;

/// The lifetime of a reference that names none.
pub const ELIDED: &str = "_";

/// The types that need a `use`, in the order in which rustfmt lists them.
pub const COLLECTIONS: [&str; 4] = ["BTreeMap", "BTreeSet", "HashMap", "HashSet"];

/// The same type, spaced as rustfmt would.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    // How many commas each open bracket has had so far.
    let mut commas: Vec<usize> = Vec::new();
    for token in tokens::meaningful(text) {
        match token.text {
            "(" | "<" => commas.push(0),
            "," => {
                if let Some(count) = commas.last_mut() {
                    *count += 1;
                }
            }
            ")" | ">" => {
                let count = commas.pop();
                if let Some(before) = tidy.strip_suffix(", ") {
                    let is_a_tuple_of_one = token.text == ")" && count == Some(1);
                    tidy.truncate(before.len() + usize::from(is_a_tuple_of_one));
                }
            }
            _ => {}
        }
        let is_a_lifetime = tidy.ends_with('\'');
        tidy += token.text;
        if is_a_lifetime || matches!(token.text, "," | ";") {
            tidy.push(' ');
        }
    }
    tidy
}

/// The lifetime of each reference in a tidy type, without its `'`.
pub fn lifetimes(tidy: &str) -> Vec<&str> {
    let mut lifetimes = Vec::new();
    for target in tidy.split('&').skip(1) {
        let named = target
            .strip_prefix('\'')
            .and_then(|rest| rest.split(' ').next());
        lifetimes.push(named.unwrap_or(ELIDED));
    }
    lifetimes
}

/// Whether `text` uses `name` with no path before it.
pub fn needs_import(text: &str, name: &str) -> bool {
    text.match_indices(name)
        .any(|(at, _)| !text[..at].ends_with("::"))
}
