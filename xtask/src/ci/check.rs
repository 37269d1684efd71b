//! Decides whether a commit is green. This is all that passes from the job that runs student code
//! to the job that may write.

use base64::prelude::{BASE64_STANDARD, Engine};
use kata_harness::grading::report::Report;
use kata_harness::model::language::Language;
use kata_harness::model::verdict::Status;
use kata_harness::render::markdown;
use kata_harness::render::phrase::Phrase;

pub struct Check {
    pub state: State,
    /// One line, with none of the student's text.
    pub description: String,
    /// The report, if there is one.
    pub markdown: Option<String>,
}

/// A commit status. `report.py` sets the third, `error`, when it gets no verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Success,
    Failure,
}

impl Check {
    /// Green when a kata is started and every started kata passes. Starting none is red only for
    /// a pull request that `changes_a_kata`: a push to a fresh copy is no failure.
    pub fn of(report: &Report, changes_a_kata: bool, language: Language) -> Self {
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
            state: if green {
                State::Success
            } else {
                State::Failure
            },
            description: format!("{}, {progress}", points.localize(language)),
            markdown: Some(markdown::render(report, language)),
        }
    }

    /// For a pull request that changes no kata.
    pub fn untouched(language: Language) -> Self {
        let description = match language {
            Language::English => "No kata was changed, so there is nothing to grade",
            Language::Spanish => "No cambia ninguna kata, así que no hay nada que corregir",
        };
        Self {
            state: State::Success,
            description: description.to_owned(),
            markdown: None,
        }
    }

    /// As a job's output: a line for the state, one for the description, and then the report.
    ///
    /// base64 makes that one line, in which the runner finds no command or secret. It reaches the
    /// next job in an environment variable, which holds 128 KiB: too little for a report as JSON.
    pub fn encode(&self) -> String {
        let state = match self.state {
            State::Success => "success",
            State::Failure => "failure",
        };
        let report = self.markdown.as_deref().unwrap_or_default();
        BASE64_STANDARD.encode(format!("{state}\n{}\n{report}", self.description))
    }
}
