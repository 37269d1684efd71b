//! `grade`: scores katas and reports in one of the formats.

use std::path::PathBuf;

use anyhow::Result;
use kata_harness::build::{Builder, Trust};
use kata_harness::course::{Course, Kata};
use kata_harness::grade::grade;
use kata_harness::render;
use kata_harness::report::{KataReport, Report, Status};
use kata_harness::submission::{Folder, Submission};
use kata_harness::{files, parallel};

use super::whose::Whose;
use crate::checkout::{Originals, Secrets};
use crate::{Exit, say};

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
    #[command(flatten)]
    whose: Whose,
    #[command(flatten)]
    secrets: Secrets,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    Github,
    Junit,
    Gradescope,
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number: Option<f64> = text.trim().trim_end_matches('%').parse().ok();
    number
        .filter(|it| (0.0..=100.0).contains(it))
        .ok_or("write a number from 0 to 100")
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let report = report(course, &args)?;

    if args.output.is_some() {
        colored::control::set_override(false);
    }
    let text = match args.format {
        Format::Text => text(course, &report, &args),
        Format::Json => render::json(&report),
        Format::Markdown => render::markdown::render(&report),
        Format::Github => render::github::render(&report),
        Format::Junit => render::junit::render(&report),
        Format::Gradescope => render::gradescope::render(&report),
    };
    match &args.output {
        Some(path) => files::write(path, text)?,
        None => say(&text)?,
    }

    let excused = |kata: &KataReport| kata.status == Status::NotStarted && args.katas.is_empty();
    Ok(Exit::success_if(match args.min_score {
        // The allowance keeps rounding from failing a score that is exactly on the line.
        Some(least) => {
            100.0 * f64::from(report.score) + 1e-6 >= least * f64::from(report.max_score)
        }
        None => report
            .katas
            .iter()
            .all(|kata| kata.status == Status::Passed || excused(kata)),
    }))
}

fn report(course: &Course, args: &Args) -> Result<Report> {
    let theirs = args.whose.checkout()?;
    let trust = theirs.map_or(Trust::Trusted, |folder| {
        args.secrets.trust([folder.to_owned()])
    });
    let builder = Builder::new(course, trust)?;
    // Compiling needs no cases, so it fills the cache while they load. Its errors come up again.
    let compile = |name: &String| -> Result<()> {
        let spec = course.spec(name)?;
        if let Submission::Found(sources) = args.whose.take(course, &spec)? {
            let _ = builder.build(&spec, &sources)?;
        }
        Ok(())
    };
    let katas = std::thread::scope(|scope| {
        let names = if args.katas.is_empty() {
            course.names()
        } else {
            &args.katas
        };
        scope.spawn(|| parallel::map(names, parallel::cores(), compile));
        course.katas(&args.katas, args.secrets.hidden.as_deref())
    })?;

    let grade_one = |kata: &Kata| -> Result<KataReport> {
        let submission = args.whose.take(course, &kata.spec)?;
        let mut report = grade(&builder, kata, &submission)?;
        if let (true, Status::Passed | Status::Failed, Submission::Found(sources)) =
            (args.lint, report.status, &submission)
        {
            report.lints = Some(builder.lint(sources)?);
        }
        Ok(report)
    };
    let graded = parallel::map(&katas, parallel::cores(), grade_one);
    let mut report = Report::new(
        builder.toolchain(),
        graded.into_iter().collect::<Result<_>>()?,
    );
    if let Some(folder) = theirs {
        report.ignored_changes = Originals::read(course)?.changes(&Folder(folder.to_owned()))?;
    }
    Ok(report)
}

fn text(course: &Course, report: &Report, args: &Args) -> String {
    let mut run = args.whose.run_command(course);
    if args.whose.submission.is_some() && args.secrets.sandbox.no_sandbox {
        run += " --no-sandbox";
    }
    let text = render::terminal::render(report, &run);
    // A failure already ends with what to do about it.
    let at_rest = |kata: &KataReport| matches!(kata.status, Status::Passed | Status::NotStarted);
    if args.whose.reference || args.whose.submission.is_some() || !report.katas.iter().all(at_rest)
    {
        return text;
    }
    let next = match report
        .katas
        .iter()
        .find(|kata| kata.status == Status::NotStarted)
    {
        Some(KataReport { name, location, .. }) => {
            format!("read the task with `cargo xtask show {name}`,\nthen open {location}")
        }
        None if report.katas.len() < course.names().len() => {
            "`cargo xtask list` shows which katas are left".to_owned()
        }
        None => "commit, push and open a pull request".to_owned(),
    };
    format!("{text}\nNext: {next}\n")
}
