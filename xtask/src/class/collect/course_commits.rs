//! The commits that are in the course's own repository, or in its handout's.

use std::collections::BTreeSet;
use std::path::Path;

use kata_harness::output::print_stderr;
use kata_harness::support::error::{Error, Result};
use serde::{Deserialize, Serialize};

use super::if_readable;
use crate::checkout::Grader;
use crate::git::{self, HEAD, Remote, Repository, Tips};
use crate::handouts;

/// They are saved, so that a handout that is gone or rewritten changes no mark.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CourseCommits {
    /// Those by someone who has written on a main line there.
    by_staff: BTreeSet<String>,
    /// Those by anyone else, as when a student's pull request has been checked out or merged.
    by_others: BTreeSet<String>,
    /// The addresses of those who have written on a main line.
    staff: BTreeSet<String>,
    pub has_handout: bool,
}

/// Whose a commit in a student's history is.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Course,
    /// It may be either's.
    Unknown,
    Student,
}

impl CourseCommits {
    /// Adds what is there today. `handout` is a path or a URL.
    pub fn update(&mut self, grader: &Grader, handout: Option<&str>) -> Result<()> {
        if_readable(self.add_checkout(grader, grader.course.root()))?;
        let Some(address) = handout else {
            for folder in handouts::remembered(grader.course) {
                self.has_handout |= if_readable(self.add_checkout(grader, &folder))? == Some(true);
            }
            return Ok(());
        };
        match self.add_remote(grader, address) {
            Ok(()) => self.has_handout = true,
            Err(error) if self.has_handout && !error.is_shortage() => {
                print_stderr(
                    "note: the handout cannot be read now, so only its saved commits are known",
                );
            }
            Err(error) => {
                let cause = git::without_secrets_of(address, &error.to_string());
                let what = format!(
                    "cannot read the handout: {}",
                    cause.lines().next().unwrap_or_default()
                );
                return Err(Error::new(
                    what,
                    "give --handout the path or URL of its git repository",
                ));
            }
        }
        Ok(())
    }

    pub fn owner(&self, commit: &git::Record) -> Owner {
        if self.by_staff.contains(&commit.id) {
            Owner::Course
        } else if self.by_others.contains(&commit.id)
            || (!self.has_handout && self.staff.contains(&commit.author))
        {
            Owner::Unknown
        } else {
            Owner::Student
        }
    }

    /// Says whether it is in git at all.
    fn add_checkout(&mut self, grader: &Grader, folder: &Path) -> Result<bool> {
        let git_dir = folder.join(".git");
        if git_dir.exists() {
            let repository = Repository::open(grader.builder.scratch()?, &git_dir);
            self.add(&repository, &repository.tips()?)?;
        }
        Ok(git_dir.exists())
    }

    fn add_remote(&mut self, grader: &Grader, address: &str) -> Result<()> {
        let remote = Remote::ask(address, &[], &|| {})?;
        let repository = Repository::new(grader.builder.scratch()?, &remote)?;
        self.add(
            &repository,
            &repository.fetch_tips(&remote, "refs/handout/")?,
        )
    }

    fn add(&mut self, repository: &Repository, tips: &Tips) -> Result<()> {
        let history = repository.history(tips.values())?;
        self.staff.extend(
            history
                .line(&tips[HEAD])
                .map(|commit| commit.author.clone()),
        );
        for commit in history.all() {
            if self.staff.contains(&commit.author) {
                self.by_staff.insert(commit.id.clone());
            } else {
                self.by_others.insert(commit.id.clone());
            }
        }
        Ok(())
    }
}
