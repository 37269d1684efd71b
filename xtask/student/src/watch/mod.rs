//! `watch`: grades on every save, and answers single keys.

mod job;
mod keys;
mod screen;
mod tracked;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kata_harness::course::Course;
use kata_harness::os::SingleKeys;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::support::parallel;

use crate::hint;
use crate::output::Exit;
use crate::which::WhichSolutions;
use tracked::Tracked;

/// The shortest pause between two looks at the files.
const POLL: Duration = Duration::from_millis(10);
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(clap::Args)]
pub struct Args {
    /// The kata to start on [default: the first that does not pass]
    kata: Option<String>,
}

/// What wakes `watch` before its pause is over.
enum Event {
    Key(u8),
    Graded,
}

struct Watch<'a> {
    course: &'a Course,
    builder: Builder,
    /// How many katas are graded at once, beside the one on the screen.
    cores: usize,
    wake: Sender<Event>,
    katas: Vec<Tracked>,
    /// The kata on the screen, once a save, a key or the first results have chosen one.
    chosen: Option<usize>,
    /// The hints or the list, under the result.
    panel: String,
    /// The start of a replay command.
    run: String,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let (wake, events) = mpsc::channel();
    let mut watch = Watch::new(course, args, wake.clone())?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_screen = io::stdout().is_terminal() && !is_dumb;
    let _restores_the_terminal = SingleKeys::enable();
    keys::forward(wake);

    let mut drawn = String::new();
    loop {
        let looked = Instant::now();
        let news = watch.look();
        // On a slow drive, or in a large course, looking must not take all of a core.
        let pause = POLL.max(looked.elapsed() * 10).min(Duration::from_secs(1));

        if !has_screen {
            show(&news)?;
        } else if drawn != watch.screen() {
            drawn = watch.screen();
            show(&format!("{CLEAR_SCREEN}{drawn}"))?;
        }
        match events.recv_timeout(if news.is_empty() { pause } else { POLL }) {
            Ok(Event::Key(b'q' | b'Q')) => return Ok(Exit::Success),
            Ok(Event::Key(key)) => {
                let answer = watch.press(key)?;
                if !has_screen {
                    show(&answer)?;
                }
            }
            Ok(Event::Graded) | Err(_) => {}
        }
    }
}

/// Fails once nobody reads the output, so that `watch` does not go on for ever.
fn show(text: &str) -> Result<()> {
    io::stdout()
        .write_all(text.as_bytes())
        .context("cannot write to standard output")
}

impl<'a> Watch<'a> {
    fn new(course: &'a Course, args: Args, wake: Sender<Event>) -> Result<Self> {
        let named = args
            .kata
            .as_deref()
            .map(|typed| course.resolve(typed))
            .transpose()?;
        let katas =
            course.for_each_kata(&[], None, |name| Ok(Tracked::new(&course.kata(name)?)))?;
        let builder = Builder::new(course, Trust::Trusted)?;
        // Without a compiler there is nothing to wait for.
        builder.compiler_version()?;
        Ok(Self {
            course,
            builder,
            cores: parallel::cores(),
            wake,
            chosen: katas
                .iter()
                .position(|kata| Some(kata.name.as_str()) == named),
            katas,
            panel: String::new(),
            run: WhichSolutions::default().run_command(course),
        })
    }

    /// Notices saves and results. Returns what has happened, for when there is no screen.
    fn look(&mut self) -> String {
        let mut news = String::new();
        for index in 0..self.katas.len() {
            if self.katas[index].notice_change(self.course) {
                self.choose(index);
                news += &self.result(index);
            } else if self.katas[index].collect() {
                news += &format!("{}{}\n\n", self.result(index), self.progress());
            }
        }
        self.start_jobs();
        news
    }

    /// The kata on the screen never waits. The others queue for the cores.
    fn start_jobs(&mut self) {
        let current = self.current();
        self.katas[current].start_if_waiting(self.course, &self.builder, &self.wake);
        let mut running = self.katas.iter().filter(|kata| kata.is_running()).count();
        for kata in &mut self.katas {
            if running < self.cores && kata.start_if_waiting(self.course, &self.builder, &self.wake)
            {
                running += 1;
            }
        }
    }

    fn current(&self) -> usize {
        let first_unpassed = || self.katas.iter().position(|kata| !kata.has_passed());
        self.chosen.or_else(first_unpassed).unwrap_or(0)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = Some(index);
        self.panel.clear();
    }

    /// The next kata that does not pass, or else simply the next.
    fn next_kata(&self) -> usize {
        let current = self.current();
        let count = self.katas.len();
        let mut onward = (1..count).map(|step| (current + step) % count);
        let unpassed = onward.find(|&index| !self.katas[index].has_passed());
        unpassed.unwrap_or((current + 1) % count)
    }

    /// Acts on a key, and returns the text that it brought up.
    fn press(&mut self, key: u8) -> Result<String> {
        match key.to_ascii_lowercase() {
            b'h' => {
                // Broken case files are already on the screen, and must not end `watch`.
                if let Ok(spec) = self.course.spec(&self.katas[self.current()].name) {
                    self.panel = hint::reveal(self.course, &spec)?;
                }
            }
            b'l' => self.panel = self.list(),
            b'n' => {
                self.choose(self.next_kata());
                return Ok(self.result(self.current()));
            }
            _ => return Ok(String::new()),
        }
        Ok(self.panel.clone())
    }
}
