//! Gives the verdict on one `#[test]` function. It touches no file, clock or process.

use super::report::{CaseReport, Evidence, FailedTest, Failure, TestFault};
use crate::course::{Group, TestFile};
use crate::model::language::LocalizedText;
use crate::model::location::Location;
use crate::model::outcome::{Call, CallFailure, Outcome, Panic, PanicCause};
use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;
use crate::model::wire::Encode;
use crate::solution::compile::tests::Test;
use crate::support::text::printable_bytes;

/// One test of a group.
#[derive(Clone, Copy)]
pub struct TestCase<'a> {
    /// The group.
    pub group: &'a Group,
    /// The group's file.
    pub file: &'a TestFile,
    /// The test.
    pub test: &'a Test,
}

impl TestCase<'_> {
    /// The report on it before it has run.
    pub fn not_run(self) -> CaseReport {
        CaseReport {
            name: LocalizedText::english(&self.test.name),
            verdict: Verdict::NotRun,
            rows: 1,
            failed_rows: 0,
            failure: None,
        }
    }

    /// The report on it if it does not compile against the solution.
    pub fn broken(self, why: &Refusal) -> CaseReport {
        self.failed(TestFault::DoesNotCompile(why.clone()), &[])
    }

    /// The report on it once it has run. It passes only if its body returned, or panicked as it should.
    pub fn judge(self, call: &Call) -> CaseReport {
        let fault = match &self.test.should_panic {
            Some(wanted) => fault_unless_it_panicked(&call.outcome, wanted),
            None => self.fault_unless_it_returned(&call.outcome),
        };
        match fault {
            Some(fault) => self.failed(fault, &call.printed),
            None => self.passed(),
        }
    }

    fn fault_unless_it_returned(self, outcome: &Outcome) -> Option<TestFault> {
        match outcome {
            Outcome::Answered(wire) => {
                let returned_ok = *wire == true.to_wire();
                (!returned_ok).then_some(TestFault::ReturnedError)
            }
            Outcome::Failed(CallFailure::Panicked(panic)) if self.is_assertion(panic) => {
                Some(TestFault::Assertion(panic.clone()))
            }
            Outcome::Failed(call_failure) => Some(TestFault::CallFailure(call_failure.clone())),
        }
    }

    /// Whether a panic is the test's own way of saying that an answer is wrong.
    fn is_assertion(self, panic: &Panic) -> bool {
        let Some(location) = &panic.location else {
            return false;
        };
        let line = self
            .file
            .code
            .lines()
            .nth((location.line as usize).saturating_sub(1));
        let asserts = panic.message.starts_with("assertion")
            || line.is_some_and(|line| line.contains("assert"));
        location.file == self.file.path && asserts && panic.cause == PanicCause::Other
    }

    fn passed(self) -> CaseReport {
        CaseReport {
            verdict: Verdict::Passed,
            ..self.not_run()
        }
    }

    fn failed(self, fault: TestFault, printed: &[u8]) -> CaseReport {
        let lines = self.test.lines();
        let mut source = Vec::new();
        if !self.file.only_builds {
            let from_its_start = self.file.code.lines().skip(lines.start as usize - 1);
            source.extend(from_its_start.take(lines.len()).map(str::to_owned));
        }
        let verdict = fault.verdict();
        let start = Location::new(&self.file.path, lines.start);
        let failure = Failure {
            evidence: Evidence::Test(FailedTest {
                start,
                source,
                fault,
            }),
            printed: printable_bytes(printed),
            hint: self.group.hint.clone(),
        };
        CaseReport {
            verdict,
            failed_rows: 1,
            failure: Some(failure),
            ..self.not_run()
        }
    }
}

fn fault_unless_it_panicked(outcome: &Outcome, wanted: &str) -> Option<TestFault> {
    match outcome {
        Outcome::Answered(_) => Some(TestFault::DidNotPanic),
        Outcome::Failed(CallFailure::Panicked(panic)) if panic.is_real() => {
            let other = TestFault::OtherPanic {
                wanted: wanted.to_owned(),
                panic: panic.clone(),
            };
            (!panic.message.contains(wanted)).then_some(other)
        }
        Outcome::Failed(call_failure) => Some(TestFault::CallFailure(call_failure.clone())),
    }
}
