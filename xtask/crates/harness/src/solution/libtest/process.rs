//! Starts a test executable as Cargo would, within its limits and its confinement.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use super::transcript::{TestRun, Transcript};
use crate::course::Limits;
use crate::model::budget::{Budget, MAX_TEST_DISK_BYTES};
use crate::model::outcome::CallFailure;
use crate::model::permission::{Permission, Permissions};
use crate::os::cancel::Cancel;
use crate::os::clock::Spent;
use crate::os::confinement::{Jail, Role, Sandbox};
use crate::os::process::{Child, Event, Kind, Launch};
use crate::os::{self, Resource, ResourceLimits};
use crate::solution::usage::{START_LIMIT, Usage};
use crate::solution::watchdog::Watchdog;
use crate::support::digest::random_token;
use crate::support::error::{Error, Result};

/// Room for what is reserved and never touched, such as the stacks of threads. The rlimit is only
/// a backstop for the watchdog.
const RESERVED_BYTES: u64 = if cfg!(windows) { 256 << 20 } else { 2 << 30 };
const MAX_OPEN_FILES: u64 = 1024;
const MAX_LIST_BYTES: usize = 16 << 20;

/// Where a package's tests run, and what they may do there.
pub struct Site {
    /// The package's folder, in which they start.
    pub folder: PathBuf,
    /// The folder for their temporary files.
    pub temporary: PathBuf,
    /// What else they may read.
    pub readable: Vec<PathBuf>,
    /// The variables that Cargo would set.
    pub environment: Vec<(String, OsString)>,
    /// The folder of the standard library, for an executable that links it dynamically.
    pub libraries: PathBuf,
    /// The kata's limits.
    pub limits: Limits,
    /// The kata's permissions.
    pub permissions: Permissions,
    /// What confines them.
    pub sandbox: Option<&'static dyn Sandbox>,
    /// Stops them.
    pub cancel: Cancel,
}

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
        let mut watchdog = Watchdog::new(limits.memory_bytes, self.writable());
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
                Event::Ended(status) => break self.end_of(status)?,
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
        self.check_machine(&run)?;
        Ok(Some(run))
    }

    fn writable(&self) -> Vec<PathBuf> {
        vec![self.site.folder.clone(), self.site.temporary.clone()]
    }

    fn allows(&self, permission: Permission) -> bool {
        self.site.permissions.contains(&permission)
    }

    fn resource_limits(&self) -> ResourceLimits {
        let limits = self.site.limits;
        ResourceLimits {
            memory: 2 * limits.memory_bytes + RESERVED_BYTES,
            file_size: MAX_TEST_DISK_BYTES,
            open_files: Some(MAX_OPEN_FILES),
            // Printing can double the time, and this must stay well past that.
            cpu: 4 * limits.total,
        }
    }

    fn start(&self, arguments: &[&str]) -> Result<Child> {
        let site = self.site;
        let mut command = Command::new(self.path);
        command.args(arguments).current_dir(&site.folder);
        os::clear_environment(&mut command);
        os::find_libraries_in(&mut command, &site.libraries);
        os::set_temporary_folder(&mut command, &site.temporary);
        command.envs(site.environment.iter().cloned());
        if self.allows(Permission::Processes) {
            command.envs(Some("PATH").zip(env::var_os("PATH")));
        }
        let jail = site.sandbox.map(|sandbox| Jail {
            sandbox,
            role: Role::Test(site.permissions.clone()),
            readable: site.readable.clone(),
            writable: self.writable(),
        });
        let launch = Launch {
            resource_limits: Some(self.resource_limits()),
            jail,
            kind: Kind::Worker,
            measures_group: self.allows(Permission::Processes) || self.allows(Permission::Loopback),
            ..Launch::default()
        };
        Child::spawn_without_input(command, launch)
    }

    /// A clean end is `Exited(0)` here. Only the transcript can tell it from `exit(0)`.
    fn end_of(&self, status: ExitStatus) -> Result<CallFailure> {
        // Code that may send signals can have killed itself.
        if os::was_killed(status) && !self.allows(Permission::Processes) {
            let what = "something outside the grader killed the running test";
            return Err(Error::shortage(what));
        }
        if os::wrote_too_much(status) {
            return Ok(CallFailure::OverBudget(Budget::TestDisk));
        }
        Ok(os::exit_code(status).map_or(CallFailure::Crashed, CallFailure::Exited))
    }

    /// Only unsafe code can run before the first test does, so any other early death is ours.
    fn check_it_may_die_early(&self, output: &str) -> Result<()> {
        if self.allows(Permission::Unsafe) && !output.contains("failed to spawn thread") {
            return Ok(());
        }
        let output = crate::support::text::printable(output.trim());
        Err(Error::shortage(format!(
            "the compiled tests did not start\n{output}"
        )))
    }

    /// What the machine or the account refuses below a budget is an error, and never a mark.
    fn check_machine(&self, run: &TestRun) -> Result<()> {
        let is_held_below = |resource| os::is_held_below(self.resource_limits(), resource);
        let has_said = |words: &str| run.failed_with(words);
        let is_short = match run.call_failure() {
            Some(CallFailure::OutOfMemory(_)) => is_held_below(Resource::Memory),
            Some(CallFailure::OverBudget(Budget::TestDisk)) => is_held_below(Resource::FileSize),
            _ if has_said("Too many open files") => is_held_below(Resource::OpenFiles),
            _ => [
                "failed to spawn thread",
                "No space left on device",
                "Disk quota exceeded",
            ]
            .into_iter()
            .any(has_said),
        };
        if is_short {
            return Err(Error::shortage(
                "this machine ran out of threads, memory, files or disk space while a test was \
                 within its budget",
            ));
        }
        Ok(())
    }
}
