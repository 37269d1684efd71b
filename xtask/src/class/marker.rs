//! Grades one student, and keeps only the little that the gradebook and the summary need.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use kata_harness::course::Kata;
use kata_harness::grading::report::Report;
use kata_harness::model::verdict::Status;
use kata_harness::render::{json, markdown};
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::{Folder, Kind, Tree};
use kata_harness::support::{error, files, text};

use super::marks::{KataMark, Mark, Standing};
use super::roster::{Student, Work};
use crate::checkout::Originals;
use crate::git::{History, Repository};

/// What is the same for every student.
pub struct Marker<'a> {
    pub builder: &'a Builder,
    pub katas: &'a [Kata],
    pub originals: &'a Originals,
    /// In Unix seconds.
    pub deadline: Option<u64>,
    /// The folder for the reports.
    pub reports: &'a Path,
}

struct Graded {
    report: Report,
    commit: Option<String>,
    /// Whether there are commits after the deadline.
    has_late_work: bool,
}

/// The checkout of a student who had committed nothing by the deadline.
struct Nothing;

impl Tree for Nothing {
    fn kind(&self, _: &str) -> error::Result<Option<Kind>> {
        Ok(None)
    }

    fn names(&self, _: &str) -> error::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &[&str]) -> error::Result<Vec<Vec<u8>>> {
        Ok(Vec::new())
    }
}

impl Graded {
    fn standing(&self) -> Standing {
        if self.has_late_work && self.commit.is_none() {
            Standing::NothingOnTime
        } else if self
            .report
            .katas
            .iter()
            .all(|kata| kata.status == Status::Missing)
        {
            Standing::NoSources
        } else if self.has_late_work {
            Standing::GradedWithLateWork
        } else {
            Standing::Graded
        }
    }
}

impl Marker<'_> {
    /// Grades a student and writes their reports. Only failing to write is an error.
    pub fn mark(&self, student: &Student) -> Result<Mark> {
        match self.grade(student) {
            Ok(graded) => self.record(student, graded),
            Err(error) => self.record_error(student, &text::printable(&format!("{error:#}"))),
        }
    }

    fn record(&self, student: &Student, graded: Graded) -> Result<Mark> {
        let mut page = markdown::render(&graded.report);
        if let Some(commit) = &graded.commit {
            page = format!("Commit {commit}\n\n{page}");
        }
        self.write_reports(student, &json::render(&graded.report), &page)?;
        Ok(Mark {
            student: student.name.clone(),
            standing: graded.standing(),
            commit: graded.commit,
            katas: graded.report.katas.iter().map(KataMark::of).collect(),
        })
    }

    fn record_error(&self, student: &Student, why: &str) -> Result<Mark> {
        let report = serde_json::json!({ "format": json::FORMAT, "score": null, "error": why });
        let page = format!("## Not graded\n{}", markdown::fence(why));
        self.write_reports(student, &format!("{report:#}\n"), &page)?;
        Ok(Mark {
            student: student.name.clone(),
            standing: Standing::Error(why.lines().next().unwrap_or_default().to_owned()),
            commit: None,
            katas: Vec::new(),
        })
    }

    fn write_reports(&self, student: &Student, json: &str, page: &str) -> Result<()> {
        let stem = &student.file_stem;
        let page = format!("# {}\n\n{page}", markdown::escape(&student.name));
        files::write(&self.reports.join(format!("{stem}.json")), json)?;
        files::write(&self.reports.join(format!("{stem}.md")), page)?;
        Ok(())
    }

    /// A checkout's commit, unless its kata sources have changed since then.
    fn matching_commit(&self, checkout: &Folder) -> Option<String> {
        let git_dir = Some(checkout.0.join(".git")).filter(|path| path.exists())?;
        let repository = Repository::open(self.builder.scratch().ok()?, git_dir);
        let id = repository.commit_id("HEAD").ok()?;
        let commit = repository.commit(&id).ok()?;
        let take = |tree: &dyn Tree, kata: &Kata| Submission::take(tree, &kata.spec.name).ok();
        self.katas
            .iter()
            .all(|kata| take(&commit, kata) == take(checkout, kata))
            .then_some(id)
    }

    fn grade(&self, student: &Student) -> Result<Graded> {
        let grade = |tree: &dyn Tree| self.originals.grade(self.builder, self.katas, tree);
        let source = match &student.work {
            Work::Nowhere(why) => bail!("{why}\nhelp: correct this student's row in the roster"),
            Work::Checkout(folder) if self.deadline.is_none() && student.reference.is_none() => {
                ensure!(
                    folder.is_dir(),
                    "{} is not a folder\nhelp: restore it",
                    folder.display()
                );
                let tree = Folder(folder.clone());
                let commit = self.matching_commit(&tree);
                return Ok(Graded {
                    report: grade(&tree)?,
                    commit,
                    has_late_work: false,
                });
            }
            Work::Checkout(folder) => folder.display().to_string(),
            Work::Repository(source) => source.clone(),
        };
        let repository = Repository::new(self.builder.scratch()?, Vec::new())?;
        let history = if self.deadline.is_some() {
            History::Whole
        } else {
            History::Tip
        };
        let tip = repository.fetch(
            &source,
            student.reference.as_deref().unwrap_or("HEAD"),
            history,
        )?;
        let commit = match self.deadline {
            Some(deadline) => repository.last_commit_by(&tip, deadline)?,
            None => Some(tip.clone()),
        };
        let report = match &commit {
            Some(commit) => grade(&repository.commit(commit)?)?,
            None => grade(&Nothing)?,
        };
        Ok(Graded {
            report,
            has_late_work: commit != Some(tip),
            commit,
        })
    }
}
