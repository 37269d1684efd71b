//! Finds valid YAML that is unlikely to mean what its author meant.
//!
//! Stored files have these slips and must keep loading, so only `verify` asks for them.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::Node;
use super::tokens::{self, Kind, Token};
use crate::course::fields::truth;
use crate::support::error::Problem;
use crate::support::text::{one_line, shorten};

/// The keys whose values are sentences. A text in two languages has the last two.
const SENTENCES: [&str; 5] = ["hint", "hints", "summary", "en", "es"];
/// The keys whose values are names for people.
const NAMES: [&str; 2] = ["name", "title"];

/// A value that needs quotes.
pub struct Slip {
    /// Its line, counted from 1.
    pub line: usize,
    /// How it is read, and what to write.
    pub problem: Problem,
}

/// The slips in a file that loads. `optional_texts` are the texts that it gives inside a `Some`.
pub fn find(text: &str, optional_texts: &HashSet<&str>) -> Vec<Slip> {
    let mut all = Vec::new();
    let mut used_anchors = HashSet::new();
    tokens::scan(text, |token| {
        if token.kind == Kind::Alias {
            used_anchors.insert(token.spelling.trim_start_matches('*'));
        }
        all.push(token);
        ControlFlow::Continue(())
    });

    let mut slips = Vec::new();
    let mut key = "";
    for window in all.windows(3) {
        let [before, token, next] = [window[0], window[1], window[2]];
        let problem = match token.kind {
            Kind::Scalar if before.kind == Kind::Key => {
                key = token.spelling;
                None
            }
            Kind::Scalar if token.spelling.starts_with(['"', '\'']) => None,
            Kind::Scalar if token.spelling.starts_with(['|', '>']) => empty_block(token),
            Kind::Scalar => cut_by_comment(key, token)
                .or_else(|| rust_option(key, token, optional_texts))
                .or_else(|| curly_quotes(key, token)),
            Kind::Colon | Kind::Dash if is_left_empty(token, next) => only_a_comment(token),
            Kind::Anchor if !used_anchors.contains(&token.spelling[1..]) => {
                stray_anchor(key, token, next)
            }
            _ => None,
        };
        if let Some(problem) = problem {
            let line = token.line;
            slips.push(Slip { line, problem });
        }
    }
    slips
}

/// `expected: >`
fn empty_block(token: Token) -> Option<Problem> {
    let sign = token.spelling.trim();
    if sign.contains('\n') {
        return None;
    }
    Some(Problem::new(
        format!(
            "`{}` starts a block of lines, so it is read as an empty text",
            shown(sign)
        ),
        format!("write {}, or \"\" for an empty text", quoted(sign)),
    ))
}

/// `hint: Use #[derive(Debug)]`
fn cut_by_comment(key: &str, token: Token) -> Option<Problem> {
    let comment = comment_after(token)?;
    let kept = token.spelling;
    // As in `hint: Count the # marks`. A remark follows a full stop, or a wider gap.
    let breaks_a_sentence = SENTENCES.contains(&key)
        && token.after.starts_with(" #")
        && !kept.ends_with(['.', '?', '!']);
    if looks_like_a_remark(comment) && !breaks_a_sentence {
        return None;
    }
    let node = super::parse(kept).ok()?;
    if !matches!(node, Node::Text(_)) || truth(&node).is_ok() {
        return None;
    }
    let whole = format!("{kept}{}", rest_of_line(token));
    Some(Problem::new(
        format!("`#` starts a comment, so the text is only {}", quoted(kept)),
        format!(
            "write {}, or {} before a comment",
            quoted(&whole),
            quoted(kept)
        ),
    ))
}

/// `expected: #fff`
fn only_a_comment(token: Token) -> Option<Problem> {
    let comment = comment_after(token)?;
    if looks_like_a_remark(comment) {
        return None;
    }
    Some(Problem::new(
        "`#` starts a comment, so the value is read as None",
        format!("write {}, or null for None", quoted(comment)),
    ))
}

/// `expected: None` or `expected: Some(a)`, for an optional text.
fn rust_option(key: &str, token: Token, optional_texts: &HashSet<&str>) -> Option<Problem> {
    let written = token.spelling;
    if is_for_people(key) || !optional_texts.contains(written) {
        return None;
    }
    let meant = if written == "None" {
        "null".to_owned()
    } else {
        let inside = written.strip_prefix("Some(")?.strip_suffix(')')?;
        quoted(inside.trim_matches('"'))
    };
    let as_text = quoted(written);
    Some(Problem::new(
        format!("`{}` is read as Some({as_text})", shown(written)),
        format!("write {meant}, or {as_text} for that very text"),
    ))
}

/// A text between the quotes that a word processor types.
fn curly_quotes(key: &str, token: Token) -> Option<Problem> {
    let inside = token
        .spelling
        .strip_prefix(['“', '‘'])?
        .strip_suffix(['”', '’'])?;
    if is_for_people(key) {
        return None;
    }
    Some(Problem::new(
        format!(
            "the curly quotes of {} are read as part of the text",
            shown(token.spelling)
        ),
        format!(
            "write {}, or {} to keep them",
            quoted(inside),
            quoted(token.spelling)
        ),
    ))
}

/// `hint: &str is a slice`
fn stray_anchor(key: &str, token: Token, next: Token) -> Option<Problem> {
    let starts_a_text = is_for_people(key)
        && next.kind == Kind::Scalar
        && !next.spelling.starts_with(['"', '\'', '|', '>']);
    if !starts_a_text && !is_left_empty(token, next) {
        return None;
    }
    let whole = format!("{}{}", token.spelling, rest_of_line(token));
    Some(Problem::new(
        format!(
            "`{}` is read as an anchor, and left out",
            shown(token.spelling)
        ),
        format!("write {}", quoted(&whole)),
    ))
}

/// Whether no value follows `token`.
fn is_left_empty(token: Token, next: Token) -> bool {
    match next.kind {
        // On the same line, a key belongs to a mapping that is the value.
        Kind::Key | Kind::BlockEnd => next.line > token.line,
        // After a key, a dash starts the list that is its value.
        Kind::Dash => token.kind == Kind::Dash,
        _ => false,
    }
}

fn is_for_people(key: &str) -> bool {
    SENTENCES.contains(&key) || NAMES.contains(&key)
}

fn comment_after(token: Token<'_>) -> Option<&str> {
    let rest = token.after.trim_start_matches([' ', '\t']);
    if rest.starts_with('#') {
        rest.lines().next()
    } else {
        None
    }
}

fn looks_like_a_remark(comment: &str) -> bool {
    comment.trim_end().trim_start_matches('#').starts_with(' ')
}

/// The start of it: one line can hold a whole file.
fn rest_of_line(token: Token) -> String {
    let line = token.after.chars().take_while(|&c| c != '\n');
    line.take(300).collect()
}

fn shown(text: &str) -> String {
    one_line(&shorten(text, 200))
}

/// `text` in YAML's double quotes.
fn quoted(text: &str) -> String {
    let escaped = text.trim().replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", shown(&escaped))
}
