//! GitHub's REST API, through `curl`. Every runner has it, and students are spared building TLS.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use kata_harness::os::cancel::Cancel;
use kata_harness::os::process::{Child, Launch};
use kata_harness::support::text::{one_line, shorten};
use serde_json::Value;

const PAGE_SIZE: usize = 100;
const MOST_PAGES: usize = 50;

/// The part of the API that is about this repository.
pub struct Api {
    root: String,
    token: String,
}

impl Api {
    pub fn from_environment() -> Result<Self> {
        let (api, repository) = (
            super::variable("GITHUB_API_URL")?,
            super::variable("GITHUB_REPOSITORY")?,
        );
        Ok(Self {
            root: format!("{api}/repos/{repository}"),
            token: super::variable("GITHUB_TOKEN")?,
        })
    }

    /// Every page of a list. `query` ends in `?` or `&`.
    pub fn list(&self, query: &str) -> Result<Vec<Value>> {
        let mut all = Vec::new();
        for page in 1..=MOST_PAGES {
            let json = self.request(
                "GET",
                &format!("{query}per_page={PAGE_SIZE}&page={page}"),
                None,
            )?;
            let items: Vec<Value> = serde_json::from_slice(&json).context("GitHub sent no list")?;
            let is_last = items.len() < PAGE_SIZE;
            all.extend(items);
            if is_last {
                return Ok(all);
            }
        }
        bail!("{query} has more than {MOST_PAGES} pages\nhelp: open a new pull request")
    }

    pub fn send(&self, method: &str, path: &str, body: &Value) -> Result<()> {
        self.request(method, path, Some(body)).map(drop)
    }

    fn request(&self, method: &str, path: &str, body: Option<&Value>) -> Result<Vec<u8>> {
        // The options go through stdin, which keeps the token off the command line.
        let options = [
            ("url", format!("{}/{path}", self.root)),
            ("request", method.to_owned()),
            ("header", format!("Authorization: Bearer {}", self.token)),
            ("header", "Accept: application/vnd.github+json".to_owned()),
            ("header", "Content-Type: application/json".to_owned()),
        ];
        let options = options
            .into_iter()
            .chain(body.map(|body| ("data-raw", body.to_string())));
        let quoted = |value: String| value.replace('\\', "\\\\").replace('"', "\\\"");
        let input: String = options
            .map(|(name, value)| format!("{name} = \"{}\"\n", quoted(value)))
            .collect();

        let mut curl = Command::new("curl");
        curl.args([
            "--disable",
            "--silent",
            "--show-error",
            "--fail-with-body",
            "--config",
            "-",
        ]);
        let child = Child::spawn(
            curl,
            Launch {
                input: input.into(),
                ..Launch::default()
            },
        )?;
        let finished = child.finish(Duration::from_secs(40), 32 << 20, &Cancel::default())?;
        ensure!(
            finished.succeeded(),
            "GitHub refused {method} {path}: {}\n\
             help: the job needs the permissions `pull-requests: write` and `statuses: write`",
            shorten(&one_line(&String::from_utf8_lossy(&finished.output)), 500)
        );
        Ok(finished.output)
    }
}

/// Text as one part of a URL.
pub fn encode(text: &str) -> String {
    let byte = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(byte).collect()
}
