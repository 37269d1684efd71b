//! Lays out one result for a fixed-width font: a picture, labelled lines, and a command.

use crate::support::text::wrap;

/// The columns that an explanation may use, once it is indented by two on a screen of 80.
const WIDTH: usize = 78;
/// The columns for a label such as `expected`, and the space after it.
const LABEL: usize = 10;
/// The columns that are left beside a label.
pub const ROOM: usize = WIDTH - LABEL;

/// One kata's or case's result, in words and pictures.
#[derive(Debug, Default)]
pub struct Explanation {
    /// The result in one line.
    pub heading: String,
    /// The failing input, drawn.
    pub picture: Vec<String>,
    /// What happened. These lines may hold the student's text.
    pub details: Vec<String>,
    /// What to make of it. This never holds the student's text.
    pub advice: Vec<Advice>,
    /// The command that calls the solution on the failing input.
    pub replay: Option<String>,
}

/// A few sentences, written by the course.
#[derive(Debug)]
pub struct Advice {
    /// Such as `hint`.
    pub label: &'static str,
    /// The sentences, on one line.
    pub text: String,
}

impl Explanation {
    /// One with nothing but a heading yet.
    pub fn new(heading: String) -> Self {
        Self {
            heading,
            ..Self::default()
        }
    }

    /// Adds lines to the details, with `label` in front of the first.
    pub fn add_detail(&mut self, label: &str, lines: impl IntoIterator<Item = String>) {
        self.details.extend(labelled(label, lines));
    }

    /// Adds a piece of advice.
    pub fn add_advice(&mut self, label: &'static str, text: impl Into<String>) {
        self.advice.push(Advice {
            label,
            text: text.into(),
        });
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
        self.frame([self.evidence(), self.advice_lines(WIDTH)].concat())
    }

    /// Like [`Explanation::plain`], but shorter: the advice goes beside the picture if it fits.
    pub fn packed(&self) -> String {
        for width in (WIDTH / 2..=WIDTH).rev() {
            let words = [self.details.clone(), self.advice_lines(width)].concat();
            if let Some(lines) = beside(&self.picture, &words) {
                return self.frame(lines);
            }
        }
        self.plain()
    }

    fn advice_lines(&self, width: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for advice in &self.advice {
            lines.extend(labelled(advice.label, wrap(&advice.text, width - LABEL)));
        }
        lines
    }

    fn frame(&self, mut body: Vec<String>) -> String {
        body.extend(labelled("replay", self.replay.clone()));
        let mut text = self.heading.clone();
        for line in body {
            text.push('\n');
            text.push_str(format!("  {line}").trim_end());
        }
        super::defuse(&text)
    }
}

fn labelled(mut label: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut result = Vec::new();
    for line in lines {
        result.push(format!("{label:LABEL$}{line}"));
        label = "";
    }
    result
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
