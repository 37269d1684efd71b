//! `grade`: scores katas and reports in one of the formats.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_harness::course::{Course, misplaced_hidden_files};
use kata_harness::grading::grade::load_and_grade;
use kata_harness::grading::report::{KataReport, Report};
use kata_harness::model::verdict::Status;
use kata_harness::render;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::solution::submission::Submission;
use kata_harness::support::files;

use crate::output::{Exit, say, tell};
use crate::report_file::{Format, ReportFile};
use crate::which::{Secrets, WhichSolutions};

/// The arguments of `grade`.
#[derive(clap::Args)]
pub struct Args {
    /// The katas to grade [default: all]
    #[arg(value_name = "KATA")]
    katas: Vec<String>,
    /// How to write the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Write the report to FILE instead of the screen
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Exit with 0 at this share of the points or more, and with 1 below it
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    min_score: Option<f64>,
    /// Add clippy's advice, which is never scored
    #[arg(long)]
    lint: bool,
    /// Whose solutions to grade.
    #[command(flatten)]
    pub which: WhichSolutions,
    /// What those must not see.
    #[command(flatten)]
    pub secrets: Secrets,
}

impl Args {
    pub(crate) fn report_file(&self) -> Option<ReportFile> {
        Some(ReportFile {
            path: self.output.clone()?,
            format: self.format,
            hidden: self.secrets.hidden.clone(),
        })
    }
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    match text.trim().trim_end_matches('%').parse() {
        Ok(number @ 0.0..=100.0) => Ok(number),
        _ => Err("write a number from 0 to 100"),
    }
}

/// Grades the katas that `args` asks for.
pub fn report(course: &Course, args: &Args, trust: Trust) -> Result<Report> {
    args.which.check(course)?;
    let builder = Builder::new(course, trust)?;
    let compiler = builder.compiler_version()?;
    let hidden = args.secrets.hidden.as_deref();
    note_ungraded_files(course, &args.katas, hidden)?;
    let katas = course.for_each_kata(&args.katas, hidden, |name| {
        let submission = args.which.take(course, name)?;
        let mut report = load_and_grade(&builder, course, name, hidden, &submission)?;
        let has_run = matches!(report.status, Status::Passed | Status::Failed);
        if args.lint
            && has_run
            && let Submission::Found(sources) = &submission
        {
            report.lints = Some(builder.lint(&report.spec, sources)?);
        }
        Ok(report)
    })?;
    Ok(Report::new(compiler, katas))
}

/// Names what lies among the cases of the `typed` katas, or of all, and is not graded.
///
/// This stays out of the report, since students must not learn what is beside the hidden cases.
pub fn note_ungraded_files(course: &Course, typed: &[String], hidden: Option<&Path>) -> Result<()> {
    for kata in course.select(typed)? {
        for file in course.ungraded_files(kata, hidden)? {
            tell(&format!(
                "note: {file} is not graded; name it *.yaml, or remove it"
            ));
        }
    }
    if let Some(hidden) = hidden {
        for file in misplaced_hidden_files(hidden)? {
            tell(&format!(
                "note: {file} is not graded; move it into a folder named after its kata"
            ));
        }
    }
    Ok(())
}

/// Writes the report where and how `args` asks.
pub fn deliver(course: &Course, args: &Args, report: &Report) -> Result<Exit> {
    if args.output.is_some() {
        colored::control::set_override(false);
    }
    let text = match args.format {
        Format::Text => text(course, report, args),
        Format::Json => render::json::render(report),
        Format::Markdown => render::markdown::render(report),
        Format::Github => render::github::render(report),
        Format::Junit => render::junit::render(report),
        Format::Gradescope => render::gradescope::render(report),
    };
    match &args.output {
        Some(path) => files::write(path, text)?,
        None => say(&text)?,
    }
    Ok(Exit::success_if(is_good_enough(report, args)))
}

fn is_good_enough(report: &Report, args: &Args) -> bool {
    if let Some(least) = args.min_score {
        // The allowance keeps rounding from failing a score that is exactly on the line.
        return 100.0 * f64::from(report.score) + 1e-6 >= least * f64::from(report.max_score);
    }
    report.katas.iter().all(|kata| match kata.status {
        Status::Passed => true,
        Status::NotStarted => args.katas.is_empty(),
        Status::Failed | Status::CompileError | Status::Missing => false,
    })
}

fn text(course: &Course, report: &Report, args: &Args) -> String {
    let mut run = args.which.run_command(course);
    if args.which.submission.is_some() && args.secrets.sandbox.no_sandbox {
        run += " --no-sandbox";
    }
    let text = render::terminal::render(report, &run);
    // A failure already ends with what to do about it.
    let at_rest = |kata: &KataReport| matches!(kata.status, Status::Passed | Status::NotStarted);
    if !args.which.are_own() || !report.katas.iter().all(at_rest) {
        return text;
    }
    let next = match report
        .katas
        .iter()
        .find(|kata| kata.status == Status::NotStarted)
    {
        Some(kata) => format!(
            "read the task with `cargo xtask show {}`,\nthen open {}",
            kata.name(),
            kata.location
        ),
        None if report.katas.len() < course.names().len() => {
            "`cargo xtask list` shows which katas are left".to_owned()
        }
        None => "commit, push and open a pull request".to_owned(),
    };
    format!("{text}\nNext: {next}\n")
}
