//! Listens to one running worker: for its answers, for its death, and to the clock.

use std::time::Duration;

use super::Worker;
use super::protocol::{Decoder, Message, Printed};
use crate::model::location::Location;
use crate::model::outcome::{Call, Outcome, Panic, Trouble};
use crate::model::wire::{Decode, Reader};
use crate::os;
use crate::os::clock::Spent;
use crate::os::process::{Child, Event};
use crate::support::error::{Error, Result};
use crate::support::text::{printable, shorten};

/// Starting can be slow through no fault of the student's, as when a virus scanner looks first.
const START_LIMIT: Duration = Duration::from_secs(60);

/// One process of a worker, from the moment that it is ready.
pub struct Conversation<'a> {
    worker: &'a mut Worker,
    child: Child,
    decoder: Decoder,
}

impl<'a> Conversation<'a> {
    /// Waits until the process is ready. No student code has run yet, so a failure is ours.
    pub fn begin(child: Child, marker: &str, worker: &'a mut Worker) -> Result<Self> {
        let mut conversation = Self {
            worker,
            child,
            decoder: Decoder::new(marker),
        };
        let mut starting = Spent::default();
        while !starting.exceeds(START_LIMIT) {
            let death = conversation.listen()?;
            starting += conversation.child.lap();
            let message = conversation.decoder.next_message();
            if let Some((Message::Ready, _)) = message {
                return Ok(conversation);
            }
            if death.is_some() || message.is_some() {
                break;
            }
        }
        let printed = conversation.decoder.finish();
        let said = printable(&String::from_utf8_lossy(&printed.start));
        Err(Error::new(
            format!("the compiled solution did not start: {}", said.trim()),
            "check that programs may run from the build cache, or move it with KATA_CACHE_DIR",
        ))
    }

    /// Waits for the next call to end, in whatever way it does.
    pub fn next_call(&mut self) -> Result<Call> {
        let limits = self.worker.limits;
        let mut this_call = Spent::default();
        loop {
            if let Some((message, printed)) = self.decoder.next_message() {
                return Ok(Call {
                    outcome: self.outcome(message),
                    printed: printed.start,
                });
            }
            if this_call.exceeds(limits.call) {
                return Ok(self.last_call(Trouble::CallTimedOut(limits.call)));
            }
            if self.worker.spent.exceeds(limits.total) {
                self.worker.out_of_time = true;
                return Ok(self.last_call(Trouble::KataTimedOut(limits.total)));
            }
            let death = self.listen()?;
            let lap = self.child.lap();
            this_call += lap;
            self.worker.spent += lap;
            if let Some(death) = death {
                return Ok(self.last_call(death));
            }
        }
    }

    /// Waits a moment for output. Says how the process died, if it has.
    fn listen(&mut self) -> Result<Option<Trouble>> {
        match self.child.next_event(&self.worker.cancel)? {
            Event::Quiet => Ok(None),
            Event::Output(bytes) => {
                self.decoder.feed(&bytes);
                Ok(None)
            }
            Event::Ended(status) if os::was_killed(status) => Err(Error::new(
                "something outside the grader killed the running solution",
                "check that this machine has memory to spare, then try again",
            )),
            Event::Ended(status) => match os::exit_code(status) {
                Some(code) => Ok(Some(Trouble::Exited(code))),
                None => Ok(Some(Trouble::Crashed)),
            },
        }
    }

    fn outcome(&self, message: Message) -> Outcome {
        match message {
            Message::Answer(wire) => Outcome::Answered(wire),
            Message::Panic(wire) => Outcome::Failed(Trouble::Panicked(self.read_panic(&wire))),
            Message::Oversized => Outcome::Failed(Trouble::AnswerTooLong),
            Message::Ready | Message::Garbled => Outcome::Failed(Trouble::Crashed),
        }
    }

    fn read_panic(&self, wire: &str) -> Panic {
        let mut wire = Reader(wire);
        let message = shorten(wire.word().unwrap_or("(no message)"), 1000);
        let file = Option::<String>::decode(&mut wire)
            .flatten()
            .unwrap_or_default();
        let line = Option::<u32>::decode(&mut wire)
            .flatten()
            .unwrap_or_default();
        let location = Location::new(&file, line);
        let is_the_students = location
            .file
            .starts_with(&self.worker.program.source_folder);
        Panic::new(message, is_the_students.then_some(location))
    }

    /// The call during which the process died, or was given up on.
    ///
    /// Rust's runtime prints why it aborts. That names the verdict, and is not the student's printing.
    fn last_call(&mut self, mut trouble: Trouble) -> Call {
        let mut printed = self.decoder.finish();
        let last_words = String::from_utf8_lossy(&printed.end).into_owned();
        let exited = matches!(trouble, Trouble::Exited(_));
        if !exited && last_words.contains("has overflowed its stack") {
            trouble = Trouble::StackOverflow;
            cut_at(&mut printed, "\nthread '");
        } else if !exited && last_words.contains("memory allocation of ") {
            trouble = Trouble::OutOfMemory(self.worker.limits.memory_bytes);
            cut_at(&mut printed, "memory allocation of ");
        }
        Call {
            outcome: Outcome::Failed(trouble),
            printed: printed.start,
        }
    }
}

fn cut_at(printed: &mut Printed, text: &str) {
    if let Some(start) = memchr::memmem::find(&printed.start, text.as_bytes()) {
        printed.start.truncate(start);
    }
}
