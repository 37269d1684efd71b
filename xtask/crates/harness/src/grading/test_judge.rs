//! Gives the verdict on one test. It touches no file, clock or process.

use super::failure::{Evidence, FailedTest, Failure, TestFault};
use super::report::CaseReport;
use crate::course::{Group, TestFile};
use crate::model::language::LocalizedText;
use crate::model::outcome::{CallFailure, Panic, PanicCause};
use crate::model::permission::{Permission, Permissions};
use crate::model::verdict::Verdict;
use crate::solution::compile::cargo::{Test, TestOutcome};
use crate::solution::libtest::{Ending, TestRun};
use crate::support::text::printable_bytes;

/// The system's words for the errors with which the sandbox refuses each permission.
const REFUSALS: [(Permission, &str); 2] = [
    (Permission::Processes, "Operation not permitted"),
    (Permission::Loopback, "Address family not supported"),
];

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
        CaseReport::without_failure(LocalizedText::english(&self.test.name), Verdict::NotRun)
    }

    /// The report on it, in a kata that has these `permissions`.
    pub fn judge(self, outcome: TestOutcome, permissions: &Permissions) -> CaseReport {
        let run = match outcome {
            TestOutcome::Ran(run) => run,
            TestOutcome::NotRun => return self.not_run(),
            TestOutcome::DoesNotCompile(why) => {
                return self.failed(TestFault::DoesNotCompile(why), None, None);
            }
        };
        let Some(fault) = self.fault(&run) else {
            return CaseReport {
                verdict: Verdict::Passed,
                ..self.not_run()
            };
        };
        let was_refused = |(permission, words): &&(Permission, &str)| {
            !permissions.contains(permission) && run.failed_with(words)
        };
        let lacking = REFUSALS
            .iter()
            .find(was_refused)
            .map(|(permission, _)| *permission);
        self.failed(fault, Some(&run), lacking)
    }

    fn fault(self, run: &TestRun) -> Option<TestFault> {
        let panicked = |panic: &Panic| TestFault::CallFailure(CallFailure::Panicked(panic.clone()));
        Some(match (&run.ending, &run.panic, &self.test.should_panic) {
            (Ending::Died(call_failure), _, _) => TestFault::CallFailure(call_failure.clone()),
            // Code that is not written yet is never the panic that a test asked for.
            (_, Some(panic), _) if !panic.is_real() && !self.is_in_the_tests(panic) => {
                panicked(panic)
            }
            (Ending::Passed, _, _) => return None,
            (Ending::Failed, None, Some(_)) => TestFault::DidNotPanic,
            (Ending::Failed, Some(panic), Some(wanted)) => TestFault::OtherPanic {
                wanted: wanted.clone(),
                panic: panic.clone(),
            },
            // libtest prints the `Err` that a test returns.
            (Ending::Failed, None, None) if run.failed_with("Error: ") => TestFault::ReturnedError,
            (Ending::Failed, Some(panic), None) if self.is_assertion(panic) => {
                TestFault::Assertion(panic.clone())
            }
            (Ending::Failed, Some(panic), None) => panicked(panic),
            // The solution has replaced the panic hook.
            (Ending::Failed, None, None) => panicked(&Panic::new("(no message)".to_owned(), None)),
        })
    }

    fn is_in_the_tests(self, panic: &Panic) -> bool {
        let mut files = panic.location.iter().map(|location| &location.file);
        files.any(|file| *file == self.file.path || *file == self.test.start.file)
    }

    /// Whether a panic is the test's own way of saying that an answer is wrong.
    fn is_assertion(self, panic: &Panic) -> bool {
        let line = panic.location.as_ref().and_then(|location| {
            let mut lines = self.file.code.lines();
            lines.nth((location.line as usize).saturating_sub(1))
        });
        let asserts = panic.message.starts_with("assertion")
            || line.is_some_and(|line| line.contains("assert"));
        self.is_in_the_tests(panic) && asserts && panic.cause == PanicCause::Other
    }

    fn failed(
        self,
        fault: TestFault,
        run: Option<&TestRun>,
        lacking: Option<Permission>,
    ) -> CaseReport {
        let verdict = fault.verdict();
        let failure = Failure {
            evidence: Evidence::Test(FailedTest {
                start: self.test.start.clone(),
                source: self.test.source.clone(),
                fault,
                other_panic: run.and_then(|run| run.other_panic.clone()),
                lacking,
            }),
            printed: run.map_or(String::new(), |run| printable_bytes(&run.printed)),
            hint: self.group.hint.clone(),
        };
        CaseReport::failed(LocalizedText::english(&self.test.name), verdict, failure)
    }
}
