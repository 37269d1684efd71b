//! `watch`: grades on every save, and answers single keys.

mod actions;
mod job;
mod keys;
mod pause;
mod screen;
mod tracked;
mod work;

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kata_harness::course::Course;
use kata_harness::model::language::Language;
use kata_harness::os::SingleKeys;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::support::parallel;

use crate::hand_in::Repository;
use crate::progress;
use crate::which::WhichSolutions;
use crate::window::Window;
use job::Job;
use kata_harness::output::{Exit, is_smart_terminal};
use tracked::Tracked;
use work::Trace;

/// The shortest pause between two polls of the files.
const POLL: Duration = Duration::from_millis(20);
/// A commit or a push in another terminal shows this soon.
const GIT_EVERY: Duration = Duration::from_secs(2);
const KATAS_EVERY: Duration = Duration::from_secs(2);
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(clap::Args)]
pub struct Args {
    /// The kata to start on [default: the one that you are working on]
    kata: Option<String>,
}

/// What wakes `watch` before its pause is over.
enum Event {
    Key(u8),
    Result,
}

/// What the panel is waiting for, beside the usual keys.
enum Prompt {
    None,
    /// The rest of a kata's number in the list.
    Number(String),
    /// Whether to start the kata again.
    Reset,
}

struct Watch {
    course: Course,
    /// When the course was last searched for new katas.
    listed: Instant,
    builder: Builder,
    /// How many katas are graded at once, beside the one on the screen.
    cores: usize,
    wake: Sender<Event>,
    katas: Vec<Tracked>,
    /// The kata on the screen, once the command line, a save or a key has chosen one.
    chosen: Option<usize>,
    /// The hints, the task, a trace or the list.
    panel: String,
    prompt: Prompt,
    /// What git last said, and when it was asked.
    repository: Option<Repository>,
    asked_git: Option<Instant>,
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
    let mut watch = Watch::new(course, args.kata.as_deref(), language, wake.clone())?;
    let has_screen = is_smart_terminal(&io::stdout());
    let _restores_the_terminal = SingleKeys::enable();
    keys::forward(wake);

    let mut drawn = String::new();
    let mut drawn_in = None;
    let mut was_woken = true;
    loop {
        watch.notice_new_katas();
        let course = &watch.course;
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

impl Watch {
    fn new(
        course: &Course,
        kata: Option<&str>,
        language: Language,
        wake: Sender<Event>,
    ) -> Result<Self> {
        let named = progress::kata_in_hand(course, kata)?;
        let katas =
            course.for_each_kata(&[], None, |name| Ok(Tracked::new(&course.kata(name)?)))?;
        let builder = Builder::new(course, Trust::Trusted)?;
        // Without a compiler there is nothing to wait for.
        builder.compiler_version()?;
        Ok(Self {
            course: course.clone(),
            listed: Instant::now(),
            builder,
            cores: parallel::cores(),
            wake,
            chosen: katas
                .iter()
                .position(|kata| Some(&kata.name) == named.as_ref()),
            katas,
            panel: String::new(),
            prompt: Prompt::None,
            repository: None,
            asked_git: None,
            page: 0,
            tracing: None,
            language,
            run: WhichSolutions::default().run_command(course),
        })
    }

    /// Starts over if an import or a pull has changed which katas there are, once they all load.
    fn notice_new_katas(&mut self) {
        if self.listed.elapsed() < KATAS_EVERY {
            return;
        }
        self.listed = Instant::now();
        if let Ok(course) = Course::at(self.course.root())
            && course.names() != self.course.names()
            && let Ok(fresh) = Self::new(&course, None, self.language, self.wake.clone())
        {
            *self = fresh;
        }
    }

    /// Notices saves and results. Returns what has happened, for when there is no screen.
    fn poll(&mut self) -> String {
        let mut updates = String::new();
        for index in 0..self.katas.len() {
            if self.katas[index].notice_change(&self.course) {
                (self.repository, self.asked_git) = (None, None);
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
        let shows_hand_in = matches!(self.prompt, Prompt::Number(_)) || self.all_pass();
        // A verdict does not wait for git.
        if shows_hand_in && updates.is_empty() {
            self.ask_git();
        }
        updates
    }

    fn ask_git(&mut self) {
        if self.asked_git.is_none_or(|time| time.elapsed() > GIT_EVERY) {
            self.repository = Repository::read(&self.course);
            self.asked_git = Some(Instant::now());
            let _ = self.wake.send(Event::Result);
        }
    }

    fn all_pass(&self) -> bool {
        self.katas.iter().all(Tracked::has_passed)
    }

    /// The kata on the screen never waits. The others queue for the cores.
    fn start_jobs(&mut self) {
        let current = self.current();
        self.katas[current].ask_about_starter();
        self.katas[current].start_if_waiting(&self.course, &self.builder, &self.wake);
        let mut running = self.katas.iter().filter(|kata| kata.is_running()).count();
        for kata in &mut self.katas {
            if running < self.cores
                && kata.start_if_waiting(&self.course, &self.builder, &self.wake)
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
        self.prompt = Prompt::None;
        self.page = 0;
        self.tracing = None;
    }
}
