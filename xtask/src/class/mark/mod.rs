//! One student's mark, as data.

pub mod evidence;
pub mod gradebook;
pub mod score;
pub mod store;
pub mod unnamed;

use kata_harness::grading::report::KataReport;
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::render::english;
use kata_harness::solution::submission::Submission;
use kata_harness::support::text::count;
use serde::{Deserialize, Serialize};

use evidence::{Evidence, Held};
use score::{Addition, Points, Score};
use unnamed::Unnamed;

/// The first word of the status of work that got a mark.
const GRADED: &str = "graded";
const HELD: &str = "held";

/// One student's result.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub student: String,
    pub standing: SubmissionStatus,
    /// The commit that was graded.
    pub commit: Option<String>,
    /// One for each kata. Empty if we could not grade, which must never read as zero.
    pub katas: Vec<KataMark>,
    #[serde(default)]
    pub timing: Timing,
    /// What the teacher has put in the place of the total.
    pub adjusted: Option<Score>,
    #[serde(default)]
    pub by_hand: ByHand,
    #[serde(default)]
    pub evidence: Evidence,
}

/// What the teacher adds to a mark.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ByHand {
    pub added: Option<Addition>,
    /// For the student to read.
    pub comments: Vec<String>,
    /// Whether the assignment has points that the teacher has yet to give this student.
    pub is_awaited: bool,
}

/// What an assignment's deadline did to a mark.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Timing {
    pub late_days: u32,
    /// How many of those cost nothing.
    #[serde(default)]
    pub free_days: u32,
    /// How many free days are left after it, if the course gives any.
    pub free_days_left: Option<u32>,
    pub penalty: u32,
    pub flags: Vec<Flag>,
    /// Whether the assignment is not due yet, so that this only shows how far the student is.
    pub is_preview: bool,
}

/// Something that the teacher should look into. None of these changes a mark.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flag {
    /// This commit may have been backdated.
    OlderThanParent(String),
    /// In what an earlier release saved: this commit may have lost its date in an honest rebase.
    CommittedLate(String),
    /// The work is a plain folder.
    NoDates,
    /// Why there was no way to look for newer work than what is saved.
    Unfetched(String),
    /// The roster no longer names what an earlier release collected the work from.
    OtherSource,
}

/// What became of a student's work.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SubmissionStatus {
    Graded,
    /// It was graded as it stood at the deadline, and there are later commits.
    GradedWithLateWork,
    /// An earlier release collected it, and passed over work on another branch.
    GradedWithOtherBranch,
    GradedWithLateWorkAndOtherBranch,
    NoSources,
    NothingOnTime,
    /// The student's deadline, which is still to come.
    NotDue(String),
    /// Only other students, or other assignments, have been graded so far.
    NotGradedYet,
    /// Why we could not grade.
    Error(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct KataMark {
    pub name: String,
    pub score: u32,
    pub status: Status,
    /// The first verdict that is worse than a wrong answer.
    pub call_failure: Option<Verdict>,
    /// Whether each group passed, in order.
    pub groups_passed: Vec<bool>,
    /// The id of the known mistake.
    pub mistake: Option<String>,
    /// How it goes wrong, if that has no name.
    pub unnamed: Option<Unnamed>,
    /// What the teacher has put in the place of its score, in a course without assignments.
    pub adjusted: Option<Score>,
}

impl Mark {
    /// A mark without any work behind it.
    pub fn without_work(student: &str, standing: SubmissionStatus) -> Self {
        Self {
            student: student.to_owned(),
            standing,
            commit: None,
            katas: Vec::new(),
            timing: Timing::default(),
            adjusted: None,
            by_hand: ByHand::default(),
            evidence: Evidence::default(),
        }
    }

    /// After any penalty or adjustment.
    pub fn total(&self) -> Score {
        let points = match self.adjusted {
            Some(Score::Points(points)) => points,
            Some(other) => return other,
            None if self.katas.is_empty() || self.is_held() => return Score::Empty,
            None => self.earned().minus(self.timing.penalty),
        };
        Score::Points(points.plus(self.by_hand.added.unwrap_or_default()))
    }

    /// The sum of the katas' scores.
    pub fn earned(&self) -> Points {
        let scores = self.katas.iter().map(|kata| self.score_in(&kata.name));
        scores.filter_map(Score::points).sum()
    }

    /// What the gradebook has for one kata.
    pub fn score_in(&self, kata: &str) -> Score {
        match self.kata(kata) {
            Some(_) if self.doubts().any(|held| held.kata == kata) => Score::Empty,
            Some(kata) => kata.adjusted.unwrap_or(Score::Points(kata.score.into())),
            None => Score::Empty,
        }
    }

    /// What the teacher has yet to settle.
    pub fn doubts(&self) -> impl Iterator<Item = &Held> {
        let is_open = |held: &&Held| {
            self.adjusted.is_none()
                && self
                    .kata(&held.kata)
                    .is_some_and(|kata| kata.adjusted.is_none())
        };
        self.evidence.held.iter().filter(is_open)
    }

    /// Whether there is no total until the teacher has had their say.
    pub fn is_held(&self) -> bool {
        self.by_hand.is_awaited || self.doubts().next().is_some()
    }

    /// Whether there is any work that a teacher could read.
    pub fn has_work(&self) -> bool {
        self.katas.iter().any(|kata| kata.status.is_started()) || !self.evidence.held.is_empty()
    }

    /// Whether there should be a total, and we could not find it.
    pub fn is_an_error(&self) -> bool {
        matches!(self.standing, SubmissionStatus::Error(_)) && self.adjusted.is_none()
    }

    /// Whether it is too early for a total that counts.
    pub fn is_pending(&self) -> bool {
        (!self.has_report() || self.timing.is_preview) && self.adjusted.is_none()
    }

    pub fn has_report(&self) -> bool {
        !matches!(
            self.standing,
            SubmissionStatus::NotDue(_) | SubmissionStatus::NotGradedYet
        )
    }

    pub fn kata(&self, name: &str) -> Option<&KataMark> {
        self.katas.iter().find(|kata| kata.name == name)
    }

    /// Whether there was no work, we could not grade it, or its dates are in doubt.
    pub fn needs_a_look(&self) -> bool {
        let has_no_mark = matches!(
            self.standing,
            SubmissionStatus::NoSources
                | SubmissionStatus::NothingOnTime
                | SubmissionStatus::Error(_)
        );
        self.adjusted.is_none() && !self.is_held() && (has_no_mark || !self.timing.flags.is_empty())
    }

    /// The gradebook's `status`, which names whatever cost points other than wrong answers.
    pub fn status(&self) -> String {
        let (word, notes) = self.words();
        if notes.is_empty() {
            word.to_owned()
        } else {
            format!("{word}: {}", notes.join(", "))
        }
    }

    /// What a term's `status` says of this mark: nothing, if it was simply graded.
    pub fn remark(&self) -> Option<String> {
        match self.words() {
            (GRADED, notes) if notes.is_empty() => None,
            (GRADED | HELD, notes) => Some(notes.join(", ")),
            _ => Some(self.status()),
        }
    }

    /// What its status starts with, and what that then says.
    fn words(&self) -> (&'static str, Vec<String>) {
        if self.is_held() {
            let mut reasons: Vec<String> = self.doubts().map(Held::reason).collect();
            reasons.extend(
                self.by_hand
                    .is_awaited
                    .then(|| "to mark by hand".to_owned()),
            );
            return (HELD, reasons);
        }
        let (mut word, mut notes) = self.standing.words();
        match self.adjusted {
            Some(Score::Excused) => return ("excused", Vec::new()),
            Some(_) => {
                word = GRADED;
                notes.insert(0, "adjusted".to_owned());
            }
            None if self
                .katas
                .iter()
                .any(|kata| matches!(kata.adjusted, Some(Score::Points(_)))) =>
            {
                word = GRADED;
                notes.insert(0, "adjusted".to_owned());
            }
            None => {}
        }
        notes.extend(self.timing.notes());
        if word == GRADED {
            notes.extend(self.katas.iter().filter_map(KataMark::note));
        }
        (word, notes)
    }
}

impl SubmissionStatus {
    /// What a status starts with, and what it then says.
    fn words(&self) -> (&'static str, Vec<String>) {
        let (word, note) = match self {
            Self::Graded => return (GRADED, Vec::new()),
            Self::NotGradedYet => return ("not graded yet", Vec::new()),
            Self::GradedWithLateWork => (GRADED, "late commits ignored"),
            Self::GradedWithOtherBranch => (GRADED, "work on another branch ignored"),
            Self::GradedWithLateWorkAndOtherBranch => {
                (GRADED, "late commits and work on another branch ignored")
            }
            Self::NoSources => ("missing", "no kata sources under crates/"),
            Self::NothingOnTime => ("missing", "no commit before the deadline"),
            Self::NotDue(deadline) => return ("not due", vec![format!("until {deadline}")]),
            Self::Error(why) => ("error", why.as_str()),
        };
        (word, vec![note.to_owned()])
    }
}

impl Timing {
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.is_preview {
            notes.push("not due yet".to_owned());
        }
        if self.late_days > 0 {
            notes.push(format!("{} late", count(self.late_days as usize, "day")));
        }
        if self.free_days > 0 {
            notes.push(format!(
                "{} used",
                count(self.free_days as usize, "free day")
            ));
        }
        for flag in &self.flags {
            notes.push(match flag {
                Flag::OlderThanParent(id) => format!("commit {id:.8} is older than its parent"),
                Flag::CommittedLate(id) => {
                    format!("commit {id:.8} was written on time but committed late")
                }
                Flag::NoDates => "not a git repository, so taken as on time".to_owned(),
                Flag::Unfetched(why) => format!("only the saved work counts ({why})"),
                Flag::OtherSource => {
                    "saved from another repository or ref (see --collect-again)".to_owned()
                }
            });
        }
        notes
    }
}

impl KataMark {
    pub fn of(report: &KataReport, submission: &Submission) -> Self {
        let failed = report.cases().filter(|found| found.case.failure.is_some());
        let mut verdicts = failed.map(|found| found.case.verdict);
        Self {
            name: report.name().to_owned(),
            score: report.score,
            status: report.status,
            call_failure: verdicts.find(|verdict| *verdict != Verdict::WrongAnswer),
            groups_passed: report.groups.iter().map(|group| group.passed).collect(),
            mistake: report.mistake.as_ref().map(|mistake| mistake.id.clone()),
            unnamed: Unnamed::of(report, submission),
            adjusted: None,
        }
    }

    fn note(&self) -> Option<String> {
        let what = match self.status {
            Status::Passed => return None,
            Status::Failed => english::verdict(self.call_failure?),
            Status::NotStarted | Status::CompileError | Status::Missing => {
                english::status(self.status)
            }
        };
        Some(format!("{} {what}", self.name))
    }
}
