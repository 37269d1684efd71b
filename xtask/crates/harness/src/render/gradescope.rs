//! The report as Gradescope's `results.json`: a test for each group.

use serde_json::json;

use super::{explain, group_name, replay};
use crate::grading::report::Report;
use crate::model::language::Language;

/// A whole JSON document.
pub fn render(report: &Report, language: Language) -> String {
    let mut tests: Vec<serde_json::Value> = Vec::new();
    let mut overview = super::notes(report, language);
    for kata in &report.katas {
        overview.push(explain::kata(kata, replay::RUN, language).plain() + "\n");
        overview.extend(kata.lints.iter().flatten().map(|lint| lint.message.clone()));
        // Hidden groups are "visible" too: they hold only points, and hiding one hides the total.
        tests.extend(kata.groups.iter().map(|group| {
            json!({
                "name": format!("{}: {}", kata.name(), group_name(&group.name, group.hidden, language)),
                "name_format": "text",
                "score": group.score,
                "max_score": group.max_score,
                "status": if group.passed { "passed" } else { "failed" },
                "output": explain::group(kata, group, language),
                "output_format": "text",
                "visibility": "visible",
            })
        }));
    }
    // Without an explicit format, Gradescope would show the student's text as HTML.
    let results = json!({
        "score": report.score,
        "output": overview.join("\n"),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
    });
    format!("{results:#}\n")
}

/// Gradescope refuses a file without any score, so this has one test that is worth nothing.
pub(super) fn not_graded(heading: &str, why: &str) -> String {
    let results = json!({
        "output": heading,
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": [{
            "name": "Not graded",
            "name_format": "text",
            "score": 0,
            "max_score": 0,
            "status": "failed",
            "output": why,
            "output_format": "text",
            "visibility": "visible",
        }],
    });
    format!("{results:#}\n")
}
