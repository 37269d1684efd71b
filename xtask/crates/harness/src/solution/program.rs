//! Runs a student's program on one input. What is expected of it never comes here.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::site::Site;
use super::usage::Usage;
use super::watchdog::Watchdog;
use crate::course::ProgramInput;
use crate::model::location::Location;
use crate::model::outcome::{CallFailure, Panic};
use crate::os::clock::Spent;
use crate::os::process::{Child, Event};
use crate::support::error::{Error, Result};
use crate::support::files;

/// Of each stream. No case file can expect half as much.
const MAX_OUTPUT_BYTES: usize = 8 << 20;

/// What one run did.
pub struct ProgramRun {
    /// It is `Exited` if the program ended by itself, with whatever code.
    pub end: CallFailure,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error.
    pub stderr: String,
    /// The panic that it ended with, if it did.
    pub panic: Option<Panic>,
}

/// Runs `program` in a folder that has only the input's files. Its standard error goes through the
/// file `log`. `None` if the kata's total time is used up.
pub(super) fn run(
    program: &Path,
    site: &Site,
    log: &Path,
    input: &ProgramInput,
    usage: &mut Usage,
) -> Result<Option<ProgramRun>> {
    if usage.out_of_time {
        return Ok(None);
    }
    let folder = site.temporary.with_file_name("case");
    for folder in [&folder, &site.temporary] {
        if fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_some()) {
            files::remove_all(folder)?;
            files::create_folder(folder)?;
        }
    }
    for (path, content) in &input.files {
        files::write(&folder.join(path), content)?;
    }
    let (command, mut launch) = site.prepare(program, &input.args, &folder);
    let stderr = File::create(log).map_err(Error::io("write", log))?;
    launch.stderr = Some(stderr.try_clone().map_err(Error::io("write", log))?);
    launch.input = input.stdin.clone().into_bytes();
    let mut watchdog = Watchdog::new(site.limits.memory_bytes, site.writable(&folder));
    let mut child = Child::spawn(command, launch)?;

    let (mut stdout, mut spent) = (Vec::new(), Spent::default());
    let mut end = loop {
        match child.next_event(&site.cancel)? {
            Event::Output(bytes) => stdout.extend(bytes),
            Event::Quiet => {}
            Event::Ended(status) => break site.end_of(status)?,
        }
        let lap = child.lap();
        spent += lap;
        usage.spent += lap;
        let on_stderr = stderr.metadata().map_or(0, |file| file.len());
        let is_a_flood = stdout.len() > MAX_OUTPUT_BYTES || on_stderr > MAX_OUTPUT_BYTES as u64;
        let stopped = is_a_flood
            .then_some(CallFailure::AnswerTooLong)
            .or_else(|| usage.time_out(site.limits, spent, stdout.len() as u64 + on_stderr))
            .or_else(|| watchdog.check(&mut child));
        if let Some(call_failure) = stopped {
            break call_failure;
        }
    };
    drop(child);

    let mut stderr = Vec::new();
    let read = File::open(log)
        .and_then(|file| file.take(MAX_OUTPUT_BYTES as u64).read_to_end(&mut stderr));
    read.map_err(Error::io("read", log))?;
    let mut stderr = String::from_utf8_lossy(&stderr).into_owned();
    if end == CallFailure::Crashed && stderr.contains("has overflowed its stack") {
        end = CallFailure::StackOverflow;
    } else if end == CallFailure::Crashed && stderr.contains("memory allocation of ") {
        end = CallFailure::OutOfMemory(site.limits.memory_bytes);
    }
    stderr = without_thread_ids(&stderr);
    let panic = last_panic(&stderr).filter(|_| end == CallFailure::Exited(101));
    let has_panicked_with = |words: &str| {
        panic
            .as_ref()
            .is_some_and(|panic| panic.message.contains(words))
    };
    site.check_machine(Some(&end), &has_panicked_with)?;
    Ok(Some(ProgramRun {
        end,
        stdout,
        stderr,
        panic,
    }))
}

/// Rust names a thread with its id, as in `thread 'main' (123) panicked`, which differs each time.
fn without_thread_ids(stderr: &str) -> String {
    let line_without = |line: &str| {
        let (name, rest) = line.strip_prefix("thread '")?.split_once("' (")?;
        Some(format!("thread '{name}'{}", rest.split_once(')')?.1))
    };
    let lines = stderr.split_inclusive('\n');
    lines
        .map(|line| line_without(line).unwrap_or(line.to_owned()))
        .collect()
}

fn last_panic(stderr: &str) -> Option<Panic> {
    let (_, rest) = stderr.rsplit_once("' panicked at ")?;
    let (place, message) = rest.split_once(":\n")?;
    let (file, line) = place.rsplit_once(':')?.0.rsplit_once(':')?;
    let message = message
        .split("\nnote: run with `RUST_BACKTRACE")
        .next()?
        .trim_end();
    let location = Location::new(&file.replace('\\', "/"), line.parse().ok()?);
    Some(Panic::new(message.to_owned(), Some(location)))
}
