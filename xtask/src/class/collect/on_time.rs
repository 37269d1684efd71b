//! Chooses what to grade in a repository that has commits after the deadline.
//!
//! A later merge can leave on-time work on either of its sides. The other side is often an update
//! of the course, which is never the student's work, even if it holds a solution.

use std::collections::HashSet;

use kata_harness::course::layout;
use kata_harness::model::language::LocalizedText;
use kata_harness::support::error::{Error, Result};

use super::graded::Graded;
use crate::checkout::Grader;
use crate::git::{History, Record, Repository};
use crate::note::Note;

const MAX_MERGED_LINES: usize = 10;

/// The commit that counts at a deadline, if there is one.
pub struct Choice {
    pub commit: Option<String>,
    /// Why it is this one, if that is not plain.
    notes: Vec<LocalizedText>,
}

impl Choice {
    pub fn grade(self, grader: &Grader, repository: &Repository) -> Result<Graded> {
        let mut graded = match &self.commit {
            Some(id) => Graded::of_commit(grader, repository, id)?,
            None => Graded::of_nothing(grader, Note::AllLate)?,
        };
        graded.report.notes.extend(self.notes);
        Ok(graded)
    }
}

/// The best of the student's commits that were the last of their line at the deadline.
pub fn choose(
    grader: &Grader,
    repository: &Repository,
    history: &History,
    deadline: u64,
) -> Result<Choice> {
    let main_line = history.last_by(deadline);
    if main_line.is_none() && repository.is_cut_off(history)? {
        return Err(Error::new(
            "this is a shallow clone, and its history does not reach back to the deadline",
            "run `git fetch --unshallow` in it, or grade from the address that it came from",
        ));
    }
    let mut choice = Choice {
        commit: main_line.map(|record| record.id.clone()),
        notes: Vec::new(),
    };
    let merged = history.merged_after(deadline);
    if merged.is_empty() {
        return Ok(choice);
    }

    let progress_in = |record: &Record| -> Result<Progress> {
        Ok(progress(&Graded::of_commit(
            grader, repository, &record.id,
        )?))
    };
    let mut best = main_line.map(progress_in).transpose()?.unwrap_or_default();
    let teachers = Teachers::find(grader, history)?;
    let mut is_teachers = main_line.is_some_and(|record| teachers.surely_wrote(record));
    let mut why = None;
    for record in merged.into_iter().take(MAX_MERGED_LINES) {
        let commit = &record.id;
        let other = progress_in(record)?;
        if teachers.may_have_written(record) {
            if other > best {
                choice.notes.push(Note::CourseUpdate { commit }.words());
            }
        } else if other > best || (is_teachers && other > Progress::default()) {
            choice.commit = Some(commit.clone());
            why = Some(Note::MergedLater { commit }.words());
            best = other;
            is_teachers = false;
        }
    }
    choice.notes.splice(..0, why);
    Ok(choice)
}

/// How far a commit has got. Points come first.
#[derive(Default, PartialEq, PartialOrd)]
struct Progress {
    score: u32,
    started_katas: usize,
}

fn progress(graded: &Graded) -> Progress {
    let started = graded
        .report
        .katas
        .iter()
        .filter(|kata| kata.status.is_started());
    Progress {
        score: graded.report.score,
        started_katas: started.count(),
    }
}

/// The authors in a student's history who write the course, by e-mail address.
#[derive(Default)]
struct Teachers {
    /// Those who wrote cases in the course's own repository.
    sure: HashSet<String>,
    /// If none of those is here: whoever began the history that someone else has carried on.
    likely: HashSet<String>,
}

impl Teachers {
    fn find(grader: &Grader, history: &History) -> Result<Self> {
        let course = Repository::open(grader.builder.scratch()?, grader.course.root());
        let case_authors = match course.authors_of(layout::CASES) {
            Err(error) if error.is_shortage() => return Err(error),
            // The course need not be in git.
            authors => authors.unwrap_or_default(),
        };
        let authors: HashSet<String> = history.all().map(|record| record.author.clone()).collect();
        let mut teachers = Self::default();
        if authors.is_disjoint(&case_authors) {
            teachers.likely = history.roots().map(|root| root.author.clone()).collect();
            if let Some(tip) = history.tip() {
                teachers.likely.remove(&tip.author);
            }
        } else if !authors.is_subset(&case_authors) {
            // Otherwise a teacher is trying the course out, and is the student too.
            teachers.sure = case_authors;
        }
        Ok(teachers)
    }

    fn surely_wrote(&self, record: &Record) -> bool {
        self.sure.contains(&record.author)
    }

    fn may_have_written(&self, record: &Record) -> bool {
        self.surely_wrote(record) || self.likely.contains(&record.author)
    }
}
