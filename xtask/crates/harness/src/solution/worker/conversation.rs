//! Listens to one running worker: for its answers, for its death, and to the clock.
//!
//! It also decides whose fault a death is. Reaching a budget is the solution's, and a verdict.
//! Anything that the machine refuses below the budget is an error.

use std::process::ExitStatus;
use std::time::Duration;

use super::Worker;
use super::protocol::{Decoder, Message, Printed};
use crate::model::budget::{Budget, PRINTED_BYTES_PER_SECOND};
use crate::model::location::Location;
use crate::model::outcome::{Call, CallFailure, Outcome, Panic};
use crate::model::wire::Reader;
use crate::os::clock::Spent;
use crate::os::process::{Child, Event};
use crate::os::{self, Resource};
use crate::support::error::{Error, Result};
use crate::support::text::printable_bytes;

/// Starting can be slow through no fault of the student's, as when a virus scanner looks first.
const START_LIMIT: Duration = Duration::from_secs(60);

/// One process of a worker, from the moment that it is ready.
pub struct Conversation<'a> {
    worker: &'a mut Worker,
    child: Child,
    decoder: Decoder,
    /// Whether the process has died, or has been given up on.
    pub is_over: bool,
}

impl<'a> Conversation<'a> {
    /// Waits until the process is ready. No student code has run yet, so a failure is ours.
    pub fn begin(child: Child, marker: &str, worker: &'a mut Worker) -> Result<Self> {
        let mut conversation = Self {
            worker,
            child,
            decoder: Decoder::new(marker),
            is_over: false,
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
        let output = printable_bytes(&printed.start);
        Err(Error::shortage(format!(
            "the compiled solution did not start\n{}",
            output.trim()
        )))
    }

    /// Waits for the next call to end, in whatever way it does.
    pub fn next_call(&mut self) -> Result<Call> {
        let mut this_call = Spent::default();
        loop {
            if let Some((message, printed)) = self.decoder.next_message() {
                self.worker.usage.printed_bytes += printed.bytes;
                let outcome = self.outcome(message)?;
                return Ok(Call {
                    outcome,
                    printed: printed.start,
                });
            }
            if let Some(call_failure) = self.time_out(this_call) {
                return self.last_call(call_failure);
            }
            let death = self.listen()?;
            let lap = self.child.lap();
            this_call += lap;
            self.worker.usage.spent += lap;
            if let Some(status) = death {
                return self.last_call(cause_of_death(status)?);
            }
        }
    }

    fn time_out(&mut self, this_call: Spent) -> Option<CallFailure> {
        let limits = self.worker.limits;
        let printed = self.decoder.printed_bytes();
        if this_call.exceeds(with_time_for_printing(limits.call, printed)) {
            return Some(or_printed_too_much(
                CallFailure::CallTimedOut(limits.call),
                limits.call,
                printed,
            ));
        }
        let printed = printed + self.worker.usage.printed_bytes;
        if self
            .worker
            .usage
            .spent
            .exceeds(with_time_for_printing(limits.total, printed))
        {
            self.worker.usage.out_of_time = true;
            return Some(or_printed_too_much(
                CallFailure::KataTimedOut(limits.total),
                limits.total,
                printed,
            ));
        }
        None
    }

    /// Waits a moment for output. Gives the process's status, if it has ended.
    fn listen(&mut self) -> Result<Option<ExitStatus>> {
        match self.child.next_event(&self.worker.cancel)? {
            Event::Quiet => {}
            Event::Output(bytes) => self.decoder.feed(&bytes),
            Event::Ended(status) => return Ok(Some(status)),
        }
        Ok(None)
    }

    fn outcome(&mut self, message: Message) -> Result<Outcome> {
        match message {
            Message::Answer(wire) => Ok(Outcome::Answered(wire)),
            Message::Panic(wire) => Ok(Outcome::Failed(self.read_panic(&wire))),
            Message::FatalPanic(wire) => self.end_with(self.read_panic(&wire)),
            Message::OverBudget(budget) => self.end_with(CallFailure::OverBudget(budget)),
            Message::NoRoomForStack => self.end_with(CallFailure::NoRoomForStacks),
            Message::Oversized => self.end_with(CallFailure::AnswerTooLong),
            Message::Ready | Message::Garbled => self.end_with(CallFailure::Crashed),
            Message::Shortage => Err(Error::shortage(
                "this machine ran out of threads, memory, files or disk space while a solution \
                 was within its budget",
            )),
        }
    }

    fn read_panic(&self, wire: &str) -> CallFailure {
        let mut wire = Reader(wire);
        let message = without_colours(wire.word().unwrap_or_default());
        let file = wire.word().unwrap_or_default();
        let location = Location::new(file, wire.parse().unwrap_or_default());
        let own_paths = &self.worker.program.own_paths;
        let is_ours = own_paths.iter().any(|path| location.file.starts_with(path));
        CallFailure::Panicked(Panic::new(message, is_ours.then_some(location)))
    }

    /// The call during which the process died, or was given up on.
    ///
    /// Rust's runtime prints why it aborts. That names the verdict, and is not the student's printing.
    fn last_call(&mut self, mut call_failure: CallFailure) -> Result<Call> {
        let mut printed = self.decoder.finish();
        let last_words = String::from_utf8_lossy(&printed.end).into_owned();
        let aborted = call_failure == CallFailure::Crashed;
        if aborted && last_words.contains("has overflowed its stack") {
            call_failure = CallFailure::StackOverflow;
            cut_at(&mut printed, "\nthread '");
        } else if aborted && last_words.contains("memory allocation of ") {
            call_failure = CallFailure::OutOfMemory(self.worker.limits.memory_bytes);
            cut_at(&mut printed, "memory allocation of ");
        }
        Ok(Call {
            outcome: self.end_with(call_failure)?,
            printed: printed.start,
        })
    }

    /// Ends the conversation with this failure, unless it is really the account's: the system
    /// enforces some budgets, and cannot give more than the account has.
    fn end_with(&mut self, call_failure: CallFailure) -> Result<Outcome> {
        self.is_over = true;
        let resource = match call_failure {
            CallFailure::OverBudget(Budget::FileSize) => Resource::FileSize,
            CallFailure::OverBudget(Budget::OpenFiles) => Resource::OpenFiles,
            CallFailure::NoRoomForStacks => Resource::Memory,
            _ => return Ok(Outcome::Failed(call_failure)),
        };
        if os::is_held_below(self.worker.resource_limits(), resource) {
            return Err(Error::shortage(
                "this account's limits stopped a solution below its budget",
            ));
        }
        Ok(Outcome::Failed(call_failure))
    }
}

fn cause_of_death(status: ExitStatus) -> Result<CallFailure> {
    if os::was_killed(status) {
        return Err(Error::shortage(
            "something outside the grader killed the running solution",
        ));
    }
    if os::wrote_too_much(status) {
        return Ok(CallFailure::OverBudget(Budget::FileSize));
    }
    Ok(os::exit_code(status).map_or(CallFailure::Crashed, CallFailure::Exited))
}

fn time_for_printing(bytes: u64) -> Duration {
    Duration::from_secs_f64(bytes as f64 / PRINTED_BYTES_PER_SECOND as f64)
}

fn with_time_for_printing(limit: Duration, printed_bytes: u64) -> Duration {
    limit + time_for_printing(printed_bytes).min(limit)
}

fn or_printed_too_much(plain: CallFailure, limit: Duration, printed_bytes: u64) -> CallFailure {
    if time_for_printing(printed_bytes) >= limit {
        CallFailure::PrintedTooMuch(limit)
    } else {
        plain
    }
}

fn cut_at(printed: &mut Printed, text: &str) {
    if let Some(start) = memchr::memmem::find(&printed.start, text.as_bytes()) {
        printed.start.truncate(start);
    }
}

/// Some crates colour an assertion's message, with ANSI codes such as `ESC[31m`.
fn without_colours(message: &str) -> String {
    let mut pieces = message.split("\u{1b}[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        match after_numbers.strip_prefix('m') {
            Some(text) => plain += text,
            None => plain += &format!("\u{1b}[{piece}"),
        }
    }
    plain
}

#[test]
fn only_colours_are_taken_out_of_a_message() {
    assert_eq!(
        without_colours("\u{1b}[1;31ma\u{1b}[0m b\u{1b}[2J"),
        "a b\u{1b}[2J"
    );
}
