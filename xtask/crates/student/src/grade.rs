//! `grade`: scores katas and reports in one of the formats.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_harness::course::Course;
use kata_harness::grading::grade;
use kata_harness::grading::report::{KataReport, Report};
use kata_harness::model::language::Language;
use kata_harness::model::verdict::Status;
use kata_harness::output::{Exit, print_stderr, print_stdout};
use kata_harness::render;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::solution::submission::Submission;

use crate::hand_in::Repository;
use crate::report_file::{self, Format, ReportFile};
use crate::which::{GradingFlags, WhichSolutions, note_near_miss};
use crate::words::Line;
use crate::{ending, progress};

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
    #[arg(long, value_name = "FILE", value_parser = report_file::parse_path)]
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
    pub grading: GradingFlags,
}

impl Args {
    /// The locale is that of whoever sits at the terminal, so it decides nothing that others read.
    pub fn language(&self, lang: Option<&str>) -> Result<Language> {
        Ok(match (self.format, &self.output) {
            (Format::Text, None) => Language::for_terminal(lang)?,
            _ => Language::for_reports(lang)?,
        })
    }

    /// The file that `--output` names. The course is looked for only if there is one.
    pub(crate) fn report_file(
        &self,
        lang: Option<&str>,
        course: impl FnOnce() -> Option<Course>,
    ) -> Option<ReportFile> {
        Some(ReportFile {
            path: self.output.clone()?,
            format: self.format,
            language: self.language(lang).unwrap_or_default(),
            course: course(),
            hidden: self.grading.hidden.clone(),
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
pub fn report(course: &Course, args: &Args, trust: Trust, language: Language) -> Result<Report> {
    args.which.check(course)?;
    let builder = Builder::new(course, trust)?;
    let compiler = builder.compiler_version()?;
    let hidden = args.grading.hidden.as_deref();
    note_ungraded_files(course, &args.katas, hidden)?;
    let mut katas = course.for_each_kata(&args.katas, hidden, |name| {
        let submission = args.which.take(course, name)?;
        let (kata, mut candidate) = grade::load(&builder, course, name, hidden, &submission)?;
        if io::stderr().is_terminal() {
            candidate.on_time_out = Some(Box::new(|first| {
                let heading = render::explain::kata(&first, "", language).heading;
                print_stderr(&format!(
                    "{heading}\n{}",
                    Line::StillGrading.localize(language)
                ));
            }));
        }
        let mut report = candidate.grade(&kata)?;
        if args.which.are_own() {
            note_near_miss(course, &mut report)?;
            progress::remember(course, &mut report);
        }
        let has_run = matches!(report.status, Status::Passed | Status::Failed);
        if args.lint
            && has_run
            && let Submission::Found(sources) = &submission
        {
            report.lints = Some(builder.lint(&report.spec, sources)?);
        }
        Ok(report)
    })?;
    if args.which.are_own() && matches!(args.format, Format::Text) {
        explain_next(course, &builder, &mut katas)?;
    }
    Ok(Report::new(compiler, katas))
}

/// If nothing fails, adds what is wrong with the starter of the first kata that is left.
fn explain_next(course: &Course, builder: &Builder, katas: &mut [KataReport]) -> Result<()> {
    let is_quiet = |kata: &KataReport| kata.status == Status::Passed || kata.is_untouched();
    if katas.iter().all(is_quiet)
        && let Some(next) = katas.iter_mut().find(|kata| kata.is_untouched())
        && next.spec.starter.is_some()
    {
        grade::explain_starter(builder, &course.kata(next.name())?, next)?;
    }
    Ok(())
}

/// Names what lies among the cases of the `typed` katas, or of all, and is not graded.
///
/// This stays out of the report, since students must not learn what is beside the hidden cases.
pub fn note_ungraded_files(course: &Course, typed: &[String], hidden: Option<&Path>) -> Result<()> {
    for problem in ungraded_files(course, typed, hidden)? {
        print_stderr(&format!("note: {problem}"));
    }
    Ok(())
}

/// A sentence on each of those files.
pub fn ungraded_files(
    course: &Course,
    typed: &[String],
    hidden: Option<&Path>,
) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for kata in course.select(typed)? {
        for file in course.ungraded_files(kata, hidden)? {
            problems.push(format!(
                "{file} is not graded; name it *.yaml, or remove it"
            ));
        }
    }
    Ok(problems)
}

/// Writes the report where and how `args` asks.
pub fn deliver(course: &Course, args: &Args, report: &Report, language: Language) -> Result<Exit> {
    if args.output.is_some() {
        colored::control::set_override(false);
    }
    let text = match args.format {
        Format::Text => text(course, report, args, language),
        Format::Json => render::json::render(report),
        Format::Markdown => render::markdown::render(report, language),
        Format::Github => render::github::render(report, language),
        Format::Junit => render::junit::render(report, language),
        Format::Gradescope => render::gradescope::render(report, language),
        Format::Classroom50 => render::classroom50::render(report, language)?,
    };
    match &args.output {
        Some(path) => report_file::write(Some(course), path, &text)?,
        None => print_stdout(&text)?,
    }
    if let (Format::Classroom50, Some(path)) = (args.format, &args.output)
        && path.ends_with("result.json")
    {
        let page = path.with_file_name(render::classroom50::RESULT_PAGE);
        report_file::write(
            Some(course),
            &page,
            &render::markdown::render(report, language),
        )?;
    }
    Ok(Exit::success_if(meets_threshold(report, args)))
}

fn meets_threshold(report: &Report, args: &Args) -> bool {
    if let Some(min_score) = args.min_score {
        // The epsilon keeps rounding from failing a score that is exactly on the line.
        return 100.0 * f64::from(report.score) + 1e-6 >= min_score * f64::from(report.max_score);
    }
    report.katas.iter().all(|kata| match kata.status {
        Status::Passed => true,
        Status::NotStarted => args.katas.is_empty(),
        Status::Failed | Status::CompileError | Status::Missing => false,
    })
}

fn text(course: &Course, report: &Report, args: &Args, language: Language) -> String {
    let mut run = args.which.run_command(course);
    if args.which.submission.is_some() && args.grading.sandbox.no_sandbox {
        run += " --no-sandbox";
    }
    let mut text = render::terminal::render(report, &run, language);
    if args.which.are_own() {
        text += &ending::after(course, report, Repository::read(course).as_ref(), language);
    }
    text
}
