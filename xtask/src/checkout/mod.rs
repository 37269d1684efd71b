//! Grades someone else's checkout, which may be a folder or a commit.

mod moved;
mod notes;
mod originals;
mod places;
mod readable;
mod search;

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_harness::course::{Course, Kata};
use kata_harness::grading::grade::grade;
use kata_harness::grading::report::{Absence, Report};
use kata_harness::model::language::Language;
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::Tree;
use kata_harness::support::{error, text};
use xtask_student::output::{Exit, tell};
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
    let trust = sandbox::trust_with_hidden(&args.secrets, vec![folder]);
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
        notes.extend(notes::missing(&tree, &places, &[kata])?);
    }
    for note in notes {
        tell(&format!("note: {}", text::one_line(note.get(language))));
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

/// Adds to `report` how the work was found, and what was changed beside it.
fn annotate(
    report: &mut Report,
    originals: &Originals,
    tree: &dyn Tree,
    places: &Places,
) -> error::Result<()> {
    report.notes = notes::all(report, tree, places)?;
    // Advice to start again would be wrong for work that is only in another place.
    if !report.notes.is_empty() {
        for kata in &mut report.katas {
            kata.absence = Absence::Noted;
        }
    }
    report.ignored_changes = originals.changes(&Moved::new(tree, places.top(), ""))?;
    Ok(())
}

/// Grades any number of checkouts on the same katas.
pub struct Grader<'a> {
    pub course: &'a Course,
    pub builder: &'a Builder,
    pub katas: &'a [Kata],
    originals: Originals,
}

impl<'a> Grader<'a> {
    pub fn new(course: &'a Course, builder: &'a Builder, katas: &'a [Kata]) -> Result<Self> {
        Ok(Self {
            course,
            builder,
            katas,
            originals: Originals::read(course)?,
        })
    }

    /// Grades the katas in `tree`, one after another.
    pub fn grade(&self, tree: &dyn Tree) -> error::Result<Report> {
        self.grade_places(tree, &Places::find(self.course, tree)?)
    }

    /// Grades a folder as it is on disk.
    pub fn grade_folder(&self, folder: &Path) -> error::Result<Report> {
        let tree = ReadableFolder::new(folder);
        let places = Places::find(self.course, &tree)?;
        let report = self.grade_places(&tree, &places)?;
        tree.check(&report, &places)?;
        Ok(report)
    }

    /// What would be graded in `tree`, for each kata in order.
    pub fn submissions(&self, tree: &dyn Tree) -> error::Result<Vec<Submission>> {
        let places = Places::find(self.course, tree)?;
        let take = |kata: &Kata| places.take(tree, &kata.spec.name);
        self.katas.iter().map(take).collect()
    }

    /// The checkout in `folder`: that folder, or the one inside it that an archive has added.
    pub fn top_of(&self, folder: &Path) -> error::Result<PathBuf> {
        let places = Places::find(self.course, &ReadableFolder::new(folder))?;
        Ok(folder.join(places.top()))
    }

    fn grade_places(&self, tree: &dyn Tree, places: &Places) -> error::Result<Report> {
        let mut reports = Vec::new();
        for kata in self.katas {
            let submission = places.take(tree, &kata.spec.name)?;
            reports.push(grade(self.builder, kata, &submission)?);
        }
        let mut report = Report::new(self.builder.compiler_version()?, reports);
        annotate(&mut report, &self.originals, tree, places)?;
        Ok(report)
    }
}
