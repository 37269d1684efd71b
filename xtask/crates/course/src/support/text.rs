//! Small text helpers: decoding what people save, and showing text we do not trust.

use std::ops::Range;

use crate::support::error::Problem;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and normalises newlines to `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let from_utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else {
            return None;
        };
        String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit))).ok()
    };
    // This is YAML's rule (1.2, section 5.2). encoding_rs would add 3% to a student's first build.
    let text = match bytes {
        [0xFE, 0xFF, ..] | [0, _, ..] => from_utf16(u16::from_be_bytes),
        [0xFF, 0xFE, ..] | [_, 0, ..] => from_utf16(u16::from_le_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let text =
        text.ok_or_else(|| Problem::new("the file is not Unicode text", "save it as UTF-8"))?;
    // Some tools add a BOM to a text that already has one.
    let text = text.trim_start_matches('\u{feff}');
    // Searching for one character is by far the quicker.
    if !text.contains('\r') {
        return Ok(text.to_owned());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// What a program printed, as [`printable`] text.
pub fn printable_bytes(bytes: &[u8]) -> String {
    printable(&String::from_utf8_lossy(bytes))
}

/// Escapes control characters, bidirectional overrides, and whatever else could break XML.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        let steers = matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
        );
        if steers || (c.is_control() && c != '\n' && c != '\t') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Like [`printable`], for text that must also stay on one line.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

/// Cuts text down to at most `bytes`, ending it with `...` if anything was cut.
pub fn shorten(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.to_owned();
    }
    let end = (0..=bytes.saturating_sub(3)).rfind(|&end| text.is_char_boundary(end));
    format!("{}...", &text[..end.unwrap_or(0)])
}

/// Breaks text between words into lines of at most `width` characters.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// `1 input`, `4,032 inputs`.
pub fn count(number: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        thousands(number),
        if number == 1 { "" } else { "s" }
    )
}

/// `4032` as `4,032`.
pub fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// The remedy for an unknown name: the likeliest of `known`, or else all of them.
pub fn suggest<T: AsRef<str>>(typed: &str, known: &[T]) -> String {
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let typed = typed.to_lowercase();
    let distance = |name: &&&str| strsim::damerau_levenshtein(&typed, name);
    let close = known
        .iter()
        .min_by_key(distance)
        .filter(|name| distance(name) <= 2);
    let partial = || {
        known
            .iter()
            .find(|name| typed.len() >= 3 && name.contains(&typed))
    };
    match close.or_else(partial) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("use one of: {}", known.join(", ")),
    }
}

/// `text` with each range of bytes replaced. The edits are in order, and one inside the last is skipped.
pub fn splice(text: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (bytes, replacement) in edits {
        if bytes.start >= copied {
            result += &text[copied..bytes.start];
            result += &replacement;
            copied = bytes.end;
        }
    }
    result + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped() {
        let shown = printable("a\x1b[2J\0\r\u{9b}\u{202e}\tñ\r\n");
        assert_eq!(shown, "a\\u{1b}[2J\\u{0}\\r\\u{9b}\\u{202e}\tñ\n");
    }

    #[test]
    fn shortening_never_splits_a_character() {
        assert_eq!(shorten("ñññññ", 8), "ññ...");
        assert_eq!(shorten("ññññ", 8), "ññññ");
    }

    #[test]
    fn numbers_get_separators() {
        assert_eq!(count(1_004_032, "row"), "1,004,032 rows");
        assert_eq!(count(1, "row"), "1 row");
    }
}

/// A message without ANSI colours such as `ESC[31m`, which some crates put in an assertion's.
pub fn without_colours(message: &str) -> String {
    let mut pieces = message.split("\u{1b}[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        match after_numbers.strip_prefix('m') {
            Some(text) => plain += text,
            None => plain += &format!("\u{1b}[{piece}"),
        }
    }
    plain
}

#[test]
fn only_colours_are_taken_out_of_a_message() {
    assert_eq!(
        without_colours("\u{1b}[1;31ma\u{1b}[0m b\u{1b}[2J"),
        "a b\u{1b}[2J"
    );
}
