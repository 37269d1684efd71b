//! `ci`: what the GitHub workflows do, kept here where tests can run it.
//!
//! These steps run in a checkout of the course. The commit under test is only ever read as data.

mod api;
mod check;
mod post;
mod prepare;
mod pulls;
mod response;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use kata_harness::course::{Course, layout};
use kata_harness::grading::report::Report;
use kata_harness::model::language::Language;
use kata_harness::render::github;
use kata_harness::solution::compile::Builder;
use kata_harness::support::error::Error;
use kata_harness::support::files;

use crate::checkout::Grader;
use crate::git::{Depth, Remote, Repository};
use crate::sandbox;
use check::{Check, State};
use xtask_student::output::{Exit, say};
use xtask_student::which::{SandboxFlag, Secrets};

/// Gives git the job's token when it asks, without putting it on a command line or on disk.
const HELPER: &str =
    "!f() { echo username=x-access-token; echo \"password=$GITHUB_TOKEN\"; }; f";

#[derive(clap::Subcommand)]
pub enum Step {
    /// Compile all that grading needs beside a solution, so that it can be cached
    Prepare(SandboxFlag),
    /// Grade the pull request or push, with annotations and a job summary
    Grade(Secrets),
    /// Grade the commit that the finished workflow ran on, and save the verdict
    Regrade {
        /// Where to save the verdict
        file: PathBuf,
        #[command(flatten)]
        secrets: Secrets,
    },
    /// Post a saved verdict as a comment and a commit status. Runs no student code
    Post {
        /// The file that `regrade` saved. If it is missing, an error is posted
        file: PathBuf,
    },
}

/// The event that started the workflow, as GitHub describes it.
struct Event(serde_json::Value);

impl Event {
    fn read() -> Result<Self> {
        let json = files::read(Path::new(&variable("GITHUB_EVENT_PATH")?))?;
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

fn variable(name: &str) -> Result<String> {
    std::env::var(name).map_err(|_| {
        anyhow!("{name} is not set\nhelp: this step is for GitHub Actions; here, use `cargo xtask grade`")
    })
}

fn repository_url() -> Result<String> {
    let server = variable("GITHUB_SERVER_URL")?;
    Ok(format!("{server}/{}", variable("GITHUB_REPOSITORY")?))
}

pub fn run(course: &Course, step: Step, language: Language) -> Result<Exit> {
    match step {
        Step::Prepare(flag) => prepare::run(course, &flag),
        Step::Grade(secrets) => grade_step(course, &secrets, &Event::read()?, language),
        Step::Regrade { file, secrets } => {
            regrade_step(course, &secrets, &Event::read()?, &file, language)
        }
        Step::Post { file } => post::run(&Event::read()?, &file, language),
    }
}

fn grade_step(
    course: &Course,
    secrets: &Secrets,
    event: &Event,
    language: Language,
) -> Result<Exit> {
    let Graded { check, report } = if variable("GITHUB_EVENT_NAME")? == "pull_request" {
        let head = event.text("/pull_request/head/sha")?;
        let base = event.text("/pull_request/base/ref")?.to_owned();
        grade(course, secrets, head, &[base], language)?
    } else {
        grade(course, secrets, event.text("/after")?, &[], language)?
    };
    if let Some(report) = &report {
        say(&github::render(report, language))?;
    }
    announce(&check)?;
    Ok(Exit::success_if(check.state == State::Success))
}

fn regrade_step(
    course: &Course,
    secrets: &Secrets,
    event: &Event,
    file: &Path,
    language: Language,
) -> Result<Exit> {
    let head = event.text("/workflow_run/head_sha")?;
    let check = grade(course, secrets, head, &pulls::bases(event)?, language)?.check;
    files::write(file, serde_json::to_vec(&check)?)?;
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
    secrets: &Secrets,
    head: &str,
    bases: &[String],
    language: Language,
) -> Result<Graded> {
    let katas = course.katas(&[], secrets.hidden.as_deref())?;
    let builder = Builder::new(course, sandbox::trust_with_hidden(secrets, Vec::new()))?;
    let address = repository_url()?;
    let remote = Remote::ask(&address, &[("credential.helper", HELPER)], &|| {})?;
    let repository = Repository::new(builder.scratch()?, &remote)?;
    let head = repository.fetch(&remote, head, Depth::Whole)?;

    let mut folders = Vec::new();
    for kata in &katas {
        folders.push(layout::sources(&kata.spec.name));
    }
    let mut changes_a_kata = false;
    for base in bases {
        let base = repository.fetch(&remote, &format!("refs/heads/{base}"), Depth::Whole)?;
        changes_a_kata |= repository.changes_any(&base, &head, &folders)?;
    }
    if !bases.is_empty() && !changes_a_kata {
        return Ok(Graded {
            check: Check::untouched(head, language),
            report: None,
        });
    }
    let grader = Grader::new(course, &builder, &katas)?;
    let report = grader.grade(&repository.commit(&head)?)?.report;
    Ok(Graded {
        check: Check::of(head, &report, changes_a_kata, language),
        report: Some(report),
    })
}

/// Puts the verdict in the log, and the report on the run's page.
fn announce(check: &Check) -> Result<()> {
    say(&format!("{}\n", check.description))?;
    let markdown = check.markdown.as_ref().unwrap_or(&check.description);
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").map(PathBuf::from) else {
        return Ok(());
    };
    let file = File::options().create(true).append(true).open(&path);
    let written = file.and_then(|mut file| writeln!(file, "{markdown}"));
    Ok(written.map_err(Error::io("write", &path))?)
}
