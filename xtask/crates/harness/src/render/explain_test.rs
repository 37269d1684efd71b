//! Chooses what to show of a test that failed.

use super::assertion::Sides;
use super::explain_row::describe_call_failure;
use super::explanation::{Explanation, TEXT_WIDTH, long_excerpt};
use super::phrase::{Label, Phrase};
use super::{diff, refusal};
use crate::grading::failure::{FailedTest, TestFault};
use crate::model::language::Language;
use crate::model::location::Location;
use crate::model::outcome::{CallFailure, Panic};
use crate::support::text::{printable, shorten, wrap};

/// More of a test than this would push the rest off a screen.
const MAX_SOURCE_LINES: usize = 8;
/// Two values this short are compared at a glance.
const SHORT: usize = 12;

/// Adds the test's own source, and what went wrong in it.
pub fn describe_test(explanation: &mut Explanation, test: &FailedTest, at: Option<&Location>) {
    let language = explanation.language;
    explanation.add_detail(Label::Test, source(test, at));
    match &test.fault {
        TestFault::DoesNotCompile(refusal) => {
            explanation.add_errors(&refusal::text(&refusal.reason, language));
            explanation.advise(Label::Help, Phrase::BrokenTestHelp);
        }
        TestFault::Assertion(panic) => describe_assertion(explanation, panic),
        TestFault::ReturnedError | TestFault::DidNotPanic => {
            explanation.add_detail(Label::Actual, [fault(&test.fault, language)]);
        }
        TestFault::OtherPanic { wanted, panic } => {
            explanation.add_detail(
                Label::Expected,
                wrap(&panic_with(wanted, language), TEXT_WIDTH),
            );
            describe_call_failure(explanation, &CallFailure::Panicked(panic.clone()));
        }
        TestFault::CallFailure(call_failure) => describe_call_failure(explanation, call_failure),
    }
    if let Some(panic) = &test.other_panic {
        explanation.add_detail(Label::Also, [Phrase::InAnotherThread.localize(language)]);
        describe_call_failure(explanation, &CallFailure::Panicked(panic.clone()));
    }
    if let Some(permission) = test.lacking {
        explanation.advise(Label::Help, Phrase::NotAllowed(permission));
    }
}

/// Why a test failed, in one piece of text.
pub fn fault(fault: &TestFault, language: Language) -> String {
    let message = |panic: &Panic| {
        Phrase::CallFailure(&CallFailure::Panicked(panic.clone())).localize(language)
    };
    match fault {
        TestFault::DoesNotCompile(why) => refusal::text(&why.reason, language),
        TestFault::Assertion(panic) => message(panic),
        TestFault::ReturnedError => Phrase::ReturnedError.localize(language),
        TestFault::DidNotPanic => Phrase::DidNotPanic.localize(language),
        TestFault::OtherPanic { wanted, panic } => {
            Phrase::ExpectedButGot(&panic_with(wanted, language), &message(panic))
                .localize(language)
        }
        TestFault::CallFailure(call_failure) => {
            Phrase::CallFailure(call_failure).localize(language)
        }
    }
}

fn panic_with(words: &str, language: Language) -> String {
    Phrase::PanicWith(&shorten(words, 200)).localize(language)
}

/// Where the two sides of an assertion first differ, and how long they are.
pub fn sides_differ(sides: &Sides, index: usize, language: Language) -> String {
    let left = sides.left.chars().count();
    let right = sides.right.chars().count();
    Phrase::SidesDiffer { index, left, right }.localize(language)
}

/// The test's lines, up to and around the one at fault, which is marked.
fn source(test: &FailedTest, at: Option<&Location>) -> Vec<String> {
    let at_fault = at
        .filter(|at| at.file == test.start.file)
        .and_then(|at| at.line.checked_sub(test.start.line));
    let at_fault = at_fault
        .map(|index| index as usize)
        .filter(|index| *index < test.source.len());
    let end = test
        .source
        .len()
        .min(MAX_SOURCE_LINES.max(at_fault.unwrap_or(0) + 3));
    let start = end.saturating_sub(MAX_SOURCE_LINES);
    let indent = test
        .source
        .first()
        .map_or(0, |line| line.len() - line.trim_start_matches(' ').len());

    let mut lines = Vec::new();
    for (index, line) in test.source.iter().enumerate().take(end).skip(start) {
        if line.trim().is_empty() {
            continue;
        }
        let mark = if Some(index) == at_fault { '>' } else { ' ' };
        let line = line.strip_prefix(&" ".repeat(indent)).unwrap_or(line);
        lines.push(shorten(
            &format!("{mark} {}", printable(line).replace('\t', "    ")),
            TEXT_WIDTH,
        ));
    }
    if start > 0 {
        lines.insert(0, "  ...".to_owned());
    }
    if end < test.source.len() {
        lines.push("  ...".to_owned());
    }
    lines
}

fn describe_assertion(explanation: &mut Explanation, panic: &Panic) {
    let panic = &Panic {
        message: printable(&panic.message),
        ..panic.clone()
    };
    let is_whole = explanation.is_whole;
    let limited = |lines: Vec<String>| {
        if is_whole {
            lines
        } else {
            long_excerpt(lines.into_iter())
        }
    };
    // A line that fits keeps its spaces, as it may be part of a diff or a table.
    let fitted = |line: &str| match line.chars().count() {
        ..=TEXT_WIDTH => vec![line.to_owned()],
        _ => wrap(line, TEXT_WIDTH),
    };
    let wrapped = |text: &str| {
        let lines = text.lines().filter(|line| !line.is_empty());
        limited(lines.flat_map(fitted).collect())
    };
    let Some(sides) = Sides::read(panic) else {
        explanation.add_detail(Label::Failed, wrapped(&panic.message));
        explanation.add_detail(Label::At, panic.location.iter().map(ToString::to_string));
        return;
    };
    explanation.add_detail(Label::Failed, wrapped(sides.heading));
    let as_lines = sides.as_lines(TEXT_WIDTH);
    if as_lines.is_none() || is_whole {
        for (label, side) in [(Label::Left, sides.left), (Label::Right, sides.right)] {
            explanation.add_detail(label, limited(side.lines().map(str::to_owned).collect()));
        }
    }
    if let Some([left, right]) = as_lines {
        let heading = Phrase::SidesAsLines.localize(explanation.language);
        let lines = diff::lines(&left, &right, explanation.diff_lines());
        explanation.add_detail(Label::Differs, [heading].into_iter().chain(lines));
    } else if sides.left.len().max(sides.right.len()) > SHORT
        && let Some(difference) = sides.first_difference()
    {
        let arrow = format!(
            "{}^ {}",
            " ".repeat(difference.column),
            sides_differ(&sides, difference.index, explanation.language)
        );
        explanation.add_detail(Label::Differs, [difference.left, difference.right, arrow]);
    }
    explanation.add_detail(Label::At, panic.location.iter().map(ToString::to_string));
}
