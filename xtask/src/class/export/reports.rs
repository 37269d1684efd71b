//! Writes one student's reports, and keeps only the little that the gradebook and summary need.

use std::collections::HashSet;

use kata_harness::model::language::{Language, LocalizedText};
use kata_harness::render::phrase::Phrase;
use kata_harness::render::{json, markdown};
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::{Error, Result};
use kata_harness::support::ledger::Ledger;
use kata_harness::support::text;

use super::results::REPORTS;
use super::{opening, sources};
use crate::class::choose::graded::Graded;
use crate::class::mark::{ByHand, KataMark, Mark, SubmissionStatus};
use crate::class::roster::Student;
use crate::deadline::Deadline;
use crate::git::without_credentials;
use crate::note::Note;

/// What is the same for every student.
pub struct ReportWriter<'a> {
    /// The top of the results, which has `sources/`.
    pub top: &'a Ledger,
    /// The folder that has `reports/`. In a term, that is the assignment's.
    pub folder: &'a Ledger,
    /// The language of the reports that students read.
    pub language: Language,
    /// The labels of those whose sources are there already, under a partner's name.
    pub partners: &'a HashSet<&'a str>,
}

/// What came of one try at marking a student.
pub struct Attempt {
    pub mark: Mark,
    /// How their work was found, if that is worth telling.
    pub notes: Vec<LocalizedText>,
    /// Whether their reports were written.
    pub written: Result<()>,
    /// Whether the machine ran short of something, so that another try may do better.
    pub met_shortage: bool,
}

impl ReportWriter<'_> {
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
                by_hand: ByHand::default(),
                evidence: graded.evidence,
            },
            notes,
            met_shortage: written.as_ref().is_err_and(Error::is_shortage),
            written,
        }
    }

    pub fn record_error(&self, student: &Student, error: &Error) -> Attempt {
        let why = text::printable(&without_credentials(&error.for_students()));
        let standing = SubmissionStatus::Error(first_line(error));
        let details =
            matches!(error, Error::Hidden(_)).then(|| LocalizedText::english(error.to_string()));
        Attempt {
            notes: Vec::from_iter(details),
            met_shortage: error.is_shortage(),
            ..self.record_no_score(student, standing, &LocalizedText::english(why))
        }
    }

    pub fn record_not_due(&self, student: &Student, deadline: &Deadline) -> Attempt {
        let standing = SubmissionStatus::NotDue(deadline.to_string());
        self.record_no_score(student, standing, &Note::NotDue { deadline }.words())
    }

    fn record_no_score(
        &self,
        student: &Student,
        standing: SubmissionStatus,
        why: &LocalizedText,
    ) -> Attempt {
        let error = &why.english;
        let report = serde_json::json!({ "format": json::FORMAT, "score": null, "error": error });
        let page = format!(
            "## {}\n{}",
            Phrase::NotGraded.localize(self.language),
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
            let is_a_copy = self.partners.contains(student.label.as_str());
            let work = if is_a_copy {
                &Submission::Missing
            } else {
                work
            };
            sources::write(self.top, &student.file_stem, report, work)?;
            for former in &student.former {
                sources::write(self.top, &former.file_stem, report, &Submission::Missing)?;
            }
        }
        Ok(())
    }

    fn write_reports(&self, student: &Student, json: &str, page: &str) -> Result<()> {
        let stem = &student.file_stem;
        let page = format!("# {}\n\n{page}", markdown::escape(&student.name));
        self.write_unless_same(
            &format!("{REPORTS}{stem}.json"),
            json,
            opening::body_of_json,
        )?;
        self.write_unless_same(&format!("{REPORTS}{stem}.md"), &page, opening::body_of_page)
    }

    /// A report that has the same `body` keeps its opening, which is brought up to date later.
    fn write_unless_same(
        &self,
        name: &str,
        text: &str,
        body: fn(&str) -> Option<&str>,
    ) -> Result<()> {
        match self.folder.read(name)? {
            Some(old) if body(&String::from_utf8_lossy(&old)) == body(text) => Ok(()),
            _ => self.folder.write(name, text),
        }
    }
}

/// An error's cause, as a gradebook may show it.
pub fn first_line(error: &Error) -> String {
    let why = text::printable(&without_credentials(&error.for_students()));
    why.lines().next().unwrap_or_default().to_owned()
}
