//! Sets rows of code and values in 80 columns.

use kata_harness::model::location::Location;

pub const WIDTH: usize = 80;
/// Where values start, if the code leaves room.
const VALUES_COLUMN: usize = 40;
const GUTTER: usize = 4;
const MAX_INDENT: usize = 24;

/// One line of the student's, or a call or turn in brief.
pub struct Row {
    pub location: Option<Location>,
    pub depth: usize,
    pub text: String,
    /// What was recorded there.
    pub notes: Vec<String>,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The text is the student's line, and the notes stand beside it.
    Source,
    /// The text is ours, and the notes carry on from it.
    Brief,
}

/// How many columns a row at `depth` has.
pub fn room(depth: usize) -> usize {
    WIDTH - GUTTER - indent(depth)
}

fn indent(depth: usize) -> usize {
    (2 * depth).min(MAX_INDENT)
}

pub fn columns(text: &str) -> usize {
    text.chars().count()
}

/// Cuts text down to `most` columns, ending it with `…` if anything was cut.
pub fn fit(text: &str, most: usize) -> String {
    if columns(text) <= most {
        return text.to_owned();
    }
    let start: String = text.chars().take(most.saturating_sub(1)).collect();
    start + "…"
}

impl Row {
    /// Whether it shows this line of the student's.
    pub fn is_source_of(&self, location: &Location) -> bool {
        self.style == Style::Source && self.location.as_ref() == Some(location)
    }

    pub fn lines(&self) -> Vec<String> {
        let number = self.location.as_ref().map(|at| at.line.to_string());
        let margin = " ".repeat(indent(self.depth));
        let start = format!("{:>3} {margin}{}", number.unwrap_or_default(), self.text);
        let mut lines = vec![fit(&start, WIDTH)];
        match self.style {
            Style::Source => self.add_beside(&mut lines),
            Style::Brief => self.add_after(&mut lines),
        }
        lines
    }

    fn add_beside(&self, lines: &mut Vec<String>) {
        let packed = pack(&self.notes, room(self.depth) - 4);
        let widest = packed.iter().map(|notes| columns(notes)).max().unwrap_or(0);
        let last_column = WIDTH - 2 - widest;
        let after_code = columns(&lines[0]) + 1;
        let fits_beside = after_code <= last_column;
        let mut column = VALUES_COLUMN.min(last_column);
        if fits_beside {
            column = column.max(after_code);
        }
        for (index, notes) in packed.iter().enumerate() {
            let code = if index == 0 && fits_beside {
                lines.remove(0)
            } else {
                String::new()
            };
            lines.push(format!("{code:column$}│ {notes}"));
        }
    }

    fn add_after(&self, lines: &mut Vec<String>) {
        let margin = GUTTER + indent(self.depth) + 4;
        for note in &self.notes {
            let last = lines.len() - 1;
            if columns(&lines[last]) + 1 + columns(note) <= WIDTH {
                lines[last] += &format!(" {note}");
            } else {
                lines.push(fit(&format!("{:margin$}{note}", ""), WIDTH));
            }
        }
    }
}

/// Joins notes into as few lines of `most` columns as keeps each note whole.
fn pack(notes: &[String], most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for note in notes {
        match lines.last_mut() {
            Some(line) if columns(line) + 2 + columns(note) <= most => {
                *line += &format!("; {note}")
            }
            // The end of a note is its value, so a long one is broken rather than cut.
            _ if columns(note) > most => {
                lines.extend(break_up(note, most));
            }
            _ => lines.push(note.clone()),
        }
    }
    lines
}

/// Breaks a note after its commas.
fn break_up(note: &str, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in note.split_inclusive(", ") {
        match lines.last_mut() {
            Some(line) if columns(line) + columns(part) <= most => *line += part,
            _ => lines.push(part.to_owned()),
        }
    }
    lines
        .iter()
        .map(|line| fit(line.trim_end(), most))
        .collect()
}
