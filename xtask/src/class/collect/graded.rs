//! One student's graded work, and how it was come by.

use kata_harness::grading::report::Report;
use kata_harness::model::language::LocalizedText;
use kata_harness::model::verdict::Status;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::{Kind, Tree};
use kata_harness::support::error::Result;

use crate::checkout::{Checked, Grader};
use crate::class::mark::{SubmissionStatus, Timing};
use crate::git::Repository;
use crate::note::Note;

/// A student's report, and what it is a report on.
pub struct Graded {
    pub report: Report,
    /// One for each of the report's katas.
    pub submissions: Vec<Submission>,
    pub commit: Option<String>,
    /// Whether there is later work, which did not count.
    pub has_late_work: bool,
    /// Whether another branch has work on a kata that earned nothing.
    pub has_other_work: bool,
    pub timing: Timing,
    /// Tells the student how an assignment's deadline was applied.
    pub why: Vec<LocalizedText>,
}

/// The checkout of a student who has committed nothing.
struct Nothing;

impl Tree for Nothing {
    fn kind(&self, _: &str) -> Result<Option<Kind>> {
        Ok(None)
    }

    fn names(&self, _: &str) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &[&str]) -> Result<Vec<Vec<u8>>> {
        Ok(Vec::new())
    }
}

impl Graded {
    pub fn new(checked: Checked, commit: Option<String>) -> Self {
        Self {
            report: checked.report,
            submissions: checked.submissions,
            commit,
            has_late_work: false,
            has_other_work: false,
            timing: Timing::default(),
            why: Vec::new(),
        }
    }

    pub fn of_commit(grader: &Grader, repository: &Repository, id: &str) -> Result<Self> {
        let checked = grader.grade(&repository.commit(id)?)?;
        Ok(Self::new(checked, Some(id.to_owned())))
    }

    /// For when there is no commit to grade, and `why`.
    pub fn of_nothing(grader: &Grader, why: Note) -> Result<Self> {
        let mut graded = Self::new(grader.grade(&Nothing)?, None);
        graded.report.notes.push(why.words());
        Ok(graded)
    }

    pub fn standing(&self) -> SubmissionStatus {
        let mut statuses = self.report.katas.iter().map(|kata| kata.status);
        let has_no_sources = statuses.all(|status| status == Status::Missing);
        if self.has_late_work && self.commit.is_none() && has_no_sources {
            SubmissionStatus::NothingOnTime
        } else if self.has_late_work && self.has_other_work {
            SubmissionStatus::GradedWithLateWorkAndOtherBranch
        } else if self.has_late_work && !has_no_sources {
            SubmissionStatus::GradedWithLateWork
        } else if self.has_other_work {
            SubmissionStatus::GradedWithOtherBranch
        } else if has_no_sources {
            SubmissionStatus::NoSources
        } else {
            SubmissionStatus::Graded
        }
    }
}

/// Lets any error go but the machine's own shortage.
pub fn if_readable<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is_shortage() => Err(error),
        result => Ok(result.ok()),
    }
}
