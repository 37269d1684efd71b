//! Chooses what to show of a test that failed.

use super::assertion::Sides;
use super::english;
use super::explain::{describe_trouble, excerpt};
use super::explanation::{Explanation, ROOM};
use crate::grading::report::{FailedTest, TestFault};
use crate::model::location::Location;
use crate::model::outcome::{Panic, Trouble};
use crate::support::text::{printable, shorten, wrap};

/// More of a test than this would push the rest off a screen.
const MOST_SOURCE_LINES: usize = 8;
/// Two values this short are compared at a glance.
const SHORT: usize = 12;

/// Adds the test's own source, and what went wrong in it.
pub fn describe_test(explanation: &mut Explanation, test: &FailedTest, at: Option<&Location>) {
    explanation.add_detail("test", source(test, at));
    match &test.fault {
        TestFault::DoesNotCompile(refusal) => {
            let message = english::refusal(&refusal.reason);
            explanation
                .details
                .extend(message.lines().map(str::to_owned));
            explanation.add_advice("help", english::BROKEN_TEST_HELP);
        }
        TestFault::Assertion(panic) => describe_assertion(explanation, panic),
        TestFault::ReturnedError | TestFault::DidNotPanic => {
            explanation.add_detail("actual", [english::test_fault(&test.fault)]);
        }
        TestFault::OtherPanic { wanted, panic } => {
            explanation.add_detail("expected", wrap(&english::panic_with(wanted), ROOM));
            describe_trouble(explanation, &Trouble::Panicked(panic.clone()));
        }
        TestFault::Trouble(trouble) => describe_trouble(explanation, trouble),
    }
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
        .min(MOST_SOURCE_LINES.max(at_fault.unwrap_or(0) + 3));
    let start = end.saturating_sub(MOST_SOURCE_LINES);
    let indent = test
        .source
        .first()
        .map_or(0, |line| line.len() - line.trim_start_matches(' ').len());

    let mut lines = Vec::new();
    for (index, line) in test.source.iter().enumerate().take(end).skip(start) {
        let mark = if Some(index) == at_fault { '>' } else { ' ' };
        let line = line.strip_prefix(&" ".repeat(indent)).unwrap_or(line);
        lines.push(shorten(
            &format!("{mark} {}", printable(line).replace('\t', "    ")),
            ROOM,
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
    let wrapped = |text: &str| excerpt(text.lines().flat_map(|line| wrap(line, ROOM)));
    match Sides::read(panic) {
        None => explanation.add_detail("failed", wrapped(&panic.message)),
        Some(sides) => {
            explanation.add_detail("failed", wrapped(sides.heading));
            explanation.add_detail("left", excerpt(sides.left.lines().map(str::to_owned)));
            explanation.add_detail("right", excerpt(sides.right.lines().map(str::to_owned)));
            if sides.left.len().max(sides.right.len()) > SHORT
                && let Some(difference) = sides.first_difference()
            {
                let arrow = format!(
                    "{}^ {}",
                    " ".repeat(difference.column),
                    english::sides_differ(&sides, difference.index)
                );
                explanation.add_detail("differs", [difference.left, difference.right, arrow]);
            }
        }
    }
    if let Some(location) = &panic.location {
        explanation.add_detail("at", [location.to_string()]);
    }
}
