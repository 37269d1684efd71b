//! Shows how two texts differ, line by line, with what is invisible made visible.

use super::explanation::TEXT_WIDTH;
use crate::support::text::shorten;

/// How many lines that are the same stand around those that are not.
const CONTEXT: usize = 1;
/// The time to compare grows with the square of this.
const MAX_COMPARED: usize = 500;
/// How many characters of a long line are shown before its first difference.
const BEFORE: usize = 20;

/// The lines of `old` that `new` lacks after a `-`, and those that it adds after a `+`.
pub fn lines(old: &str, new: &str, max_lines: usize) -> Vec<String> {
    let (old, new): (Vec<&str>, Vec<&str>) = (split(old), split(new));
    let same = old
        .iter()
        .zip(&new)
        .take_while(|(one, other)| one == other)
        .count();
    let start = same.saturating_sub(CONTEXT);
    let end = |all: &[&str]| all.len().min(start + MAX_COMPARED);
    let changes = diff::slice(&old[start..end(&old)], &new[start..end(&new)]);

    let first = |all: &[&str]| visible(all.get(same).copied().unwrap_or_default(), true);
    let (one, other) = (first(&old), first(&new));
    let column = one
        .chars()
        .zip(other.chars())
        .take_while(|(one, other)| one == other)
        .count();
    let skipped = if column + BEFORE > TEXT_WIDTH {
        column - BEFORE
    } else {
        0
    };
    let is_changed =
        |index: usize| !matches!(changes.get(index), None | Some(diff::Result::Both(..)));

    let mut shown = Vec::from_iter((start > 0).then(|| "  ...".to_owned()));
    for (index, change) in changes.iter().enumerate() {
        let (sign, line) = match change {
            diff::Result::Left(line) => ('-', line),
            diff::Result::Right(line) => ('+', line),
            diff::Result::Both(line, _) => (' ', line),
        };
        let is_near = (index.saturating_sub(CONTEXT)..=index + CONTEXT).any(is_changed);
        if !is_near || shown.len() >= max_lines {
            if shown.last().is_none_or(|last| last != "  ...") {
                shown.push("  ...".to_owned());
            }
            continue;
        }
        let mut text = visible(line, sign != ' ');
        if skipped > 0 && text.chars().count() > skipped {
            text = format!("...{}", text.chars().skip(skipped).collect::<String>());
        }
        shown.push(shorten(&format!("{sign} {text}"), TEXT_WIDTH));
    }
    shown
}

fn split(text: &str) -> Vec<&str> {
    if text.is_empty() {
        Vec::new()
    } else {
        text.split('\n').collect()
    }
}

/// In a line that differs, spaces at its end and any character that looks like another are spelt.
fn visible(line: &str, is_changed: bool) -> String {
    let kept = if is_changed {
        line.trim_end_matches(' ')
    } else {
        line
    };
    let mut shown = String::new();
    for c in kept.chars() {
        match c {
            '\\' | '"' | '\'' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if is_changed && line.is_empty() {
        shown.push('¶');
    }
    shown + &"·".repeat(line.len() - kept.len())
}

#[test]
fn a_difference_is_shown_wherever_it_is() {
    let long = "x".repeat(100);
    for (old, new, shown) in [
        (
            "a\nb\nc\nd\ne",
            "a\nb\nC\nd\ne",
            "  ...|  b|- c|+ C|  d|  ...",
        ),
        ("a b", "a\u{a0}b ", "- a b|+ a\\u{a0}b·"),
        ("a\n", "a\r", "- a|- ¶|+ a\\r"),
        ("a", "", "- a"),
        (
            &format!("{long}1"),
            &format!("{long}2"),
            "- ...xxxxxxxxxxxxxxxxxxxx1|+ ...xxxxxxxxxxxxxxxxxxxx2",
        ),
    ] {
        assert_eq!(lines(old, new, 9).join("|"), shown);
    }
}
