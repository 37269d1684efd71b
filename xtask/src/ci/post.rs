//! Sets the commit's status, and keeps one comment on its pull request up to date.

use std::path::Path;

use anyhow::Result;
use kata_harness::model::language::Language;
use kata_harness::support::files;
use serde_json::{Value, json};

use super::api::{Api, encode};
use super::check::{Check, State};
use super::{Event, pulls, repository_url, variable};
use xtask_student::output::{Exit, say};

/// Starts our comment. Anyone can type it, so the author must be the bot too.
const MARKER: &str = "<!-- kata-grade -->";
const BOT: &str = "github-actions[bot]";
/// The name of the commit status, for branch protection to require.
const CONTEXT: &str = "kata-grade";

pub fn run(event: &Event, file: &Path, language: Language) -> Result<Exit> {
    let commit = event.text("/workflow_run/head_sha")?;
    let check = match saved_check(file) {
        Some(saved) if saved.commit == commit => saved,
        _ => Check::error(commit.into(), language),
    };

    let api = Api::from_environment()?;
    let pulls = pulls::open(&api, event);
    if pulls.as_ref().is_ok_and(Vec::is_empty) {
        say("No open pull request ends in this commit any more, so nothing is posted\n")?;
        return Ok(Exit::Success);
    }
    // Merging can depend on the status, so no trouble with the comment may keep it back.
    set_status(&api, &check)?;
    say(&format!("Posted: {}\n", check.description))?;
    for pull in pulls? {
        if let Some(number) = pull["number"].as_u64() {
            comment(&api, number, &check)?;
        }
    }
    Ok(Exit::Success)
}

fn saved_check(file: &Path) -> Option<Check> {
    serde_json::from_slice(&files::read(file).ok()?).ok()
}

fn set_status(api: &Api, check: &Check) -> Result<()> {
    let mut status = json!({
        "state": check.state,
        "context": CONTEXT,
        "description": check.description,
    });
    if let Ok(run) = variable("GITHUB_RUN_ID") {
        status["target_url"] = format!("{}/actions/runs/{run}", repository_url()?).into();
    }
    let path = format!("statuses/{}", encode(&check.commit));
    api.send("POST", &path, &status)
}

fn comment(api: &Api, number: u64, check: &Check) -> Result<()> {
    let report = check.markdown.as_deref().unwrap_or_default();
    let last_line = format!("{}. Commit {}.", check.description, check.commit);
    let body = json!({ "body": format!("{MARKER}\n{report}\n{last_line}\n") });
    match our_comment(api, number)? {
        Some(id) => api.send("PATCH", &format!("issues/comments/{id}"), &body),
        // A pull request that is not about a kata needs no comment.
        None if check.markdown.is_none() && check.state == State::Success => Ok(()),
        None => {
            let exists = || Ok(our_comment(api, number)?.is_some());
            api.create(&format!("issues/{number}/comments"), &body, exists)
        }
    }
}

/// The id of the comment that an earlier run left on a pull request.
fn our_comment(api: &Api, number: u64) -> Result<Option<u64>> {
    let is_ours = |comment: &&Value| {
        let body = comment["body"].as_str().unwrap_or_default();
        comment["user"]["login"] == BOT && body.starts_with(MARKER)
    };
    let comments = api.list(&format!("issues/{number}/comments?"))?;
    let ours = comments.iter().find(is_ours);
    Ok(ours.and_then(|ours| ours["id"].as_u64()))
}
