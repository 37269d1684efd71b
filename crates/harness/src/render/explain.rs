//! Chooses what to tell the student about a result. Every format shows this same choice.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::explain_test::describe_test;
use super::explanation::{Advice, Explanation, ROOM};
use super::{english, replay};
use crate::grading::report::{
    Absence, CaseInGroup, CaseReport, Evidence, FailedRow, Failure, KataReport,
};
use crate::model::expectation::Expectation;
use crate::model::outcome::{Actual, Trouble};
use crate::model::value::Value;
use crate::model::verdict::{Status, Verdict};
use crate::support::text::{count, one_line, shorten, thousands, wrap};

const MOST_PRINTED_LINES: usize = 5;

/// Explains a kata by its smallest failing input. `run` starts the replay command.
pub fn kata(report: &KataReport, run: &str) -> Explanation {
    let name = report.name();
    let location = &report.location;
    let mut explanation = Explanation::default();
    match report.status {
        Status::NotStarted => explanation.heading = format!("{name}: not started, open {location}"),
        Status::Missing => {
            explanation.heading = format!("{name}: {} is missing", location.file);
            match &report.absence {
                Absence::Unexplained => {
                    let help = format!(
                        "In your own checkout, `cargo xtask reset {name}` writes a new stub."
                    );
                    explanation.add_advice("help", help);
                }
                Absence::NearMiss(path) => {
                    explanation.add_detail("found", [one_line(path)]);
                    explanation.add_advice(
                        "help",
                        "The path must match exactly, capitals too: rename it.",
                    );
                }
                Absence::Noted => {}
            }
        }
        Status::CompileError => {
            explanation.heading = format!("{name}: compile error at {location}");
            if let Some(refusal) = &report.refusal {
                let message = english::refusal(&refusal.reason);
                explanation.details = message.lines().map(str::to_owned).collect();
            }
        }
        Status::Passed => {
            let proof = report.proof.as_ref().map(english::proof);
            explanation.heading = format!("{name}: {}", proof.unwrap_or_default());
            if let Some(bytes) = report.golf_bytes {
                explanation.add_advice("golf", format!("{} (not scored)", count(bytes, "byte")));
            }
        }
        Status::Failed => return failed_kata(report, run),
    }
    explanation
}

/// Explains one case that did not pass.
pub fn case(report: &KataReport, case: CaseInGroup) -> Explanation {
    match report.status {
        Status::Failed => failed_case(report, case, replay::RUN),
        _ => kata(report, replay::RUN),
    }
}

fn failed_kata(report: &KataReport, run: &str) -> Explanation {
    let Some(smallest) = report.smallest_failure() else {
        let name = report.name();
        let heading = format!("{name}: every visible case passes, but a hidden group does not");
        let mut explanation = Explanation::new(heading);
        explanation.add_advice("help", english::HIDDEN_HELP);
        return explanation;
    };
    let mut explanation = failed_case(report, smallest, run);
    if report.mistake.is_none()
        && let Some(text) = pattern(report)
    {
        explanation.advice.insert(
            0,
            Advice {
                label: "pattern",
                text,
            },
        );
    }
    explanation
}

fn failed_case(kata: &KataReport, found: CaseInGroup, run: &str) -> Explanation {
    let verdict = found.case.verdict;
    let heading = format!(
        "{}: {} in {}",
        kata.name(),
        english::verdict(verdict),
        found.id()
    );
    let mut explanation = Explanation::new(heading);
    let Some(failure) = &found.case.failure else {
        explanation.add_advice("help", english::NOT_RUN_HELP);
        return explanation;
    };
    match &failure.evidence {
        Evidence::Row(row) => {
            if let Some(board) = kata.spec.board {
                explanation.picture = board.draw(&row.input);
            }
            describe_row(&mut explanation, row);
            explanation.replay = Some(replay::command(run, &kata.spec, &found.group.name, row));
        }
        Evidence::Test(test) => {
            describe_test(&mut explanation, test, failure.location());
            // Only the student's own checkout can run one test alone.
            if run == replay::RUN {
                explanation.replay = Some(replay::test_command(kata.name(), &found.id()));
            }
        }
    }
    explanation.add_detail(
        "printed",
        excerpt(failure.printed.lines().map(str::to_owned)),
    );

    if let Some(help) = failure.trouble().and_then(english::help) {
        explanation.add_advice("help", help);
    }
    if let Some(mistake) = &kata.mistake {
        explanation.add_advice("hint", &mistake.hint.english);
    } else if let Some(hint) = &failure.hint
        // A hint about the rules would only distract from a loop or a crash.
        && verdict == Verdict::WrongAnswer
    {
        explanation.add_advice("hint", &hint.english);
    }
    explanation
}

fn describe_row(explanation: &mut Explanation, row: &FailedRow) {
    let function = &row.signature.name;
    let arguments: Vec<String> = row.input.iter().map(Value::to_string).collect();
    let room = (ROOM - 2).saturating_sub(function.len()).max(20);
    let arguments = shorten(&arguments.join(", "), room);
    explanation.add_detail("call", [format!("{function}({arguments})")]);
    explanation.add_detail("expected", expectation(&row.expected));
    match &row.actual {
        Actual::Answer(answer) => {
            explanation.add_detail("actual", [brief(answer)]);
            explanation.add_detail("differs", difference(row));
        }
        Actual::Trouble(trouble) => describe_trouble(explanation, trouble),
    }
}

fn expectation(expected: &Expectation) -> Vec<String> {
    if expected.panics() {
        return vec![english::A_PANIC.to_owned()];
    }
    let mut lines = vec![brief(expected.value())];
    lines.extend(english::leeway(expected.leeway()));
    lines
}

/// Where a wrong answer first differs, if it or the right one is too long to show whole.
pub(super) fn difference(row: &FailedRow) -> Vec<String> {
    let expected = row.expected.value();
    let is_cut = |value: &Value| value.to_string().len() > ROOM;
    match &row.actual {
        Actual::Answer(_) if row.expected.panics() => Vec::new(),
        Actual::Answer(answer) if is_cut(expected) || is_cut(answer) => {
            english::difference(&row.expected, answer)
        }
        _ => Vec::new(),
    }
}

pub(super) fn describe_trouble(explanation: &mut Explanation, trouble: &Trouble) {
    let label = if trouble.verdict() == Verdict::Panicked {
        "panic"
    } else {
        "actual"
    };
    let message = english::trouble(trouble);
    explanation.add_detail(
        label,
        excerpt(message.lines().flat_map(|line| wrap(line, ROOM))),
    );
    if let Some(location) = trouble.location() {
        explanation.add_detail("at", [location.to_string()]);
    }
}

fn brief(value: &Value) -> String {
    shorten(&value.to_string(), ROOM)
}

/// The first few lines, each cut to fit.
pub(super) fn excerpt(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::new();
    for line in lines {
        if kept.len() == MOST_PRINTED_LINES {
            kept.push("...".to_owned());
            break;
        }
        kept.push(shorten(&line.replace('\t', " "), ROOM));
    }
    kept
}

/// What the failures have in common. There is no telling if some rows never ran.
fn pattern(kata: &KataReport) -> Option<String> {
    let inputs = kata.inputs?;
    let place = failing_cases(kata);
    let mut text = format!(
        "Fails {} of {}, in {place}.",
        thousands(inputs.failed),
        count(inputs.all, "input")
    );
    if let Some(pattern) = &kata.pattern
        && inputs.failed > 1
    {
        text.push(' ');
        text.push_str(english::pattern(pattern));
    }
    Some(text)
}

/// Names the data cases that fail on most rows.
fn failing_cases(kata: &KataReport) -> String {
    const MOST_NAMED: usize = 3;
    let mut failed: Vec<&CaseReport> = Vec::new();
    for found in kata.cases() {
        if let Some(Failure {
            evidence: Evidence::Row(_),
            ..
        }) = found.case.failure
        {
            failed.push(found.case);
        }
    }
    if failed.len() == kata.cases().count() {
        return "every case".to_owned();
    }
    failed.sort_by_key(|case| Reverse(case.failed_rows));
    let mut seen = HashSet::new();
    failed.retain(|case| seen.insert(&case.name.english));

    let named = failed.iter().take(MOST_NAMED);
    let names: Vec<String> = named
        .map(|case| format!("\"{}\"", case.name.english))
        .collect();
    let mut text = names.join(", ");
    if failed.len() > MOST_NAMED {
        text += &format!(" and {}", count(failed.len() - MOST_NAMED, "more case"));
    }
    text
}
