//! Gets hold of one student's work, from a folder or a repository, and grades it.

use std::path::{Path, PathBuf};

use kata_harness::grading::report::Report;
use kata_harness::model::verdict::Status;
use kata_harness::solution::tree::{Kind, Tree};
use kata_harness::support::error::{Error, Result};

use super::marks::Standing;
use super::roster::{Student, Work};
use super::turns::Turn;
use super::{branches, on_time};
use crate::checkout::{Grader, ReadableFolder};
use crate::git::{self, Depth, Remote, Repository};
use crate::note::Note;

/// A student's report, and what it is a report on.
pub struct Graded {
    pub report: Report,
    pub commit: Option<String>,
    /// Whether there are commits after the deadline.
    pub has_late_work: bool,
    /// Whether another branch has work on a kata that earned nothing.
    pub has_other_work: bool,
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
    fn new(report: Report, commit: Option<String>) -> Self {
        Self {
            report,
            commit,
            has_late_work: false,
            has_other_work: false,
        }
    }

    pub fn of_commit(grader: &Grader, repository: &Repository, id: &str) -> Result<Self> {
        let report = grader.grade(&repository.commit(id)?)?;
        Ok(Self::new(report, Some(id.to_owned())))
    }

    /// For when there is no commit to grade, and `why`.
    pub fn of_nothing(grader: &Grader, why: Note) -> Result<Self> {
        let mut report = grader.grade(&Nothing)?;
        report.notes.push(why.words());
        Ok(Self::new(report, None))
    }

    pub fn standing(&self) -> Standing {
        let mut statuses = self.report.katas.iter().map(|kata| kata.status);
        let has_no_sources = statuses.all(|status| status == Status::Missing);
        if self.has_late_work && self.commit.is_none() {
            Standing::NothingOnTime
        } else if self.has_late_work && !has_no_sources {
            Standing::GradedWithLateWork
        } else if self.has_other_work {
            Standing::GradedWithOtherBranch
        } else if has_no_sources {
            Standing::NoSources
        } else {
            Standing::Graded
        }
    }
}

pub fn grade(
    grader: &Grader,
    student: &Student,
    deadline: Option<u64>,
    turn: &Turn,
) -> Result<Graded> {
    let reference = student.reference.as_deref();
    let address = match &student.work {
        Work::Nowhere(why) => {
            return Err(Error::new(why, "correct this student's row in the roster"));
        }
        Work::Checkout(folder) if !folder.is_dir() => {
            let what = format!("{} is not a folder", folder.display());
            return Err(Error::new(what, "restore it"));
        }
        Work::Checkout(folder) if deadline.is_none() && reference.is_none() => {
            return grade_folder(grader, folder);
        }
        Work::Checkout(folder) => match repository_in(grader, folder)? {
            Some(top) => top.display().to_string(),
            None => return Err(no_commits_in(folder)),
        },
        Work::Repository(address) => address.clone(),
    };
    let step_aside = || turn.step_aside();
    let remote = Remote::ask(&address, &[], &step_aside)?;
    grade_remote(grader, &remote, reference, deadline, turn)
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
fn if_readable<T>(result: Result<T>) -> Result<Option<T>> {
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
    turn: &Turn,
) -> Result<Graded> {
    if remote.is_empty() {
        return Graded::of_nothing(grader, Note::NoCommits);
    }
    let stand_in = match reference {
        None if !remote.has_head() => remote.likeliest_branch(),
        _ => None,
    };
    let wanted = reference.or(stand_in).unwrap_or("HEAD");
    let repository = Repository::new(grader.builder.scratch()?, remote)?;
    let mut tip = repository.fetch(remote, wanted, Depth::Tip)?;
    let mut graded = match deadline {
        Some(deadline) if repository.history(&tip)?.ends_after(deadline) => {
            tip = repository.fetch(remote, wanted, Depth::Whole)?;
            turn.resume();
            on_time::grade(grader, &repository, &tip, deadline)?
        }
        _ => {
            turn.resume();
            Graded::of_commit(grader, &repository, &tip)?
        }
    };
    if let Some(name) = stand_in {
        graded
            .report
            .notes
            .push(Note::NoHead { graded: name }.words());
    }

    let has_a_zero = graded.report.katas.iter().any(|kata| kata.score == 0);
    if reference.is_none() && has_a_zero && remote.has_branch_besides(&tip) {
        let depth = deadline.map_or(Depth::Tip, |_| Depth::Whole);
        let fetched = if_readable(repository.fetch_branches(remote, depth))?;
        turn.resume();
        if fetched.is_none() {
            graded.report.notes.push(Note::BranchesUnfetched.words());
        }
        branches::point_out(grader, &repository, deadline, &mut graded)?;
    }
    Ok(graded)
}
