//! Compares calls with expected answers. It touches no file, clock or process.
//!
//! Calls are judged as they arrive and then dropped, so a solution cannot fill our memory.

use crate::course::{Fingerprint, Group, Row, Spec};
use crate::digest::Digest;
use crate::report::{CaseReport, Failure, GroupReport, Input, Leaning, Location, Verdict};
use crate::text::printable;
use crate::value::Value;
use crate::worker::wire::Reader;
use crate::worker::{Call, Outcome};

/// How much longer than the right answer a wrong one may be and still be shown.
const LONGEST_EXCESS: usize = 16 << 10;

/// Judges one group's calls, in the order of its rows.
pub struct Judge<'a> {
    spec: &'a Spec,
    group: &'a Group,
    cases: Vec<CaseReport>,
    /// The case, and the row in it, that the next call answers.
    next: (usize, usize),
    calls: usize,
    /// Calls that ended in `todo!()`.
    todos: usize,
    /// `None` once a call has neither answered nor panicked.
    fingerprint: Option<Fingerprint>,
    /// The distinct ways in which rows failed, up to two. `None` is a way without a name.
    leanings: Vec<Option<Leaning>>,
}

/// All that a group's calls revealed.
pub struct Judgement {
    /// The group's part of the report.
    pub report: GroupReport,
    /// Whether every row ended in `todo!()`.
    pub only_todo: bool,
    /// How the answers differ from the right ones, if every row answered or panicked.
    pub fingerprint: Option<Digest>,
    /// The distinct ways in which rows failed, up to two.
    pub leanings: Vec<Option<Leaning>>,
}

impl<'a> Judge<'a> {
    /// Starts with every case not run.
    pub fn new(spec: &'a Spec, group: &'a Group) -> Self {
        let cases = group.cases.iter().map(|case| CaseReport {
            name: case.name.clone(),
            verdict: Verdict::NotRun,
            rows: case.rows.len(),
            failed_rows: 0,
            failure: None,
        });
        let (cases, fingerprint) = (cases.collect(), Some(Fingerprint::default()));
        Self {
            spec,
            group,
            cases,
            next: (0, 0),
            calls: 0,
            todos: 0,
            fingerprint,
            leanings: vec![],
        }
    }

    /// Judges the call for the next row.
    pub fn record(&mut self, call: Call) {
        let (case, index) = self.next;
        let Some(rows) = self.group.cases.get(case).map(|case| &case.rows) else {
            return;
        };
        if !matches!(&call.outcome, Outcome::Answered(answer) if *answer == rows[index].answer) {
            self.fail(case, &rows[index], call);
        }
        self.calls += 1;
        self.next = if index + 1 < rows.len() {
            (case, index + 1)
        } else {
            (case + 1, 0)
        };
        if self.next.0 > case && self.cases[case].failure.is_none() {
            self.cases[case].verdict = Verdict::Passed;
        }
    }

    fn fail(&mut self, case: usize, row: &Row, call: Call) {
        match (&call.outcome, &mut self.fingerprint) {
            (Outcome::Answered(answer), Some(print)) => print.add_wrong(self.calls, Some(answer)),
            (Outcome::Panicked { .. }, Some(print)) => print.add_wrong(self.calls, None),
            _ => self.fingerprint = None,
        }
        let Reading {
            verdict,
            actual,
            message,
            location,
        } = read(self.spec, call.outcome, row.answer.len() + LONGEST_EXCESS);
        let is_todo = message
            .as_ref()
            .is_some_and(|it| it.starts_with("not yet implemented"));
        self.todos += usize::from(is_todo);

        let leaning = match &actual {
            Some(actual) if !actual.is_number() => Some(Leaning::Says(actual.clone())),
            Some(actual) if *actual > row.expected => Some(Leaning::TooHigh),
            Some(_) => Some(Leaning::TooLow),
            None => (verdict == Verdict::Panicked).then_some(Leaning::Panics),
        };
        if self.leanings.len() < 2 && !self.leanings.contains(&leaning) {
            self.leanings.push(leaning);
        }

        let report = &mut self.cases[case];
        report.failed_rows += 1;
        if report.failure.is_none() {
            let names = self
                .spec
                .signature
                .names()
                .into_iter()
                .map(str::to_owned)
                .collect();
            report.verdict = verdict;
            report.failure = Some(Failure {
                input: Input {
                    names,
                    values: row.input.clone(),
                },
                expected: row.expected.clone(),
                actual,
                message: message.as_deref().map(printable),
                location,
                printed: printable(&String::from_utf8_lossy(&call.printed)),
                row: self.calls + 1,
                hint: self.group.cases[case]
                    .hint
                    .clone()
                    .or(self.group.hint.clone()),
            });
        }
    }

    /// Scores the group. Rows that were never called count as not run.
    pub fn finish(self) -> Judgement {
        let Group {
            name,
            points,
            hidden,
            cases,
            ..
        } = self.group;
        let complete = self.next.0 == cases.len();
        let passed = self
            .cases
            .iter()
            .all(|case| case.verdict == Verdict::Passed);
        Judgement {
            only_todo: complete && self.todos == self.calls,
            fingerprint: self.fingerprint.filter(|_| complete).map(|it| it.finish()),
            leanings: self.leanings,
            report: GroupReport {
                name: name.clone(),
                hidden: *hidden,
                passed,
                score: if passed { *points } else { 0 },
                max_score: *points,
                cases: if *hidden { Vec::new() } else { self.cases },
            },
        }
    }
}

/// What a call's outcome means, if it is not the right answer.
pub struct Reading {
    /// The verdict that it earns.
    pub verdict: Verdict,
    /// The answer, if there is one to show.
    pub actual: Option<Value>,
    /// Otherwise, what happened.
    pub message: Option<String>,
    /// Where it panicked.
    pub location: Option<Location>,
}

/// Reads an outcome. An answer of more than `most_bytes` is described rather than decoded.
pub fn read(spec: &Spec, outcome: Outcome, most_bytes: usize) -> Reading {
    let limits = spec.limits;
    let (mut actual, mut location) = (None, None);
    let (verdict, message) = match outcome {
        Outcome::Answered(wire) if wire.len() <= most_bytes => {
            actual = Value::read(&spec.signature.returns, &mut Reader(&wire));
            (
                Verdict::WrongAnswer,
                "an answer that cannot be read".to_owned(),
            )
        }
        Outcome::Answered(_) | Outcome::Oversized => (
            Verdict::WrongAnswer,
            "an answer too long to show".to_owned(),
        ),
        Outcome::Panicked {
            message,
            location: place,
        } => {
            location = place;
            (Verdict::Panicked, message)
        }
        Outcome::CallTimedOut => (
            Verdict::TimedOut,
            format!("no answer within {} s", limits.call.as_secs_f64()),
        ),
        Outcome::KataTimedOut => {
            let total = limits.total.as_secs_f64();
            (
                Verdict::TimedOut,
                format!("the {total} s for all inputs together ran out here"),
            )
        }
        Outcome::OutOfMemory => (
            Verdict::OutOfMemory,
            format!("asked for over {} MiB", limits.memory_bytes >> 20),
        ),
        Outcome::StackOverflow => (Verdict::StackOverflow, "the stack is full".to_owned()),
        Outcome::Exited(code) => (
            Verdict::Exited,
            format!("the program exited with code {code}"),
        ),
        Outcome::Crashed => (
            Verdict::Crashed,
            "the program aborted or was killed".to_owned(),
        ),
    };
    Reading {
        verdict,
        message: actual.is_none().then_some(message),
        actual,
        location,
    }
}
