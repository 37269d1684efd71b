//! Starts a test executable as Cargo would, within its limits and its confinement.

use std::path::Path;

use super::transcript::{TestRun, Transcript};
use crate::model::outcome::CallFailure;
use crate::model::permission::Permission;
use crate::os::clock::Spent;
use crate::os::process::{Child, Event, Kind};
use crate::solution::site::Site;
use crate::solution::usage::{START_LIMIT, Usage};
use crate::solution::watchdog::Watchdog;
use crate::support::digest::random_token;
use crate::support::error::{Error, Result};

const MAX_LIST_BYTES: usize = 16 << 20;

/// A test, and the two that run around it, by the names that libtest knows.
pub struct Selection {
    /// The one that sorts first.
    pub first: String,
    /// The real one.
    pub test: String,
    /// The one that sorts last.
    pub last: String,
}

/// A program that libtest is the `main` of.
pub struct Executable<'a> {
    /// Where it is.
    pub path: &'a Path,
    /// Where it runs.
    pub site: &'a Site,
}

impl Executable<'_> {
    /// The names of its tests, or `None` if it dies before it has given them.
    pub fn list(&self) -> Result<Option<Vec<String>>> {
        let mut child = self.start(&["--list", "--format=terse"])?;
        child.feed(Vec::new())?;
        let finished = child.finish(START_LIMIT, MAX_LIST_BYTES, &self.site.cancel)?;
        let output = String::from_utf8_lossy(&finished.output);
        if !finished.succeeded() {
            self.check_it_may_die_early(&output)?;
            return Ok(None);
        }
        let names = output
            .lines()
            .filter_map(|line| line.strip_suffix(": test"));
        Ok(Some(names.map(str::to_owned).collect()))
    }

    /// Runs one test. `None` if the kata's total time is used up.
    pub fn run(&self, selection: &Selection, usage: &mut Usage) -> Result<Option<TestRun>> {
        if usage.out_of_time {
            return Ok(None);
        }
        let Site { limits, cancel, .. } = self.site;
        let Selection { first, test, last } = selection;
        let marker = format!("\u{1}{}", random_token());
        let mut transcript = Transcript::new(&marker, test);
        let mut watchdog =
            Watchdog::new(limits.memory_bytes, self.site.writable(&self.site.folder));
        let options = "--exact --include-ignored --test-threads=1 --nocapture --format=terse";
        let mut arguments: Vec<&str> = options.split(' ').collect();
        arguments.extend([first, test, last].map(String::as_str));
        let mut child = self.start(&arguments)?;
        child.feed(marker.into_bytes())?;

        let (mut starting, mut running) = (Spent::default(), Spent::default());
        let end = loop {
            match child.next_event(cancel)? {
                Event::Output(bytes) => transcript.feed(&bytes),
                Event::Quiet => {}
                Event::Ended(status) => break self.site.end_of(status)?,
            }
            let lap = child.lap();
            if transcript.has_begun() {
                running += lap;
                usage.spent += lap;
            } else {
                starting += lap;
            }
            let stopped = starting
                .exceeds(START_LIMIT)
                .then_some(CallFailure::Crashed)
                .or_else(|| usage.time_out(*limits, running, transcript.printed_bytes()))
                .or_else(|| watchdog.check(&mut child));
            if let Some(call_failure) = stopped {
                break call_failure;
            }
        };
        usage.printed_bytes += transcript.printed_bytes();
        let has_begun = transcript.has_begun();
        let run = transcript.finish(end, limits.memory_bytes);
        if !has_begun {
            self.check_it_may_die_early(&String::from_utf8_lossy(&run.printed))?;
        }
        self.site
            .check_machine(run.call_failure(), &|words| run.failed_with(words))?;
        Ok(Some(run))
    }

    /// Only unsafe code can run before the first test does, so any other early death is ours.
    fn check_it_may_die_early(&self, output: &str) -> Result<()> {
        if self.site.allows(Permission::Unsafe) && !output.contains("failed to spawn thread") {
            return Ok(());
        }
        let output = crate::support::text::printable(output.trim());
        Err(Error::shortage(format!(
            "the compiled tests did not start\n{output}"
        )))
    }

    fn start(&self, arguments: &[&str]) -> Result<Child> {
        let (command, mut launch) = self.site.prepare(self.path, arguments, &self.site.folder);
        launch.kind = Kind::Worker;
        Child::spawn_without_input(command, launch)
    }
}
