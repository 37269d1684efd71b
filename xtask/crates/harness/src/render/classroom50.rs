//! The report as Classroom 50's `result.json`: a test for each group.
//!
//! Its schema allows no other keys at the top, and its runner adds those about the student.

use serde_json::{Value, json};

use super::{explain, group_name};
use crate::grading::report::Report;
use crate::model::language::Language;
use crate::support::error::{Error, Result};

/// Classroom 50 shows this file, from beside `result.json`. Without it, students see only which
/// groups passed.
pub const RESULT_PAGE: &str = "release-body.md";

/// Each field that says what was graded, and the variable in which the runner gives it.
const FROM_THE_RUNNER: [(&str, &str); 6] = [
    ("classroom", "CLASSROOM"),
    ("assignment", "ASSIGNMENT"),
    ("submission", "SUBMISSION_TAG"),
    ("commit", "COMMIT_URL"),
    ("release", "RELEASE_URL"),
    ("review", "REVIEW_URL"),
];

/// A whole JSON document. Fails outside of Classroom 50's runner.
pub fn render(report: &Report, language: Language) -> Result<String> {
    let mut missing = FROM_THE_RUNNER.map(|(_, name)| name).to_vec();
    missing.retain(|name| variable(name).is_empty());
    if !missing.is_empty() {
        return Err(Error::new(
            format!("this format needs the variables {}", missing.join(", ")),
            "Classroom 50 sets them for autograder.py; to try it elsewhere, set them yourself",
        ));
    }
    let mut tests = Vec::new();
    for kata in &report.katas {
        for group in &kata.groups {
            let name = group_name(&group.name, group.hidden, language);
            tests.push(json!({
                "test-name": format!("{}: {name}", kata.name()),
                "passed": group.passed,
                "score": group.score,
                "max-score": group.max_score,
                "output": explain::group(kata, group, language),
            }));
        }
    }
    Ok(document(report.score, report.max_score, &tests))
}

/// The schema has no way to give no score, and takes 0 of 0 for an error.
pub(super) fn not_graded(heading: &str, why: &str) -> String {
    let test = json!({
        "test-name": heading,
        "passed": false,
        "score": 0,
        "max-score": 0,
        "output": why,
    });
    document(0, 0, &[test])
}

fn document(score: u32, max_score: u32, tests: &[Value]) -> String {
    let mut result = json!({
        "schema": "classroom50/result/v1",
        "score": score,
        "max-score": max_score,
        "tests": tests,
    });
    for (field, name) in FROM_THE_RUNNER {
        result[field] = variable(name).into();
    }
    format!("{result:#}\n")
}

fn variable(name: &str) -> String {
    match std::env::var(name).unwrap_or_default() {
        // With nothing to compare the commit with, its review is the commit itself.
        value if value.is_empty() && name == "REVIEW_URL" => variable("COMMIT_URL"),
        value => value,
    }
}
