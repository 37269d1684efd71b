//! `ci`: what the GitHub workflows do, kept here where tests can run it.
//!
//! These steps run in a checkout of the course. The commit under test is only ever read as data.
//! Calls to GitHub's API are in `.github/workflows/report.py`, which must work without a grader.

mod check;
mod prepare;

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use kata_harness::course::Course;
use kata_harness::grading::report::Report;
use kata_harness::model::language::Language;
use kata_harness::render::github;
use kata_harness::solution::compile::Builder;
use kata_harness::support::error::Error;
use kata_harness::support::files;

use crate::checkout::Grader;
use crate::git::{Remote, Repository};
use crate::sandbox;
use check::{Check, State};
use kata_harness::output::{Exit, print_stdout};
use xtask_student::which::{GradingFlags, SandboxFlag};

#[derive(clap::Subcommand)]
pub enum Step {
    /// Compile all that grading needs beside a solution, so that it can be cached
    Prepare(SandboxFlag),
    /// Grade the pull request or push, with annotations and a job summary
    Grade(GradingFlags),
    /// Grade the commit that the finished workflow ran on, and set the step's output `verdict`
    Regrade {
        /// The branches that it is to be merged into, with spaces between them
        #[arg(long, value_name = "BRANCHES", value_delimiter = ' ', required = true)]
        bases: Vec<String>,
        #[command(flatten)]
        grading: GradingFlags,
    },
}

/// The event that started the workflow, as GitHub describes it.
struct Event(serde_json::Value);

impl Event {
    fn read() -> Result<Self> {
        let json = files::read(Path::new(&env_var("GITHUB_EVENT_PATH")?))?;
        Ok(Self(
            serde_json::from_slice(&json).context("the event is not JSON")?,
        ))
    }

    /// The text at a path such as `/pull_request/head/sha`.
    fn text(&self, path: &str) -> Result<&str> {
        let help = "help: run this step from the workflow that ships with it";
        let text = self.0.pointer(path).and_then(serde_json::Value::as_str);
        text.ok_or_else(|| anyhow!("the event has no {path}\n{help}"))
    }
}

fn env_var(name: &str) -> Result<String> {
    std::env::var(name).map_err(|_| {
        anyhow!("{name} is not set\nhelp: this step is for GitHub Actions; here, use `cargo xtask grade`")
    })
}

pub fn run(course: &Course, step: Step, language: Language) -> Result<Exit> {
    match step {
        Step::Prepare(flag) => prepare::run(course, &flag),
        Step::Grade(grading) => grade_step(course, &grading, &Event::read()?, language),
        Step::Regrade { bases, grading } => {
            regrade_step(course, &grading, &Event::read()?, &bases, language)
        }
    }
}

fn grade_step(
    course: &Course,
    grading: &GradingFlags,
    event: &Event,
    language: Language,
) -> Result<Exit> {
    let Graded { check, report } = if env_var("GITHUB_EVENT_NAME")? == "pull_request" {
        let head = event.text("/pull_request/head/sha")?;
        let base = event.text("/pull_request/base/ref")?.to_owned();
        grade(course, grading, head, &[base], language)?
    } else {
        grade(course, grading, event.text("/after")?, &[], language)?
    };
    if let Some(report) = &report {
        print_stdout(&github::render(report, language))?;
    }
    announce(&check)?;
    Ok(Exit::success_if(check.state == State::Success))
}

fn regrade_step(
    course: &Course,
    grading: &GradingFlags,
    event: &Event,
    bases: &[String],
    language: Language,
) -> Result<Exit> {
    let head = event.text("/workflow_run/head_sha")?;
    let check = grade(course, grading, head, bases, language)?.check;
    append("GITHUB_OUTPUT", &format!("verdict={}", check.encode()))?;
    announce(&check)?;
    Ok(Exit::Success)
}

struct Graded {
    check: Check,
    /// `None` if there was nothing to grade.
    report: Option<Report>,
}

/// Grades the commit `head`, unless it is to be merged into `bases` and changes no kata in any.
fn grade(
    course: &Course,
    grading: &GradingFlags,
    head: &str,
    bases: &[String],
    language: Language,
) -> Result<Graded> {
    let katas = course.katas(&[], grading.hidden.as_deref())?;
    let builder = Builder::new(course, sandbox::trust_with_hidden(grading, Vec::new()))?;
    let server = env_var("GITHUB_SERVER_URL")?;
    let address = format!("{server}/{}", env_var("GITHUB_REPOSITORY")?);
    // Any git sends a header at once. Anonymous fetches of a public course would be throttled.
    let login = format!("x-access-token:{}", env_var("GITHUB_TOKEN")?);
    let header = format!("Authorization: Basic {}", BASE64_STANDARD.encode(login));
    let settings = [("http.extraHeader", header.as_str())];
    let remote = Remote::ask(&address, &settings, &|| {})?;
    let repository = Repository::new(builder.scratch()?, &remote)?;
    let head = repository.fetch(&remote, head)?;

    let mut folders = Vec::new();
    for kata in &katas {
        folders.extend(kata.spec.work_paths().paths);
    }
    let mut changes_a_kata = false;
    for base in bases {
        let base = repository.fetch(&remote, &format!("refs/heads/{base}"))?;
        changes_a_kata |= repository.changes_any(&base, &head, &folders)?;
    }
    if !bases.is_empty() && !changes_a_kata {
        return Ok(Graded {
            check: Check::untouched(language),
            report: None,
        });
    }
    let grader = Grader::new(course, &builder, &katas)?;
    let report = grader.grade(&repository.commit(&head)?)?;
    Ok(Graded {
        check: Check::of(&report, changes_a_kata, language),
        report: Some(report),
    })
}

/// Puts the verdict in the log, and the report on the run's page.
fn announce(check: &Check) -> Result<()> {
    print_stdout(&format!("{}\n", check.description))?;
    let markdown = check.markdown.as_ref().unwrap_or(&check.description);
    append("GITHUB_STEP_SUMMARY", markdown)
}

/// Adds `text` to the runner's file that is named in the variable `name`.
fn append(name: &str, text: &str) -> Result<()> {
    let path = env_var(name)?;
    let file = File::options().create(true).append(true).open(&path);
    let written = file.and_then(|mut file| writeln!(file, "{text}"));
    Ok(written.map_err(Error::io("write", Path::new(&path)))?)
}
