//! Decides whether a commit is green. This is all that passes from the job that runs student code
//! to the job that may write.

use kata_harness::grading::report::Report;
use kata_harness::model::language::Language;
use kata_harness::model::verdict::Status;
use kata_harness::render::markdown;
use kata_harness::render::phrase::Phrase;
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
    pub fn of(commit: String, report: &Report, changes_a_kata: bool, language: Language) -> Self {
        // A kata can be missing because it was added to the course after the student's fork.
        let statuses = report.katas.iter().map(|kata| kata.status);
        let started = statuses
            .clone()
            .filter(|status| status.is_started())
            .count();
        let passed = statuses.filter(|status| *status == Status::Passed).count();
        let green = if started == 0 {
            !changes_a_kata
        } else {
            passed == started
        };
        let progress = match (language, started) {
            (Language::English, 0) => "no kata is started".to_owned(),
            (Language::English, _) => format!("{passed} of {started} started katas passed"),
            (Language::Spanish, 0) => "no hay ninguna kata empezada".to_owned(),
            (Language::Spanish, _) => {
                format!("{passed} de {started} katas empezadas están superadas")
            }
        };
        let points = Phrase::Points {
            score: report.score,
            most: report.max_score,
        };
        Self {
            commit,
            state: if green {
                State::Success
            } else {
                State::Failure
            },
            description: format!("{}, {progress}", points.say(language)),
            markdown: Some(markdown::render(report, language)),
        }
    }

    /// For a pull request that changes no kata.
    pub fn untouched(commit: String, language: Language) -> Self {
        let description = match language {
            Language::English => "No kata was changed, so there is nothing to grade",
            Language::Spanish => "No cambia ninguna kata, así que no hay nada que corregir",
        };
        Self {
            commit,
            state: State::Success,
            description: description.to_owned(),
            markdown: None,
        }
    }

    /// For when the grader itself failed. That is never a score.
    pub fn error(commit: String, language: Language) -> Self {
        let description = match language {
            Language::English => {
                "The grader could not run. This is not a score; tell your instructor"
            }
            Language::Spanish => {
                "El corrector no pudo ejecutarse. Esto no es una nota; avisa a tu docente"
            }
        };
        Self {
            commit,
            state: State::Error,
            description: description.to_owned(),
            markdown: None,
        }
    }
}
