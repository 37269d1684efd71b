//! Turns a failed git's stderr into an error, with git's own reason and a remedy that fits it.
//!
//! git has one exit code for every failure, so the remedy has to go by its message.

use kata_harness::support::error::{Error, Problem};
use kata_harness::support::text::{one_line, shorten};

use super::credentials::without_secrets_of;

/// The prefixes of lines that only show progress, or that git adds to any failure.
const NOISE: [&str; 16] = [
    "hint:",
    "From ",
    "Enumerating objects",
    "Counting objects",
    "Compressing objects",
    "Receiving objects",
    "Resolving deltas",
    "Total ",
    "Warning: Permanently added",
    "Could not read from remote repository",
    "Please make sure you have the correct access rights",
    "and the repository exists",
    "To add an exception for this directory",
    "git config --global --add safe.directory",
    "@@@",
    "* [new",
];

/// The system's and git's messages for exhausted resources, in lower case.
const SHORTAGES: [&str; 8] = [
    "no space left",
    "disk quota exceeded",
    "too many open files",
    "out of memory",
    "cannot allocate memory",
    "cannot fork",
    "unable to create thread",
    "unable to fork",
];

struct Remedy {
    /// Any of these in git's message, in lower case, calls for it.
    patterns: &'static [&'static str],
    help: &'static str,
}

const TRY_AGAIN: &str = "check the address and the network, then try again";

const REMEDIES: [Remedy; 12] = [
    Remedy {
        patterns: &["dubious ownership", "unsafe repository"],
        help: "another user owns it; make your own copy, or if you trust its settings, run \
               `git config --global --add safe.directory PATH` with the path above",
    },
    Remedy {
        patterns: &["host key"],
        help: "connect to that host once with `ssh`, to check its key and accept it",
    },
    Remedy {
        patterns: &["permission denied (", "too many authentication failures"],
        help: "load a key that the host accepts with `ssh-add`, or use an https address",
    },
    Remedy {
        patterns: &[
            "could not read username",
            "could not read password",
            "unable to get password",
            "authentication failed",
            "error: 401",
            "error: 403",
        ],
        help: "check the address, and give git a token that can read it through a credential \
               helper; nothing is ever asked for",
    },
    Remedy {
        patterns: &["couldn't find remote ref", "unadvertised"],
        help: "correct the ref; `git ls-remote` lists those that there are",
    },
    Remedy {
        patterns: &["not our ref", "bad object"],
        help: "the repository lacks a commit that it names; check it with `git fsck`",
    },
    Remedy {
        patterns: &["invalid gitfile", "too large to be a .git file"],
        help: "this file is no git bundle; if it is an archive, unpack it and name the folder",
    },
    Remedy {
        patterns: &["certificate"],
        help: "check the address, or name the server's authority in git's `http.sslCAInfo`",
    },
    Remedy {
        patterns: &[
            "resolve",
            "connect",
            "timed out",
            "error: 5",
            "error: 429",
            "rpc failed",
            "early eof",
            "empty reply",
            "temporarily limiting",
        ],
        help: TRY_AGAIN,
    },
    Remedy {
        patterns: &["promisor", "lazy fetching"],
        help: "this is a partial clone; use the address that it came from, or a full clone",
    },
    Remedy {
        patterns: &["transport '"],
        help: "use a path, or an https, http, ssh, git or file address",
    },
    Remedy {
        patterns: &["not found", "a git repository"],
        help: "check the address, and that your account may read that repository",
    },
];

/// The error for a git `action` on `address` that failed with this `stderr`.
pub fn explain(action: &str, stderr: &str, address: &str) -> Error {
    let reason = reason(&without_secrets_of(address, stderr));
    let what = format!("git {action} failed: {}", shorten(&one_line(&reason), 500));
    if mentions(&reason, &SHORTAGES) {
        let help = "free some disk space or memory, or raise this account's limits (`ulimit -a`)";
        return Error::Shortage(Problem::new(what, help));
    }
    let help = remedy(&reason).unwrap_or("run `git clone` on it to see git's whole message");
    Error::new(what, help)
}

/// Whether a git that failed with this `stderr` may succeed if it is only run again.
pub fn is_transient(stderr: &str) -> bool {
    let reason = reason(stderr);
    !mentions(&reason, &SHORTAGES) && remedy(&reason) == Some(TRY_AGAIN)
}

fn remedy(reason: &str) -> Option<&'static str> {
    let mut remedies = REMEDIES.iter();
    Some(
        remedies
            .find(|remedy| mentions(reason, remedy.patterns))?
            .help,
    )
}

fn mentions(reason: &str, patterns: &[&str]) -> bool {
    let reason = reason.to_lowercase();
    patterns.iter().any(|pattern| reason.contains(pattern))
}

/// Every line that says something. The cause is often not git's `fatal` line, but ssh's before it.
fn reason(stderr: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for line in stderr.split(['\n', '\r']) {
        let line = line.trim_start_matches("remote:").trim();
        let line = line.trim_start_matches("fatal: ");
        let is_noise = NOISE.iter().any(|start| line.starts_with(start));
        if !line.is_empty() && !is_noise && lines.last() != Some(&line) {
            lines.push(line);
        }
    }
    if lines.is_empty() {
        return "it ended without giving a reason".to_owned();
    }
    lines.join("; ")
}
