//! What each key does in `watch`.

use std::fmt::Display;

use super::job::Job;
use super::work::{self, Trace};
use super::{Prompt, Watch};
use crate::window::Window;
use crate::words::{Key, Line};
use crate::{hint, reset, show};

/// The keys that are listed on the screen. They are the same in every language.
pub const KEYS: [(char, Key); 7] = [
    ('h', Key::Hint),
    ('s', Key::Task),
    ('t', Key::Trace),
    ('l', Key::List),
    ('n', Key::Next),
    ('r', Key::Reset),
    ('q', Key::Quit),
];
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7f;
const MAX_DIGITS: usize = 4;

impl Watch {
    /// Acts on a key, and returns the text that it brought up.
    pub(super) fn press(&mut self, key: u8) -> String {
        let (course, language) = (&self.course.clone(), self.language);
        let name = self.katas[self.current()].name.clone();
        match (key.to_ascii_lowercase(), &mut self.prompt) {
            (b'y', Prompt::Reset) => {
                let said = or_error(reset::start_again(course, &name, language));
                // Noticed later, the change would count as a save, and clear the panel.
                let current = self.current();
                self.katas[current].notice_change(course);
                self.fill_panel(said);
            }
            (_, Prompt::Reset) => self.fill_panel(String::new()),
            (b'0'..=b'9', Prompt::Number(typed)) if typed.len() < MAX_DIGITS => {
                typed.push(key.into());
                return String::new();
            }
            (BACKSPACE | DELETE, Prompt::Number(typed)) => {
                typed.pop();
                return String::new();
            }
            (b'\r' | b'\n', Prompt::Number(typed)) if typed.is_empty() => {
                self.fill_panel(String::new())
            }
            (b'\r' | b'\n', Prompt::Number(typed)) => {
                let number = std::mem::take(typed).parse::<usize>().unwrap_or(0);
                let is_a_kata = (1..=self.katas.len()).contains(&number);
                return if is_a_kata {
                    self.open(number - 1)
                } else {
                    String::new()
                };
            }
            (b'h', _) => {
                // Broken case files are already on the screen, and must not end `watch`.
                if let Ok(spec) = course.spec(&name) {
                    self.fill_panel(or_error(hint::reveal(course, &spec, language)));
                }
            }
            (b's', _) => {
                let statement = or_error(show::nearest_statement(course, &name, language));
                self.fill_panel(show::for_terminal(
                    &statement,
                    Window::of_terminal().columns,
                ));
            }
            (b't', _) => self.trace(name),
            (b'l', _) => {
                self.fill_panel(String::new());
                self.prompt = Prompt::Number(String::new());
                self.ask_git();
            }
            (b'n', _) => return self.open(self.next_kata()),
            (b'r', _) => {
                // The answer must be about this kata, whatever passes meanwhile.
                self.choose(self.current());
                self.panel = Line::ConfirmReset(&name).localize(language) + "\n";
                self.prompt = Prompt::Reset;
            }
            (b' ', _) => {
                self.page += 1;
                return String::new();
            }
            _ => return String::new(),
        }
        self.panel()
    }

    fn open(&mut self, index: usize) -> String {
        self.choose(index);
        self.result(index)
    }

    /// The next kata that does not pass, or else simply the next.
    fn next_kata(&self) -> usize {
        let current = self.current();
        let count = self.katas.len();
        let mut onward = (1..count).map(|step| (current + step) % count);
        let unpassed = onward.find(|&index| !self.katas[index].has_passed());
        unpassed.unwrap_or((current + 1) % count)
    }

    fn trace(&mut self, kata: String) {
        let (course, language) = (self.course.clone(), self.language);
        self.fill_panel(Line::Tracing.localize(language) + "\n");
        self.tracing = Some(Job::start(self.wake.clone(), move |cancel, deliver| {
            let trace = work::trace(&course, &kata, language, &cancel, deliver);
            deliver(Trace::Done(or_error(trace)));
        }));
    }
}

/// What goes wrong with a key is shown in the panel, and does not end `watch`.
fn or_error(text: Result<String, impl Display>) -> String {
    text.unwrap_or_else(|error| format!("error: {error}\n"))
}
