//! Traces one call of a kata's function.

use anyhow::Result;
use kata_harness::course::Spec;
use kata_harness::model::language::Language;
use kata_harness::model::outcome::{Actual, Outcome};
use kata_harness::model::sources::Sources;
use kata_harness::output::{Exit, print_stdout};
use kata_harness::render::explain_row;
use kata_harness::render::phrase::{self, Label};
use kata_harness::solution::compile::{Builder, Built};
use kata_harness::support::text::{one_line, printable_bytes, wrap};
use xtask_student::run::call_once;

use crate::case::Case;
use crate::record::{self, Ending};
use crate::screen::{MAX_CHARACTERS, Screen, WIDTH, columns, fit};
use crate::words::Phrase;

/// As with `run`, it is a success if the function returns, whatever it returns.
pub fn trace(
    builder: &Builder,
    spec: &Spec,
    sources: &Sources,
    case: &Case,
    language: Language,
) -> Result<Built<Exit>> {
    let signature = spec.function()?;
    let call = match builder.build(spec, signature, sources)? {
        Built::Ready(mut worker) => call_once(&mut worker, &case.input)?,
        Built::Refused(why) => return Ok(Built::Refused(why)),
    };
    let call_failure = match &call.outcome {
        Outcome::Failed(call_failure) => Some(call_failure),
        Outcome::Answered(_) => None,
    };
    let recording = record::record(builder, spec, sources, call_failure, |spec, sources| {
        Ok(match builder.build(spec, signature, sources)? {
            Built::Ready(mut worker) => Built::Ready(compare(
                &call_once(&mut worker, &case.input)?.outcome,
                &call.outcome,
            )),
            Built::Refused(why) => Built::Refused(why),
        })
    })?;
    let actual = Actual::read(&call.outcome, &signature.returns, usize::MAX);
    let screen = Screen {
        sources,
        heading: heading(&signature.name, case, language),
        panic: call_failure.and_then(|call_failure| call_failure.location()),
        printed: &printable_bytes(&call.printed),
        result: answers(case, &call.outcome, &actual, language),
        recording: &recording,
        language,
    };
    print_stdout(&screen.render())?;
    Ok(Built::Ready(Exit::success_if(matches!(
        actual,
        Actual::Answer(_)
    ))))
}

/// The two runs have other limits, and a panic's message can quote a probe.
fn compare(one: &Outcome, other: &Outcome) -> Ending {
    let is_alike = match (one, other) {
        (Outcome::Failed(one), Outcome::Failed(other)) => one.verdict() == other.verdict(),
        _ => one == other,
    };
    if is_alike {
        Ending::Alike
    } else {
        Ending::Different
    }
}

fn heading(function: &str, case: &Case, language: Language) -> Vec<String> {
    let arguments: Vec<String> = case.input.iter().map(ToString::to_string).collect();
    let arguments = fit(&one_line(&arguments.join(", ")), 50);
    let reason = Phrase::Heading(case.reason).localize(language);
    let mut heading = format!("{reason} {function}({arguments})");
    let mut lines = Vec::new();
    if let Some(expected) = expected(case, language) {
        let wanted = Phrase::ShouldGive(&fit(&expected, 40)).localize(language);
        if columns(&heading) + 1 + columns(&wanted) <= WIDTH {
            heading += &format!(" {wanted}");
        } else {
            lines.push(wanted);
        }
    }
    lines.insert(0, fit(&heading, WIDTH));
    lines
}

fn expected(case: &Case, language: Language) -> Option<String> {
    let expected = case.expected.as_ref()?;
    if expected.panics() {
        return Some(phrase::Phrase::APanic.localize(language));
    }
    Some(one_line(&expected.value().to_string()))
}

fn answers(case: &Case, outcome: &Outcome, actual: &Actual, language: Language) -> Vec<String> {
    let mut answer = match actual {
        Actual::Answer(value) => value.to_string(),
        Actual::CallFailure(call_failure) => {
            explain_row::call_failure_in_a_line(call_failure, language)
        }
    };
    answer = fit(&one_line(&answer), MAX_CHARACTERS);
    if case
        .expected
        .as_ref()
        .is_some_and(|expected| expected.accepts(outcome))
    {
        answer += &format!(" {}", Phrase::Right.localize(language));
    }
    let expected = expected(case, language).unwrap_or(Phrase::NoCaseHasIt.localize(language));
    let mut lines = labelled(&Phrase::Answer.localize(language), &answer);
    lines.extend(labelled(
        &Phrase::Expected.localize(language),
        &fit(&expected, MAX_CHARACTERS),
    ));
    if let Actual::CallFailure(call_failure) = actual {
        let label = phrase::Phrase::Label(Label::Help).localize(language);
        let help = phrase::Phrase::Help(call_failure).localize(language);
        if !help.is_empty() {
            lines.extend(wrap(&one_line(&format!("{label}: {help}")), WIDTH));
        }
    }
    lines
}

/// Text after a label. Unlike `wrap`, it keeps the spaces within a line, which may be an answer's.
fn labelled(label: &str, text: &str) -> Vec<String> {
    const LABEL: usize = 11;
    let mut lines = vec![format!("{label:LABEL$}")];
    for word in text.split_inclusive(' ') {
        let last = lines.len() - 1;
        if columns(&lines[last]) > LABEL && columns(&lines[last]) + columns(word) > WIDTH {
            lines[last] = lines[last].trim_end().to_owned();
            lines.push(format!("{:LABEL$}{word}", ""));
        } else {
            lines[last] += word;
        }
    }
    lines
}
