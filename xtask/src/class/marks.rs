//! One student's mark, as data.

use kata_harness::grading::report::KataReport;
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::render::english;
use serde::{Deserialize, Serialize};

/// One student's result.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub student: String,
    pub standing: Standing,
    /// The commit that was graded.
    pub commit: Option<String>,
    /// One for each kata. None if we could not grade, which must never read as zero.
    pub katas: Vec<KataMark>,
}

/// What became of a student's work.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Graded,
    /// It was graded as it stood at the deadline, and there are later commits.
    GradedWithLateWork,
    /// It was graded, and another branch has work on a kata that earned nothing.
    GradedWithOtherBranch,
    NoSources,
    NothingOnTime,
    /// Why we could not grade.
    Error(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct KataMark {
    pub name: String,
    pub score: u32,
    pub status: Status,
    /// The first verdict that is worse than a wrong answer.
    pub trouble: Option<Verdict>,
    /// Whether each group passed, in order.
    pub groups_passed: Vec<bool>,
    /// The id of the known mistake.
    pub mistake: Option<String>,
}

impl Mark {
    /// `None` if we could not grade.
    pub fn total(&self) -> Option<u32> {
        match self.standing {
            Standing::Error(_) => None,
            _ => Some(self.katas.iter().map(|kata| kata.score).sum()),
        }
    }

    pub fn kata(&self, name: &str) -> Option<&KataMark> {
        self.katas.iter().find(|kata| kata.name == name)
    }

    /// Whether there was work, and we could grade it.
    pub fn is_graded(&self) -> bool {
        matches!(
            self.standing,
            Standing::Graded | Standing::GradedWithLateWork | Standing::GradedWithOtherBranch
        )
    }

    /// The gradebook's `status`, which names whatever cost points other than wrong answers.
    pub fn status(&self) -> String {
        let mut notes = match &self.standing {
            Standing::Graded => Vec::new(),
            Standing::GradedWithLateWork => vec!["late commits ignored".to_owned()],
            Standing::GradedWithOtherBranch => vec!["work on another branch ignored".to_owned()],
            Standing::NoSources => return "missing: no kata sources under crates/".to_owned(),
            Standing::NothingOnTime => return "missing: no commit before the deadline".to_owned(),
            Standing::Error(why) => return format!("error: {why}"),
        };
        notes.extend(self.katas.iter().filter_map(KataMark::note));
        if notes.is_empty() {
            "graded".to_owned()
        } else {
            format!("graded: {}", notes.join(", "))
        }
    }
}

impl KataMark {
    pub fn of(report: &KataReport) -> Self {
        let failed = report.cases().filter(|found| found.case.failure.is_some());
        let mut verdicts = failed.map(|found| found.case.verdict);
        Self {
            name: report.name().to_owned(),
            score: report.score,
            status: report.status,
            trouble: verdicts.find(|verdict| *verdict != Verdict::WrongAnswer),
            groups_passed: report.groups.iter().map(|group| group.passed).collect(),
            mistake: report.mistake.as_ref().map(|mistake| mistake.id.clone()),
        }
    }

    fn note(&self) -> Option<String> {
        let what = match self.status {
            Status::Passed => return None,
            Status::Failed => english::verdict(self.trouble?),
            Status::NotStarted | Status::CompileError | Status::Missing => {
                english::status(self.status)
            }
        };
        Some(format!("{} {what}", self.name))
    }
}
