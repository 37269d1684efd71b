//! Keeps one comment on a pull request up to date, and sets the commit's status.
//!
//! The pull request is found from the event alone: a number in a file could have been forged.

use std::path::Path;

use anyhow::Result;
use kata_harness::support::files;
use serde_json::{Value, json};

use super::Event;
use super::api::{Api, encode};
use super::check::{Check, State};
use xtask_student::output::{Exit, say};

/// Starts our comment. Anyone can type it, so the author must be the bot too.
const MARKER: &str = "<!-- kata-grade -->";
const BOT: &str = "github-actions[bot]";
/// The name of the commit status, for branch protection to require.
const CONTEXT: &str = "kata-grade";

pub fn run(event: &Event, file: &Path) -> Result<Exit> {
    let commit = event.text("/workflow_run/head_sha")?;
    let saved = files::read(file)
        .ok()
        .and_then(|json| serde_json::from_slice::<Check>(&json).ok());
    let check = saved
        .filter(|saved| saved.commit == commit)
        .unwrap_or_else(|| Check::error(commit.into()));

    let api = Api::from_environment()?;
    let numbers = pull_requests(&api, event, commit)?;
    for &number in &numbers {
        comment(&api, number, &check)?;
    }
    if numbers.is_empty() {
        say("No open pull request ends in this commit any more, so nothing is posted\n")?;
        return Ok(Exit::Success);
    }
    let status = json!({
        "state": check.state,
        "context": CONTEXT,
        "description": check.description,
    });
    api.send("POST", &format!("statuses/{}", encode(commit)), &status)?;
    say(&format!("Posted: {}\n", check.description))?;
    Ok(Exit::Success)
}

/// The open pull requests whose newest commit is still `commit`. For a fork, the event lists none.
fn pull_requests(api: &Api, event: &Event, commit: &str) -> Result<Vec<u64>> {
    let fork = event.text("/workflow_run/head_repository/full_name")?;
    let branch = event.text("/workflow_run/head_branch")?;
    let owner = fork.split('/').next().unwrap_or_default();
    let open = api.list(&format!(
        "pulls?state=open&head={}&",
        encode(&format!("{owner}:{branch}"))
    ))?;
    let is_ours = |pull: &&Value| {
        let head = &pull["head"];
        head["sha"] == commit && head["ref"] == branch && head["repo"]["full_name"] == fork
    };
    Ok(open
        .iter()
        .filter(is_ours)
        .filter_map(|pull| pull["number"].as_u64())
        .collect())
}

fn comment(api: &Api, number: u64, check: &Check) -> Result<()> {
    let Check {
        commit,
        description,
        markdown,
        state,
    } = check;
    let report = markdown.as_deref().unwrap_or_default();
    let body = json!({ "body": format!("{MARKER}\n{report}\n{description}. Commit {commit}.\n") });

    let comments = api.list(&format!("issues/{number}/comments?"))?;
    let is_ours = |comment: &&Value| {
        comment["user"]["login"] == BOT
            && comment["body"]
                .as_str()
                .is_some_and(|body| body.starts_with(MARKER))
    };
    match comments
        .iter()
        .find(is_ours)
        .and_then(|ours| ours["id"].as_u64())
    {
        Some(id) => api.send("PATCH", &format!("issues/comments/{id}"), &body),
        // A pull request that is not about a kata needs no comment.
        None if markdown.is_none() && *state == State::Success => Ok(()),
        None => api.send("POST", &format!("issues/{number}/comments"), &body),
    }
}
