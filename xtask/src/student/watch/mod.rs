//! `watch`: grades on every save, and answers single keys.

mod tracked;

use std::io::{self, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use colored::Colorize;
use kata_harness::build::{Builder, Trust};
use kata_harness::course::Course;
use kata_harness::platform::SingleKeys;
use kata_harness::render::terminal;
use kata_harness::report::{Report, Status};

use super::whose::Whose;
use crate::Exit;
use tracked::Tracked;

/// The shortest pause between two looks at the files.
const POLL: Duration = Duration::from_millis(10);
/// Any more would push the first error, the one that matters, off a screen of 24 lines.
const MOST_ERROR_LINES: usize = 19;
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(clap::Args)]
pub struct Args {
    /// The kata to start on [default: the first that does not pass]
    kata: Option<String>,
}

enum Event {
    Key(u8),
    Graded,
}

struct Watch<'a> {
    course: &'a Course,
    katas: Vec<Tracked>,
    /// The kata on the screen, once a save, a key or the first results have chosen one.
    chosen: Option<usize>,
    /// The hints or the list, under the result.
    panel: String,
    /// The start of a replay command.
    run: String,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let named = args
        .kata
        .as_deref()
        .map(|typed| course.resolve(typed))
        .transpose()?;
    let katas: Vec<Tracked> = course
        .katas(&[], None)?
        .into_iter()
        .map(Tracked::new)
        .collect();
    let chosen = katas
        .iter()
        .position(|it| Some(it.kata.spec.name.as_str()) == named);
    let run = Whose::default().run_command(course);
    let mut watch = Watch {
        course,
        katas,
        chosen,
        panel: String::new(),
        run,
    };
    let builder = Builder::new(course, Trust::Trusted)?;

    let has_screen =
        io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|it| it != "dumb");
    let _restores_the_terminal = SingleKeys::enable();
    let (wake, events) = mpsc::channel();
    forward_keys(wake.clone());

    let (mut drawn, mut first_look) = (String::new(), true);
    loop {
        let looked = Instant::now();
        // What has happened since the last turn, for when there is no screen to redraw.
        let mut news = String::new();
        for index in 0..watch.katas.len() {
            if watch.katas[index].poll(course, &builder, &wake) && !first_look {
                (watch.chosen, watch.panel) = (Some(index), String::new());
                news += &watch.result(index);
            } else if watch.katas[index].collect() {
                news += &format!("{}{}\n\n", watch.result(index), watch.progress());
            }
        }
        first_look = false;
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
                show(if has_screen { "" } else { &answer })?;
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

fn forward_keys(wake: Sender<Event>) {
    thread::spawn(move || {
        let keys = io::stdin().lock().bytes().map_while(io::Result::ok);
        keys.map(Event::Key).try_for_each(|key| wake.send(key))
    });
}

impl Watch<'_> {
    fn current(&self) -> usize {
        self.chosen
            .or_else(|| self.katas.iter().position(|it| !it.has_passed()))
            .unwrap_or(0)
    }

    /// Acts on a key, and returns the text that it brought up.
    fn press(&mut self, key: u8) -> Result<String> {
        let current = self.current();
        self.panel = match key.to_ascii_lowercase() {
            b'h' => super::hint::reveal(self.course, &self.katas[current].kata.spec)?,
            b'l' => self.katas.iter().map(|kata| self.list_line(kata)).collect(),
            b'n' => {
                let mut onward =
                    (1..self.katas.len()).map(|step| (current + step) % self.katas.len());
                let neighbour = onward.clone().next().unwrap_or(current);
                let next = onward
                    .find(|&it| !self.katas[it].has_passed())
                    .unwrap_or(neighbour);
                (self.chosen, self.panel) = (Some(next), String::new());
                return Ok(self.result(next));
            }
            _ => return Ok(String::new()),
        };
        Ok(self.panel.clone())
    }

    fn list_line(&self, tracked: &Tracked) -> String {
        let waiting = || format!("{}  not graded yet\n", tracked.kata.spec.name);
        tracked
            .report()
            .map_or_else(waiting, |report| super::list::line(self.course, report))
    }

    fn screen(&self) -> String {
        let panel = if self.panel.is_empty() {
            String::new()
        } else {
            format!("{}\n", self.panel)
        };
        let keys = ["hint", "list", "next", "quit"].map(|it| format!("{} {it}", it[..1].bold()));
        format!(
            "{}\n{panel}{}\n{}\n",
            self.result(self.current()),
            self.progress(),
            keys.join("   ")
        )
    }

    fn result(&self, index: usize) -> String {
        let name = &self.katas[index].kata.spec.name;
        let kata = match &self.katas[index].graded {
            None => return format!("grading {name}...\n"),
            Some(Err(error)) => return format!("error: {error}\n"),
            Some(Ok(kata)) => kata,
        };
        let explanation = terminal::explanation(kata, &self.run, false);
        let table = terminal::table(&Report::new("", vec![kata.clone()]), false);
        match kata.status {
            Status::NotStarted => {
                format!(
                    "{explanation}Read the task in crates/{name}/README.md. Each save is graded here.\n"
                )
            }
            Status::CompileError if explanation.lines().count() > MOST_ERROR_LINES => {
                let start: String = explanation
                    .split_inclusive('\n')
                    .take(MOST_ERROR_LINES)
                    .collect();
                format!("{start}`cargo xtask grade {name}` shows the rest.\n")
            }
            Status::Missing | Status::CompileError => explanation,
            Status::Failed => format!("{table}\n{explanation}"),
            Status::Passed if self.katas.iter().all(Tracked::has_passed) => {
                format!(
                    "{table}\n{explanation}Every kata passes. Commit, push and open a pull request.\n"
                )
            }
            Status::Passed => format!("{table}\n{explanation}Press n for the next kata.\n"),
        }
    }

    fn progress(&self) -> String {
        let score: u32 = self
            .katas
            .iter()
            .filter_map(Tracked::report)
            .map(|it| it.score)
            .sum();
        let most: u32 = self.katas.iter().map(|it| it.kata.max_score()).sum();
        let passed = self.katas.iter().filter(|it| it.has_passed()).count();
        let bar = crate::bar(score as usize, most as usize);
        format!(
            "[{bar:.<30}] {score}/{most} points, {passed} of {} katas passed",
            self.katas.len()
        )
    }
}
