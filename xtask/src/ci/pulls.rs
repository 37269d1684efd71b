//! Finds the pull requests that a finished workflow ran for.
//!
//! They are found from the event alone: a number in a file could have been forged.

use anyhow::Result;
use serde_json::Value;

use super::Event;
use super::api::{Api, encode};

/// The open pull requests whose newest commit is still the one that the workflow ran on.
pub fn open(api: &Api, event: &Event) -> Result<Vec<Value>> {
    let commit = event.text("/workflow_run/head_sha")?;
    let fork = event.text("/workflow_run/head_repository/full_name")?;
    let branch = event.text("/workflow_run/head_branch")?;
    let owner = fork.split('/').next().unwrap_or_default();
    let head = encode(&format!("{owner}:{branch}"));
    let mut pulls = api.list(&format!("pulls?state=open&head={head}&"))?;
    pulls.retain(|pull| {
        let head = &pull["head"];
        head["sha"] == commit && head["ref"] == branch && head["repo"]["full_name"] == fork
    });
    Ok(pulls)
}

/// The branches that those pull requests would be merged into.
pub fn bases(event: &Event) -> Result<Vec<String>> {
    let listed = event.0["workflow_run"]["pull_requests"].as_array();
    let mut pulls = listed.cloned().unwrap_or_default();
    pulls.retain(|pull| pull["base"]["repo"]["id"] == event.0["repository"]["id"]);
    // For a fork, the event lists none.
    if pulls.is_empty() {
        pulls = open(&Api::from_environment()?, event)?;
    }
    let bases = pulls.iter().filter_map(|pull| pull["base"]["ref"].as_str());
    Ok(bases.map(str::to_owned).collect())
}
