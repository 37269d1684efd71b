//! Writes one student's reports, and keeps only the little that the gradebook and summary need.

use std::path::{Path, PathBuf};

use kata_harness::model::language::{Language, Prose};
use kata_harness::render::phrase::Phrase;
use kata_harness::render::{json, markdown};
use kata_harness::support::error::{Error, Result};
use kata_harness::support::{files, text};

use super::marks::{KataMark, Mark, Standing};
use super::roster::Student;
use super::sources;
use super::work::Graded;
use crate::deadline::Deadline;
use crate::git::without_credentials;
use crate::note::Note;

/// What is the same for every student.
pub struct Marker<'a> {
    /// The top of the results.
    pub out: &'a Path,
    /// The folder for the reports.
    pub reports: PathBuf,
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
    pub fn record(&self, student: &Student, mut graded: Graded) -> Attempt {
        let notes = graded.report.notes.clone();
        graded.report.notes.splice(..0, graded.why.drain(..));
        let written = self.write_work(student, &graded);
        let katas = graded.report.katas.iter().zip(&graded.submissions);
        Attempt {
            mark: Mark {
                student: student.name.clone(),
                standing: graded.standing(),
                katas: katas.map(|(kata, work)| KataMark::of(kata, work)).collect(),
                commit: graded.commit,
                timing: graded.timing,
                adjusted: None,
            },
            notes,
            met_shortage: written.as_ref().is_err_and(Error::is_shortage),
            written,
        }
    }

    pub fn record_error(&self, student: &Student, error: &Error) -> Attempt {
        let why = text::printable(&without_credentials(&error.to_string()));
        let standing = Standing::Error(first_line(error));
        Attempt {
            met_shortage: error.is_shortage(),
            ..self.record_no_score(student, standing, &Prose::english(why))
        }
    }

    pub fn record_not_due(&self, student: &Student, deadline: &Deadline) -> Attempt {
        let standing = Standing::NotDue(deadline.to_string());
        self.record_no_score(student, standing, &Note::NotDue { deadline }.words())
    }

    fn record_no_score(&self, student: &Student, standing: Standing, why: &Prose) -> Attempt {
        let error = &why.english;
        let report = serde_json::json!({ "format": json::FORMAT, "score": null, "error": error });
        let page = format!(
            "## {}\n{}",
            Phrase::NotGraded.say(self.language),
            markdown::fence(why.get(self.language))
        );
        Attempt {
            mark: Mark::without_work(&student.name, standing),
            notes: Vec::new(),
            written: self.write_reports(student, &format!("{report:#}\n"), &page),
            met_shortage: false,
        }
    }

    fn write_work(&self, student: &Student, graded: &Graded) -> Result<()> {
        let mut page = markdown::render(&graded.report, self.language);
        if let Some(commit) = &graded.commit {
            page = format!("Commit {commit}\n\n{page}");
        }
        self.write_reports(student, &json::render(&graded.report), &page)?;
        for (report, work) in graded.report.katas.iter().zip(&graded.submissions) {
            sources::write(self.out, &student.file_stem, report, work)?;
        }
        Ok(())
    }

    fn write_reports(&self, student: &Student, json: &str, page: &str) -> Result<()> {
        let stem = &student.file_stem;
        let page = format!("# {}\n\n{page}", markdown::escape(&student.name));
        files::write(&self.reports.join(format!("{stem}.json")), json)?;
        files::write(&self.reports.join(format!("{stem}.md")), page)?;
        Ok(())
    }
}

/// An error's cause, as a gradebook may show it.
pub fn first_line(error: &Error) -> String {
    let why = text::printable(&without_credentials(&error.to_string()));
    why.lines().next().unwrap_or_default().to_owned()
}
