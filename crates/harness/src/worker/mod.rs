//! Runs a compiled solution in a child process and reports what each call did.
//!
//! A worker is given inputs only. Whether its answers are right is for `judge` to say.

mod protocol;
// The grader only embeds this module's text; tests also compile it, so that lints see it.
#[cfg(test)]
#[allow(dead_code)]
mod runtime;
pub mod wire;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::course::Limits;
use crate::digest::random_token;
use crate::error::{Error, Result};
use crate::files::Scratch;
use crate::platform::{self, Caps, Jail, Role};
use crate::process::{Cancel, Child, Event, Launch, Spent};
use crate::report::Location;
use crate::text::{printable, shorten};
use protocol::{Decoder, Message, Printed};
use wire::{Decode, Encode, Reader};

/// Starting can be slow through no fault of the student's, as when a virus scanner looks first.
const START_LIMIT: Duration = Duration::from_secs(60);
/// Room beside the heap for stacks, and for any statics that the compiler had the memory to build.
const OVERHEAD_BYTES: u64 = crate::build::COMPILER_CAPS.memory;

/// How one call ended.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// It returned this encoded value.
    Answered(String),
    /// It returned more than any case could expect.
    Oversized,
    /// It panicked.
    Panicked {
        /// The panic's message.
        message: String,
        /// Where, if that is in the student's own files.
        location: Option<Location>,
    },
    /// It ran past the limit for one call.
    CallTimedOut,
    /// The kata's time for all calls together ran out during this one.
    KataTimedOut,
    /// It asked for more memory than the limit.
    OutOfMemory,
    /// It recursed until the stack was full.
    StackOverflow,
    /// It ended the process with this exit code.
    Exited(i32),
    /// The process died in some other way.
    Crashed,
}

/// One call of the student's function.
#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    /// How it ended.
    pub outcome: Outcome,
    /// The start of what it printed.
    pub printed: Vec<u8>,
}

/// A compiled solution, ready to be started as often as needed.
pub struct Worker {
    pub(crate) program: PathBuf,
    /// Holds `program`, so that trimming the cache cannot take it away.
    pub(crate) home: Scratch,
    /// Where the standard library is, for a program that links it dynamically.
    pub(crate) libraries: PathBuf,
    /// The folder that the student's files are named under in panic messages.
    pub(crate) source_folder: String,
    pub(crate) confined: bool,
    pub(crate) cancel: Cancel,
    pub(crate) limits: Limits,
    /// The time that all of this worker's processes have used.
    pub(crate) spent: Spent,
    pub(crate) out_of_time: bool,
}

impl Worker {
    /// Asks each encoded question in turn, in one new process, until the process dies.
    ///
    /// Nothing is asked once the kata's total time is used up.
    pub fn ask(&mut self, questions: &[&str], mut on_call: impl FnMut(Call)) -> Result<()> {
        if questions.is_empty() || self.out_of_time {
            return Ok(());
        }
        let marker = format!("\u{1}{}", random_token());
        let playground = Scratch::inside(self.home.path())?;
        let mut child = self.start(&marker, questions, &playground)?;
        let mut decoder = Decoder::new(&marker);

        let mut waiting = questions.len();
        let mut ready = false;
        let mut this_call = Spent::default();
        let death = 'calls: loop {
            let event = child.next_event(&self.cancel)?;
            let lap = child.lap();
            this_call += lap;
            if ready {
                self.spent += lap;
            }
            match event {
                Event::Output(bytes) => decoder.feed(&bytes),
                Event::Ended(status) if platform::was_killed(status) => {
                    return Err(Error::new(
                        "something outside the grader killed the running solution",
                        "check that this machine has memory to spare, then try again",
                    ));
                }
                Event::Ended(status) => {
                    break platform::exit_code(status).map_or(Outcome::Crashed, Outcome::Exited);
                }
                Event::Quiet => {}
            }
            while let Some((message, printed)) = decoder.next_message() {
                this_call = Spent::default();
                let outcome = match message {
                    Message::Ready if !ready => {
                        ready = true;
                        continue;
                    }
                    Message::Answer(wire) => Outcome::Answered(wire),
                    Message::Panic(wire) => self.panic(&wire),
                    Message::Oversized => break 'calls Outcome::Oversized,
                    Message::Ready | Message::Garbled => break 'calls Outcome::Crashed,
                };
                on_call(Call {
                    outcome,
                    printed: printed.start,
                });
                waiting -= 1;
                if waiting == 0 {
                    return Ok(());
                }
            }
            if this_call.exceeds(if ready { self.limits.call } else { START_LIMIT }) {
                break Outcome::CallTimedOut;
            } else if self.spent.exceeds(self.limits.total) {
                self.out_of_time = true;
                break Outcome::KataTimedOut;
            }
        };

        let printed = decoder.finish();
        if !ready {
            let said = printable(&String::from_utf8_lossy(&printed.start));
            return Err(Error::new(
                format!(
                    "the compiled solution did not start ({death:?}): {}",
                    said.trim()
                ),
                "check that programs may run from the build cache, or move it with KATA_CACHE_DIR",
            ));
        }
        on_call(explain_death(death, printed));
        Ok(())
    }

    fn start(&self, marker: &str, questions: &[&str], playground: &Scratch) -> Result<Child> {
        let mut request = marker.to_wire();
        self.limits.memory_bytes.encode(&mut request);
        for question in questions {
            question.encode(&mut request);
        }
        let mut command = Command::new(&self.program);
        platform::clear_environment(&mut command);
        platform::find_libraries_in(&mut command, &self.libraries);
        command.current_dir(playground.path());
        let caps = Caps {
            memory: 2 * self.limits.memory_bytes + OVERHEAD_BYTES,
            file_size: 1 << 20,
            cpu: 2 * self.limits.total,
        };
        let readable = vec![self.program.clone(), self.libraries.clone()];
        let jail = Jail {
            role: Role::Worker,
            readable,
            writable: playground.path().to_owned(),
        };
        let jail = self.confined.then_some(jail);
        let input = request.into_bytes();
        Child::spawn(
            command,
            Launch {
                input,
                caps: Some(caps),
                jail,
                stderr: None,
            },
        )
    }

    fn panic(&self, wire: &str) -> Outcome {
        let mut wire = Reader(wire);
        let message = shorten(wire.word().unwrap_or("(no message)"), 1000);
        let file = Option::<String>::decode(&mut wire).flatten();
        let line = Option::<u32>::decode(&mut wire).flatten();
        let location = file
            .zip(line)
            .map(|(file, line)| Location::new(&file, line));
        let location = location.filter(|at| at.file.starts_with(&self.source_folder));
        Outcome::Panicked { message, location }
    }
}

/// Rust's runtime prints why it aborts. That names the verdict, and is not the student's printing.
fn explain_death(death: Outcome, printed: Printed) -> Call {
    let last_words = String::from_utf8_lossy(&printed.end);
    let (outcome, runtime_says) = match death {
        Outcome::Exited(_) => (death, None),
        _ if last_words.contains("has overflowed its stack") => {
            (Outcome::StackOverflow, Some("\nthread '"))
        }
        _ if last_words.contains("memory allocation of ") => {
            (Outcome::OutOfMemory, Some("memory allocation of "))
        }
        _ => (death, None),
    };
    let mut printed = printed.start;
    if let Some(start) = runtime_says.and_then(|text| memchr::memmem::find(&printed, text.as_ref()))
    {
        printed.truncate(start);
    }
    Call { outcome, printed }
}
