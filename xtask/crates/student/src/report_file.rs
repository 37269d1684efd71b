//! The formats of a report, and the file that `grade --output` names.
//!
//! Whoever reads that file may never see the exit code, so it must not keep an earlier score.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_harness::course::{Course, layout};
use kata_harness::model::language::Language;
use kata_harness::render::not_graded::NotGraded;
use kata_harness::support::digest::Digest;
use kata_harness::support::error::{Error, Problem};
use kata_harness::support::files;
use kata_harness::support::ledger::{self, Backups, Ledger};

use kata_harness::output::{Exit, note_backups, print_stderr};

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
    /// `None` if there is no course, which is then the error to report.
    pub course: Option<Course>,
}

/// Reads the path of `--output`. A file that grading reads would be replaced before it is graded.
pub fn parse_path(text: &str) -> Result<PathBuf, &'static str> {
    if layout::has_extension(text, &["rs", "toml", "yaml", "yml"]) {
        return Err("the report would replace that file\nhelp: name a file such as report.txt");
    }
    Ok(text.into())
}

/// Writes a report. The course's cache remembers it, so that the next may replace it with no backup.
pub fn write(course: Option<&Course>, path: &Path, report: &str) -> Result<()> {
    let path = std::path::absolute(path).map_err(Error::io("write", path))?;
    let folder = path.parent().unwrap_or(&path);
    let record = course.map(|course| {
        let name = Digest::of([path.as_os_str().as_encoded_bytes()]);
        course.cache_folder().join("reports").join(name.as_str())
    });
    let digests = record.as_deref().map(ledger::load).unwrap_or_default();
    let ledger = Ledger::new(folder, digests, Backups::labelled(folder, "backup"));
    ledger.write(&files::name(&path), report)?;
    note_backups(&ledger);
    if let Some(record) = record {
        // The report is good even if it cannot be remembered.
        let _ = ledger.save(&record);
    }
    Ok(())
}

impl ReportFile {
    /// Runs `grade`, which writes the file. If that fails or is killed, the file says so.
    pub fn guard(&self, grade: impl FnOnce() -> Result<Exit>) -> Result<Exit> {
        // A symlink may lead to a stream, as /dev/stdout does, and that takes only one report.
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
            print_stderr(&format!("error: {unwritten}"));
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
        write(self.course.as_ref(), &self.path, &text)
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
        match error.downcast_ref::<Error>() {
            Some(error @ Error::Hidden(_)) => error.for_students(),
            _ => format!("{error:#}"),
        }
    }
}
