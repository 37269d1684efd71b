//! Runs a compiled solution in a child process and reports what each call did.
//!
//! A worker is given inputs only. Whether its answers are right is for `grading` to say.

mod conversation;
pub mod linked;
pub(super) mod protocol;
// The grader only embeds this module's text; tests also compile it, so that lints see it.
#[cfg(test)]
#[allow(dead_code, unused_imports)]
mod runtime;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::Command;

use super::limits::COMPILER_LIMITS;
use super::usage::Usage;
use crate::course::Limits;
use crate::model::budget::{MAX_FILE_BYTES, MAX_FILES, MAX_OPEN_FILES, MAX_THREADS};
use crate::model::outcome::Call;
#[cfg(test)]
use crate::model::wire;
use crate::model::wire::Encode;
use crate::os::cancel::Cancel;
use crate::os::confinement::{Jail, Role, Sandbox};
use crate::os::process::{Child, Kind, Launch};
use crate::os::{self, ResourceLimits};
use crate::support::digest::random_token;
use crate::support::error::{Error, Result};
use crate::support::files::Scratch;
use conversation::Conversation;
pub use protocol::{keep_all_printing, printed_limit};

/// Memory beside the heap for stacks, and for any statics that the compiler had the memory to
/// build.
const OVERHEAD_BYTES: u64 = COMPILER_LIMITS.memory;

/// How many words of a request come before its questions. The first is the marker.
const REQUEST_SETTINGS: usize = 6;

/// A solution on disk, and what it takes to start it.
pub(super) struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// Holds the program, so that eviction from the cache cannot take it away.
    pub home: Scratch,
    /// Where the standard library is, for a program that links it dynamically.
    pub libraries: PathBuf,
    /// How the paths of the student's files start in panic messages.
    pub own_paths: Vec<String>,
    pub sandbox: Option<&'static dyn Sandbox>,
}

/// A compiled solution, ready to be started as often as needed.
pub struct Worker {
    /// Started while the process before it was at work, which halves the wait between the two.
    next: Option<Waiting>,
    program: Program,
    limits: Limits,
    cancel: Cancel,
    /// What its processes have used. All the workers of a kata pass this on.
    pub usage: Usage,
    /// How many more times it expects to be asked.
    pub asks_to_come: usize,
}

/// A process that has not been asked anything yet, and so has run none of the student's code.
struct Waiting {
    child: Child,
    /// Its own folder, which is removed after it has ended.
    working_folder: Scratch,
}

impl Worker {
    pub(super) fn new(program: Program, limits: Limits, cancel: Cancel) -> Self {
        Self {
            program,
            limits,
            cancel,
            usage: Usage::default(),
            next: None,
            asks_to_come: 0,
        }
    }

    /// Asks each encoded question in turn, in one new process, until the process dies.
    ///
    /// Nothing is asked once the kata's total time is used up.
    pub fn ask(&mut self, questions: &[&str], mut on_call: impl FnMut(Call)) -> Result<()> {
        if questions.is_empty() || self.usage.out_of_time {
            return Ok(());
        }
        let marker = format!("\u{1}{}", random_token());
        let mut waiting = match self.next.take() {
            Some(waiting) => waiting,
            None => self.start()?,
        };
        waiting
            .child
            .feed(self.request(&marker, questions).into_bytes())?;
        let _working_folder = waiting.working_folder;
        self.start_next_ahead();
        let mut conversation = Conversation::begin(waiting.child, &marker, self)?;
        for _ in questions {
            on_call(conversation.next_call()?);
            if conversation.is_over {
                break;
            }
        }
        Ok(())
    }

    fn start_next_ahead(&mut self) {
        self.asks_to_come = self.asks_to_come.saturating_sub(1);
        if self.asks_to_come > 0 {
            // If this fails, it is tried again when the process is needed.
            self.next = self.start().ok();
        }
    }

    fn resource_limits(&self) -> ResourceLimits {
        ResourceLimits {
            // The rlimit is only a backstop for our allocator. Growing a `Vec` can briefly hold it
            // twice.
            memory: 2 * self.limits.memory_bytes + OVERHEAD_BYTES,
            file_size: MAX_FILE_BYTES,
            // Standard input, output and error are open too.
            open_files: Some(MAX_OPEN_FILES + 3),
            // Printing can double the time, and this must stay well past that.
            cpu: 4 * self.limits.total,
        }
    }

    /// The settings that the runtime reads, in its order, and then the questions.
    fn request(&self, marker: &str, questions: &[&str]) -> String {
        let mut request = marker.to_wire();
        self.limits.memory_bytes.encode(&mut request);
        MAX_THREADS.encode(&mut request);
        MAX_FILES.encode(&mut request);
        self.limits.call.as_millis().encode(&mut request);
        printed_limit().encode(&mut request);
        for question in questions {
            question.encode(&mut request);
        }
        request
    }

    fn start(&self) -> Result<Waiting> {
        let program = &self.program;
        let working_folder = Scratch::inside(program.home.path())?;
        let mut command = Command::new(&program.path);
        command.args(&program.arguments);
        os::clear_environment(&mut command);
        os::find_libraries_in(&mut command, &program.libraries);
        os::set_temporary_folder(&mut command, working_folder.path());
        command.current_dir(working_folder.path());
        let jail = program.sandbox.map(|sandbox| Jail {
            sandbox,
            role: Role::Worker,
            readable: vec![program.path.clone(), program.libraries.clone()],
            writable: vec![working_folder.path().to_owned()],
        });
        let launch = Launch {
            resource_limits: Some(self.resource_limits()),
            jail,
            kind: Kind::Worker,
            ..Launch::default()
        };
        let child = Child::spawn_without_input(command, launch).map_err(|error| match error {
            Error::Io { path, cause, .. } if cause.kind() == ErrorKind::PermissionDenied => {
                Error::new(
                    format!(
                        "programs in the build cache may not be run, such as {}",
                        path.display()
                    ),
                    "set KATA_CACHE_DIR to a folder on a disk that is not mounted `noexec`",
                )
            }
            other => other,
        })?;
        Ok(Waiting {
            child,
            working_folder,
        })
    }
}
