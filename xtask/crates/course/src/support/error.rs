//! The grader's own errors. A student's mistake is never an error: it is a verdict.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

const SHORTAGE_HELP: &str =
    "free some memory or disk space, or raise this account's limits (`ulimit -a`), then try again";

/// The result of anything that can keep us from grading.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why we could not grade. This must never turn into a score.
#[derive(Debug)]
pub enum Error {
    /// A file operation failed.
    Io {
        /// What we tried, as a verb.
        action: &'static str,
        /// What we tried it on.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// Everything that is wrong with a set of files.
    Problems(Vec<Problem>),
    /// An error about hidden cases, whose text may quote them. See [`Error::for_students`].
    Hidden(Box<Error>),
    /// The machine ran short of something, so the same work may succeed with less going on.
    Shortage(Problem),
    /// Anything else that has a cause and a remedy.
    Other(Problem),
    /// The caller no longer wants the result.
    Cancelled,
}

impl Error {
    /// An error with its remedy.
    pub fn new(what: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Other(Problem::new(what, help))
    }

    /// The error for a machine that ran short of something.
    pub fn shortage(what: impl Into<String>) -> Self {
        Self::Shortage(Problem::new(what, SHORTAGE_HELP))
    }

    /// Whether the machine ran short of processes, memory, open files or disk.
    pub fn is_shortage(&self) -> bool {
        match self {
            Self::Shortage(_) => true,
            Self::Io { cause, .. } => is_shortage(cause),
            Self::Hidden(error) => error.is_shortage(),
            Self::Problems(_) | Self::Other(_) | Self::Cancelled => false,
        }
    }

    /// The same error, marked as one that may quote hidden cases.
    pub fn about_hidden_cases(self) -> Self {
        match self {
            Self::Cancelled | Self::Hidden(_) => self,
            _ => Self::Hidden(Box::new(self)),
        }
    }

    /// The text for anything that a student may read. Only standard error gets the whole.
    pub fn for_students(&self) -> String {
        match self {
            Self::Hidden(_) => {
                let help = "tell your instructor; the details are on the grader's standard error";
                Problem::new("the hidden cases cannot be loaded or run", help).to_string()
            }
            _ => self.to_string(),
        }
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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io {
                action,
                path,
                cause,
            } => {
                let help = io_help(cause);
                write!(
                    f,
                    "cannot {action} {}: {cause}\nhelp: {help}",
                    path.display()
                )
            }
            Self::Problems(problems) => {
                if problems.len() != 1 {
                    write!(f, "{} problems\n\n", problems.len())?;
                }
                let each: Vec<String> = problems.iter().map(Problem::to_string).collect();
                f.write_str(&each.join("\n\n"))
            }
            Self::Shortage(problem) | Self::Other(problem) => write!(f, "{problem}"),
            Self::Hidden(error) => write!(f, "{error}"),
            Self::Cancelled => f.write_str("interrupted"),
        }
    }
}

impl std::error::Error for Error {}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Other(problem)
    }
}

/// What is wrong, and what to do about it.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    /// The cause.
    pub what: String,
    /// The remedy.
    pub help: String,
}

impl Problem {
    /// A cause with its remedy.
    pub fn new(what: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            what: what.into(),
            help: help.into(),
        }
    }

    /// Puts the place in front of the cause: a file, a line, a case or a key.
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self {
            what: format!("{place}: {}", self.what),
            help: self.help,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\nhelp: {}", self.what, self.help)
    }
}

impl std::error::Error for Problem {}

fn is_shortage(cause: &io::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    // ENFILE and EMFILE have no `ErrorKind` of their own.
    let has_no_files_left = cfg!(unix) && matches!(cause.raw_os_error(), Some(23 | 24));
    has_no_files_left
        || matches!(
            cause.kind(),
            WouldBlock | OutOfMemory | StorageFull | QuotaExceeded | FileTooLarge
        )
}

fn io_help(cause: &io::Error) -> &'static str {
    match cause.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => "check the path",
        io::ErrorKind::IsADirectory => "give the path of a file, not of a folder",
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "free some disk space",
        _ if is_shortage(cause) => SHORTAGE_HELP,
        _ => "check the path and its permissions, then try again",
    }
}
