//! Chooses the input or the test to trace.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use kata_harness::course::{Course, Kata};
use kata_harness::grading::failure::Evidence;
use kata_harness::grading::grade::{self, Candidate};
use kata_harness::grading::report::CaseInGroup;
use kata_harness::model::expectation::Expectation;
use kata_harness::model::sources::Sources;
use kata_harness::model::value::Value;
use kata_harness::solution::compile::Builder;
use xtask_student::input::Input;

/// What is traced.
pub enum Subject {
    /// A call of the kata's function.
    Call(Case),
    /// A test or a case of a program, by its whole name.
    Test { id: String, reason: Reason },
}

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
    /// Nothing that ran is on record as failing, yet the kata is not passed.
    First,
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

impl Subject {
    /// What the command line or standard input names, if anything.
    pub fn typed(
        course: &Course,
        builder: &Builder,
        kata: &Kata,
        input: &Input,
    ) -> Result<Option<Self>> {
        let spec = &kata.spec;
        let reason = Reason::Typed;
        match &spec.signature {
            Some(signature) if !input.names_a_case(course, spec) => {
                if !(input.is_typed() || signature.takes_one_text() && is_something_piped()) {
                    return Ok(None);
                }
                let input = input.read(course, spec)?;
                let expected = kata.row_with(&input).map(|row| row.expected.clone());
                Ok(Some(Self::Call(Case {
                    input,
                    expected,
                    reason,
                })))
            }
            _ if input.is_typed() => {
                let id = input.case(&grade::unrun(builder, kata)?)?.id();
                Ok(Some(Self::Test { id, reason }))
            }
            _ => Ok(None),
        }
    }

    /// The smallest failure, or else the first case. `None` if no case runs the solution.
    pub fn choose(builder: &Builder, kata: &Kata, sources: &Sources) -> Result<Option<Self>> {
        let report = Candidate::as_it_is(builder, &kata.spec, sources)?.run(kata, &|_, _| true)?;
        let mut cases = report.smallest_failure().into_iter().chain(report.cases());
        if let Some(failure) = cases.find_map(Self::of_failure) {
            return Ok(Some(failure));
        }
        let reason = if report.groups.iter().all(|group| group.passed) {
            Reason::NothingFails
        } else {
            Reason::First
        };
        if let Some(row) = kata.groups.iter().flat_map(|group| group.rows()).next() {
            let (input, expected) = (row.input.clone(), Some(row.expected.clone()));
            return Ok(Some(Self::Call(Case {
                input,
                expected,
                reason,
            })));
        }
        let groups = kata.groups.iter().zip(&report.groups);
        let mut to_run = groups.filter(|(group, _)| !group.is_style());
        let first = to_run.find_map(|(_, results)| results.visible_cases().next());
        Ok(first.map(|found| Self::Test {
            id: found.id(),
            reason,
        }))
    }

    fn of_failure(found: CaseInGroup) -> Option<Self> {
        let reason = Reason::SmallestFailure;
        let failure = found
            .case
            .failure
            .as_ref()
            .filter(|failure| failure.has_run())?;
        Some(match &failure.evidence {
            Evidence::Row(row) => {
                let (input, expected) = (row.input.clone(), Some(row.expected.clone()));
                Self::Call(Case {
                    input,
                    expected,
                    reason,
                })
            }
            _ => Self::Test {
                id: found.id(),
                reason,
            },
        })
    }
}
