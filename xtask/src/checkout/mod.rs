//! Grades someone else's checkout, which may be a folder or a commit.

mod notes;
mod originals;
mod readable;
mod subtree;
mod upload;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use kata_harness::course::{Course, Kata};
use kata_harness::grading::grade::grade;
use kata_harness::grading::report::{Absence, Report};
use kata_harness::model::language::{Language, LocalizedText};
use kata_harness::model::verdict::Status;
use kata_harness::output::{Exit, print_stderr};
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::Tree;
use kata_harness::support::{error, text};
use xtask_student::which::WhichSolutions;

use crate::sandbox;
use originals::Originals;
pub use readable::ReadableFolder;
use subtree::Subtree;
use upload::Upload;

/// `grade --submission`.
pub fn grade_command(
    course: &Course,
    mut args: xtask_student::grade::Args,
    language: Language,
) -> Result<Exit> {
    let folder = args.which.submission.clone().unwrap_or_default();
    let tree = ReadableFolder::new(&folder);
    let upload = take_sources(course, &tree, &mut args.which)?;
    let trust = sandbox::trust_with_hidden(&args.grading, vec![folder]);
    let mut report = xtask_student::grade::report(course, &args, trust, language)?;
    annotate(&mut report, &Originals::read(course)?, &upload)?;
    tree.check(&report, &upload)?;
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
    let upload = take_sources(course, &tree, &mut args.which)?;
    let kata = course.resolve(&args.kata)?;
    let mut notes = Vec::from_iter(notes::taken_for(&upload, kata));
    if upload.take(kata)? == Submission::Missing {
        tree.check_sources(kata, &upload)?;
        notes.extend(notes::not_graded(
            &upload,
            &[(kata, Status::Missing)],
            false,
        )?);
    }
    for note in notes {
        print_stderr(&format!("note: {}", text::one_line(note.get(language))));
    }
    let trust = sandbox::trust(&args.sandbox, vec![folder]);
    xtask_student::run::run(course, args, trust, language)
}

/// Hands each kata's sources to a student's command, which would look only in the usual place.
fn take_sources<'a>(
    course: &'a Course,
    tree: &'a dyn Tree,
    which: &mut WhichSolutions,
) -> Result<Upload<'a>> {
    let upload = Upload::search(course, tree)?;
    for kata in course.names() {
        which.taken.insert(kata.clone(), upload.take(kata)?);
    }
    Ok(upload)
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
fn annotate(report: &mut Report, originals: &Originals, upload: &Upload) -> error::Result<()> {
    set_notes(report, notes::all(report, upload)?);
    report.ignored_changes = originals.changes(&Subtree::new(upload.tree, upload.top(), ""))?;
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
        self.grade_upload(&Upload::search(self.course, tree)?)
    }

    /// Grades a folder as it is on disk.
    pub fn grade_folder(&self, folder: &Path) -> error::Result<Checked> {
        let tree = ReadableFolder::new(folder);
        let upload = Upload::search(self.course, &tree)?;
        let checked = self.grade_upload(&upload)?;
        tree.check(&checked.report, &upload)?;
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
        self.take(&Upload::search(self.course, tree)?)
    }

    /// The checkout in `folder`: that folder, or the one inside it that an archive has added.
    pub fn top_of(&self, folder: &Path) -> error::Result<PathBuf> {
        let tree = ReadableFolder::new(folder);
        Ok(folder.join(Upload::search(self.course, &tree)?.top()))
    }

    fn take(&self, upload: &Upload) -> error::Result<Vec<Submission>> {
        let take = |kata: &Kata| upload.take(&kata.spec.name);
        self.katas.iter().map(take).collect()
    }

    fn grade_upload(&self, upload: &Upload) -> error::Result<Checked> {
        let mut checked = self.grade_taken(self.take(upload)?)?;
        annotate(&mut checked.report, &self.originals, upload)?;
        Ok(checked)
    }
}
