//! The report as GitHub Actions workflow commands, which annotate the student's lines.
//!
//! A student's text appears only as the escaped message of a command, never as a line of its own.

use super::phrase::Phrase;
use super::{capitalised, explain, replay};
use crate::grading::report::{KataReport, Report};
use crate::model::language::Language;
use crate::model::location::Location;
use crate::model::verdict::Status;
use crate::support::text::shorten;

/// GitHub shows this many annotations of each level from one step.
const MAX_PER_LEVEL: usize = 10;
/// GitHub cuts messages at 4,096 characters.
const MAX_BYTES: usize = 4000;

/// One annotation for each kata, then the score.
pub fn render(report: &Report, language: Language) -> String {
    let mut errors = Vec::new();
    let mut warnings = Vec::new();
    let mut notices = Vec::new();
    let notes = super::notes(report, language);
    if !notes.is_empty() {
        warnings.push(command(
            "warning",
            None,
            &Phrase::AboutYourFiles.localize(language),
            &notes.join("\n"),
        ));
    }
    for kata in &report.katas {
        let title = format!("{}: {}/{}", kata.name(), kata.score, kata.max_score);
        let message = explain::kata(kata, replay::RUN, language).plain();
        match kata.status {
            Status::Passed | Status::NotStarted | Status::Missing => {
                notices.push(command("notice", None, &title, &message));
            }
            Status::Failed | Status::CompileError => {
                errors.push(command(
                    "error",
                    Some(line_at_fault(kata)),
                    &title,
                    &message,
                ));
            }
        }
        for lint in kata.lints.iter().flatten() {
            let title = &capitalised(&Phrase::ClippyAdvice.localize(language));
            warnings.push(command(
                "warning",
                Some(&lint.location),
                title,
                &lint.message,
            ));
        }
    }
    let mut text = String::new();
    for commands in [errors, warnings, notices] {
        text.extend(commands.into_iter().take(MAX_PER_LEVEL));
    }
    let score = Phrase::Score.localize(language);
    text + &format!("{score}: {}/{}\n", report.score, report.max_score)
}

fn line_at_fault(kata: &KataReport) -> &Location {
    let failure = kata
        .smallest_failure()
        .and_then(|found| found.case.failure.as_ref());
    let panic = failure.and_then(|failure| failure.location());
    panic.unwrap_or(&kata.location)
}

fn command(level: &str, at: Option<&Location>, title: &str, message: &str) -> String {
    let place = match at {
        Some(at) => format!("file={},line={},", escape_property(&at.file), at.line),
        None => String::new(),
    };
    let title = escape_property(title);
    let message = escape(&shorten(message, MAX_BYTES));
    format!("::{level} {place}title={title}::{message}\n")
}

fn escape_property(text: &str) -> String {
    escape(text).replace(':', "%3A").replace(',', "%2C")
}

pub(super) fn escape(text: &str) -> String {
    let text = super::defuse(&crate::support::text::printable(text));
    text.replace('%', "%25").replace('\n', "%0A")
}
