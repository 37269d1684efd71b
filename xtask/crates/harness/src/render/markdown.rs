//! The report as Markdown, for a pull-request comment or a job summary.
//!
//! A student's text appears only inside code fences, where it can neither format nor mention.

use super::phrase::{Label, Phrase};
use super::{capitalised, explain, group_name, replay};
use crate::grading::report::{KataReport, Report};
use crate::model::language::Language;
use crate::model::verdict::Status;

/// Leaves room for a line or two around the report in a comment, which holds 65,536 characters.
const MAX_BYTES: usize = 60_000;

/// The scores, then each kata's picture and hint.
pub fn render(report: &Report, language: Language) -> String {
    let mut parts = vec![format!(
        "## {}: {}/{}\n\n{}\n|---|--:|---|\n",
        Phrase::Score.localize(language),
        report.score,
        report.max_score,
        Phrase::TableHead.localize(language)
    )];
    parts.extend(report.katas.iter().map(|kata| table_rows(kata, language)));
    let notes = super::notes(report, language);
    if !notes.is_empty() {
        parts.push(fence(&notes.join("\n")));
    }
    parts.extend(report.katas.iter().map(|kata| section(kata, language)));
    let advice = capitalised(&Phrase::ClippyAdvice.localize(language));
    for kata in &report.katas {
        for lint in kata.lints.iter().flatten() {
            parts.push(format!("\n{advice}:\n{}", fence(&lint.message)));
        }
    }

    // Whole parts are left out, so that a fence is never left open.
    let cut_short = format!("\n{}\n", Phrase::CutShort.localize(language));
    let mut text = String::new();
    for part in parts {
        if text.len() + part.len() + cut_short.len() > MAX_BYTES {
            return text + &cut_short;
        }
        text += &part;
    }
    text
}

fn table_rows(kata: &KataReport, language: Language) -> String {
    let name = escape(kata.name());
    let status = Phrase::Status(kata.status).localize(language);
    let mut rows = format!(
        "| **{name}** | **{}/{}** | **{status}** |\n",
        kata.score, kata.max_score
    );
    if kata.status == Status::Failed {
        for group in &kata.groups {
            let label = escape(&group_name(&group.name, group.hidden, language));
            let result = if group.passed {
                Phrase::GroupOk
            } else {
                Phrase::GroupFailed
            };
            let result = result.localize(language);
            rows += &format!(
                "| &emsp;{label} | {}/{} | {result} |\n",
                group.score, group.max_score
            );
        }
    }
    rows
}

fn section(kata: &KataReport, language: Language) -> String {
    let explanation = explain::kata(kata, replay::RUN, language);
    // The heading can name one of the student's files, so it goes inside the fence too.
    let lines = [vec![explanation.heading.clone()], explanation.evidence()].concat();
    let mut text = format!(
        "\n### {}\n{}",
        escape(kata.spec.title.get(language)),
        fence(&lines.join("\n"))
    );
    for advice in explanation.advice {
        let label = capitalised(&Phrase::Label(advice.label).localize(language));
        text += &match advice.label {
            Label::Warning => format!("\n**{label}:**\n{}", fence(&advice.text)),
            _ => format!("\n**{label}:** {}\n", escape_around_code(&advice.text)),
        };
    }
    if let Some((_, replay)) = explanation.commands.first() {
        text += &format!(
            "\n{}\n{}",
            Phrase::ReplayIt.localize(language),
            fence(replay)
        );
    }
    text
}

/// The course's own words may use `code`, but no other formatting.
fn escape_around_code(text: &str) -> String {
    let is_closed = text.matches('`').count().is_multiple_of(2);
    let mut escaped = String::new();
    for (index, piece) in text.split('`').enumerate() {
        if is_closed && index % 2 == 1 {
            escaped += &format!("`{piece}`");
        } else {
            escaped += &escape(piece);
        }
    }
    escaped
}

/// A block of text as it is. The fence is longer than any run of backticks inside.
pub fn fence(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("\n{fence}text\n{}\n{fence}\n", super::defuse(text))
}

/// One line of prose that neither formats, links nor mentions.
pub fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '@' | '#' => format!("\\{c}&#8203;"),
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '$' => format!("\\{c}"),
        _ => c.to_string(),
    };
    crate::support::text::one_line(text)
        .chars()
        .map(escape)
        .collect()
}
