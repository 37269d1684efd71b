//! Compares calls with expected answers. It touches no file, clock or process.
//!
//! Calls are judged as they arrive and then dropped, so a solution cannot fill our memory.

use super::facts::{RowResult, WrongOutcome};
use super::failure::{Evidence, FailedRow, Failure};
use super::report::{CaseReport, GroupReport};

use crate::course::{DataCases, Fingerprint, Group, Row};
use crate::model::outcome::{Actual, Call, CallFailure, Outcome};
use crate::model::verdict::Verdict;
use crate::support::digest::Digest;
use crate::support::text::printable_bytes;

/// How much longer than the right answer a wrong one may be and still be shown.
const MAX_EXCESS: usize = 16 << 10;

/// How long a wrong answer may be and still be kept for finding facts.
const MAX_KEPT_LENGTH: usize = 100;

/// Judges one group's calls, in the order of its rows.
pub struct Judge<'a> {
    group: &'a Group,
    data: &'a DataCases,
    reports: Vec<CaseReport>,
    /// The case that the next call belongs to.
    case: usize,
    /// The row in that case that it answers.
    row: usize,
    calls: usize,
    /// Calls that ended in `todo!()` or `unimplemented!()`.
    todos: usize,
    /// `None` once a call has neither answered nor panicked.
    fingerprint: Option<Fingerprint>,
    rows: Vec<RowResult<'a>>,
}

/// All that a group's calls revealed.
pub struct Judgement<'a> {
    /// What came of each row that ran.
    pub rows: Vec<RowResult<'a>>,
    /// The group's part of the report.
    pub report: GroupReport,
    /// Whether every row answered or panicked.
    pub is_complete: bool,
    /// Whether every row ended in `todo!()` or `unimplemented!()`.
    pub only_todo: bool,
    /// Whether any did.
    pub has_todo: bool,
    /// How the answers differ from the right ones, if every row answered or panicked.
    pub fingerprint: Option<Digest>,
}

impl Judgement<'_> {
    /// Tests have no rows, and so reveal nothing but their verdicts.
    pub fn of_tests(report: GroupReport, only_todo: bool) -> Self {
        Self {
            report,
            only_todo,
            has_todo: false,
            is_complete: true,
            fingerprint: None,
            rows: Vec::new(),
        }
    }
}

impl<'a> Judge<'a> {
    /// Starts with every case not run.
    pub fn new(group: &'a Group, data: &'a DataCases) -> Self {
        let reports = data.cases.iter().map(|case| CaseReport {
            name: case.name.clone(),
            verdict: Verdict::NotRun,
            rows: case.rows.len(),
            failed_rows: 0,
            failure: None,
        });
        Self {
            group,
            data,
            reports: reports.collect(),
            case: 0,
            row: 0,
            calls: 0,
            todos: 0,
            fingerprint: Some(Fingerprint::default()),
            rows: Vec::new(),
        }
    }

    /// Judges the call for the next row.
    pub fn record(&mut self, call: &Call) {
        let Some(case) = self.data.cases.get(self.case) else {
            return;
        };
        let row = &case.rows[self.row];
        let mut wrong = None;
        if !row.expected.accepts(&call.outcome) {
            self.add_to_fingerprint(row, &call.outcome);
            self.fail(row, call);
            wrong = Some(self.wrong_outcome(&call.outcome));
        }
        self.rows.push(RowResult {
            group: self.group,
            case,
            row,
            wrong,
        });
        self.calls += 1;
        self.row += 1;
        if self.row == case.rows.len() {
            let report = &mut self.reports[self.case];
            if report.failure.is_none() {
                report.verdict = Verdict::Passed;
            }
            self.case += 1;
            self.row = 0;
        }
    }

    fn add_to_fingerprint(&mut self, row: &Row, outcome: &Outcome) {
        let Some(fingerprint) = &mut self.fingerprint else {
            return;
        };
        match outcome {
            Outcome::Answered(answer) => {
                fingerprint.add_wrong(self.calls, Some(&row.expected.canonical(answer)));
            }
            Outcome::Failed(CallFailure::Panicked(_)) => fingerprint.add_wrong(self.calls, None),
            Outcome::Failed(_) => self.fingerprint = None,
        }
    }

    fn wrong_outcome(&self, outcome: &Outcome) -> WrongOutcome {
        if let Outcome::Failed(CallFailure::Panicked(panic)) = outcome {
            return WrongOutcome::Panic(panic.location.clone());
        }
        match Actual::read(outcome, &self.data.signature.returns, MAX_KEPT_LENGTH) {
            Actual::Answer(answer) => WrongOutcome::Answer(answer),
            // Any other failure leaves the group incomplete, and then no facts are looked for.
            Actual::CallFailure(_) => WrongOutcome::LongAnswer,
        }
    }

    fn fail(&mut self, row: &Row, call: &Call) {
        if let Outcome::Failed(CallFailure::Panicked(panic)) = &call.outcome
            && !panic.is_real()
        {
            self.todos += 1;
        }

        let report = &mut self.reports[self.case];
        report.failed_rows += 1;
        if report.failure.is_some() {
            return;
        }
        let signature = &self.data.signature;
        let max_bytes = row.expected.longest_answer() + MAX_EXCESS;
        let actual = Actual::read(&call.outcome, &signature.returns, max_bytes);
        let case_hint = self.data.cases[self.case].hint.clone();
        report.verdict = actual.verdict();
        report.failure = Some(Failure {
            evidence: Evidence::Row(FailedRow {
                signature: signature.clone(),
                number: self.calls + 1,
                input: row.input.clone(),
                expected: row.expected.clone(),
                actual,
            }),
            printed: printable_bytes(&call.printed),
            hint: case_hint.or(self.group.hint.clone()),
        });
    }

    /// Scores the group. Rows that were never called count as not run.
    pub fn finish(self) -> Judgement<'a> {
        let complete = self.case == self.data.cases.len();
        let fingerprint = self.fingerprint.filter(|_| complete);
        Judgement {
            is_complete: fingerprint.is_some(),
            only_todo: complete && self.todos == self.calls,
            has_todo: self.todos > 0,
            fingerprint: fingerprint.map(|fingerprint| fingerprint.finish()),
            rows: self.rows,
            report: GroupReport::new(self.group, self.reports),
        }
    }
}
