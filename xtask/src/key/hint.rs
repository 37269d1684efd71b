//! Reads a mistake's hint from its doc comment.

use kata_harness::model::language::LocalizedText;
use kata_harness::model::tokens::{self, TokenKind};

use super::translation;

/// What the doc comment at the top of a file holds.
#[derive(Debug, PartialEq)]
pub enum Hint {
    /// These words.
    Written(LocalizedText),
    /// Only what came with the file that it was copied from.
    Copied,
    /// There is no such comment.
    Absent,
}

/// The hint in `code`. Lines that one of the `originals` has in its own comments are no part of it.
pub fn read(code: &str, originals: &[String]) -> Hint {
    let mut lines = doc_lines(code, "!");
    if lines.is_empty() {
        lines = doc_lines(code, "/");
    }
    if lines.is_empty() {
        return Hint::Absent;
    }
    for original in originals {
        let copied = [doc_lines(original, "!"), doc_lines(original, "/")].concat();
        lines.retain(|line| !copied.contains(line));
    }
    if lines.is_empty() {
        return Hint::Copied;
    }
    let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
    let both = translation::split_lines(&lines);
    Hint::Written(both.unwrap_or_else(|| LocalizedText::english(lines.join(" "))))
}

/// The lines with text in the comments before the first body that start with `//` or `/*`, and `sign`.
fn doc_lines(code: &str, sign: &str) -> Vec<String> {
    let line_start = format!("//{sign}");
    let block_start = format!("/*{sign}");
    let mut lines = Vec::new();
    for token in tokens::all(code) {
        if token.text == "{" {
            break;
        }
        if token.kind != TokenKind::Comment {
            continue;
        }
        if let Some(line) = token.text.strip_prefix(&line_start) {
            lines.push(line.trim().to_owned());
        } else if let Some(block) = token.text.strip_prefix(&block_start) {
            for line in block.trim_end_matches("*/").lines() {
                lines.push(line.trim().trim_start_matches("* ").to_owned());
            }
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

#[test]
fn a_hint_is_what_the_author_added() {
    let stub = "//! Gap\n//!\n//! Read the task.\n\n/// How far apart.\nfn gap() {}";
    let written = |words: &str| Hint::Written(LocalizedText::english(words));
    for (code, hint) in [
        ("//! One\n//!\n//! two.\nfn gap() {}", written("One two.")),
        ("\u{feff}// Note\n/*! One\n * two. */", written("One two.")),
        ("/// One.\nfn gap() {}", written("One.")),
        (&format!("//! One.\n{stub}"), written("One.")),
        (
            "//! One\n//! two.\n//!\n//! es: Uno\n//! dos.",
            Hint::Written(LocalizedText::both("One two.", "Uno dos.")),
        ),
        (stub, Hint::Copied),
        ("/// How far apart.\nfn gap() {}", Hint::Copied),
        ("// One.\nmod inner {\n//! Two.\n}", Hint::Absent),
        ("//!\nfn gap() {}", Hint::Absent),
    ] {
        assert_eq!(read(code, &[stub.to_owned()]), hint, "{code}");
    }
}
