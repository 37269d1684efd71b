//! Calls a key's function in a second copy of this program, within its kata's limits. So one that
//! loops, overflows its stack, exits or fills the memory can be stopped and reported.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{env, fmt, panic, thread};

use anyhow::{Result, bail};
use kata_harness::course::Limits;
use kata_harness::model::outcome::{Outcome, Panic, Trouble};
use kata_harness::os::cancel::Cancel;
use kata_harness::os::clock::Spent;
use kata_harness::os::process::{Child, Event, Launch};
use kata_harness::os::{self, Caps};

use crate::key::{Encode, Key, Reader, Solver, Which};

/// Starts each line that holds an answer, among whatever the function prints.
const MARKER: &str = "\u{1}answer ";
/// The stack that a student's function gets.
const STACK_BYTES: usize = 16 << 20;
/// Room beside the kata's memory limit, for the stack and for this program.
const OVERHEAD_BYTES: u64 = 128 << 20;
/// How long the second copy may take to start.
const START: Duration = Duration::from_secs(60);

/// How a call went.
pub enum Reply {
    /// It answered or panicked.
    Returned(Outcome),
    /// Nothing more can be asked.
    Stopped(Stop),
}

/// Why a function neither answered nor panicked.
#[derive(Clone, Copy)]
pub enum Stop {
    CallTime(Duration),
    TotalTime(Duration),
    Memory,
    Stack,
    Ended,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CallTime(limit) => write!(f, "takes over {limit:?}"),
            Self::TotalTime(limit) => write!(f, "has taken over {limit:?} in all"),
            Self::Memory => f.write_str("runs out of memory"),
            Self::Stack => f.write_str("overflows its stack"),
            Self::Ended => f.write_str("ends the program"),
        }
    }
}

/// A function that is answering a list of questions. Dropping this stops it.
pub struct Calls {
    child: Option<Child>,
    limits: Limits,
    total: Spent,
    /// The answers that have arrived, and have not been taken yet.
    answers: VecDeque<Option<String>>,
    /// The line that is arriving.
    line: Vec<u8>,
    /// What the last words of the process say, should it end.
    end: Stop,
}

impl Calls {
    /// Starts to ask one of `key`'s functions the encoded `questions`.
    pub fn start(key: &Key, which: Which, limits: Limits, questions: &[&str]) -> Result<Self> {
        let mut calls = Self {
            child: None,
            limits,
            total: Spent::default(),
            answers: VecDeque::new(),
            line: Vec::new(),
            end: Stop::Ended,
        };
        // A unit test's program runs tests, so a second copy of it could not answer.
        if cfg!(test) {
            let answer = |question: &&str| which.of(key).answer(question);
            calls.answers = questions.iter().map(answer).collect();
            return Ok(calls);
        }
        calls.child = Some(spawn(key, which, limits, questions)?);
        // An empty reply comes first, so that starting is not charged to the function.
        if let Reply::Stopped(stop) = calls.wait(START)? {
            bail!("a second copy of the answer key {stop} as it starts\nhelp: try again");
        }
        calls.total = Spent::default();
        Ok(calls)
    }

    /// The reply to the next question.
    pub fn next_reply(&mut self) -> Result<Reply> {
        self.wait(self.limits.call)
    }

    fn wait(&mut self, limit: Duration) -> Result<Reply> {
        let mut spent = Spent::default();
        loop {
            if let Some(answer) = self.answers.pop_front() {
                return Ok(Reply::Returned(outcome(answer)));
            }
            if spent.exceeds(limit) {
                return Ok(Reply::Stopped(Stop::CallTime(limit)));
            }
            if self.total.exceeds(self.limits.total.max(limit)) {
                return Ok(Reply::Stopped(Stop::TotalTime(self.limits.total)));
            }
            let child = self.child.as_mut().expect("there is a question left");
            let event = child.next_event(&Cancel::default())?;
            let lap = child.lap();
            spent += lap;
            self.total += lap;
            match event {
                Event::Output(bytes) => self.receive(&bytes)?,
                Event::Quiet => {}
                Event::Ended(status) => return self.ended(status),
            }
        }
    }

    fn receive(&mut self, bytes: &[u8]) -> Result<()> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            // The start is enough of a line that the function prints, which may have no end.
            if self.line.len() < 1000 || self.line.starts_with(MARKER.as_bytes()) {
                self.line.extend(piece);
            }
            if !piece.ends_with(b"\n") {
                continue;
            }
            let line = String::from_utf8_lossy(&self.line);
            if let Some(answer) = line.strip_prefix(MARKER) {
                self.answers.push_back(serde_json::from_str(answer)?);
                self.end = Stop::Ended;
            } else if line.contains("has overflowed its stack") {
                self.end = Stop::Stack;
            } else if line.contains("memory allocation of") {
                self.end = Stop::Memory;
            }
            self.line.clear();
        }
        Ok(())
    }

    fn ended(&self, status: ExitStatus) -> Result<Reply> {
        if os::was_killed(status) {
            bail!("something killed the answer key\nhelp: free some memory, then try again");
        }
        Ok(Reply::Stopped(self.end))
    }
}

/// The second copy does not send a panic's message.
fn outcome(answer: Option<String>) -> Outcome {
    match answer {
        Some(answer) => Outcome::Answered(answer),
        None => Outcome::Failed(Trouble::Panicked(Panic::new(String::new(), None))),
    }
}

fn spawn(key: &Key, which: Which, limits: Limits, questions: &[&str]) -> Result<Child> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["serve", key.name]);
    if let Which::Mistake(index) = which {
        command.arg(index.to_string());
    }
    let input: String = questions.iter().map(Encode::to_wire).collect();
    let caps = Caps {
        memory: limits.memory_bytes + OVERHEAD_BYTES,
        file_size: 1 << 20,
        open_files: None,
        cpu: 2 * limits.total.max(limits.call),
    };
    let launch = Launch {
        input: input.into_bytes(),
        caps: Some(caps),
        ..Launch::default()
    };
    Ok(Child::spawn(command, launch)?)
}

/// The second copy's whole job: answers each question on standard input.
pub fn serve(solver: impl FnOnce() -> Solver + Send + 'static) -> Result<()> {
    let request = io::read_to_string(io::stdin())?;
    let answer_all = move || -> Result<()> {
        let solver = solver();
        // Some known mistakes panic on purpose, and that is an outcome like any other.
        panic::set_hook(Box::new(|_| {}));
        send(None)?;
        let mut questions = Reader(&request);
        while let Some(question) = questions.word() {
            send(solver.answer(question))?;
        }
        Ok(())
    };
    let calls = thread::Builder::new().stack_size(STACK_BYTES);
    calls.spawn(answer_all)?.join().expect("panics are caught")
}

fn send(answer: Option<String>) -> Result<()> {
    let line = format!("\n{MARKER}{}\n", serde_json::to_string(&answer)?);
    Ok(io::stdout().write_all(line.as_bytes())?)
}
