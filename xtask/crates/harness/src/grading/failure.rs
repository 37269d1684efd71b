//! What is known of one case that failed.

use crate::course::{ProgramInput, StyleTool};
use crate::model::expectation::Expectation;
use crate::model::language::LocalizedText;
use crate::model::location::Location;
use crate::model::outcome::{Actual, CallFailure, Panic};
use crate::model::permission::Permission;
use crate::model::refusal::Refusal;
use crate::model::signature::Signature;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::solution::compile::Lint;

/// Why a case did not pass.
#[derive(Debug, Clone)]
pub struct Failure {
    /// What was tried, and what came of it.
    pub evidence: Evidence,
    /// The start of what the solution printed meanwhile.
    pub printed: String,
    /// The case's hint, or else its group's.
    pub hint: Option<LocalizedText>,
}

/// What shows that a solution is wrong. Each kind of group has its own.
#[derive(Debug, Clone)]
pub enum Evidence {
    /// A row of a data case.
    Row(FailedRow),
    /// A `#[test]` function.
    Test(FailedTest),
    /// A run of a program.
    Run(FailedRun),
    /// What one tool objects to. There is at least one finding.
    Style(StyleTool, Vec<Lint>),
}

/// One run of a program that did not pass.
#[derive(Debug, Clone)]
pub struct FailedRun {
    /// The program's name.
    pub program: String,
    /// What it was given.
    pub input: ProgramInput,
    /// What went wrong.
    pub fault: RunFault,
}

/// The ways in which a run can fail.
#[derive(Debug, Clone)]
pub enum RunFault {
    /// This program does not compile, though another part of the kata does.
    DoesNotCompile(Refusal),
    /// It printed something else.
    Output {
        /// As it was compared.
        expected: String,
        /// The same.
        actual: String,
        /// Whether that was UTF-8.
        is_text: bool,
    },
    /// It ended with another code.
    Exit {
        /// The case's.
        expected: i32,
        /// Its own.
        actual: i32,
    },
    /// Its standard error lacks this.
    Stderr(String),
    /// It panicked, or never ended.
    CallFailure(CallFailure),
}

impl RunFault {
    /// The verdict that this earns.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::DoesNotCompile(_) => Verdict::CompileError,
            Self::Output { .. } | Self::Exit { .. } | Self::Stderr(_) => Verdict::WrongAnswer,
            Self::CallFailure(call_failure) => call_failure.verdict(),
        }
    }
}

/// One test that did not pass.
#[derive(Debug, Clone)]
pub struct FailedTest {
    /// Where it is.
    pub start: Location,
    /// Its lines, from there on. None if the group only checks that the solution builds.
    pub source: Vec<String>,
    /// What went wrong.
    pub fault: TestFault,
    /// A panic of another thread, which may be the cause.
    pub other_panic: Option<Panic>,
    /// What the code seems to have tried, and the kata does not allow.
    pub lacking: Option<Permission>,
}

/// The ways in which a test can fail.
#[derive(Debug, Clone)]
pub enum TestFault {
    /// It does not compile against the solution.
    DoesNotCompile(Refusal),
    /// One of its assertions failed.
    Assertion(Panic),
    /// It returned an `Err`.
    ReturnedError,
    /// It should have panicked, and returned.
    DidNotPanic,
    /// It should have panicked with other words.
    OtherPanic {
        /// What the message had to contain.
        wanted: String,
        /// The panic that there was.
        panic: Panic,
    },
    /// The solution panicked, or never returned.
    CallFailure(CallFailure),
}

impl TestFault {
    /// The verdict that this earns.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::DoesNotCompile(_) => Verdict::CompileError,
            Self::Assertion(_) | Self::ReturnedError | Self::DidNotPanic => Verdict::WrongAnswer,
            Self::OtherPanic { .. } => Verdict::Panicked,
            Self::CallFailure(call_failure) => call_failure.verdict(),
        }
    }
}

/// One call that did not give the right answer.
#[derive(Debug, Clone)]
pub struct FailedRow {
    /// The function that was called.
    pub signature: Signature,
    /// The row's place in its group, counted from 1.
    pub number: usize,
    /// The arguments.
    pub input: Vec<Value>,
    /// What it should have done.
    pub expected: Expectation,
    /// What it did.
    pub actual: Actual,
}

impl Failure {
    /// Whether the student's code ran. It did not if it does not compile, or if only style fails.
    pub fn has_run(&self) -> bool {
        self.refusal().is_none() && !matches!(self.evidence, Evidence::Style(..))
    }

    /// Why the test or the program does not compile, if that is the failure.
    pub fn refusal(&self) -> Option<&Refusal> {
        match &self.evidence {
            Evidence::Test(FailedTest {
                fault: TestFault::DoesNotCompile(why),
                ..
            })
            | Evidence::Run(FailedRun {
                fault: RunFault::DoesNotCompile(why),
                ..
            }) => Some(why),
            _ => None,
        }
    }

    /// What happened in place of an answer, if there was none.
    pub fn call_failure(&self) -> Option<&CallFailure> {
        match &self.evidence {
            Evidence::Row(row) => match &row.actual {
                Actual::CallFailure(call_failure) => Some(call_failure),
                Actual::Answer(_) => None,
            },
            Evidence::Test(test) => match &test.fault {
                TestFault::CallFailure(call_failure) => Some(call_failure),
                _ => None,
            },
            Evidence::Run(run) => match &run.fault {
                RunFault::CallFailure(call_failure) => Some(call_failure),
                _ => None,
            },
            Evidence::Style(..) => None,
        }
    }

    /// The line at which it happened, if that is known. It can be in a file of tests.
    pub fn location(&self) -> Option<&Location> {
        let test = match &self.evidence {
            Evidence::Test(test) => test,
            Evidence::Style(_, findings) => return Some(&findings.first()?.location),
            Evidence::Run(FailedRun {
                fault: RunFault::DoesNotCompile(refusal),
                ..
            }) => return refusal.location.as_ref(),
            Evidence::Row(_) | Evidence::Run(_) => return self.call_failure()?.location(),
        };
        match &test.fault {
            TestFault::DoesNotCompile(refusal) => refusal.location.as_ref(),
            TestFault::Assertion(panic) | TestFault::OtherPanic { panic, .. } => {
                panic.location.as_ref()
            }
            TestFault::ReturnedError | TestFault::DidNotPanic => None,
            TestFault::CallFailure(call_failure) => call_failure.location(),
        }
    }
}
