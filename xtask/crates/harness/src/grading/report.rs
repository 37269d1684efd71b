//! The result of grading, as data. Every format in `render` shows this one value.

use std::collections::BTreeSet;

use super::facts::Fact;
use super::failure::{Evidence, Failure};
use crate::course::{Group, Mistake, Spec};
use crate::model::language::LocalizedText;
use crate::model::location::Location;
use crate::model::refusal::Refusal;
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
    /// Its group and its number there, as `--row` takes them.
    pub fn place(&self) -> String {
        let before = self
            .group
            .cases
            .iter()
            .take_while(|case| !std::ptr::eq(*case, self.case));
        format!("{}:{}", self.group.name, before.count() + 1)
    }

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
