//! What each format says in place of a report, when the grader could not do its job.

use super::phrase::Phrase;
use super::{classroom50, gradescope, json, junit, markdown};
use crate::model::language::Language;
use crate::support::text::{printable, shorten};

/// Within the limit of every format's reader.
const MAX_BYTES: usize = 3000;

/// Why there is no report.
pub struct NotGraded {
    why: String,
    language: Language,
}

impl NotGraded {
    /// `why` is an error's text, with its remedy.
    pub fn new(why: &str, language: Language) -> Self {
        Self {
            why: shorten(&printable(why), MAX_BYTES),
            language,
        }
    }

    /// As plain text.
    pub fn text(&self) -> String {
        format!("{}\n\n{}\n", heading(self.language), self.why)
    }

    /// As JSON, without a score.
    pub fn json(&self) -> String {
        let report = serde_json::json!({
            "format": json::FORMAT,
            "score": null,
            "error": self.why,
            "notes": [heading(Language::English)],
        });
        format!("{report:#}\n")
    }

    /// As Markdown.
    pub fn markdown(&self) -> String {
        format!(
            "## {}\n{}",
            heading(self.language),
            markdown::fence(&self.why)
        )
    }

    /// As one workflow command.
    pub fn github(&self) -> String {
        let why = super::github::escape(&self.why);
        let title = Phrase::NotGraded.localize(self.language);
        format!(
            "::error title={title}::{}%0A{why}\n",
            heading(self.language)
        )
    }

    /// As JUnit XML.
    pub fn junit(&self) -> String {
        junit::not_graded(&heading(self.language), &self.why)
    }

    /// As Classroom 50's `result.json`.
    pub fn classroom50(&self) -> String {
        classroom50::not_graded(&heading(self.language), &self.why)
    }

    /// As Gradescope's `results.json`.
    pub fn gradescope(&self) -> String {
        gradescope::not_graded(&heading(self.language), &self.why)
    }
}

fn heading(language: Language) -> String {
    let not_graded = Phrase::NotGraded.localize(language);
    format!("{not_graded}. {}", Phrase::NotAMark.localize(language))
}
