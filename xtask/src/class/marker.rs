//! Grades one student, and keeps only the little that the gradebook and the summary need.

use std::path::Path;

use kata_harness::model::language::{Language, Prose};
use kata_harness::render::phrase::Phrase;
use kata_harness::render::{json, markdown};
use kata_harness::support::error::{Error, Result};
use kata_harness::support::{files, text};

use super::marks::{KataMark, Mark, Standing};
use super::roster::Student;
use super::turns::Turn;
use super::work::{self, Graded};
use crate::checkout::Grader;
use crate::git::without_credentials;

/// What is the same for every student.
pub struct Marker<'a> {
    pub grader: &'a Grader<'a>,
    /// In Unix seconds.
    pub deadline: Option<u64>,
    /// The folder for the reports.
    pub reports: &'a Path,
    /// The language of the reports that students read.
    pub language: Language,
}

/// What came of one try at marking a student.
pub struct Attempt {
    pub mark: Mark,
    /// How their work was found, if that is worth telling.
    pub notes: Vec<Prose>,
    /// Whether their reports were written.
    pub written: Result<()>,
    /// Whether the machine ran short of something, so that another try may do better.
    pub met_shortage: bool,
}

impl Marker<'_> {
    /// Grades a student and writes their reports.
    pub fn mark(&self, student: &Student, turn: &Turn) -> Attempt {
        match work::grade(self.grader, student, self.deadline, turn) {
            Ok(graded) => self.record(student, graded),
            Err(error) => self.record_error(student, &error),
        }
    }

    fn record(&self, student: &Student, graded: Graded) -> Attempt {
        let mut page = markdown::render(&graded.report, self.language);
        if let Some(commit) = &graded.commit {
            page = format!("Commit {commit}\n\n{page}");
        }
        let written = self.write_reports(student, &json::render(&graded.report), &page);
        Attempt {
            mark: Mark {
                student: student.name.clone(),
                standing: graded.standing(),
                commit: graded.commit,
                katas: graded.report.katas.iter().map(KataMark::of).collect(),
            },
            notes: graded.report.notes,
            met_shortage: written.as_ref().is_err_and(Error::is_shortage),
            written,
        }
    }

    fn record_error(&self, student: &Student, error: &Error) -> Attempt {
        let why = text::printable(&without_credentials(&error.to_string()));
        let report = serde_json::json!({ "format": json::FORMAT, "score": null, "error": why });
        let page = format!(
            "## {}\n{}",
            Phrase::NotGraded.say(self.language),
            markdown::fence(&why)
        );
        Attempt {
            mark: Mark {
                student: student.name.clone(),
                standing: Standing::Error(why.lines().next().unwrap_or_default().to_owned()),
                commit: None,
                katas: Vec::new(),
            },
            notes: Vec::new(),
            written: self.write_reports(student, &format!("{report:#}\n"), &page),
            met_shortage: error.is_shortage(),
        }
    }

    fn write_reports(&self, student: &Student, json: &str, page: &str) -> Result<()> {
        let stem = &student.file_stem;
        let page = format!("# {}\n\n{page}", markdown::escape(&student.name));
        files::write(&self.reports.join(format!("{stem}.json")), json)?;
        files::write(&self.reports.join(format!("{stem}.md")), page)?;
        Ok(())
    }
}
