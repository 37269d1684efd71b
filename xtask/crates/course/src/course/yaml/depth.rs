//! Finds brackets that nest too deeply, before the parser sees them.
//!
//! serde_yaml scans a whole file before it looks at its depth, and each token costs it a step for
//! every open bracket. So 100 KB of `[` would take it many seconds.

use std::ops::ControlFlow;

use super::MAX_DEPTH;
use super::tokens::{self, Kind};

/// With no more open brackets than this, the largest file still parses in a moment.
const HARMLESS_BRACKETS: usize = 100;

/// Whether a text has enough brackets to be slow, which spares a sweep a second scan.
pub fn could_be_slow(text: &str) -> bool {
    let mut brackets = text.matches('{').count();
    for (at, _) in text.match_indices('[') {
        // YAML allows no `- [` inside brackets, so one that starts a row opens no deeper level.
        let indent = text[..at]
            .strip_suffix("- ")
            .map(|before| before.trim_ascii_end().len()..before.len());
        let starts_a_row = indent.is_some_and(|indent| text[indent].starts_with('\n'));
        brackets += usize::from(!starts_a_row);
    }
    brackets > HARMLESS_BRACKETS
}

/// The line on which brackets first nest too deeply, counted from 1.
pub fn first_line_too_deep(text: &str) -> Option<usize> {
    let mut depth: usize = 0;
    let mut line = None;
    tokens::scan(text, |token| {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            line = Some(token.line);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    line
}

#[test]
fn deep_brackets_are_found_before_parsing_whatever_comes_first() {
    for start in [
        "",
        "- name: a->b\n  rows: ",
        "a: b-'c\nd: ",
        "a: it's\nb: &x ",
        "a: |\n  '\nb: ",
        "--- ",
        "a: b\n  'c\nd: ",
    ] {
        let text = format!("{start}{}", "[".repeat(MAX_DEPTH + 1));
        assert!(could_be_slow(&format!("{start}{}", "[".repeat(1000))));
        assert_eq!(
            first_line_too_deep(&text),
            Some(text.lines().count()),
            "{start}"
        );
    }
}
