//! `watch`: grades on every save, and answers single keys.

mod job;
mod keys;
mod pause;
mod screen;
mod tracked;
mod work;

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kata_harness::course::Course;
use kata_harness::model::language::Language;
use kata_harness::os::SingleKeys;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::support::parallel;

use crate::which::WhichSolutions;
use crate::window::Window;
use crate::words::{Key, Line};
use crate::{hint, show};
use job::Job;
use kata_harness::output::{Exit, is_smart_terminal};
use tracked::Tracked;
use work::Trace;

/// The shortest pause between two polls of the files.
const POLL: Duration = Duration::from_millis(20);
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(clap::Args)]
pub struct Args {
    /// The kata to start on [default: the first that does not pass]
    kata: Option<String>,
}

/// What wakes `watch` before its pause is over.
enum Event {
    Key(u8),
    Result,
}

/// The keys that are listed on the screen. They are the same in every language.
const KEYS: [(char, Key); 6] = [
    ('h', Key::Hint),
    ('s', Key::Task),
    ('t', Key::Trace),
    ('l', Key::List),
    ('n', Key::Next),
    ('q', Key::Quit),
];

struct Watch<'a> {
    course: &'a Course,
    builder: Builder,
    /// How many katas are graded at once, beside the one on the screen.
    cores: usize,
    wake: Sender<Event>,
    katas: Vec<Tracked>,
    /// The kata on the screen, once the command line, a save or a key has chosen one.
    chosen: Option<usize>,
    /// The hints, the task, a trace or the list.
    panel: String,
    /// How often space has been pressed on this screen.
    page: usize,
    /// What will fill the panel.
    tracing: Option<Job<Trace>>,
    language: Language,
    /// The start of a replay command.
    run: String,
}

pub fn run(course: &Course, args: Args, language: Language) -> Result<Exit> {
    let (wake, events) = mpsc::channel();
    let mut watch = Watch::new(course, args, language, wake.clone())?;
    let has_screen = is_smart_terminal(&io::stdout());
    let _restores_the_terminal = SingleKeys::enable();
    keys::forward(wake);

    let mut drawn = String::new();
    let mut drawn_in = None;
    let mut was_woken = true;
    loop {
        let current_file = course.path(&course.root_file(&watch.katas[watch.current()].name)?);
        let saved = pause::modified(&current_file);
        let polled = Instant::now();
        let updates = watch.poll();
        // On a slow drive, or in a large course, polling must not take all of a core.
        let pause = POLL.max(polled.elapsed() * 10).min(Duration::from_secs(1));

        let window = Window::of_terminal();
        if !has_screen {
            draw(&updates)?;
        } else if was_woken || !updates.is_empty() || drawn_in != Some(window) {
            let screen = watch.screen(window);
            if screen != drawn || drawn_in != Some(window) {
                draw(&format!("{CLEAR_SCREEN}{screen}"))?;
            }
            (drawn, drawn_in) = (screen, Some(window));
        }
        let pause = if updates.is_empty() { pause } else { POLL };
        let event = pause::until_saved(&events, pause, &current_file, saved);
        was_woken = event.is_some();
        match event {
            Some(Event::Key(b'q' | b'Q')) => {
                // The screen's last line has no newline, as that would scroll a full one.
                draw(if has_screen { "\n" } else { "" })?;
                return Ok(Exit::Success);
            }
            Some(Event::Key(key)) => {
                let answer = watch.press(key);
                if !has_screen {
                    draw(&answer)?;
                }
            }
            Some(Event::Result) | None => {}
        }
    }
}

/// Fails once nobody reads the output, so that `watch` does not go on for ever.
fn draw(text: &str) -> Result<()> {
    let mut stdout = io::stdout();
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .context("cannot write to standard output")
}

impl<'a> Watch<'a> {
    fn new(
        course: &'a Course,
        args: Args,
        language: Language,
        wake: Sender<Event>,
    ) -> Result<Self> {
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
            page: 0,
            tracing: None,
            language,
            run: WhichSolutions::default().run_command(course),
        })
    }

    /// Notices saves and results. Returns what has happened, for when there is no screen.
    fn poll(&mut self) -> String {
        let mut updates = String::new();
        for index in 0..self.katas.len() {
            if self.katas[index].notice_change(self.course) {
                self.choose(index);
                updates += &self.result(index);
            } else if self.katas[index].collect() {
                updates += &format!("{}{}\n\n", self.result(index), self.progress());
            }
        }
        match self.tracing.as_ref().and_then(Job::take_result) {
            Some(Trace::Blocked(why)) => {
                self.panel += &why;
                updates += &why;
            }
            Some(Trace::Done(trace)) => {
                self.fill_panel(trace);
                updates += &self.panel;
            }
            None => {}
        }
        self.start_jobs();
        updates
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
        if running < self.cores {
            self.builder.stand_by();
        }
    }

    fn current(&self) -> usize {
        let first_unpassed = || self.katas.iter().position(|kata| !kata.has_passed());
        self.chosen.or_else(first_unpassed).unwrap_or(0)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = Some(index);
        self.fill_panel(String::new());
    }

    fn fill_panel(&mut self, text: String) {
        self.panel = text;
        self.page = 0;
        self.tracing = None;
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
    fn press(&mut self, key: u8) -> String {
        let (course, language) = (self.course, self.language);
        let name = self.katas[self.current()].name.clone();
        match key.to_ascii_lowercase() {
            b'h' => {
                // Broken case files are already on the screen, and must not end `watch`.
                if let Ok(spec) = course.spec(&name) {
                    self.fill_panel(or_error(hint::reveal(course, &spec, language)));
                }
            }
            b's' => {
                let statement = or_error(show::nearest_statement(course, &name, language));
                self.fill_panel(show::reflow(&statement, Window::of_terminal().columns));
            }
            b't' => {
                self.fill_panel(Line::Tracing.localize(language) + "\n");
                let course = course.clone();
                self.tracing = Some(Job::start(self.wake.clone(), move |cancel, deliver| {
                    let trace = work::trace(&course, &name, language, &cancel, deliver);
                    deliver(Trace::Done(or_error(trace)));
                }));
            }
            b'l' => self.fill_panel(self.list()),
            b'n' => {
                self.choose(self.next_kata());
                return self.result(self.current());
            }
            b' ' => {
                self.page += 1;
                return String::new();
            }
            _ => return String::new(),
        }
        self.panel.clone()
    }
}

/// What goes wrong with a key is shown in the panel, and does not end `watch`.
fn or_error(text: Result<String, impl Display>) -> String {
    text.unwrap_or_else(|error| format!("error: {error}\n"))
}
