//! The formats of a report, and the file that `grade --output` names.
//!
//! Whoever reads that file may never see the exit code, so it must not keep an earlier score.

use std::path::PathBuf;

use anyhow::Result;
use kata_harness::model::language::Language;
use kata_harness::render::not_graded::NotGraded;
use kata_harness::support::error::{Error, Problem};
use kata_harness::support::files;

use crate::output::{Exit, tell};

const UNFINISHED: &str = "grading is still running, or was stopped before it finished\n\
                          help: wait for it, or grade again";

/// How a report is written.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Markdown,
    Github,
    Junit,
    Gradescope,
    Classroom50,
}

/// Where a report is to go.
pub struct ReportFile {
    pub path: PathBuf,
    pub format: Format,
    pub language: Language,
    /// The folder of the hidden cases, which the file must not quote.
    pub hidden: Option<PathBuf>,
}

impl ReportFile {
    /// Runs `grade`, which writes the file. If that fails or is killed, the file says so.
    pub fn guard(&self, grade: impl FnOnce() -> Result<Exit>) -> Result<Exit> {
        // A link may lead to a stream, as /dev/stdout does, and that takes only one report.
        if self.path.symlink_metadata().is_ok_and(|old| old.is_file()) {
            self.write(UNFINISHED)?;
        }
        let error = match grade() {
            Ok(exit) => return Ok(exit),
            Err(error) => error,
        };
        if let Err(unwritten) = self.write(&self.without_secrets(&error))
            && unwritten.to_string() != error.to_string()
        {
            tell(&format!("error: {unwritten}"));
        }
        Err(error)
    }

    fn write(&self, why: &str) -> Result<()> {
        let not_graded = NotGraded::new(why, self.language);
        let text = match self.format {
            Format::Text => not_graded.text(),
            Format::Json => not_graded.json(),
            Format::Markdown => not_graded.markdown(),
            Format::Github => not_graded.github(),
            Format::Junit => not_graded.junit(),
            Format::Gradescope => not_graded.gradescope(),
            Format::Classroom50 => not_graded.classroom50(),
        };
        Ok(files::write(&self.path, text)?)
    }

    /// The problems of a case file quote its cases, and students read this file.
    fn without_secrets(&self, error: &anyhow::Error) -> String {
        if let Some(hidden) = &self.hidden
            && let Some(Error::Problems(_)) = error.downcast_ref()
        {
            let what = format!(
                "the course's cases, or the hidden ones in {}, cannot be loaded",
                hidden.display()
            );
            let help = "tell your instructor; the details are on the grader's standard error";
            return Problem::new(what, help).to_string();
        }
        format!("{error:#}")
    }
}
