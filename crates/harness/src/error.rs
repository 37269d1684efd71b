//! The grader's own trouble. A student's mistake is never an error: it is a verdict.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

/// The result of anything that can keep us from grading.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why we could not grade. This must never turn into a score.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file operation failed.
    #[error("cannot {action} {}: {cause}\nhelp: {}", path.display(), io_help(cause))]
    Io {
        /// What we tried, as a verb.
        action: &'static str,
        /// What we tried it on.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// Everything that is wrong with a set of files.
    #[error("{}", list(.0))]
    Problems(Vec<Problem>),
    /// Anything else that has a cause and a remedy.
    #[error(transparent)]
    Other(#[from] Complaint),
    /// The caller no longer wants the result.
    #[error("interrupted")]
    Cancelled,
}

impl Error {
    /// An error with its remedy.
    pub fn new(what: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Other(Complaint::new(what, help))
    }

    /// For `map_err`: names the action and the path behind an I/O error.
    pub fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io {
            action,
            path: path.to_owned(),
            cause,
        }
    }
}

/// What is wrong and what to do about it.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{what}\nhelp: {help}")]
pub struct Complaint {
    /// The cause.
    pub what: String,
    /// The remedy.
    pub help: String,
}

impl Complaint {
    /// A cause with its remedy.
    pub fn new(what: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            what: what.into(),
            help: help.into(),
        }
    }

    /// Says where the trouble is: a file, with a line or a case if known.
    pub fn at(self, place: impl fmt::Display) -> Problem {
        Problem {
            place: place.to_string(),
            complaint: self,
        }
    }
}

/// A complaint about one place in a file.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{place}: {complaint}")]
pub struct Problem {
    place: String,
    complaint: Complaint,
}

fn list(problems: &[Problem]) -> String {
    let each: Vec<String> = problems.iter().map(Problem::to_string).collect();
    match each.as_slice() {
        [only] => only.clone(),
        _ => format!("{} problems\n\n{}", each.len(), each.join("\n\n")),
    }
}

fn io_help(cause: &io::Error) -> &'static str {
    match cause.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => "check the path",
        io::ErrorKind::IsADirectory => "give the path of a file, not of a folder",
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "free some disk space",
        _ => "check the path and its permissions, then try again",
    }
}
