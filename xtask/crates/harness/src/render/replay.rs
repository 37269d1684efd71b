//! Writes the command that calls a solution on a failing input again.

use crate::course::Spec;
use crate::course::board::Board;
use crate::grading::failure::FailedRow;
use crate::grading::report::{CaseInGroup, KataReport};
use crate::model::value::Value;

/// The start of the command that calls the student's own code.
pub const RUN: &str = "cargo xtask run";
/// The start of the command that traces it.
pub const TRACE: &str = "cargo xtask trace";
/// Longer arguments would not fit on the line.
const MAX_ARGUMENTS_LENGTH: usize = 42;

/// A command that means the same in sh, PowerShell and cmd. `run` is its start.
///
/// An input that cannot be typed so is named by its row in `group`.
pub fn command(run: &str, spec: &Spec, group: &str, row: &FailedRow) -> String {
    let takes_lines = spec.board.is_some_and(Board::takes_lines);
    let arguments = arguments(&row.input, takes_lines).unwrap_or_else(|| {
        let place = format!("{group}:{}", row.number);
        format!(" --row {}", quote(&place).unwrap_or(format!("'{place}'")))
    });
    format!("{run} {}{arguments}", spec.name)
}

/// The command for one test, run or tool. `start` is its start.
///
/// A name that cannot be typed is given by its place in its group.
pub fn case_command(start: &str, kata: &KataReport, found: CaseInGroup) -> String {
    let name = &found.case.name.english;
    let is_unique = kata
        .cases()
        .filter(|other| other.case.name.english == *name)
        .count()
        == 1;
    let typed = if is_unique && kata.spec.signature.is_none() {
        name.clone()
    } else {
        found.id()
    };
    let argument = quote(&typed).unwrap_or_else(|| {
        let place = found.place();
        format!("--row {}", quote(&place).unwrap_or(format!("'{place}'")))
    });
    format!("{start} {} {argument}", kata.name())
}

/// Each argument after a space, if they can all be typed.
fn arguments(input: &[Value], takes_lines: bool) -> Option<String> {
    let mut all = String::new();
    for value in input {
        all.push(' ');
        all.push_str(&argument(value, takes_lines)?);
    }
    (all.len() <= MAX_ARGUMENTS_LENGTH).then_some(all)
}

fn argument(value: &Value, takes_lines: bool) -> Option<String> {
    match value {
        Value::Text(text) if takes_lines => quote(&text.replace('\n', "\\n")),
        Value::Text(text) if text.contains('\\') => None,
        Value::Text(text) => quote(text),
        Value::Char('\\') => None,
        Value::Char(c) => quote(&c.to_string()),
        _ => quote_yaml(&value.to_yaml()),
    }
}

/// Like [`quote`], but also for a mapping, and for a negative float that `run` takes for no flag.
fn quote_yaml(yaml: &str) -> Option<String> {
    let is_a_plain_number = yaml.chars().all(|c| c.is_ascii_digit() || "-.".contains(c));
    let is_a_mapping = yaml.contains('{') && quote(&yaml.replace(['{', '}'], " ")).is_some();
    quote(yaml).or_else(|| (is_a_plain_number || is_a_mapping).then(|| format!("\"{yaml}\"")))
}

/// `word` as one argument, unless shells would disagree on how to write it.
fn quote(word: &str) -> Option<String> {
    let made_of = |extra: &str| {
        word.chars()
            .all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
    };
    let looks_like_a_flag = word.starts_with('-') && word.parse::<i128>().is_err();
    if word.is_empty() || looks_like_a_flag {
        None
    } else if made_of("-_:") {
        Some(word.to_owned())
    } else if made_of("-_:.,#[]()+ \\") {
        Some(format!("\"{word}\""))
    } else {
        None
    }
}
