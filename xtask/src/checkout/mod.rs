//! Grades someone else's checkout, which may be a folder or a commit.

pub mod notes;
mod originals;
mod readable;
mod subtree;
mod upload;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use kata_harness::course::{Course, Kata, Spec, stub};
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
use notes::Whereabouts;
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
    let is_missing = upload.take(kata)? == Submission::Missing;
    let status = if is_missing {
        Status::Missing
    } else {
        Status::Failed
    };
    let whereabouts = Whereabouts::of(&upload, kata, status)?;
    let mut notes = Vec::from_iter(whereabouts.taken_for());
    if is_missing {
        tree.check_sources(kata, &upload)?;
        notes.extend(notes::not_graded(&[(status, whereabouts)], false));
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
    let mut katas = Vec::new();
    for kata in &report.katas {
        katas.push((
            kata.status,
            Whereabouts::of(upload, kata.name(), kata.status)?,
        ));
    }
    set_notes(report, notes::all(&katas));
    report.ignored_changes = originals.changes(&Subtree::new(upload.tree, upload.top(), ""))?;
    Ok(())
}

/// What it takes to grade any number of checkouts on the same katas.
pub struct Grader<'a> {
    pub course: &'a Course,
    pub builder: &'a Builder,
    pub katas: &'a [Kata],
    originals: Arc<Originals>,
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
    pub fn grade(&self, tree: &dyn Tree) -> error::Result<Report> {
        let upload = Upload::search(self.course, tree)?;
        let mut report = self.grade_upload(&upload)?;
        annotate(&mut report, &self.originals, &upload)?;
        Ok(report)
    }

    fn grade_upload(&self, upload: &Upload) -> error::Result<Report> {
        let mut reports = Vec::new();
        for kata in self.katas {
            reports.push(grade(self.builder, kata, &upload.take(&kata.spec.name)?)?);
        }
        Ok(Report::new(self.builder.compiler_version()?, reports))
    }

    /// The work on each of these `katas` in `tree`.
    pub fn take(
        &self,
        tree: &dyn Tree,
        katas: &[&Spec],
    ) -> error::Result<Vec<(Submission, Whereabouts)>> {
        let upload = Upload::search(self.course, tree)?;
        let mut taken = Vec::new();
        for spec in katas {
            let mut submission = upload.take(&spec.name)?;
            for former in &spec.was {
                if !has_work(spec, &submission) {
                    let earlier = upload.take_as(former, &spec.name)?;
                    if has_work(spec, &earlier) || submission == Submission::Missing {
                        submission = earlier;
                    }
                }
            }
            // Only grading tells whether it is started, so it is taken not to be.
            let status = match submission {
                Submission::Missing => Status::Missing,
                _ => Status::NotStarted,
            };
            taken.push((submission, Whereabouts::of(&upload, &spec.name, status)?));
        }
        Ok(taken)
    }

    /// The course's files that `tree` has changed.
    pub fn ignored_changes(&self, tree: &dyn Tree) -> error::Result<Vec<String>> {
        let upload = Upload::search(self.course, tree)?;
        self.originals
            .changes(&Subtree::new(tree, upload.top(), ""))
    }

    /// Fails if a grade could suffer from what we have had no permission to read in `folder`.
    pub fn check_readable(&self, folder: &ReadableFolder) -> error::Result<()> {
        if !folder.has_skipped() {
            return Ok(());
        }
        let upload = Upload::search(self.course, folder)?;
        folder.check(&self.grade_upload(&upload)?, &upload)
    }

    /// The checkout in `folder`: that folder, or the one inside it that an archive has added.
    pub fn top_of(&self, folder: &Path) -> error::Result<PathBuf> {
        let tree = ReadableFolder::new(folder);
        Ok(folder.join(Upload::search(self.course, &tree)?.top()))
    }
}

/// Whether it is there, and is not what the course handed out.
pub fn has_work(spec: &Spec, submission: &Submission) -> bool {
    match submission {
        Submission::Missing => false,
        Submission::Found(sources) => stub::has_work(spec, sources),
        Submission::Refused(_) => true,
    }
}
