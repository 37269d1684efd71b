//! The result of grading, as data. Every format in `render` shows this one value.

use std::collections::BTreeSet;

use super::facts::Fact;
use crate::course::{Group, Mistake, ProgramInput, Spec, StyleTool};
use crate::model::expectation::Expectation;
use crate::model::language::LocalizedText;
use crate::model::location::Location;
use crate::model::outcome::{Actual, CallFailure, Panic};
use crate::model::permission::Permission;
use crate::model::refusal::Refusal;
use crate::model::signature::Signature;
use crate::model::value::Value;
use crate::model::verdict::{Status, Verdict};
use crate::solution::compile::{Lint, Warning};
use crate::support::digest::Digest;

/// How some katas of one checkout did.
#[derive(Debug, Clone)]
pub struct Report {
    /// The points earned.
    pub score: u32,
    /// The points there were.
    pub max_score: u32,
    /// The compiler's version.
    pub toolchain: String,
    /// The checkout's cases and grader files that differ from the course's, and were not used.
    pub ignored_changes: Vec<String>,
    /// What the student should know about how their work was found, a sentence or two each.
    pub notes: Vec<LocalizedText>,
    /// Each kata, in the course's order.
    pub katas: Vec<KataReport>,
}

impl Report {
    /// Adds up the katas.
    pub fn new(toolchain: &str, katas: Vec<KataReport>) -> Self {
        Self {
            score: katas.iter().map(|kata| kata.score).sum(),
            max_score: katas.iter().map(|kata| kata.max_score).sum(),
            toolchain: toolchain.to_owned(),
            ignored_changes: Vec::new(),
            notes: Vec::new(),
            katas,
        }
    }
}

/// How one kata did.
#[derive(Debug, Clone)]
pub struct KataReport {
    /// What the kata is.
    pub spec: Spec,
    /// The result in a word.
    pub status: Status,
    /// The points earned.
    pub score: u32,
    /// The points there were.
    pub max_score: u32,
    /// The known mistake that the solution behaves exactly like.
    pub mistake: Option<Mistake>,
    /// If it fails a visible row and every one ran, a digest of how its answers differ.
    pub fingerprint: Option<Digest>,
    /// If it fails, what the compiler warns of.
    pub warnings: Vec<Warning>,
    /// If it fails and every visible row ran, what is true of them all.
    pub facts: Vec<Fact>,
    /// Whether it counts as not started only because every input still reaches a `todo!()`.
    pub is_unfinished: bool,
    /// If it is the untouched starter and someone has asked, how that fails.
    pub of_starter: Option<Box<KataReport>>,
    /// Why groups that pass have not got their points, if any has not.
    pub withheld: Option<Withheld>,
    /// The line to open: the `todo!()`, the compile error, or else the function.
    pub location: Location,
    /// If it is missing, what is known about that.
    pub absence: Absence,
    /// Why it does not compile.
    pub refusal: Option<Refusal>,
    /// For a pass, what the cases prove.
    pub proof: Option<Proof>,
    /// For a pass of a golf kata, the solution's size.
    pub golf_bytes: Option<usize>,
    /// The size to aim for, if the course has one.
    pub golf_par: Option<u32>,
    /// The size of the student's shortest pass so far, if we know their earlier work.
    pub golf_best: Option<usize>,
    /// Clippy's advice, if it was asked for.
    pub lints: Option<Vec<Lint>>,
    /// The digest of the files that were compiled.
    pub sources_digest: Option<Digest>,
    /// The digest of the visible cases, the signature and the limits.
    pub cases_digest: Digest,
    /// Each group, hidden ones last.
    pub groups: Vec<GroupReport>,
}

/// Why what passes earns nothing yet.
#[derive(Debug, Clone, PartialEq)]
pub enum Withheld {
    /// The starter passes all that this does.
    NoBetterThanStarter,
    /// The group of this name is required, and does not pass.
    Required(String),
    /// Only style passes.
    OnlyStyle,
}

/// What is known about a kata that is missing.
#[derive(Debug, Clone)]
pub enum Absence {
    /// Nothing like it was found.
    Unexplained,
    /// This file has nearly the right path.
    NearMiss(String),
    /// The report's notes say what was found instead.
    Noted,
}

/// What a pass shows.
#[derive(Debug, Clone)]
pub enum Proof {
    /// What the kata's author says of its sweep.
    Sweep(LocalizedText),
    /// Only that it passes the visible cases.
    Cases {
        /// How many different inputs those have.
        inputs: usize,
        /// How many tests.
        tests: usize,
    },
}

/// A case, with the group that it is in.
#[derive(Debug, Clone, Copy)]
pub struct CaseInGroup<'a> {
    /// The group.
    pub group: &'a GroupReport,
    /// The case.
    pub case: &'a CaseReport,
}

impl CaseInGroup<'_> {
    /// The case's name as a test.
    pub fn id(&self) -> String {
        case_id(&self.group.name, &self.case.name.english)
    }
}

/// A case's name as a test.
pub fn case_id(group: &str, case: &str) -> String {
    format!("{group}::{case}")
}

impl KataReport {
    /// Whether the student has written nothing of their own.
    pub fn is_untouched(&self) -> bool {
        self.status == Status::NotStarted && !self.is_unfinished
    }

    /// The kata's name.
    pub fn name(&self) -> &str {
        &self.spec.name
    }

    /// Every visible case.
    pub fn cases(&self) -> impl Iterator<Item = CaseInGroup<'_>> {
        self.groups.iter().flat_map(GroupReport::visible_cases)
    }

    /// The case whose failing input is smallest; of equals, the first.
    pub fn smallest_failure(&self) -> Option<CaseInGroup<'_>> {
        let failed = self.cases().filter(|found| found.case.failure.is_some());
        failed.min_by_key(|found| self.input_size(found.case))
    }

    /// Orders failing cases, the easiest to think about first.
    pub fn input_size(&self, case: &CaseReport) -> Option<u128> {
        match &case.failure.as_ref()?.evidence {
            Evidence::Row(row) => Some(self.spec.board?.size(&row.input)),
            Evidence::Test(_) | Evidence::Run(_) => self.spec.board.map(|_| u128::MAX - 1),
            // What the code does comes before how it looks.
            Evidence::Style(..) => Some(u128::MAX),
        }
    }
}

/// How one group did.
#[derive(Debug, Clone)]
pub struct GroupReport {
    /// The group's name.
    pub name: String,
    /// Whether its cases are secret.
    pub hidden: bool,
    /// Whether every case passed.
    pub passed: bool,
    /// All of its points or none; in a partial group, a share for each case passed.
    pub score: u32,
    /// The points there were.
    pub max_score: u32,
    /// Its cases. A hidden group's never get this far, so no format can leak them.
    pub cases: Vec<CaseReport>,
    /// The indexes of the cases that passed.
    pub(super) passes: BTreeSet<usize>,
}

impl GroupReport {
    /// Scores a group from its cases, and drops them if they are secret.
    pub fn new(group: &Group, cases: Vec<CaseReport>) -> Self {
        let has_passed = |index: &usize| cases[*index].verdict == Verdict::Passed;
        let passes: BTreeSet<usize> = (0..cases.len()).filter(has_passed).collect();
        let passed = passes.len() == cases.len() && !passes.is_empty();
        let share = u64::from(group.points) * passes.len() as u64 / cases.len().max(1) as u64;
        Self {
            name: group.name.clone(),
            hidden: group.hidden,
            passed,
            score: if passed || group.partial {
                share as u32
            } else {
                0
            },
            max_score: group.points,
            passes,
            cases: if group.hidden { Vec::new() } else { cases },
        }
    }

    /// Its cases, each with this group.
    pub fn visible_cases(&self) -> impl Iterator<Item = CaseInGroup<'_>> {
        self.cases
            .iter()
            .map(move |case| CaseInGroup { group: self, case })
    }
}

/// How one case did.
#[derive(Debug, Clone)]
pub struct CaseReport {
    /// The case's name.
    pub name: LocalizedText,
    /// What happened on its first failing row, if any.
    pub verdict: Verdict,
    /// How many rows it has.
    pub rows: usize,
    /// How many of the rows that ran failed.
    pub failed_rows: usize,
    /// Its first failure.
    pub failure: Option<Failure>,
}

impl CaseReport {
    /// The report on a case of one part, which has passed or has not run.
    pub fn without_failure(name: LocalizedText, verdict: Verdict) -> Self {
        Self {
            name,
            verdict,
            rows: 1,
            failed_rows: 0,
            failure: None,
        }
    }

    /// The same for one that has failed.
    pub fn failed(name: LocalizedText, verdict: Verdict, failure: Failure) -> Self {
        Self {
            failed_rows: 1,
            failure: Some(failure),
            ..Self::without_failure(name, verdict)
        }
    }
}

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
