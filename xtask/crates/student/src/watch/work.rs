//! The two slow things that `watch` does: grading and tracing.

use std::env;
use std::process::Command;
use std::sync::{Arc, OnceLock};

use kata_harness::course::{Course, Kata};
use kata_harness::grading::grade::{self, Candidate};
use kata_harness::grading::report::KataReport;
use kata_harness::model::language::Language;
use kata_harness::os::cancel::Cancel;
use kata_harness::os::process::{Child, Event, Launch};
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::{Error, Result};
use kata_harness::support::text::printable_bytes;

use crate::progress;
use crate::which::note_near_miss;

/// A report, or the message of the error that kept us from one.
pub type Graded = Result<KataReport, String>;
/// A kata's sources, or the message of the error that kept us from them.
pub type Taken = Result<Submission, String>;

/// What grading delivers.
pub enum Outcome {
    /// A case has timed out. Each of the others may take as long, so this is shown meanwhile.
    TimedOut(KataReport),
    Done(Graded),
}

/// A kata's cases, once a job has loaded them. The jobs for later saves need not do that again.
pub type Loaded = Arc<OnceLock<Kata>>;

pub fn grade(
    course: &Course,
    name: &str,
    loaded: &Loaded,
    taken: Taken,
    explains_starter: bool,
    builder: &Builder,
    deliver: &(dyn Fn(Outcome) + Sync),
) {
    let grade = |submission: Submission| -> Result<KataReport> {
        let (kata, mut candidate) = match loaded.get() {
            Some(kata) => (kata, Candidate::prepare(builder, &kata.spec, &submission)?),
            None => {
                let (kata, candidate) = grade::load(builder, course, name, None, &submission)?;
                (loaded.get_or_init(|| kata), candidate)
            }
        };
        candidate.on_time_out = Some(Box::new(|first| deliver(Outcome::TimedOut(first))));
        let mut report = candidate.grade(kata)?;
        if explains_starter {
            grade::explain_starter(builder, kata, &mut report)?;
        }
        note_near_miss(course, &mut report)?;
        progress::remember(course, &mut report);
        Ok(report)
    };
    let graded = taken.and_then(|submission| grade(submission).map_err(|error| error.to_string()));
    deliver(Outcome::Done(graded));
}

/// What tracing delivers.
pub enum Trace {
    /// Cargo's line on the lock that it is waiting for.
    Blocked(String),
    /// All that `trace` printed.
    Done(String),
}

/// Runs `trace`, and returns its output. It is a program of its own, which cargo brings up to date.
pub fn trace(
    course: &Course,
    name: &str,
    language: Language,
    cancel: &Cancel,
    deliver: &dyn Fn(Trace),
) -> Result<String> {
    let program = env::current_exe().map_err(Error::io("find", "this program".as_ref()))?;
    let mut command = Command::new(program);
    command
        .args(["trace", name, "--lang", language.code(), "--course"])
        .arg(course.root());
    let mut child = Child::spawn(command, Launch::default())?;
    let mut output = Vec::new();
    // `trace` limits its own time and output, and a save or a key cancels it.
    loop {
        match child.next_event(cancel)? {
            Event::Output(more) if more.starts_with(b"Blocking") => {
                deliver(Trace::Blocked(printable_bytes(&more)));
                output.extend(more);
            }
            Event::Output(more) => output.extend(more),
            Event::Quiet => {}
            Event::Ended(_) => return Ok(printable_bytes(&output)),
        }
    }
}
