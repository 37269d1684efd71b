//! The report as Markdown, for a pull-request comment or a job summary.
//!
//! A student's text appears only inside code fences, where it can neither format nor mention.

use super::explain;
use crate::report::{KataReport, Report};

/// Leaves room for a line or two around the report in a comment, which holds 65,536 characters.
const MOST_BYTES: usize = 60_000;
const CUT_SHORT: &str = "\nThe rest does not fit here. Run `cargo xtask grade` to see it.\n";

/// The scores, then each kata's picture and hint.
pub fn render(report: &Report) -> String {
    let mut parts = vec![format!(
        "## Score: {}/{}\n\n| Kata | Points | Result |\n|---|--:|---|\n",
        report.score, report.max_score
    )];
    parts.extend(report.katas.iter().map(table_rows));
    let ignored = super::ignored_changes(report);
    if !ignored.is_empty() {
        parts.push(fence(&ignored.join("\n")));
    }
    parts.extend(report.katas.iter().map(section));
    let lints = report
        .katas
        .iter()
        .flat_map(|kata| kata.lints.iter().flatten());
    parts.extend(
        lints.map(|it| format!("\nAdvice from clippy (not scored):\n{}", fence(&it.message))),
    );

    // Whole parts are left out, so that a fence is never left open.
    let mut text = String::new();
    for part in parts {
        if text.len() + part.len() + CUT_SHORT.len() > MOST_BYTES {
            return text + CUT_SHORT;
        }
        text += &part;
    }
    text
}

fn table_rows(kata: &KataReport) -> String {
    let KataReport {
        name,
        score,
        max_score,
        status,
        ..
    } = kata;
    let mut rows = format!(
        "| **{}** | **{score}/{max_score}** | **{status}** |\n",
        escape(name)
    );
    for group in kata
        .groups
        .iter()
        .filter(|_| *status == crate::report::Status::Failed)
    {
        let (label, result) = (
            escape(&group.label()),
            if group.passed { "ok" } else { "failed" },
        );
        rows += &format!(
            "| &emsp;{label} | {}/{} | {result} |\n",
            group.score, group.max_score
        );
    }
    rows
}

fn section(kata: &KataReport) -> String {
    let explanation = explain::kata(kata, explain::RUN);
    // The heading can name one of the student's files, so it goes inside the fence too.
    let lines = [vec![explanation.heading.clone()], explanation.evidence()].concat();
    let mut text = format!(
        "\n### {}\n{}",
        escape(&kata.spec.title),
        fence(&lines.join("\n"))
    );
    for (label, advice) in explanation.advice {
        let label = label[..1].to_uppercase() + &label[1..];
        // The course's own words may use `code`, but nothing else.
        let pieces = advice.split('`').enumerate();
        let closed = advice.matches('`').count() % 2 == 0;
        let piece = |(index, piece): (usize, &str)| match index % 2 == 1 && closed {
            true => format!("`{piece}`"),
            false => escape(piece),
        };
        text += &format!("\n**{label}:** {}\n", pieces.map(piece).collect::<String>());
    }
    if let Some(replay) = explanation.replay {
        text += &format!("\nReplay it:\n{}", fence(&replay));
    }
    text
}

/// A block of text as it is. The fence is longer than any run of backticks inside.
pub fn fence(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("\n{fence}text\n{text}\n{fence}\n")
}

/// One line of prose that neither formats, links nor mentions.
pub fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '@' | '#' => format!("\\{c}&#8203;"),
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '$' => format!("\\{c}"),
        _ => c.to_string(),
    };
    crate::text::one_line(text).chars().map(escape).collect()
}
