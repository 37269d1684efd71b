//! Gets hold of one student's work, from a folder or a repository, and grades it.

use std::path::{Path, PathBuf};

use kata_harness::grading::report::Report;
use kata_harness::model::language::LocalizedText;
use kata_harness::model::verdict::Status;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::{Kind, Tree};
use kata_harness::support::error::{Error, Result};

use super::branches;
use super::fetched::Fetched;
use super::on_time;
use crate::checkout::{Checked, Grader, ReadableFolder};
use crate::class::mark::{SubmissionStatus, Timing};
use crate::class::roster::{Student, Work};
use crate::class::semaphore::Permit;
use crate::git::{self, Depth, Remote, Repository};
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

/// Where a student's work is.
pub enum Source<'a> {
    /// A folder that is not a git repository.
    Folder(&'a Path),
    /// A git URL or absolute path.
    Repository(String),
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

pub fn grade(
    grader: &Grader,
    student: &Student,
    deadline: Option<u64>,
    permit: &Permit,
) -> Result<Graded> {
    let reference = student.reference.as_deref();
    if let Work::Checkout(folder) = &student.work
        && folder.is_dir()
        && deadline.is_none()
        && reference.is_none()
    {
        return grade_folder(grader, folder);
    }
    let address = match source(grader, student)? {
        Source::Folder(folder) => return Err(no_commits_in(folder)),
        Source::Repository(address) => address,
    };
    let release = || permit.release();
    let remote = Remote::ask(&address, &[], &release)?;
    grade_remote(grader, &remote, reference, deadline, permit)
}

pub fn source<'a>(grader: &Grader, student: &'a Student) -> Result<Source<'a>> {
    match &student.work {
        Work::Nowhere(why) => Err(Error::new(why, "correct this student's row in the roster")),
        Work::Checkout(folder) if !folder.is_dir() => {
            let what = format!("{} is not a folder", folder.display());
            Err(Error::new(what, "restore it"))
        }
        Work::Checkout(folder) => match repository_in(grader, folder)? {
            Some(top) => Ok(Source::Repository(top.display().to_string())),
            None if student.reference.is_some() => Err(no_commits_in(folder)),
            None => Ok(Source::Folder(folder)),
        },
        Work::Repository(address) => Ok(Source::Repository(address.clone())),
    }
}

fn grade_folder(grader: &Grader, folder: &Path) -> Result<Graded> {
    let mut graded = Graded::new(grader.grade_folder(folder)?, None);
    if let Some(top) = repository_in(grader, folder)? {
        let repository = Repository::open(grader.builder.scratch()?, &top);
        // The files are what is graded, so a `.git` that is empty or damaged does not matter.
        let head = matching_head(grader, &repository, &top);
        graded.commit = if_readable(head)?.flatten();
        if_readable(branches::point_out(grader, &repository, None, &mut graded))?;
    }
    Ok(graded)
}

/// Lets any error go but the machine's own shortage.
pub fn if_readable<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is_shortage() => Err(error),
        result => Ok(result.ok()),
    }
}

/// A checkout's commit, unless the sources that were graded have changed since then.
fn matching_head(
    grader: &Grader,
    repository: &Repository,
    folder: &Path,
) -> Result<Option<String>> {
    let id = repository.commit_id("HEAD")?;
    let committed = grader.submissions(&repository.commit(&id)?)?;
    let on_disk = grader.submissions(&ReadableFolder::new(folder))?;
    Ok((committed == on_disk).then_some(id))
}

/// The repository in `folder`: that folder, or one inside it that an archive has added.
fn repository_in(grader: &Grader, folder: &Path) -> Result<Option<PathBuf>> {
    if git::is_repository(folder) {
        return Ok(Some(folder.to_owned()));
    }
    let top = grader.top_of(folder)?;
    Ok(git::is_repository(&top).then_some(top))
}

fn no_commits_in(folder: &Path) -> Error {
    Error::new(
        format!(
            "{} is not a git repository, so it has no commit to choose by a date or a ref",
            folder.display()
        ),
        "grade it as it is, without --before or a `ref`, or get the student's repository",
    )
}

fn grade_remote(
    grader: &Grader,
    remote: &Remote,
    reference: Option<&str>,
    deadline: Option<u64>,
    permit: &Permit,
) -> Result<Graded> {
    if remote.is_empty() {
        return Graded::of_nothing(grader, Note::NoCommits);
    }
    let mut fetched = Fetched::new(grader, remote, reference, Depth::Tip)?;
    let mut graded = match deadline {
        Some(deadline)
            if fetched
                .repository
                .history(&fetched.tip)?
                .ends_after(deadline) =>
        {
            fetched.fetch(Depth::Whole)?;
            permit.reacquire();
            let repository = &fetched.repository;
            let history = repository.history(&fetched.tip)?;
            let choice = on_time::choose(grader, repository, &history, deadline)?;
            Graded {
                has_late_work: true,
                ..choice.grade(grader, repository)?
            }
        }
        _ => {
            permit.reacquire();
            Graded::of_commit(grader, &fetched.repository, &fetched.tip)?
        }
    };
    fetched.note_branches(grader, deadline, permit, &mut graded)?;
    Ok(graded)
}
