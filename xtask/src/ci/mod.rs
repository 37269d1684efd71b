//! `ci`: what the GitHub workflows do, kept here where tests can run it.
//!
//! These steps run in a checkout of the course. The commit under test is only ever read as data.

mod api;
mod check;
mod post;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use kata_harness::course::{Course, layout};
use kata_harness::grading::report::Report;
use kata_harness::render::github;
use kata_harness::solution::compile::Builder;
use kata_harness::support::error::Error;
use kata_harness::support::files;

use crate::checkout::Originals;
use crate::git::{History, Repository};
use crate::sandbox;
use check::{Check, State};
use xtask_student::output::{Exit, say};
use xtask_student::which::Secrets;

/// Gives git the job's token when it asks, without putting it on a command line or on disk.
const CREDENTIALS: &str =
    "credential.helper=!f() { echo username=x-access-token; echo \"password=$GITHUB_TOKEN\"; }; f";

#[derive(clap::Subcommand)]
pub enum Step {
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
        self.0.pointer(path).and_then(serde_json::Value::as_str).ok_or_else(|| {
            anyhow!(
                "the event has no {path}\nhelp: run this step from the workflow that ships with it"
            )
        })
    }
}

fn variable(name: &str) -> Result<String> {
    std::env::var(name).map_err(|_| {
        anyhow!("{name} is not set\nhelp: this step is for GitHub Actions; here, use `cargo xtask grade`")
    })
}

pub fn run(course: &Course, step: Step) -> Result<Exit> {
    let event = Event::read()?;
    match step {
        Step::Grade(secrets) => {
            let (head, base) = match variable("GITHUB_EVENT_NAME")?.as_str() {
                "pull_request" => (
                    event.text("/pull_request/head/sha")?,
                    Some(event.text("/pull_request/base/ref")?),
                ),
                _ => (event.text("/after")?, None),
            };
            let (check, report) = grade(course, &secrets, head, base)?;
            say(&report.as_ref().map(github::render).unwrap_or_default())?;
            say(&format!("{}\n", check.description))?;
            add_to_job_summary(check.markdown.as_ref().unwrap_or(&check.description))?;
            Ok(Exit::success_if(check.state == State::Success))
        }
        Step::Regrade { file, secrets } => {
            let base = event.text("/repository/default_branch")?;
            let (check, _) = grade(
                course,
                &secrets,
                event.text("/workflow_run/head_sha")?,
                Some(base),
            )?;
            files::write(&file, serde_json::to_vec(&check)?)?;
            say(&format!("{}\n", check.description))?;
            Ok(Exit::Success)
        }
        Step::Post { file } => post::run(&event, &file),
    }
}

/// Grades the commit `head`, unless it changes no kata since it left the branch `base`.
fn grade(
    course: &Course,
    secrets: &Secrets,
    head: &str,
    base: Option<&str>,
) -> Result<(Check, Option<Report>)> {
    let katas = course.katas(&[], secrets.hidden.as_deref())?;
    let builder = Builder::new(course, sandbox::trust_with_hidden(secrets, Vec::new()))?;
    let source = format!(
        "{}/{}",
        variable("GITHUB_SERVER_URL")?,
        variable("GITHUB_REPOSITORY")?
    );
    let repository = Repository::new(builder.scratch()?, vec![CREDENTIALS.to_owned()])?;
    let head = repository.fetch(&source, head, History::Whole)?;
    if let Some(base) = base {
        let base = repository.fetch(&source, &format!("refs/heads/{base}"), History::Whole)?;
        let folders: Vec<String> = katas
            .iter()
            .map(|kata| layout::sources(&kata.spec.name))
            .collect();
        if !repository.changes_any(&base, &head, &folders)? {
            return Ok((Check::untouched(head), None));
        }
    }
    let report = Originals::read(course)?.grade(&builder, &katas, &repository.commit(&head)?)?;
    Ok((Check::of(head, &report, base.is_some()), Some(report)))
}

fn add_to_job_summary(markdown: &str) -> Result<()> {
    let path = PathBuf::from(variable("GITHUB_STEP_SUMMARY")?);
    let file = std::fs::File::options()
        .create(true)
        .append(true)
        .open(&path);
    Ok(file
        .and_then(|mut file| writeln!(file, "{markdown}"))
        .map_err(Error::io("write", &path))?)
}
