//! Shows a [`Report`](crate::report::Report) in each format. Nothing here decides a result.
//!
//! A student's text must stay text in every format, and within its reader's size limits.

pub mod explain;
pub mod github;
pub mod gradescope;
pub mod help;
pub mod junit;
pub mod markdown;
pub mod terminal;

use crate::report::Report;
use crate::text::{one_line, shorten};

/// The report as JSON.
pub fn json(report: &Report) -> String {
    serde_json::to_string_pretty(report).expect("a report is plain data") + "\n"
}

/// Escapes text for XML or HTML, inside or outside an attribute.
pub fn escape_markup(text: &str) -> String {
    let text = crate::text::printable(text).replace('&', "&amp;");
    text.replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Lines about the changed files that were not used; none if there were none. The student chose
/// these files' names.
fn ignored_changes(report: &Report) -> Vec<String> {
    const MOST_NAMED: usize = 5;
    let files = &report.ignored_changes;
    if files.is_empty() {
        return Vec::new();
    }
    let mut lines = vec!["Ignored, because grading uses the course's own copy:".to_owned()];
    let named = files.iter().take(MOST_NAMED);
    lines.extend(named.map(|file| format!("  {}", shorten(&one_line(file), 76))));
    if files.len() > MOST_NAMED {
        lines.push(format!("  and {} more", files.len() - MOST_NAMED));
    }
    lines
}
