//! Reads CSV as spreadsheets save it and as people type it. It knows nothing about students.

mod quotes;
mod saved;

use std::path::Path;

use csv::StringRecord;
use kata_harness::support::error::{Error, Problem, Result};
use kata_harness::support::text;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// Lines without a letter or a digit do not count: a spreadsheet can save a million of those.
const MOST_LINES: usize = 100_000;
/// Rows times columns.
const MOST_CELLS: usize = 2_000_000;

/// A header and the rows around it. Empty rows are left out.
pub struct Table {
    /// The rows above the header.
    pub titles: Vec<Row>,
    pub header: Row,
    pub rows: Vec<Row>,
    pub delimiter: char,
    /// The name of the encoding, if it is not Unicode and so had to be guessed.
    pub guessed_encoding: Option<&'static str>,
}

pub struct Row {
    /// The line of the file that it starts on.
    pub line: usize,
    /// The cells, with any spaces around them.
    pub typed: StringRecord,
}

/// Where a table's header is, and what stands above it.
struct Start {
    titles: Vec<Row>,
    line: usize,
    delimiter: u8,
}

impl Table {
    /// Reads the table under the first row that `is_header`. `None` if there is no such row.
    /// `title` is one that the header must have, in lower case. It rules most other files out fast.
    pub fn read(path: &Path, title: &str, is_header: fn(&Row) -> bool) -> Result<Option<Self>> {
        let saved = saved::read(path)?;
        if !saved.text.to_lowercase().contains(title) {
            return Ok(None);
        }
        let is_filled = |line: &&str| line.contains(char::is_alphanumeric);
        if saved
            .text
            .lines()
            .filter(is_filled)
            .nth(MOST_LINES)
            .is_some()
        {
            return Err(too_large(path, MOST_LINES, "line"));
        }
        let mut starts = DELIMITERS
            .iter()
            .filter_map(|&delimiter| find_start(&saved.text, delimiter, is_header));
        let Some(start) = starts.next() else {
            return Ok(None);
        };

        let from_header = saved.text.splitn(start.line, '\n').last();
        let delimiter = char::from(start.delimiter);
        let tidied = quotes::tidy(from_header.unwrap_or_default(), delimiter).map_err(|stray| {
            let line = start.line + stray.lines_before;
            Problem::new("a quote is never closed", "close or remove it").at(place(path, line))
        })?;

        let mut rows = Vec::new();
        let mut columns = 0;
        for row in split(&tidied, start.delimiter, start.line) {
            columns = columns.max(row.filled_width());
            rows.push(row);
            if rows.len() * columns > MOST_CELLS {
                return Err(too_large(path, MOST_CELLS, "cell"));
            }
        }
        let mut rows = rows.into_iter();
        Ok(rows.next().map(|header| Self {
            titles: start.titles,
            header,
            rows: rows.collect(),
            delimiter,
            guessed_encoding: saved.guessed,
        }))
    }
}

impl Row {
    /// The cells, trimmed.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.typed.iter().map(str::trim)
    }

    /// The trimmed cell in `column`, which is empty if the row is short.
    pub fn cell(&self, column: usize) -> &str {
        self.typed.get(column).unwrap_or_default().trim()
    }

    /// The number of cells, empty ones included.
    pub fn width(&self) -> usize {
        self.typed.len()
    }

    /// The number of cells up to the last one that holds anything.
    pub fn filled_width(&self) -> usize {
        let last = (0..self.width()).rfind(|&column| !self.cell(column).is_empty());
        last.map_or(0, |column| column + 1)
    }

    /// The position of the cell that says `title`, in any letter case.
    pub fn position(&self, title: &str) -> Option<usize> {
        // While the header is being looked for, a cell after a space still has its quotes.
        self.cells()
            .position(|cell| cell.trim_matches('"').eq_ignore_ascii_case(title))
    }
}

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    text::one_line(&path.display().to_string())
}

/// A line of a file, as messages show it.
pub fn place(path: &Path, line: usize) -> String {
    format!("{}:{line}", shown(path))
}

fn too_large(path: &Path, most: usize, noun: &str) -> Error {
    let most = text::count(most, noun);
    Error::new(
        format!("{} has more than the limit of {most}", shown(path)),
        "delete the rows and columns that you do not need, or split it",
    )
}

fn find_start(text: &str, delimiter: u8, is_header: fn(&Row) -> bool) -> Option<Start> {
    if !text.contains(char::from(delimiter)) {
        return None;
    }
    let mut titles = Vec::new();
    for row in split(text, delimiter, 1).take(MOST_LINES) {
        if is_header(&row) {
            return Some(Start {
                titles,
                line: row.line,
                delimiter,
            });
        }
        titles.push(row);
    }
    None
}

/// The rows of `text` that hold anything.
fn split(text: &str, delimiter: u8, first_line: usize) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().map(move |record| {
        let typed = record.expect("text in memory can be read, and rows may be of any width");
        let position = typed.position().expect("the reader gives a position");
        // That position is in front of any blank lines that the reader skipped.
        let from_there = text.bytes().skip(position.byte() as usize);
        let blank_lines = from_there.take_while(|&byte| byte == b'\n').count();
        let line = first_line + position.line() as usize - 1 + blank_lines;
        Row { line, typed }
    });
    rows.filter(|row| row.filled_width() > 0)
}
