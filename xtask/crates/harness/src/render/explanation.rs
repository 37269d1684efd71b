//! Lays out one result for a fixed-width font: a picture, labelled lines, and a command.

use std::ops::Range;

use super::phrase::{Label, Phrase};
use crate::model::language::Language;
use crate::support::text::{shorten, wrap};

/// The columns that an explanation may use, once it is indented by two on a screen of 80.
const WIDTH: usize = 78;
/// The columns for a label such as `expected`, and the space after it.
const LABEL: usize = 10;
/// The columns that are left beside a label.
pub const TEXT_WIDTH: usize = WIDTH - LABEL;

const MAX_EXCERPT_LINES: usize = 5;
const MAX_LONG_EXCERPT_LINES: usize = 40;
const MAX_DIFF_LINES: usize = 10;

/// One kata's or case's result, in words and pictures.
#[derive(Debug, Default)]
pub struct Explanation {
    /// The language that it is in.
    pub language: Language,
    /// Whether it is for someone who has asked about this one case, and wants nothing left out.
    pub is_whole: bool,
    /// The result in one line.
    pub heading: String,
    /// The failing input, drawn.
    pub picture: Vec<String>,
    /// What happened. These lines may hold the student's text.
    pub details: Vec<String>,
    /// Which of those lines say why the right answer is right.
    pub reason: Range<usize>,
    /// What to make of it. Only a warning may hold the student's text.
    pub advice: Vec<Advice>,
    /// The commands that call the solution on the failing input, the plainest first.
    pub commands: Vec<(Label, String)>,
}

/// A few sentences, written by the course or the compiler.
#[derive(Debug)]
pub struct Advice {
    /// What kind they are.
    pub label: Label,
    /// The sentences, on one line.
    pub text: String,
}

impl Explanation {
    /// One with nothing but a heading yet.
    pub fn new(kata: &str, heading: Phrase, language: Language) -> Self {
        Self {
            language,
            heading: format!("{kata}: {}", heading.localize(language)),
            ..Self::default()
        }
    }

    /// Adds lines to the details, with `label` in front of the first.
    pub fn add_detail(&mut self, label: Label, lines: impl IntoIterator<Item = String>) {
        self.details.extend(labelled(label, lines, self.language));
    }

    /// Adds the compiler's messages to the details.
    pub fn add_errors(&mut self, message: &str) {
        self.details.extend(message.lines().map(str::to_owned));
    }

    /// How many lines a diff may have.
    pub fn diff_lines(&self) -> usize {
        if self.is_whole {
            usize::MAX
        } else {
            MAX_DIFF_LINES
        }
    }

    /// Adds a piece of advice, unless it is empty.
    pub fn add_advice(&mut self, label: Label, text: String) {
        if !text.is_empty() {
            self.advice.push(Advice { label, text });
        }
    }

    /// Adds a phrase as advice.
    pub fn advise(&mut self, label: Label, phrase: Phrase) {
        self.add_advice(label, phrase.localize(self.language));
    }

    /// The picture and the details, without the advice.
    pub fn evidence(&self) -> Vec<String> {
        match beside(&self.picture, &self.details) {
            Some(lines) => lines,
            None => [self.picture.clone(), self.details.clone()].concat(),
        }
    }

    /// All of it, as plain text.
    pub fn plain(&self) -> String {
        let body = [self.evidence(), self.advice_lines(WIDTH)].concat();
        self.frame(body)
    }

    /// Like [`Explanation::plain`], but shorter: the reason is left out, and the advice goes beside
    /// the picture if it fits.
    pub fn packed(&self) -> String {
        let mut details = self.details.clone();
        details.drain(self.reason.clone());
        for width in (WIDTH / 2..=WIDTH).rev() {
            let words = [details.clone(), self.advice_lines(width)].concat();
            if let Some(lines) = beside(&self.picture, &words) {
                return self.frame(lines);
            }
        }
        self.plain()
    }

    fn advice_lines(&self, width: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for advice in &self.advice {
            let wrapped = wrap(&advice.text, width - LABEL);
            lines.extend(labelled(advice.label, wrapped, self.language));
        }
        lines
    }

    fn frame(&self, mut body: Vec<String>) -> String {
        for (label, command) in &self.commands {
            body.extend(labelled(*label, [command.clone()], self.language));
        }
        let mut text = self.heading.clone();
        for line in body {
            text.push('\n');
            text.push_str(format!("  {line}").trim_end());
        }
        super::defuse(&text)
    }
}

/// The lines, with `label` in front of the first.
pub fn labelled(
    label: Label,
    lines: impl IntoIterator<Item = String>,
    language: Language,
) -> Vec<String> {
    let mut label = Phrase::Label(label).localize(language);
    let mut result = Vec::new();
    for line in lines {
        result.push(format!("{label:LABEL$}{line}"));
        label.clear();
    }
    result
}

/// The first few lines, each cut to fit beside a label.
pub fn excerpt(lines: impl Iterator<Item = String>) -> Vec<String> {
    first_lines(lines, MAX_EXCERPT_LINES)
}

/// The same for a panic's message or what a test prints, which may be a diff or a table.
pub fn long_excerpt(lines: impl Iterator<Item = String>) -> Vec<String> {
    first_lines(lines, MAX_LONG_EXCERPT_LINES)
}

fn first_lines(lines: impl Iterator<Item = String>, max_lines: usize) -> Vec<String> {
    let mut kept = Vec::new();
    for line in lines {
        if kept.len() == max_lines {
            kept.push("...".to_owned());
            break;
        }
        kept.push(shorten(&line.replace('\t', " "), TEXT_WIDTH));
    }
    kept
}

/// Two columns of lines, if they fit side by side.
fn beside(left: &[String], right: &[String]) -> Option<Vec<String>> {
    // Only the lines that have something to their right need to leave room.
    let shared = left.len().min(right.len());
    let column = widest(&left[..shared]) + 4;
    if left.is_empty() || column + widest(right) > WIDTH {
        return None;
    }
    let mut lines = Vec::new();
    for index in 0..left.len().max(right.len()) {
        let left = left.get(index).map_or("", String::as_str);
        let right = right.get(index).map_or("", String::as_str);
        lines.push(format!("{left:column$}{right}").trim_end().to_owned());
    }
    Some(lines)
}

fn widest(lines: &[String]) -> usize {
    lines
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0)
}
