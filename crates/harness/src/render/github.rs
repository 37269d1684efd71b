//! The report as GitHub Actions workflow commands, which annotate the student's lines.
//!
//! A student's text appears only as the escaped message of a command, never as a line of its own.

use super::explain;
use crate::report::{KataReport, Location, Report, Status};
use crate::text::shorten;

/// GitHub shows this many annotations of each level from one step.
const MOST_PER_LEVEL: usize = 10;
/// GitHub cuts messages at 4,096 characters.
const MOST_BYTES: usize = 4000;

/// One annotation for each kata, then the score.
pub fn render(report: &Report) -> String {
    let (mut errors, mut warnings, mut notices) = (Vec::new(), Vec::new(), Vec::new());
    let ignored = super::ignored_changes(report);
    if !ignored.is_empty() {
        warnings.push(command(
            "warning",
            None,
            "Changes outside the katas",
            &ignored.join("\n"),
        ));
    }
    for kata in &report.katas {
        let title = format!("{}: {}/{}", kata.name, kata.score, kata.max_score);
        let message = explain::kata(kata, explain::RUN).plain();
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
            let title = "Advice from clippy (not scored)";
            warnings.push(command(
                "warning",
                Some(&lint.location),
                title,
                &lint.message,
            ));
        }
    }
    let shown = [errors, warnings, notices]
        .into_iter()
        .flat_map(|it| it.into_iter().take(MOST_PER_LEVEL));
    shown.collect::<String>() + &format!("Score: {}/{}\n", report.score, report.max_score)
}

fn line_at_fault(kata: &KataReport) -> &Location {
    let panic = kata
        .smallest_failure()
        .and_then(|(_, case)| case.failure.as_ref()?.location.as_ref());
    panic.unwrap_or(&kata.location)
}

fn command(level: &str, at: Option<&Location>, title: &str, message: &str) -> String {
    let property = |text: &str| escape(text).replace(':', "%3A").replace(',', "%2C");
    let place = at.map(|at| format!("file={},line={},", property(&at.file), at.line));
    let (place, message) = (
        place.unwrap_or_default(),
        escape(&shorten(message, MOST_BYTES)),
    );
    format!("::{level} {place}title={}::{message}\n", property(title))
}

fn escape(text: &str) -> String {
    // The runner's older syntax, `##[command]`, works anywhere in a line and has no escape.
    let text = crate::text::printable(text).replace("##[", "## [");
    text.replace('%', "%25").replace('\n', "%0A")
}
