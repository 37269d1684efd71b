//! Finds valid YAML that is unlikely to mean what its author meant.
//!
//! In a row's values that could decide a mark, so the file does not load. In a hint or a name it
//! cannot, and only `verify` objects.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::Node;
use super::tokens::{self, Kind, Token};
use crate::support::error::Problem;
use crate::support::text::{count, one_line, shorten};

/// The keys whose values are sentences. A text in two languages has the last two.
const SENTENCES: [&str; 5] = ["hint", "hints", "summary", "en", "es"];
/// The keys whose values are names for people.
const NAMES: [&str; 2] = ["name", "title"];
/// The keys under which a case has its rows.
const ROW_KEYS: [&str; 3] = ["input", "expected", "rows"];
/// The keys under which a program's case has text, and never a number.
const TEXT_KEYS: [&str; 5] = ["args", "stdin", "files", "stdout", "stderr_contains"];
/// Every finding has one of these. Looking for them spares scanning a sweep of thousands of rows.
const SIGNS: [&str; 10] = [
    "program:", " #", "\t#", "None", "Some(", "“", "‘", " >", " |", "&",
];
/// How many findings in one file are listed.
const MAX_LISTED: usize = 20;

/// Which of a file's values to look at.
#[derive(Clone, Copy)]
pub enum Among<'a> {
    /// Those of its rows. The function says whether a row has this text directly inside a `Some`.
    Rows(&'a dyn Fn(&str) -> bool),
    /// All others.
    Texts,
}

/// The findings in a file that parses, which messages call `shown`.
pub fn find(text: &str, shown: &str, among: Among) -> Vec<Problem> {
    let has = |sign: &&str| memchr::memmem::find(text.as_bytes(), sign.as_bytes()).is_some();
    if !SIGNS.iter().any(has) {
        return Vec::new();
    }
    let mut all = Vec::new();
    let mut used_anchors = HashSet::new();
    tokens::scan(text, |token| {
        if token.kind == Kind::Alias {
            used_anchors.insert(token.spelling.trim_start_matches('*'));
        }
        all.push(token);
        ControlFlow::Continue(())
    });

    let mut lints = Vec::new();
    let mut key = "";
    let mut depth = 0;
    // While in a row, the depth of its key. A parameter can have any name, `title` too.
    let mut row_depth = None;
    for window in all.windows(3) {
        let [before, token, next] = [window[0], window[1], window[2]];
        match token.kind {
            Kind::Open | Kind::BlockStart => depth += 1,
            Kind::Close | Kind::BlockEnd => depth -= 1,
            Kind::Scalar if before.kind == Kind::Key => {
                if row_depth.is_none_or(|outer| depth <= outer) {
                    key = token.spelling;
                    row_depth =
                        (ROW_KEYS.contains(&key) || TEXT_KEYS.contains(&key)).then_some(depth);
                }
                continue;
            }
            _ => {}
        }
        if row_depth.is_some() != matches!(among, Among::Rows(_)) {
            continue;
        }
        let problem = match token.kind {
            Kind::Scalar if token.spelling.starts_with(['"', '\'']) => None,
            Kind::Scalar if token.spelling.starts_with(['|', '>']) => empty_block(token),
            Kind::Scalar => cut_by_comment(key, token)
                .or_else(|| respelt(key, token))
                .or_else(|| rust_option(token, among))
                .or_else(|| curly_quotes(key, token)),
            Kind::Colon | Kind::Dash if is_left_empty(token, next) => only_a_comment(token),
            Kind::Anchor if !used_anchors.contains(&token.spelling[1..]) => {
                stray_anchor(key, token, next)
            }
            _ => None,
        };
        lints.extend(problem.map(|problem| problem.at(format!("{shown}:{}", token.line))));
    }
    if lints.len() > MAX_LISTED {
        let what = format!(
            "quotes are missing from {}",
            count(lints.len() - MAX_LISTED, "more value")
        );
        lints.truncate(MAX_LISTED);
        lints.push(Problem::new(what, "fix the ones above first").at(shown));
    }
    lints
}

/// `stdout: 1.50`
fn respelt(key: &str, token: Token) -> Option<Problem> {
    let node = TEXT_KEYS
        .contains(&key)
        .then(|| super::parse(token.spelling))?
        .ok()?;
    let is_respelt = !matches!(node, Node::Text(_) | Node::List(_) | Node::Map(_))
        && node.to_string() != token.spelling;
    is_respelt.then(|| {
        let what = format!("`{}` is read as {node}", shown(token.spelling));
        Problem::new(what, format!("write {}", quoted(token.spelling)))
    })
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
    if !matches!(node, Node::Text(_)) || node.as_bool().is_some() {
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
fn rust_option(token: Token, among: Among) -> Option<Problem> {
    let written = token.spelling;
    let meant = if written == "None" {
        "null".to_owned()
    } else {
        let inside = written.strip_prefix("Some(")?.strip_suffix(')')?;
        quoted(inside.trim_matches('"'))
    };
    if !matches!(among, Among::Rows(is_optional_text) if is_optional_text(written)) {
        return None;
    }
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
