//! The summary, and what a run changed, for the terminal.

use std::path::Path;

use kata_harness::output;
use kata_harness::support::text::{count, one_line, shorten};

use super::{Details, Headline, Katas, PassRates, Summary};
use crate::class::export::results::Written;
use crate::class::export::results::changes::Changes;
use crate::class::table::shown;

/// How many mistakes the terminal lists. The page lists them all.
const MAX_MISTAKES: usize = 8;

pub fn render(summary: &Summary) -> String {
    let mut text = String::new();
    for case in summary.held() {
        if text.is_empty() {
            text += "Held until you add a row to adjustments.csv\n";
        }
        text += &format!(
            "  {}: {}\n",
            one_line(&case.student),
            one_line(&case.reason)
        );
        text.extend(
            case.rows
                .iter()
                .map(|(way, row)| format!("    {way:>11}: {}\n", one_line(row))),
        );
    }
    if !text.is_empty() {
        text += "\n";
    }
    text += &format!("{}\n", summary.headline);
    text += &section("Scores", &scores(summary));
    match &summary.details {
        Details::Katas(katas) => {
            for rates in &katas.pass_rates {
                let heading = format!("Pass rate in {}", rates.kata);
                text += &section(&heading, &pass_rates(summary, rates));
            }
            text += &section("Most common mistakes", &mistakes(katas));
        }
        Details::Assignments(headlines) => {
            let line = |one: &Headline| format!("{}: {}", one.assignment, one.text);
            let lines: Vec<String> = headlines.iter().map(line).collect();
            text += &section("Assignments", &lines);
        }
    }
    text += &section("To look into", &to_check(summary));
    text
}

pub fn changes(changes: &Changes) -> String {
    let changed = section("Changed since the last run", &changes.changed);
    let dropped = section("Dropped since the last run", &changes.dropped);
    changed + &dropped
}

pub fn written(written: &Written, out: &Path) -> String {
    let mut text = format!("\nWrote {} in {}\n", written.files.join(", "), shown(out));
    if let Some(backup) = &written.backup {
        text += &format!("The marks from before are kept in {backup}\n");
    }
    text
}

/// A heading with lines indented under it, or nothing if there are no lines.
fn section(heading: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let mut text = format!("\n{heading}\n");
    for line in lines {
        text += &format!("  {}\n", one_line(line).trim_end());
    }
    text
}

fn scores(summary: &Summary) -> Vec<String> {
    let mut lines = Vec::new();
    for bar in &summary.histogram {
        let drawn = output::bar(bar.students, summary.tallest());
        lines.push(format!("{:>6} {:>5} {drawn}", bar.label, bar.students));
    }
    lines
}

fn pass_rates(summary: &Summary, rates: &PassRates) -> Vec<String> {
    let widths = rates.groups.iter().map(|bar| bar.label.chars().count());
    let width = widths.max().unwrap_or(0);
    let mut lines = Vec::new();
    for bar in &rates.groups {
        let percent = summary.percent(bar);
        let drawn = output::bar(bar.students, summary.with_work());
        lines.push(format!("{:width$} {percent:>4}% {drawn}", bar.label));
    }
    lines
}

fn mistakes(katas: &Katas) -> Vec<String> {
    let mut lines = Vec::new();
    for mistake in katas.mistakes.iter().take(MAX_MISTAKES) {
        let how_many = count(mistake.students.len(), "student");
        let names = one_line(&mistake.students.join(", "));
        lines.push(format!("{}, {}: {how_many}", mistake.kata, mistake.id));
        lines.push(format!("  {}", shorten(&names, 76)));
    }
    lines
}

fn to_check(summary: &Summary) -> Vec<String> {
    let mut lines = Vec::new();
    for (student, status) in summary.to_check() {
        lines.push(format!("{student}: {status}"));
    }
    lines
}
