//! Grades one student, and keeps only the little that the gradebook and the summary need.

use std::fmt;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use kata_harness::build::Builder;
use kata_harness::course::Kata;
use kata_harness::render::{self, markdown};
use kata_harness::report::{KataReport, Report, Status, Verdict};
use kata_harness::submission::{Folder, Kind, Submission, Tree};
use kata_harness::{files, text};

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

/// One student's result.
pub struct Mark {
    /// One for each kata. `None` if we could not grade, which must never read as zero.
    pub katas: Option<Vec<KataMark>>,
    pub status: Standing,
    pub commit: Option<String>,
}

/// What became of a student's work, as the gradebook's `status` column tells it.
pub enum Standing {
    /// With whatever cost points, other than plain wrong answers.
    Graded(Vec<String>),
    /// Why there was nothing to grade.
    Missing(&'static str),
    /// Why we could not grade.
    Error(String),
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Graded(troubles) if troubles.is_empty() => f.write_str("graded"),
            Self::Graded(troubles) => write!(f, "graded: {}", troubles.join(", ")),
            Self::Missing(why) => write!(f, "missing: {why}"),
            Self::Error(why) => write!(f, "error: {why}"),
        }
    }
}

pub struct KataMark {
    pub score: u32,
    pub groups_passed: Vec<bool>,
    /// The id of the known mistake.
    pub mistake: Option<String>,
}

impl Mark {
    pub fn total(&self) -> Option<u32> {
        Some(self.katas.as_ref()?.iter().map(|kata| kata.score).sum())
    }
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
    fn entries(&self, _: &str) -> kata_harness::error::Result<Vec<(String, Kind)>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &[&str]) -> kata_harness::error::Result<Vec<Vec<u8>>> {
        Ok(Vec::new())
    }
}

impl Marker<'_> {
    /// Grades a student and writes their reports. Only failing to write is an error.
    pub fn mark(&self, student: &Student) -> Result<Mark> {
        let (mark, json, page) = match self.grade(student) {
            Ok(Graded {
                report,
                commit,
                has_late_work,
            }) => {
                let status = match (has_late_work, &commit) {
                    (true, None) => Standing::Missing("no commit before the deadline"),
                    _ => status(&report, has_late_work),
                };
                let katas = Some(report.katas.iter().map(kata_mark).collect());
                (
                    Mark {
                        katas,
                        status,
                        commit,
                    },
                    render::json(&report),
                    markdown::render(&report),
                )
            }
            Err(error) => {
                let why = text::printable(&format!("{error:#}"));
                let status = Standing::Error(why.lines().next().unwrap_or_default().to_owned());
                let json = serde_json::json!({ "format": 1, "score": null, "error": why });
                let page = format!("## Not graded\n{}", markdown::fence(&why));
                (
                    Mark {
                        katas: None,
                        status,
                        commit: None,
                    },
                    format!("{json:#}\n"),
                    page,
                )
            }
        };
        let commit = mark
            .commit
            .as_ref()
            .map(|id| format!("Commit {id}\n\n"))
            .unwrap_or_default();
        let page = format!("# {}\n\n{commit}{page}", markdown::escape(&student.name));
        files::write(
            &self.reports.join(format!("{}.json", student.file_stem)),
            json,
        )?;
        files::write(
            &self.reports.join(format!("{}.md", student.file_stem)),
            page,
        )?;
        Ok(mark)
    }

    /// A checkout's commit, unless its kata sources have changed since then.
    fn matching_commit(&self, checkout: &Folder) -> Option<String> {
        let git_dir = Some(checkout.0.join(".git")).filter(|it| it.exists())?;
        let repository = Repository::open(self.builder.scratch().ok()?, git_dir);
        let id = repository.commit_id("HEAD").ok()?;
        let commit = repository.commit(&id).ok()?;
        let take = |tree: &dyn Tree, kata: &Kata| Submission::take(tree, &kata.spec).ok();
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

fn kata_mark(kata: &KataReport) -> KataMark {
    KataMark {
        score: kata.score,
        groups_passed: kata.groups.iter().map(|group| group.passed).collect(),
        mistake: kata.mistake.as_ref().map(|mistake| mistake.id.clone()),
    }
}

fn status(report: &Report, has_late_work: bool) -> Standing {
    if report
        .katas
        .iter()
        .all(|kata| kata.status == Status::Missing)
    {
        return Standing::Missing("no kata sources under crates/");
    }
    let trouble = |kata: &KataReport| {
        let what = match kata.status {
            Status::Passed => return None,
            Status::NotStarted | Status::CompileError | Status::Missing => kata.status.to_string(),
            Status::Failed => {
                let failures = kata.cases().filter(|(_, case)| case.failure.is_some());
                failures
                    .map(|(_, it)| it.verdict)
                    .find(|it| *it != Verdict::WrongAnswer)?
                    .to_string()
            }
        };
        Some(format!("{} {what}", kata.name))
    };
    let late = has_late_work.then(|| "late commits ignored".to_owned());
    Standing::Graded(
        late.into_iter()
            .chain(report.katas.iter().filter_map(trouble))
            .collect(),
    )
}
