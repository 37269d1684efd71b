//! Grades someone else's checkout, which may be a folder or a commit.

mod moved;
mod notes;
mod originals;
mod places;
mod readable;
mod search;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use kata_harness::course::{Course, Kata};
use kata_harness::grading::grade::grade;
use kata_harness::grading::report::{Absence, Report};
use kata_harness::model::language::{Language, LocalizedText};
use kata_harness::output::{Exit, print_stderr};
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::Tree;
use kata_harness::support::{error, text};
use xtask_student::which::WhichSolutions;

use crate::sandbox;
use moved::Moved;
use originals::Originals;
use places::Places;
pub use readable::ReadableFolder;

/// `grade --submission`.
pub fn grade_command(
    course: &Course,
    mut args: xtask_student::grade::Args,
    language: Language,
) -> Result<Exit> {
    let folder = args.which.submission.clone().unwrap_or_default();
    let tree = ReadableFolder::new(&folder);
    let places = take_sources(course, &tree, &mut args.which)?;
    let trust = sandbox::trust_with_hidden(&args.grading, vec![folder]);
    let mut report = xtask_student::grade::report(course, &args, trust, language)?;
    annotate(&mut report, &Originals::read(course)?, &tree, &places)?;
    tree.check(&report, &places)?;
    xtask_student::grade::deliver(course, &args, &report, language)
}

/// `run --submission`.
pub fn run_command(
    course: &Course,
    mut args: xtask_student::run::Args,
    language: Language,
) -> Result<Exit> {
    let folder = args.which.submission.clone().unwrap_or_default();
    let tree = ReadableFolder::new(&folder);
    let places = take_sources(course, &tree, &mut args.which)?;
    let kata = course.resolve(&args.kata)?;
    let mut notes = Vec::from_iter(notes::moved(&places, kata));
    if places.take(&tree, kata)? == Submission::Missing {
        tree.check_sources(kata, &places)?;
        notes.extend(notes::missing(
            &search::search(&tree)?.files,
            &places,
            &[kata],
        ));
    }
    for note in notes {
        print_stderr(&format!("note: {}", text::one_line(note.get(language))));
    }
    let trust = sandbox::trust(&args.sandbox, vec![folder]);
    xtask_student::run::run(course, args, trust, language)
}

/// Hands each kata's sources to a student's command, which would look only in the usual place.
fn take_sources(course: &Course, tree: &dyn Tree, which: &mut WhichSolutions) -> Result<Places> {
    let places = Places::find(course, tree)?;
    for kata in course.names() {
        which.taken.insert(kata.clone(), places.take(tree, kata)?);
    }
    Ok(places)
}

/// Gives a report its notes on how the work was found.
pub fn set_notes(report: &mut Report, notes: Vec<LocalizedText>) {
    // Advice to start again would be wrong for work that is only in another place.
    if !notes.is_empty() {
        for kata in &mut report.katas {
            kata.absence = Absence::Noted;
        }
    }
    report.notes = notes;
}

/// Adds to `report` how the work was found, and what was changed beside it.
fn annotate(
    report: &mut Report,
    originals: &Originals,
    tree: &dyn Tree,
    places: &Places,
) -> error::Result<()> {
    set_notes(report, notes::all(report, tree, places)?);
    report.ignored_changes = originals.changes(&Moved::new(tree, places.top(), ""))?;
    Ok(())
}

/// Grades any number of checkouts on the same katas.
pub struct Grader<'a> {
    pub course: &'a Course,
    pub builder: &'a Builder,
    pub katas: &'a [Kata],
    originals: Arc<Originals>,
}

/// A report, and the work that it is on.
pub struct Checked {
    pub report: Report,
    /// One for each of the report's katas.
    pub submissions: Vec<Submission>,
}

impl<'a> Grader<'a> {
    pub fn new(course: &'a Course, builder: &'a Builder, katas: &'a [Kata]) -> Result<Self> {
        Ok(Self {
            course,
            builder,
            katas,
            originals: Arc::new(Originals::read(course)?),
        })
    }

    /// The same grader, for other katas of the course.
    pub fn of(&self, katas: &'a [Kata]) -> Self {
        let originals = self.originals.clone();
        Self {
            katas,
            originals,
            ..*self
        }
    }

    /// Grades the katas in `tree`, one after another.
    pub fn grade(&self, tree: &dyn Tree) -> error::Result<Checked> {
        self.grade_places(tree, &Places::find(self.course, tree)?)
    }

    /// Grades a folder as it is on disk.
    pub fn grade_folder(&self, folder: &Path) -> error::Result<Checked> {
        let tree = ReadableFolder::new(folder);
        let places = Places::find(self.course, &tree)?;
        let checked = self.grade_places(&tree, &places)?;
        tree.check(&checked.report, &places)?;
        Ok(checked)
    }

    /// Grades work that has been taken already, one submission for each kata.
    pub fn grade_taken(&self, submissions: Vec<Submission>) -> error::Result<Checked> {
        let mut reports = Vec::new();
        for (kata, submission) in self.katas.iter().zip(&submissions) {
            reports.push(grade(self.builder, kata, submission)?);
        }
        let report = Report::new(self.builder.compiler_version()?, reports);
        Ok(Checked {
            report,
            submissions,
        })
    }

    /// What would be graded in `tree`, for each kata in order.
    pub fn submissions(&self, tree: &dyn Tree) -> error::Result<Vec<Submission>> {
        self.take(tree, &Places::find(self.course, tree)?)
    }

    /// The checkout in `folder`: that folder, or the one inside it that an archive has added.
    pub fn top_of(&self, folder: &Path) -> error::Result<PathBuf> {
        let places = Places::find(self.course, &ReadableFolder::new(folder))?;
        Ok(folder.join(places.top()))
    }

    fn take(&self, tree: &dyn Tree, places: &Places) -> error::Result<Vec<Submission>> {
        let take = |kata: &Kata| places.take(tree, &kata.spec.name);
        self.katas.iter().map(take).collect()
    }

    fn grade_places(&self, tree: &dyn Tree, places: &Places) -> error::Result<Checked> {
        let mut checked = self.grade_taken(self.take(tree, places)?)?;
        annotate(&mut checked.report, &self.originals, tree, places)?;
        Ok(checked)
    }
}
