//! Listens to one running worker: for its answers, for its death, and to the clock.
//!
//! It also decides whose fault a death is. Reaching a budget is the solution's, and a verdict.
//! Anything that the machine refuses below the budget is an error.

use std::process::ExitStatus;

use super::Worker;
use super::protocol::{Decoder, Message};
use crate::model::budget::Budget;
use crate::model::location::Location;
use crate::model::outcome::{Call, CallFailure, Outcome, Panic};
use crate::model::wire::Reader;
use crate::os::clock::Spent;
use crate::os::process::{Child, Event};
use crate::os::{self, Resource};
use crate::solution::usage::START_LIMIT;
use crate::support::error::{Error, Result};
use crate::support::text::{printable_bytes, without_colours};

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
            let (limits, printed) = (self.worker.limits, self.decoder.printed_bytes());
            if let Some(call_failure) = self.worker.usage.time_out(limits, this_call, printed) {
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
    fn last_call(&mut self, mut call_failure: CallFailure) -> Result<Call> {
        let mut printed = self.decoder.finish();
        if call_failure == CallFailure::Crashed {
            call_failure = printed.take_cause_of_abort(self.worker.limits.memory_bytes);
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
