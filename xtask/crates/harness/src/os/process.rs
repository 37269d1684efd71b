//! The one place that launches workers, compilers and git.
//!
//! A child never outlives its [`Child`], nor do the processes that it starts, apart from a
//! linker's helpers on Windows. Its output is never buffered without a bound.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::cancel::Cancel;
use super::clock::Spent;
use super::confinement::Jail;
use super::{Census, ProcessGroup, ResourceLimits};
use crate::support::error::{Error, Result};

/// How often a silent child's clock is read.
const TICK: Duration = Duration::from_millis(10);
/// A pause too short to notice.
const NAP: Duration = Duration::from_micros(200);

/// How many bytes a pipe holds on any system, before a writer has to wait.
const SMALLEST_PIPE: usize = 512;

/// How to start a child.
#[derive(Default)]
pub struct Launch {
    /// All of its standard input.
    pub input: Vec<u8>,
    /// Limits that the system enforces.
    pub resource_limits: Option<ResourceLimits>,
    /// Its confinement.
    pub jail: Option<Jail>,
    /// Where its standard error goes, if not into its output.
    pub stderr: Option<File>,
    /// What kind of program it is.
    pub kind: Kind,
    /// Whether the time and memory of the processes that it starts count as its own.
    pub measures_group: bool,
}

/// The kinds of program that a system may treat differently.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// Any other.
    #[default]
    Tool,
    /// A compiler or cargo, which may start helpers that other builds share.
    Build,
    /// A compiled solution. It runs none of the student's code before it has its input.
    Worker,
}

/// What a child did next.
pub enum Event {
    /// It wrote something.
    Output(Vec<u8>),
    /// Nothing, for a moment.
    Quiet,
    /// It has ended, and all of its output has been delivered.
    Ended(ExitStatus),
}

/// How a child that was left to finish did.
#[derive(Debug)]
pub struct Finished {
    /// Its status, or `None` if it was stopped for using too much time or writing too much.
    pub status: Option<ExitStatus>,
    /// Whether it was stopped while waiting for something, rather than while working.
    pub stalled: bool,
    /// What it wrote.
    pub output: Vec<u8>,
}

impl Finished {
    /// Whether it ended by itself, with exit code 0.
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// A running process. Dropping it kills the process and everything that it started.
pub struct Child {
    process: std::process::Child,
    group: ProcessGroup,
    kind: Kind,
    output: Receiver<Vec<u8>>,
    /// Set once the process has ended, while the pipe may still hold output.
    status: Option<ExitStatus>,
    /// How long to wait for its end, once it has closed the pipe. That is usually at hand.
    nap: Duration,
    spent: Spent,
    last_look: Instant,
}

impl Child {
    /// Starts `command`.
    pub fn spawn(command: Command, mut launch: Launch) -> Result<Self> {
        let input = std::mem::take(&mut launch.input);
        let mut child = Self::spawn_without_input(command, launch)?;
        child.feed(input)?;
        Ok(child)
    }

    /// Starts `command`, whose standard input stays open and empty until [`Child::feed`].
    pub fn spawn_without_input(mut command: Command, mut launch: Launch) -> Result<Self> {
        let program = Path::new(command.get_program()).to_owned();
        let failed = |cause: io::Error| match cause.kind() {
            ErrorKind::NotFound => Error::new(
                format!("cannot find the program `{}`", program.display()),
                "install it, and check that its folder is on PATH",
            ),
            _ => Error::io("start", &program)(cause),
        };
        let (reader, writer) = io::pipe().map_err(failed)?;
        let stderr: Stdio = match launch.stderr.take() {
            Some(file) => file.into(),
            None => writer.try_clone().map_err(failed)?.into(),
        };
        command.stdin(Stdio::piped()).stdout(writer).stderr(stderr);
        ProcessGroup::prepare(&mut command, &launch);
        if let Some(jail) = &launch.jail {
            jail.sandbox.confine(&mut command, jail)?;
        }
        let mut process = command.spawn().map_err(failed)?;
        // The command holds our copies of the pipe's writing end, which would keep it open.
        drop(command);
        let group = ProcessGroup::adopt(&mut process, &launch).map_err(failed)?;

        // From here on, dropping `child` ends the process.
        let (sender, output) = mpsc::sync_channel(4);
        let child = Self {
            process,
            group,
            kind: launch.kind,
            output,
            status: None,
            nap: NAP / 16,
            spent: Spent::default(),
            last_look: Instant::now(),
        };
        thread::Builder::new()
            .spawn(move || forward(reader, sender))
            .map_err(failed)?;
        Ok(child)
    }

    /// Gives the child all of its standard input. Its clock starts now.
    pub fn feed(&mut self, input: Vec<u8>) -> Result<()> {
        self.last_look = Instant::now();
        let Some(mut stdin) = self.process.stdin.take() else {
            return Ok(());
        };
        let fits_in_the_pipe = input.len() <= SMALLEST_PIPE;
        // A child that dies early closes the pipe; its end is reported elsewhere.
        let mut write = move || drop(stdin.write_all(&input));
        if fits_in_the_pipe {
            write();
        } else {
            let writer = thread::Builder::new().spawn(write);
            writer.map_err(Error::io("start", Path::new("a thread")))?;
        }
        Ok(())
    }

    /// Waits a moment for the child to do something.
    pub fn next_event(&mut self, cancel: &Cancel) -> Result<Event> {
        cancel.check()?;
        // After the end, only a process that escaped the group can keep the pipe open for long.
        let patience = if self.status.is_some() {
            1000 * TICK
        } else {
            TICK
        };
        match (self.output.recv_timeout(patience), self.status) {
            (Ok(bytes), _) => return Ok(Event::Output(bytes)),
            (Err(_), Some(status)) => return Ok(Event::Ended(status)),
            (Err(RecvTimeoutError::Disconnected), None) => {
                thread::sleep(self.nap);
                self.nap = TICK.min(2 * self.nap);
            }
            (Err(RecvTimeoutError::Timeout), None) => {}
        }
        self.status = self
            .process
            .try_wait()
            .map_err(Error::io("watch", Path::new("a child")))?;
        if self.status.is_some() {
            self.group.tidy_up(self.kind);
        }
        Ok(Event::Quiet)
    }

    /// The time that the child has used since this was last called.
    pub fn lap(&mut self) -> Spent {
        let before = self.spent;
        // A long gap means that we were paused too, as under a closed lid. That is not charged.
        let elapsed = self.last_look.elapsed().min(10 * TICK);
        self.last_look = Instant::now();
        if self.status.is_some() {
            return Spent::default();
        }
        self.spent.cpu = self.group.cpu_time().unwrap_or_default().max(before.cpu);
        // Nor is waiting for a busy machine. Asking is slow, so it is left until the child seems idle.
        let seems_idle = elapsed >= TICK && (self.spent.cpu - before.cpu) * 20 < elapsed;
        if !(seems_idle && self.group.is_kept_waiting()) {
            self.spent.wall += elapsed;
        }
        self.spent - before
    }

    /// What the child holds now.
    pub fn census(&mut self) -> Census {
        match self.status {
            Some(_) => Census::default(),
            None => self.group.census(),
        }
    }

    /// Lets the child finish, within a time limit and a cap on its output.
    pub fn finish(self, limit: Duration, bytes: usize, cancel: &Cancel) -> Result<Finished> {
        self.finish_early(limit, bytes, cancel, |_| false)
    }

    /// The same, but it has succeeded as soon as its output `says_it_is_done`. It is then killed,
    /// and nobody waits for the system to clear it away.
    pub fn finish_early(
        mut self,
        limit: Duration,
        bytes: usize,
        cancel: &Cancel,
        says_it_is_done: fn(&[u8]) -> bool,
    ) -> Result<Finished> {
        let mut output = Vec::new();
        while output.len() <= bytes && !self.spent.exceeds(limit) {
            match self.next_event(cancel)? {
                Event::Output(more) => output.extend_from_slice(&more),
                Event::Ended(status) => {
                    return Ok(Finished {
                        status: Some(status),
                        stalled: false,
                        output,
                    });
                }
                Event::Quiet => {}
            }
            if super::CAN_CUT_BUILDS_SHORT && says_it_is_done(&output) {
                self.group.kill();
                // Without a thread, the child is dropped right here.
                let _ = thread::Builder::new().spawn(move || drop(self));
                return Ok(Finished {
                    status: Some(ExitStatus::default()),
                    stalled: false,
                    output,
                });
            }
            self.lap();
        }
        let stalled = output.len() <= bytes && self.spent.cpu <= limit;
        Ok(Finished {
            status: None,
            stalled,
            output,
        })
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.status.is_none() {
            self.group.kill();
            let _ = self.process.wait();
        }
    }
}

/// Reads a pipe on a thread of its own, which is the portable way to wait with a time-out.
fn forward(mut pipe: io::PipeReader, sender: SyncSender<Vec<u8>>) {
    let mut buffer = vec![0; 64 << 10];
    for reads in 1_u64.. {
        let length = match pipe.read(&mut buffer) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(length) => length,
        };
        if sender.send(buffer[..length].to_vec()).is_err() {
            return;
        }
        // Waking us for each small write would cost the child more than the write.
        if length < 4096 && reads > 1 {
            thread::sleep(NAP);
        }
    }
}
