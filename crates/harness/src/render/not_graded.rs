//! What each format says in place of a report, when the grader could not do its job.

use super::{gradescope, json, junit, markdown};
use crate::support::text::{printable, shorten};

const HEADING: &str = "Not graded. This is not a mark: the grader could not do its job.";
/// Within the limit of every format's reader.
const MOST_BYTES: usize = 3000;

/// Why there is no report.
pub struct NotGraded {
    why: String,
}

impl NotGraded {
    /// `why` is an error's text, with its remedy.
    pub fn new(why: &str) -> Self {
        Self {
            why: shorten(&printable(why), MOST_BYTES),
        }
    }

    /// As plain text.
    pub fn text(&self) -> String {
        format!("{HEADING}\n\n{}\n", self.why)
    }

    /// As JSON, without a score.
    pub fn json(&self) -> String {
        let report = serde_json::json!({
            "format": json::FORMAT,
            "score": null,
            "error": self.why,
            "notes": [HEADING],
        });
        format!("{report:#}\n")
    }

    /// As Markdown.
    pub fn markdown(&self) -> String {
        format!("## {HEADING}\n{}", markdown::fence(&self.why))
    }

    /// As one workflow command.
    pub fn github(&self) -> String {
        let why = super::github::escape(&self.why);
        format!("::error title=Not graded::{HEADING}%0A{why}\n")
    }

    /// As JUnit XML.
    pub fn junit(&self) -> String {
        junit::not_graded(HEADING, &self.why)
    }

    /// As Gradescope's `results.json`.
    pub fn gradescope(&self) -> String {
        gradescope::not_graded(HEADING, &self.why)
    }
}
