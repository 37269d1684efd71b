//! GitHub's REST API, through `curl`, which every runner has.

use std::cell::Cell;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use kata_harness::os::cancel::Cancel;
use kata_harness::os::process::{Child, Launch};
use kata_harness::support::text::{one_line, shorten};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use xtask_student::output::tell;

use super::response::Response;
use super::variable;

const PAGE_SIZE: usize = 100;
const MOST_PAGES: usize = 50;
const MOST_TRIES: u32 = 4;
/// How long one step may wait between tries, in all.
const MOST_WAITING: Duration = Duration::from_secs(300);

/// The part of the API that is about this repository.
pub struct Api {
    root: String,
    token: String,
    waiting_left: Cell<Duration>,
}

struct Request<'a> {
    method: &'a str,
    path: &'a str,
    body: Option<&'a Value>,
}

impl Api {
    pub fn from_environment() -> Result<Self> {
        let api = variable("GITHUB_API_URL")?;
        let repository = variable("GITHUB_REPOSITORY")?;
        Ok(Self {
            root: format!("{api}/repos/{repository}"),
            token: variable("GITHUB_TOKEN")?,
            waiting_left: Cell::new(MOST_WAITING),
        })
    }

    /// Every page of a list. `query` ends in `?` or `&`.
    pub fn list(&self, query: &str) -> Result<Vec<Value>> {
        let mut all = Vec::new();
        for page in 1..=MOST_PAGES {
            let request = Request {
                method: "GET",
                path: &format!("{query}per_page={PAGE_SIZE}&page={page}"),
                body: None,
            };
            let json = self.insist(&request, || Ok(false))?;
            let items: Vec<Value> = serde_json::from_str(&json).context("GitHub sent no list")?;
            let is_last = items.len() < PAGE_SIZE;
            all.extend(items);
            if is_last {
                return Ok(all);
            }
        }
        bail!("{query} has more than {MOST_PAGES} pages\nhelp: open a new pull request")
    }

    /// Sends something that does no harm if it arrives twice.
    pub fn send(&self, method: &str, path: &str, body: &Value) -> Result<()> {
        let body = Some(body);
        self.insist(&Request { method, path, body }, || Ok(false))?;
        Ok(())
    }

    /// Creates something once. A request can take effect and still get a 502, so before each
    /// further try this asks whether it `exists`.
    pub fn create(
        &self,
        path: &str,
        body: &Value,
        exists: impl Fn() -> Result<bool>,
    ) -> Result<()> {
        let request = Request {
            method: "POST",
            path,
            body: Some(body),
        };
        self.insist(&request, exists)?;
        Ok(())
    }

    /// The body of the answer, after as many tries as are worth making.
    fn insist(&self, request: &Request, is_done: impl Fn() -> Result<bool>) -> Result<String> {
        let mut tries = 0;
        loop {
            let response = self.try_once(request)?;
            tries += 1;
            if response.is_success() {
                return Ok(response.body);
            }
            let wait = match response.wait(tries) {
                Some(wait) if tries < MOST_TRIES && wait <= self.waiting_left.get() => wait,
                _ => return Err(failure(request, &response)),
            };
            let summary = summary(request, &response);
            tell(&format!("{summary}; trying again in {} s", wait.as_secs()));
            self.waiting_left.set(self.waiting_left.get() - wait);
            thread::sleep(wait);
            if is_done()? {
                return Ok(String::new());
            }
        }
    }

    fn try_once(&self, request: &Request) -> Result<Response> {
        // The options go through stdin, which keeps the token off the command line.
        let mut options = option("url", &format!("{}/{}", self.root, request.path));
        options += &option("request", request.method);
        options += &option("header", &format!("Authorization: Bearer {}", self.token));
        options += &option("header", "Accept: application/vnd.github+json");
        options += &option("header", "Content-Type: application/json");
        if let Some(body) = request.body {
            options += &option("data-raw", &body.to_string());
        }
        let mut curl = Command::new("curl");
        curl.args(["--disable", "--silent", "--show-error", "--include"]);
        // A renamed repository redirects. curl sends the token on only to the same host.
        curl.args(["--location", "--max-redirs", "5", "--post301", "--post302"]);
        curl.args(["--max-time", "30", "--config", "-"]);
        let launch = Launch {
            input: options.into(),
            ..Launch::default()
        };
        let child = Child::spawn(curl, launch)?;
        let finished = child.finish(Duration::from_secs(40), 32 << 20, &Cancel::default())?;
        let mut response = Response::parse(&String::from_utf8_lossy(&finished.output));
        if !finished.succeeded() {
            response.status = None;
        }
        Ok(response)
    }
}

/// One line of curl's configuration.
fn option(name: &str, value: &str) -> String {
    let quoted = value.replace('\\', "\\\\").replace('"', "\\\"");
    format!("{name} = \"{quoted}\"\n")
}

fn summary(request: &Request, response: &Response) -> String {
    let Request { method, path, .. } = request;
    match response.status {
        Some(status) => format!("GitHub answered {method} {path} with {status}"),
        None => format!("GitHub did not answer {method} {path}"),
    }
}

fn failure(request: &Request, response: &Response) -> anyhow::Error {
    let help = if response.is_rate_limit() {
        let minutes = response.wait(1).unwrap_or_default().as_secs().div_ceil(60);
        format!("the rate limit is used up; run this job again in {minutes} min")
    } else if response.is_outage() {
        "GitHub or the network is in trouble; run this job again later".to_owned()
    } else if matches!(response.status, Some(401 | 403 | 404)) {
        "give the job `github.token`, with the permissions that it has in the course's report.yml"
            .to_owned()
    } else {
        "see GitHub's reason above, then run this job again".to_owned()
    };
    let reason = shorten(&one_line(response.body.trim()), 500);
    anyhow!("{}: {reason}\nhelp: {help}", summary(request, response))
}

/// Text as one part of a URL.
pub fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}
