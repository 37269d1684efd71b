//! Puts a [`Report`] into words, and shows it in each format. Nothing here decides a result.
//!
//! A student's text must stay text in every format, and within its reader's size limits.

mod assertion;
pub mod classroom50;
mod diff;
pub mod english;
pub mod explain;
pub mod explain_row;
mod explain_run;
mod explain_test;
pub mod explanation;
pub mod github;
pub mod gradescope;
pub mod json;
pub mod junit;
mod localize;
pub mod markdown;
pub mod not_graded;
pub mod phrase;
pub mod refusal;
pub mod replay;
mod spanish;
pub mod terminal;

use crate::grading::report::Report;
use crate::model::language::Language;
use crate::support::text::{one_line, printable, shorten, wrap};
use phrase::Phrase;

/// Escapes text for XML or HTML, inside or outside an attribute.
pub fn escape_markup(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Keeps a CI runner from taking any of `text` for a workflow command, if it is ever logged.
///
/// GitHub's starts with `::` after any spaces, or with `##[` anywhere, and cannot be escaped.
/// The compiler's `::: FILE` would be a command named `:`, which there is not.
pub fn defuse(text: &str) -> String {
    let mut defused = String::new();
    for line in text.split_inclusive('\n') {
        let line = line.replace("##[", "## [");
        let start = line.trim_start();
        if start.starts_with("::") && !start.starts_with("::: ") {
            defused += &line.replacen("::", ": :", 1);
        } else {
            defused += &line;
        }
    }
    defused
}

/// A group's name, marked if it is hidden.
pub fn group_name(name: &str, hidden: bool, language: Language) -> String {
    if hidden {
        Phrase::Hidden(name).localize(language)
    } else {
        name.to_owned()
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Lines about the checkout as a whole, if there is anything to say. They can hold names that
/// the student chose.
fn notes(report: &Report, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    for note in &report.notes {
        lines.extend(wrap(&one_line(note.get(language)), 78));
    }
    lines.extend(ignored_changes(report, language));
    lines.iter().map(|line| defuse(line)).collect()
}

fn ignored_changes(report: &Report, language: Language) -> Vec<String> {
    const MAX_NAMED: usize = 5;
    let files = &report.ignored_changes;
    if files.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![Phrase::IgnoredChanges.localize(language)];
    for file in files.iter().take(MAX_NAMED) {
        lines.push(format!("  {}", shorten(&one_line(file), 76)));
    }
    if files.len() > MAX_NAMED {
        let more = Phrase::AndMore(files.len() - MAX_NAMED);
        lines.push(format!("  {}", more.localize(language)));
    }
    lines
}
