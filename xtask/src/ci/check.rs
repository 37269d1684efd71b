//! Decides whether a commit is green. This is all that passes from the job that runs student code
//! to the job that may write.

use kata_harness::grading::report::Report;
use kata_harness::model::verdict::Status;
use kata_harness::render::markdown;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Check {
    /// The commit that was graded.
    pub commit: String,
    pub state: State,
    /// One line, with none of the student's text.
    pub description: String,
    /// The report, if there is one.
    pub markdown: Option<String>,
}

/// A commit status, in GitHub's words.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Success,
    Failure,
    Error,
}

impl Check {
    /// Green when a kata is started and every started kata passes. Starting none is red only for
    /// a pull request that `changes_a_kata`: a push to a fresh copy is no failure.
    pub fn of(commit: String, report: &Report, changes_a_kata: bool) -> Self {
        // A kata can be missing because it was added to the course after the student's fork.
        let statuses = report.katas.iter().map(|kata| kata.status);
        let started = statuses
            .clone()
            .filter(|status| !matches!(status, Status::NotStarted | Status::Missing))
            .count();
        let passed = statuses.filter(|status| *status == Status::Passed).count();
        let green = if started == 0 {
            !changes_a_kata
        } else {
            passed == started
        };
        let progress = match started {
            0 => "no kata is started".to_owned(),
            _ => format!("{passed} of {started} started katas passed"),
        };
        Self {
            commit,
            state: if green {
                State::Success
            } else {
                State::Failure
            },
            description: format!("{}/{} points, {progress}", report.score, report.max_score),
            markdown: Some(markdown::render(report)),
        }
    }

    /// For a pull request that changes no kata.
    pub fn untouched(commit: String) -> Self {
        let description = "No kata was changed, so there is nothing to grade".to_owned();
        Self {
            commit,
            state: State::Success,
            description,
            markdown: None,
        }
    }

    /// For when the grader itself failed. That is never a score.
    pub fn error(commit: String) -> Self {
        let description =
            "The grader could not run. This is not a score; tell your instructor".to_owned();
        Self {
            commit,
            state: State::Error,
            description,
            markdown: None,
        }
    }
}
