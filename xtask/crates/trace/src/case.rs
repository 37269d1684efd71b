//! Chooses the input to trace, and finds the answer that the cases expect for it.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use kata_harness::course::{Course, Kata, Spec};
use kata_harness::grading::grade::grade;
use kata_harness::grading::report::{CaseInGroup, Evidence, FailedRow};
use kata_harness::model::expectation::Expectation;
use kata_harness::model::value::Value;
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;
use xtask_student::input::Input;

/// One input.
pub struct Case {
    pub input: Vec<Value>,
    /// `None` if no case has this input.
    pub expected: Option<Expectation>,
    pub reason: Reason,
}

/// Why this input is the one.
#[derive(Clone, Copy)]
pub enum Reason {
    Typed,
    SmallestFailure,
    NothingFails,
    /// No row is on record as failing, yet the kata is not passed: a test fails, for instance.
    First,
}

/// The input on the command line or on standard input, if there is one.
pub fn typed(course: &Course, spec: &Spec, input: Input) -> Result<Option<Vec<Value>>> {
    if input.is_typed() || (spec.function()?.takes_one_text() && is_something_piped()) {
        return input.read(course, spec).map(Some);
    }
    Ok(None)
}

/// `trace` needs no input, so it must not wait for ever on a pipe that an editor left open.
fn is_something_piped() -> bool {
    const TIMEOUT: Duration = Duration::from_millis(300);
    if io::stdin().is_terminal() {
        return false;
    }
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        // What this reads stays in the buffer, for whoever reads next.
        let has_bytes = io::stdin()
            .lock()
            .fill_buf()
            .is_ok_and(|bytes| !bytes.is_empty());
        sender.send(has_bytes)
    });
    receiver.recv_timeout(TIMEOUT).unwrap_or(false)
}

impl Case {
    /// An input that the student named.
    pub fn of_input(kata: &Kata, input: Vec<Value>) -> Self {
        Self {
            expected: kata.row_with(&input).map(|row| row.expected.clone()),
            input,
            reason: Reason::Typed,
        }
    }

    /// The smallest failure, or else the first row. `None` if the kata has no rows.
    pub fn choose(builder: &Builder, kata: &Kata, submission: &Submission) -> Result<Option<Self>> {
        let report = grade(builder, kata, submission)?;
        let smallest = report.smallest_failure().and_then(failed_row);
        // The smallest failure can be a test, which has no input.
        if let Some(row) = smallest.or_else(|| report.cases().find_map(failed_row)) {
            return Ok(Some(Self {
                input: row.input.clone(),
                expected: Some(row.expected.clone()),
                reason: Reason::SmallestFailure,
            }));
        }
        let reason = if report.groups.iter().all(|group| group.passed) {
            Reason::NothingFails
        } else {
            Reason::First
        };
        let first = kata.groups.iter().flat_map(|group| group.rows()).next();
        Ok(first.map(|row| Self {
            input: row.input.clone(),
            expected: Some(row.expected.clone()),
            reason,
        }))
    }
}

fn failed_row(found: CaseInGroup<'_>) -> Option<&FailedRow> {
    match &found.case.failure.as_ref()?.evidence {
        Evidence::Row(row) => Some(row),
        _ => None,
    }
}
