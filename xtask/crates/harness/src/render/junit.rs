//! The report as JUnit XML: a suite for each kata, a test for each case or hidden group.

use super::phrase::Phrase;
use super::{escape_markup, explain, group_name};
use crate::grading::report::{KataReport, Report};
use crate::model::language::Language;
use crate::model::verdict::Verdict;

/// After this much, failures lose their long text. GitLab reads files of up to 30 MB.
const MAX_DETAILED_BYTES: usize = 10 << 20;

/// Readers need a time, and the same files must give the same report. So none is measured.
const TIME: &str = "time=\"0\"";

/// One `testcase` element.
struct Test {
    name: String,
    failure: Option<TestFailure>,
}

struct TestFailure {
    /// One line.
    message: String,
    /// All there is to say.
    text: String,
}

/// A whole XML document.
pub fn render(report: &Report, language: Language) -> String {
    let mut suites = String::new();
    let mut bytes_left = MAX_DETAILED_BYTES;
    for kata in &report.katas {
        suites += &suite(report, kata, &mut bytes_left, language);
    }
    document(&suites)
}

/// A document with one `error`, which JUnit's readers tell from a failure.
pub(super) fn not_graded(heading: &str, why: &str) -> String {
    let heading = escape_markup(heading);
    let why = escape_markup(why);
    document(&format!(
        r#"  <testsuite name="grader" tests="1" failures="0" errors="1" skipped="0" {TIME}>
    <testcase classname="grader" name="not graded" {TIME}><error message="{heading}">{why}</error></testcase>
  </testsuite>
"#
    ))
}

fn document(suites: &str) -> String {
    let declaration = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
    format!("{declaration}\n<testsuites {TIME}>\n{suites}</testsuites>\n")
}

fn tests(kata: &KataReport, language: Language) -> Vec<Test> {
    let mut tests = Vec::new();
    for found in kata.cases() {
        let mut failure = None;
        if found.case.verdict != Verdict::Passed {
            let explanation = explain::case(kata, found, language);
            failure = Some(TestFailure {
                text: explanation.plain(),
                message: explanation.heading,
            });
        }
        tests.push(Test {
            name: found.id(),
            failure,
        });
    }
    for group in kata.groups.iter().filter(|group| group.hidden) {
        let points = Phrase::Points {
            score: group.score,
            most: group.max_score,
        }
        .localize(language);
        let failure = TestFailure {
            message: points.clone(),
            text: points,
        };
        tests.push(Test {
            // Readers know a test by its name, so that is the same in every language.
            name: group_name(&group.name, true, Language::English),
            failure: (!group.passed).then_some(failure),
        });
    }
    tests
}

fn suite(report: &Report, kata: &KataReport, bytes_left: &mut usize, language: Language) -> String {
    let tests = tests(kata, language);
    let is_skipped = !kata.status.is_started();
    let unpassed = tests.iter().filter(|test| test.failure.is_some()).count();
    let skipped = if is_skipped { unpassed } else { 0 };
    let element = if is_skipped { "skipped" } else { "failure" };
    let suite = escape_markup(kata.name());
    let file = escape_markup(&kata.location.file);

    let mut xml = format!(
        "  <testsuite name=\"{suite}\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{skipped}\" {TIME}>\n",
        tests.len(),
        unpassed - skipped,
    );
    for test in tests {
        let name = escape_markup(&test.name);
        xml +=
            &format!("    <testcase classname=\"{suite}\" name=\"{name}\" file=\"{file}\" {TIME}>");
        if let Some(failure) = test.failure {
            let message = escape_markup(&failure.message);
            let text = escape_markup(&failure.text);
            *bytes_left = bytes_left.saturating_sub(text.len());
            let text = if *bytes_left == 0 { &message } else { &text };
            xml += &format!("<{element} message=\"{message}\">{text}</{element}>");
        }
        xml += "</testcase>\n";
    }
    let mut notes = vec![
        Phrase::Points {
            score: kata.score,
            most: kata.max_score,
        }
        .localize(language),
    ];
    notes.extend(super::notes(report, language));
    let notes = escape_markup(&notes.join("\n"));
    xml + &format!("    <system-out>{notes}</system-out>\n  </testsuite>\n")
}
