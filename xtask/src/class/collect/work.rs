//! Gets hold of one student's work, from a folder or a repository, and grades it.

use std::path::{Path, PathBuf};

use kata_harness::support::error::{Error, Result};

use super::branches;
use super::fetched::Fetched;
use super::graded::{Graded, if_readable};
use super::on_time;
use crate::checkout::{Grader, ReadableFolder};
use crate::class::roster::{Student, Work};
use crate::class::semaphore::Permit;
use crate::git::{self, Depth, Remote, Repository};
use crate::note::Note;

/// Where a student's work is.
pub enum Source<'a> {
    /// A folder that is not a git repository.
    Folder(&'a Path),
    /// A git URL or absolute path.
    Repository(String),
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
