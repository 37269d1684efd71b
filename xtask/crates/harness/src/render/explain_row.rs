//! Chooses what to show of a call that went wrong.

use super::explanation::{Explanation, TEXT_WIDTH, long_excerpt};
use super::phrase::{Label, Phrase};
use crate::course::Spec;
use crate::grading::failure::FailedRow;
use crate::model::difference::{self, Difference, Step};
use crate::model::expectation::Expectation;
use crate::model::language::Language;
use crate::model::outcome::{Actual, CallFailure};
use crate::model::signature::Signature;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::support::text::{shorten, wrap};

/// A reason is wrapped to this, so that it still fits beside a small picture.
const REASON_WIDTH: usize = 50;

/// Adds the call, the right answer, and what came instead.
pub fn describe_row(explanation: &mut Explanation, row: &FailedRow) {
    let language = explanation.language;
    explanation.add_detail(Label::Call, [call(&row.signature, &row.input)]);
    explanation.add_detail(Label::Expected, expectation(&row.expected, language));
    match &row.actual {
        Actual::Answer(answer) => {
            explanation.add_detail(Label::Actual, [brief(answer)]);
            explanation.add_detail(Label::Differs, difference(row, language));
        }
        Actual::CallFailure(call_failure) => describe_call_failure(explanation, call_failure),
    }
}

/// Adds why `input` has the answer that it has, if the kata says.
pub fn describe_reason(explanation: &mut Explanation, spec: &Spec, input: &[Value]) {
    if let Some(reason) = spec.reason_for(input) {
        let text = reason.get(explanation.language);
        let start = explanation.details.len();
        explanation.add_detail(Label::Because, wrap(text, REASON_WIDTH));
        explanation.reason = start..explanation.details.len();
    }
}

/// A call as Rust would write it, cut to fit beside a label.
pub fn call(signature: &Signature, input: &[Value]) -> String {
    let function = &signature.name;
    let arguments: Vec<String> = input.iter().map(Value::to_string).collect();
    let width = (TEXT_WIDTH - 2).saturating_sub(function.len()).max(20);
    format!("{function}({})", shorten(&arguments.join(", "), width))
}

/// The right answer, and how far from it an answer may be.
pub fn expectation(expected: &Expectation, language: Language) -> Vec<String> {
    if expected.panics() {
        return vec![Phrase::APanic.localize(language)];
    }
    let match_options = Phrase::MatchOptions(expected.match_options()).localize(language);
    let mut lines = vec![brief(expected.value())];
    lines.extend((!match_options.is_empty()).then_some(match_options));
    lines
}

/// Adds what happened in place of an answer, and where.
pub fn describe_call_failure(explanation: &mut Explanation, call_failure: &CallFailure) {
    let label = if call_failure.verdict() == Verdict::Panicked {
        Label::Panic
    } else {
        Label::Actual
    };
    let message = Phrase::CallFailure(call_failure).localize(explanation.language);
    explanation.add_detail(
        label,
        long_excerpt(message.lines().flat_map(|line| wrap(line, TEXT_WIDTH))),
    );
    if let Some(location) = call_failure.location() {
        explanation.add_detail(Label::At, [location.to_string()]);
    }
}

/// The same in one line, for a command that makes a single call.
pub fn call_failure_in_a_line(call_failure: &CallFailure, language: Language) -> String {
    let verdict = match call_failure.location() {
        Some(location) => Phrase::VerdictAt(call_failure.verdict(), location),
        None => Phrase::Verdict(call_failure.verdict()),
    };
    let what = Phrase::CallFailure(call_failure).localize(language);
    format!("{}: {what}", verdict.localize(language))
}

fn brief(value: &Value) -> String {
    shorten(&value.to_string(), TEXT_WIDTH)
}

/// Where a wrong answer first differs, if it or the right one is too long to show whole.
pub(super) fn difference(row: &FailedRow, language: Language) -> Vec<String> {
    let right = row.expected.value();
    let is_cut = |value: &Value| value.to_string().len() > TEXT_WIDTH;
    let Actual::Answer(answer) = &row.actual else {
        return Vec::new();
    };
    if row.expected.panics() || !(is_cut(right) || is_cut(answer)) {
        return Vec::new();
    }
    let found = Difference::between(right, answer, row.expected.match_options());
    let Some(found) = found.filter(|found| !found.path.is_empty()) else {
        return Vec::new();
    };
    let mut lines = first_difference(&found, language);
    if let (Some(wanted), Some(given)) = (difference::length(right), difference::length(answer)) {
        lines.push(Phrase::Lengths { wanted, given }.localize(language));
    }
    lines
}

fn first_difference(found: &Difference, language: Language) -> Vec<String> {
    let path: String = found.path.iter().map(step).collect();
    let there = |value: &Option<Value>| match (value, found.path.last()) {
        (Some(value), _) => shorten(&value.to_string(), 44),
        (None, Some(Step::Key(_))) => Phrase::NoSuchKey.localize(language),
        (None, _) => Phrase::NothingMore.localize(language),
    };
    let (expected, actual) = (&there(&found.expected), &there(&found.actual));
    if found.path.last() != Some(&Step::AnyItem) {
        let first = Phrase::FirstAt {
            place: &path,
            expected,
        };
        return vec![
            first.localize(language),
            Phrase::ButFound(actual).localize(language),
        ];
    }
    let place = (!path.is_empty()).then_some(path.as_str());
    let phrase = match found.expected {
        Some(_) => Phrase::Lacks {
            place,
            item: expected,
        },
        None => Phrase::HasExtra {
            place,
            item: actual,
        },
    };
    vec![phrase.localize(language)]
}

fn step(step: &Step) -> String {
    match step {
        Step::Index(index) => format!("[{index}]"),
        Step::Field(index) => format!(".{index}"),
        Step::Key(key) => format!("[{}]", shorten(&key.to_string(), 24)),
        Step::AnyItem => String::new(),
    }
}
