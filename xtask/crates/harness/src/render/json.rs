//! The report as JSON. This is a public contract: fields may be added, never removed or changed.
//!
//! The types here are that contract, so the report itself can change without breaking it.

use serde::{Serialize, Serializer};

use super::assertion::Sides;
use super::phrase::Phrase;
use super::{english, explain_row, explain_run, explain_test, refusal};
use crate::grading::failure::{Evidence, FailedRow, Failure, RunFault, TestFault};
use crate::grading::report::{CaseReport, GroupReport, KataReport, Report};
use crate::model::language::Language::English;
use crate::model::location::Location;
use crate::model::outcome::Actual;
use crate::model::value::Value;
use crate::model::verdict::{Status, Verdict};
use crate::solution::compile::{Lint, Warning};
use crate::support::digest::Digest;
use crate::support::text::{printable, shorten};

/// The version of the format.
pub const FORMAT: u32 = 1;

/// A whole JSON document.
pub fn render(report: &Report) -> String {
    let json = ReportJson {
        format: FORMAT,
        score: report.score,
        max_score: report.max_score,
        toolchain: &report.toolchain,
        ignored_changes: &report.ignored_changes,
        notes: report.notes.iter().map(|note| note.get(English)).collect(),
        katas: report.katas.iter().map(kata).collect(),
    };
    let text = serde_json::to_string_pretty(&json).expect("a report is plain data");
    // In JSON this means the same, but a CI runner that logs it sees no command.
    text.replace("##[", "##\\u005b") + "\n"
}

#[derive(Serialize)]
struct ReportJson<'a> {
    format: u32,
    score: u32,
    max_score: u32,
    toolchain: &'a str,
    ignored_changes: &'a [String],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<&'a str>,
    katas: Vec<KataJson<'a>>,
}

#[derive(Serialize)]
struct KataJson<'a> {
    name: &'a str,
    status: Status,
    score: u32,
    max_score: u32,
    mistake: Option<MistakeJson<'a>>,
    warnings: &'a [Warning],
    facts: Vec<String>,
    location: &'a Location,
    compile_error: Option<CompileErrorJson<'a>>,
    proved: Option<String>,
    golf_bytes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    golf_par: Option<u32>,
    lints: Option<&'a [Lint]>,
    sources_digest: Option<&'a Digest>,
    cases_digest: &'a Digest,
    groups: Vec<GroupJson<'a>>,
}

#[derive(Serialize)]
struct MistakeJson<'a> {
    id: &'a str,
    hint: &'a str,
}

#[derive(Serialize)]
struct CompileErrorJson<'a> {
    message: String,
    location: Option<&'a Location>,
}

fn kata(kata: &KataReport) -> KataJson<'_> {
    let mistake = kata.mistake.as_ref().map(|mistake| MistakeJson {
        id: &mistake.id,
        hint: &mistake.hint.english,
    });
    let compile_error = kata.refusal.as_ref().map(|refusal| CompileErrorJson {
        message: refusal::in_english(&refusal.reason),
        location: refusal.location.as_ref(),
    });
    KataJson {
        name: kata.name(),
        status: kata.status,
        score: kata.score,
        max_score: kata.max_score,
        mistake,
        warnings: &kata.warnings,
        facts: kata
            .facts
            .iter()
            .map(|fact| Phrase::Fact(fact).localize(English))
            .collect(),
        location: &kata.location,
        compile_error,
        proved: kata
            .proof
            .as_ref()
            .map(|proof| Phrase::Proof(proof).localize(English)),
        golf_bytes: kata.golf_bytes,
        golf_par: kata.golf_par,
        lints: kata.lints.as_deref(),
        sources_digest: kata.sources_digest.as_ref(),
        cases_digest: &kata.cases_digest,
        groups: kata.groups.iter().map(group).collect(),
    }
}

#[derive(Serialize)]
struct GroupJson<'a> {
    name: &'a str,
    hidden: bool,
    passed: bool,
    score: u32,
    max_score: u32,
    cases: Vec<CaseJson<'a>>,
}

fn group(group: &GroupReport) -> GroupJson<'_> {
    GroupJson {
        name: &group.name,
        hidden: group.hidden,
        passed: group.passed,
        score: group.score,
        max_score: group.max_score,
        cases: group.cases.iter().map(case).collect(),
    }
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    verdict: Verdict,
    rows: usize,
    failed_rows: usize,
    failure: Option<FailureJson<'a>>,
}

fn case(case: &CaseReport) -> CaseJson<'_> {
    CaseJson {
        name: &case.name.english,
        verdict: case.verdict,
        rows: case.rows,
        failed_rows: case.failed_rows,
        failure: case.failure.as_ref().map(failure),
    }
}

#[derive(Serialize)]
struct FailureJson<'a> {
    input: Option<InputJson<'a>>,
    expected: Option<&'a Value>,
    actual: Option<&'a Value>,
    message: Option<String>,
    location: Option<&'a Location>,
    printed: &'a str,
    #[serde(skip_serializing_if = "String::is_empty")]
    difference: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<TestJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<RunJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    findings: Option<&'a [Lint]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    panics: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    any_order: Option<bool>,
}

#[derive(Serialize)]
struct RunJson<'a> {
    program: &'a str,
    args: &'a [String],
    stdin: String,
    expected_stdout: Option<String>,
    stdout: Option<String>,
}

#[derive(Serialize)]
struct TestJson {
    source: String,
    left: Option<String>,
    right: Option<String>,
}

fn failure(failure: &Failure) -> FailureJson<'_> {
    let mut json = FailureJson {
        input: None,
        expected: None,
        actual: None,
        message: failure.call_failure().map(english::call_failure),
        location: failure.location(),
        printed: &failure.printed,
        difference: String::new(),
        test: None,
        run: None,
        findings: None,
        panics: None,
        tolerance: None,
        any_order: None,
    };
    match &failure.evidence {
        Evidence::Row(row) => {
            json.input = Some(InputJson(row));
            if row.expected.panics() {
                json.panics = Some(true);
            } else {
                let match_options = row.expected.match_options();
                json.expected = Some(row.expected.value());
                json.tolerance = (match_options.tolerance > 0.0).then_some(match_options.tolerance);
                json.any_order = match_options.any_order.then_some(true);
            }
            if let Actual::Answer(answer) = &row.actual {
                json.actual = Some(answer);
            }
            json.difference = explain_row::difference(row, English).join("; ");
        }
        Evidence::Run(run) => {
            let start = |text: &str| shorten(text, 4000);
            let (expected_stdout, stdout) = match &run.fault {
                RunFault::Output {
                    expected, actual, ..
                } => Some((start(expected), start(actual))),
                _ => None,
            }
            .unzip();
            json.message = Some(explain_run::fault(&run.fault, English));
            json.run = Some(RunJson {
                program: &run.program,
                args: &run.input.args,
                stdin: start(&run.input.stdin),
                expected_stdout,
                stdout,
            });
        }
        Evidence::Style(_, findings) => {
            json.message = findings.first().map(|finding| finding.message.clone());
            json.findings = Some(findings);
        }
        Evidence::Test(test) => {
            let sides = match &test.fault {
                TestFault::Assertion(panic) => Sides::read(panic),
                _ => None,
            };
            if let Some(sides) = &sides
                && let Some(difference) = sides.first_difference()
            {
                json.difference = explain_test::sides_differ(sides, difference.index, English);
            }
            json.message = Some(explain_test::fault(&test.fault, English));
            json.test = Some(TestJson {
                source: test.source.join("\n"),
                left: sides
                    .as_ref()
                    .map(|sides| shorten(&printable(sides.left), 4000)),
                right: sides
                    .as_ref()
                    .map(|sides| shorten(&printable(sides.right), 4000)),
            });
        }
    }
    json
}

/// A row's arguments as an object, by their names and in their order.
struct InputJson<'a>(&'a FailedRow);

impl Serialize for InputJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = self.0.signature.names();
        serializer.collect_map(names.iter().zip(&self.0.input))
    }
}
