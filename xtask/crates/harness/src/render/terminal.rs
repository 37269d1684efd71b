//! The report as text for a screen of 80 columns. Colour only ever repeats what the words say.

use colored::{ColoredString, Colorize};

use super::phrase::Phrase;
use super::{explain, group_name};
use crate::grading::report::{GroupReport, KataReport, Report};
use crate::model::language::Language;
use crate::model::verdict::Status;

/// A report longer than this is packed more tightly, to stay on one screen.
const SCREEN_LINES: usize = 38;

/// The score table, each kata's result, and what to do next. `run` starts a replay command.
pub fn render(report: &Report, run: &str, language: Language) -> String {
    let mut text = layout(report, run, false, language);
    if text.lines().count() > SCREEN_LINES {
        text = layout(report, run, true, language);
    }
    for kata in &report.katas {
        text += &lints(kata, language);
    }
    super::defuse(&text)
}

fn layout(report: &Report, run: &str, packed: bool, language: Language) -> String {
    let mut text = table(&report.katas, packed, language);
    let started = report
        .katas
        .iter()
        .filter(|kata| !kata.is_untouched() || kata.of_starter.is_some());
    for (index, kata) in started.enumerate() {
        text += if index == 0 || !packed { "\n" } else { "" };
        text += &explanation(kata, run, packed, language);
    }
    let notes = super::notes(report, language);
    if !notes.is_empty() {
        text += &format!("\n{}\n", notes.join("\n"));
    }
    text
}

/// The points of each kata and group. A `packed` table puts several groups on a line.
pub fn table(katas: &[KataReport], packed: bool, language: Language) -> String {
    let width = first_column_width(katas, language);
    let line = |name: &str, score: u32, max_score: u32| {
        format!("{name:width$}  {score:>3}/{max_score:<3}")
    };

    let mut text = String::new();
    for kata in katas {
        let mut result =
            paint(kata.status, &Phrase::Status(kata.status).localize(language)).to_string();
        if kata.status == Status::NotStarted {
            result += &format!(": {}", kata.location);
        }
        text += &format!(
            "{}  {result}\n",
            line(kata.name(), kata.score, kata.max_score).bold()
        );
        if packed && kata.status == Status::Failed {
            text += &packed_groups(kata, language);
        } else if !packed && matches!(kata.status, Status::Passed | Status::Failed) {
            for group in &kata.groups {
                let points = line(&indented(group, language), group.score, group.max_score);
                let result = if group.passed {
                    Phrase::GroupOk.localize(language).green()
                } else {
                    Phrase::GroupFailed.localize(language).to_uppercase().red()
                };
                text += &format!("{points}  {result}\n");
            }
        }
    }
    if katas.len() > 1 {
        let score = katas.iter().map(|kata| kata.score).sum();
        let max_score = katas.iter().map(|kata| kata.max_score).sum();
        text += &format!(
            "{}\n",
            line(&Phrase::Total.localize(language), score, max_score)
                .trim_end()
                .bold()
        );
    }
    text
}

fn indented(group: &GroupReport, language: Language) -> String {
    format!("  {}", group_name(&group.name, group.hidden, language))
}

fn first_column_width(katas: &[KataReport], language: Language) -> usize {
    let mut width = 0;
    for kata in katas {
        width = width.max(kata.name().chars().count());
        for group in &kata.groups {
            width = width.max(indented(group, language).chars().count());
        }
    }
    width
}

fn packed_groups(kata: &KataReport, language: Language) -> String {
    let mut text = String::new();
    let mut used = 0;
    for group in &kata.groups {
        let cell = format!(
            "{} {}/{}",
            indented(group, language),
            group.score,
            group.max_score
        );
        let width = cell.chars().count();
        if used > 0 && used + width > 80 {
            text.push('\n');
            used = 0;
        }
        used += width;
        let cell = if group.passed {
            cell.green()
        } else {
            cell.red()
        };
        text += &cell.to_string();
    }
    text + "\n"
}

/// One kata's result, with its heading in colour.
pub fn explanation(kata: &KataReport, run: &str, packed: bool, language: Language) -> String {
    let mut explanation = explain::kata(kata, run, language);
    explanation.heading = paint(kata.status, &explanation.heading).bold().to_string();
    (if packed {
        explanation.packed()
    } else {
        explanation.plain()
    }) + "\n"
}

fn lints(kata: &KataReport, language: Language) -> String {
    let Some(lints) = &kata.lints else {
        return String::new();
    };
    if lints.is_empty() {
        return format!(
            "\n{}: {}\n",
            kata.name(),
            Phrase::NoClippyAdvice.localize(language)
        );
    }
    let heading = format!(
        "{}: {}",
        kata.name(),
        Phrase::ClippyAdvice.localize(language)
    );
    let each: Vec<&str> = lints.iter().map(|lint| lint.message.as_str()).collect();
    format!("\n{}\n{}\n", heading.yellow().bold(), each.join("\n\n"))
}

/// Text in the colour of a status.
pub fn paint(status: Status, text: &str) -> ColoredString {
    match status {
        Status::Passed => text.green(),
        Status::NotStarted => text.yellow(),
        Status::Failed | Status::CompileError | Status::Missing => text.red(),
    }
}
