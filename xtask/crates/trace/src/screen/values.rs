//! Writes a recorded value as briefly as it can still be read.

use kata_harness::support::text::one_line;

use super::rows::fit;
use crate::tree::Recorded;

const MAX_COLUMNS: usize = 64;

/// The value, with any bytes also as the letters that they stand for.
pub fn show(value: &Recorded) -> String {
    let text = one_line(&value.text);
    let shown = match letters(value) {
        Some(letters) if !text.starts_with('[') => format!("{text} (b'{letters}')"),
        Some(letters) if letters.len() <= 4 => format!("{text} (b\"{letters}\")"),
        Some(letters) => format!("b\"{letters}\""),
        None => without_repeats(&text),
    };
    fit(&shown, MAX_COLUMNS)
}

/// The bytes as text, if they all look like that. A lone small number seldom means a letter.
fn letters(value: &Recorded) -> Option<String> {
    if !value.is_bytes {
        return None;
    }
    let mut numbers: Vec<&str> = value.text.trim_matches(['[', ']']).split(", ").collect();
    let is_cut = value.text.ends_with('…');
    if is_cut {
        numbers.pop();
    }
    let mut letters = String::new();
    for number in &numbers {
        let byte: u8 = number.parse().ok()?;
        let is_spacing = numbers.len() > 1 && matches!(byte, b' ' | b'\n');
        if !byte.is_ascii_graphic() && !is_spacing {
            return None;
        }
        letters.extend(byte.escape_ascii().map(char::from));
    }
    Some(if is_cut { letters + "…" } else { letters })
}

/// `[true, false, false, false]` as `[true, false ×3]`, in each innermost list.
fn without_repeats(text: &str) -> String {
    // Inside a string, commas and brackets are not a list's.
    if text.contains('"') {
        return text.to_owned();
    }
    let mut shown = String::new();
    for piece in text.split_inclusive('[') {
        match piece.split_once(']') {
            Some((items, rest)) if !items.contains(['(', '{']) => {
                shown += &format!("{}]{rest}", count_runs(items));
            }
            _ => shown += piece,
        }
    }
    shown
}

fn count_runs(items: &str) -> String {
    let items: Vec<&str> = items.split(", ").collect();
    let mut runs = Vec::new();
    for run in items.chunk_by(|one, next| one == next) {
        let plain = run.join(", ");
        // Short items, such as digits, are easier to read as they are.
        if plain.len() >= 10 && run.len() > 1 {
            runs.push(format!("{} ×{}", run[0], run.len()));
        } else {
            runs.push(plain);
        }
    }
    runs.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, is_bytes: bool) -> String {
        let text = text.to_owned();
        show(&Recorded { text, is_bytes })
    }

    #[test]
    fn bytes_are_also_letters() {
        assert_eq!(shown("65", true), "65 (b'A')");
        assert_eq!(shown("65", false), "65");
        assert_eq!(shown("10", true), "10");
        assert_eq!(shown("[104, 105]", true), "[104, 105] (b\"hi\")");
        assert_eq!(shown("[97, 10, 98, 99, 10…", true), "b\"a\\nbc…\"");
        assert_eq!(shown("[]", true), "[]");
    }

    #[test]
    fn repeats_are_counted_only_in_lists() {
        assert_eq!(
            shown("[[true, false, false], [1, 1]]", false),
            "[[true, false ×2], [1, 1]]"
        );
        assert_eq!(shown("\"[false, false]\"", false), "\"[false, false]\"");
    }
}
