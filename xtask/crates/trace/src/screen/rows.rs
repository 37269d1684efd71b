//! Sets rows of code and values in 80 columns.

use kata_harness::model::location::Location;

pub const WIDTH: usize = 80;
/// Where values start, if the code leaves room.
const VALUES_COLUMN: usize = 40;
const GUTTER: usize = 4;
const MAX_INDENT: usize = 24;

/// One line of the student's, or a call or iteration in brief.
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
pub fn available_columns(depth: usize) -> usize {
    WIDTH - GUTTER - indent(depth)
}

fn indent(depth: usize) -> usize {
    (2 * depth).min(MAX_INDENT)
}

pub fn columns(text: &str) -> usize {
    text.chars().count()
}

/// Cuts text down to `max_columns` columns, ending it with `…` if anything was cut.
pub fn fit(text: &str, max_columns: usize) -> String {
    if columns(text) <= max_columns {
        return text.to_owned();
    }
    let start: String = text.chars().take(max_columns.saturating_sub(1)).collect();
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
        let packed = pack(&self.notes, available_columns(self.depth) - 4);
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

/// Joins notes into as few lines of `max_columns` columns as keeps each note whole.
fn pack(notes: &[String], max_columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for note in notes {
        match lines.last_mut() {
            Some(line) if columns(line) + 2 + columns(note) <= max_columns => {
                *line += &format!("; {note}")
            }
            // The end of a note is its value, so a long one is broken rather than cut.
            _ if columns(note) > max_columns => {
                lines.extend(split_at_commas(note, max_columns));
            }
            _ => lines.push(note.clone()),
        }
    }
    lines
}

/// Breaks a note after its commas.
fn split_at_commas(note: &str, max_columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in note.split_inclusive(", ") {
        match lines.last_mut() {
            Some(line) if columns(line) + columns(part) <= max_columns => *line += part,
            _ => lines.push(part.to_owned()),
        }
    }
    lines
        .iter()
        .map(|line| fit(line.trim_end(), max_columns))
        .collect()
}
