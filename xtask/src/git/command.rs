//! Runs git, so that it never prompts and never waits for long.

use std::env;
use std::fs::File;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use kata_harness::os::cancel::Cancel;
use kata_harness::os::process::{Child, Event, Launch};
use kata_harness::support::error::{Error, Result};
use kata_harness::support::files;

use super::{Repository, failure};

const TIME_LIMIT: Duration = Duration::from_secs(300);
const MAX_OUTPUT: usize = 256 << 20;
/// For how long a remote may say nothing, unless the variable says otherwise.
const SILENCE_LIMIT: Duration = Duration::from_secs(20);
const SILENCE_VARIABLE: &str = "KATA_SILENCE_SECONDS";
/// After this much silence, the caller is told that we are only waiting.
const PAUSE: Duration = Duration::from_secs(1);
/// The wait before each retry.
const BACKOFF_SECONDS: [u64; 3] = [1, 2, 4];

/// These are set inside a git hook, and would send git to the files of another repository.
const REPOSITORY_VARIABLES: [&str; 8] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_QUARANTINE_PATH",
    "GIT_NAMESPACE",
    "GIT_SHALLOW_FILE",
];

const CONFIG: [&str; 4] = [
    "gc.auto=0",
    "maintenance.auto=false",
    "credential.interactive=false",
    // Kept as one pack, a download reports its progress and makes no file for each object.
    "fetch.unpackLimit=1",
];

/// The start of every git command.
pub fn git() -> Command {
    let mut git = Command::new("git");
    for name in REPOSITORY_VARIABLES {
        git.env_remove(name);
    }
    git.env("LC_ALL", "C");
    git.env("GIT_NO_REPLACE_OBJECTS", "1");
    // Reading a partial clone would otherwise fetch, by whatever means its settings name.
    git.env("GIT_ALLOW_PROTOCOL", "none");
    git.env("GIT_TERMINAL_PROMPT", "0");
    // Empty rather than unset, which also keeps git from `core.askPass` and `SSH_ASKPASS`.
    git.env("GIT_ASKPASS", "");
    git.env("SSH_ASKPASS_REQUIRE", "never");
    git.env("GCM_INTERACTIVE", "never");
    for setting in CONFIG {
        git.args(["-c", setting]);
    }
    git
}

/// How a command that talks to a remote has ended, with all that it wrote.
enum Outcome {
    Succeeded(String),
    Failed(String),
}

/// Runs the `command` that talks to `address`, and returns all that it wrote. After a transient
/// failure, it is retried.
///
/// Its messages can hold a credential, so they stay in memory.
pub fn run_remote(
    command: impl Fn() -> Command,
    address: &str,
    on_pause: &dyn Fn(),
) -> Result<String> {
    let mut waits = BACKOFF_SECONDS.into_iter();
    loop {
        let stderr = match run_remote_once(command(), on_pause)? {
            Outcome::Succeeded(stderr) => return Ok(stderr),
            Outcome::Failed(stderr) => stderr,
        };
        let Some(seconds) = waits.next().filter(|_| failure::is_transient(&stderr)) else {
            return Err(failure::explain("fetch", &stderr, address));
        };
        on_pause();
        thread::sleep(Duration::from_secs(seconds));
    }
}

fn run_remote_once(mut git: Command, on_pause: &dyn Fn()) -> Result<Outcome> {
    git.env("GIT_ALLOW_PROTOCOL", "file:git:http:https:ssh");
    let silence_limit = silence_limit()?;
    let mut child = Child::spawn(git, Launch::default())?;
    let start = Instant::now();
    let mut last_output = start;
    let mut output = Vec::new();
    while start.elapsed() < TIME_LIMIT && output.len() <= MAX_OUTPUT {
        match child.next_event(&Cancel::default())? {
            Event::Output(more) => {
                output.extend(more);
                last_output = Instant::now();
            }
            Event::Ended(status) => {
                let stderr = String::from_utf8_lossy(&output).into_owned();
                return Ok(if status.success() {
                    Outcome::Succeeded(stderr)
                } else {
                    Outcome::Failed(stderr)
                });
            }
            Event::Quiet if last_output.elapsed() > silence_limit => {
                return Err(Error::new(
                    format!("the remote sent nothing for {} s", silence_limit.as_secs()),
                    format!("check the address and the network, or raise {SILENCE_VARIABLE}"),
                ));
            }
            Event::Quiet if last_output.elapsed() > PAUSE => on_pause(),
            Event::Quiet => {}
        }
    }
    Err(limit_exceeded("fetch"))
}

fn silence_limit() -> Result<Duration> {
    let Ok(text) = env::var(SILENCE_VARIABLE) else {
        return Ok(SILENCE_LIMIT);
    };
    match text.trim().parse() {
        Ok(seconds @ 1..) => Ok(Duration::from_secs(seconds)),
        _ => Err(Error::new(
            format!("{SILENCE_VARIABLE} is {text:?}"),
            "set it to a whole number of seconds, from 1 up",
        )),
    }
}

fn limit_exceeded(action: &str) -> Error {
    let seconds = TIME_LIMIT.as_secs();
    let mebibytes = MAX_OUTPUT >> 20;
    Error::new(
        format!("git {action} took over {seconds} s, or printed over {mebibytes} MiB"),
        "check the repository out yourself, and grade that folder",
    )
}

impl Repository {
    /// The start of a git command in this repository.
    pub(super) fn command(&self) -> Command {
        let mut git = git();
        git.env("GIT_DIR", &self.git_dir);
        git
    }

    /// What a command that needs no remote prints.
    pub(super) fn git(&self, arguments: &[&str]) -> Result<Vec<u8>> {
        self.git_with_input(arguments, "")
    }

    /// The same, as trimmed text.
    pub(super) fn text(&self, arguments: &[&str]) -> Result<String> {
        let output = self.git(arguments)?;
        Ok(String::from_utf8_lossy(&output).trim().to_owned())
    }

    pub(super) fn git_with_input(&self, arguments: &[&str], input: &str) -> Result<Vec<u8>> {
        let output = self.git_within(arguments, input, MAX_OUTPUT)?;
        output.ok_or_else(|| limit_exceeded(arguments[0]))
    }

    /// `None` if git was stopped, for taking too long or printing more than `bytes`.
    pub(super) fn git_within(
        &self,
        arguments: &[&str],
        input: &str,
        bytes: usize,
    ) -> Result<Option<Vec<u8>>> {
        let mut git = self.command();
        git.args(arguments);
        let log = self.scratch.path().join("stderr");
        let launch = Launch {
            input: input.into(),
            stderr: Some(File::create(&log).map_err(Error::io("create", &log))?),
            ..Launch::default()
        };
        let finished = Child::spawn(git, launch)?.finish(TIME_LIMIT, bytes, &Cancel::default())?;
        if finished.status.is_none() {
            return Ok(None);
        }
        if finished.succeeded() {
            return Ok(Some(finished.output));
        }
        let stderr = files::read(&log)?;
        let stderr = String::from_utf8_lossy(&stderr);
        Err(failure::explain(arguments[0], &stderr, ""))
    }
}
