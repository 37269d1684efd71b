//! Reads CSV as spreadsheets save it and as people type it. It knows nothing about students.
//!
//! What is ambiguous is refused by its line, and what is harmless passes in silence. No message
//! quotes a row, since any of its cells may be an address with a token in it.

mod rows;
mod saved;

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use kata_harness::support::error::{Error, Problem, Result};
use kata_harness::support::text;

pub use rows::Row;
use rows::{MAX_COLUMNS, Rows};
pub use saved::parse_encoding;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// Lines without a letter or a digit do not count: a spreadsheet can save a million of those.
const MAX_LINES: usize = 100_000;
/// Rows times columns.
const MAX_CELLS: usize = 2_000_000;
const MAX_PROBLEMS_LISTED: usize = 20;

/// A header and the rows around it. Empty rows, and repeats of the header, are left out.
pub struct Table {
    path: PathBuf,
    pub delimiter: char,
    /// The rows above the header.
    titles: Vec<Row>,
    pub header: Row,
    pub rows: Vec<Row>,
}

/// How to know a table by its header.
pub struct Header {
    /// A title that it must have, in lower case. This rules most other files out fast.
    pub title: &'static str,
    pub is_one: fn(&Row) -> bool,
}

impl Table {
    /// Reads the table under the first such header. `None` if there is none.
    ///
    /// `encoding` is that of a file that is not Unicode, if the user has named it.
    pub fn read(
        path: &Path,
        encoding: Option<&'static Encoding>,
        header: Header,
    ) -> Result<Option<Self>> {
        let text = saved::read(path, encoding)? + "\n";
        let mut filled = text
            .lines()
            .filter(|line| line.contains(char::is_alphanumeric));
        if filled.nth(MAX_LINES).is_some() {
            return Err(too_large(path, &text::count(MAX_LINES, "line")));
        }
        // The header is no later than the last line that has the title.
        let has_title = |line: &str| line.to_ascii_lowercase().contains(header.title);
        let lines = text.lines().zip(1..).filter(|(line, _)| has_title(line));
        let Some((_, last_line)) = lines.last() else {
            return Ok(None);
        };
        for delimiter in DELIMITERS {
            let mut titles = Vec::new();
            let mut rows = limited(path, Rows::new(&text, delimiter));
            while let Some(row) = rows.next().transpose()? {
                if (header.is_one)(&row) {
                    let mut rows: Vec<Row> = rows.collect::<Result<_>>()?;
                    rows.retain(|later| later.cells != row.cells);
                    return Ok(Some(Self {
                        path: path.to_owned(),
                        delimiter: char::from(delimiter),
                        titles,
                        header: row,
                        rows,
                    }));
                } else if row.line >= last_line {
                    break;
                }
                titles.push(row);
            }
        }
        Ok(None)
    }

    /// Fails if an entry may be lost, or a cell may be in the wrong column.
    ///
    /// `titles` are the columns that the caller reads. `is_entry` says whether a row is one that
    /// the caller would take, were it under the header.
    pub fn check(&self, titles: &[&str], is_entry: impl Fn(&Row) -> bool) -> Result<()> {
        let mut problems = Vec::new();
        for title in titles {
            let columns = self.header.cells.iter();
            if columns
                .filter(|cell| cell.eq_ignore_ascii_case(title))
                .count()
                > 1
            {
                let what = format!("there are two columns called `{title}`");
                problems.push(self.problem(&self.header, what, "remove or rename one"));
            }
        }
        for row in self.titles.iter().filter(|row| is_entry(row)) {
            let what = "this looks like a student, but stands above the header";
            problems.push(self.problem(row, what, "move the header row to the top"));
        }
        for row in self.titles.iter().chain([&self.header]).chain(&self.rows) {
            // Two stray quotes can pair up, and make one cell of the rows between them.
            let is_in_the_table = row.line >= self.header.line;
            if (row.has_stray_quote && is_in_the_table)
                || self.lines_in(row).any(|line| is_entry(&line))
            {
                problems.push(self.problem(row, "a quote is never closed", "close or remove it"));
            }
        }
        for row in self.too_wide() {
            let help = "quote any cell with a comma, and give every column a title";
            problems.push(self.problem(row, "the row has more cells than the header", help));
        }
        refuse(problems)
    }

    /// A problem at the line of `row`.
    pub fn problem(&self, row: &Row, what: impl Into<String>, help: &str) -> Problem {
        Problem::new(what, help).at(place(&self.path, row.line))
    }

    /// The lines inside a row's cells, each as a row of its own.
    fn lines_in(&self, row: &Row) -> impl Iterator<Item = Row> {
        row.inner_lines.iter().map(|line| Row {
            cells: line
                .split(self.delimiter)
                .map(|cell| cell.trim().to_owned())
                .collect(),
            ..Row::default()
        })
    }

    /// A comma in a cell without quotes moves every later cell to the right. What then lies beyond
    /// the header can be empty; that is harmless only in a row that is no fuller than the others.
    fn too_wide(&self) -> impl Iterator<Item = &Row> {
        let fits = |row: &&Row| row.cells.len() <= self.header.cells.len();
        let titled = self.header.filled_width();
        let usual = match &self.rows[..] {
            // With no other row to go by, the last column may be one that is often left empty.
            [_] if titled > 2 => Some(titled - 1),
            rows => rows.iter().filter(fits).map(Row::filled_width).min(),
        };
        self.rows.iter().filter(move |row| {
            let limit = usual.filter(|_| !fits(row)).unwrap_or(titled);
            row.filled_width() > limit.min(titled)
        })
    }
}

/// Fails with the first of the `problems`, if there are any.
pub fn refuse(mut problems: Vec<Problem>) -> Result<()> {
    if problems.len() > MAX_PROBLEMS_LISTED {
        let others = text::count(problems.len() - MAX_PROBLEMS_LISTED, "more problem");
        problems.truncate(MAX_PROBLEMS_LISTED);
        problems.push(Problem::new(
            format!("and {others}"),
            "fix those above first",
        ));
    }
    if problems.is_empty() {
        return Ok(());
    }
    Err(Error::Problems(problems))
}

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    text::one_line(&path.display().to_string())
}

/// A line of a file, as messages show it.
pub fn place(path: &Path, line: usize) -> String {
    format!("{}:{line}", shown(path))
}

/// The `rows`, with an error in place of the first that passes a limit.
fn limited(path: &Path, rows: Rows) -> impl Iterator<Item = Result<Row>> {
    let mut columns = 0;
    rows.zip(1..).map(move |(row, count)| {
        columns = columns.max(row.cells.len());
        if columns > MAX_COLUMNS {
            let limit = text::count(MAX_COLUMNS, "cell") + " in a row";
            return Err(too_large(path, &limit));
        }
        if count * columns > MAX_CELLS {
            return Err(too_large(path, &text::count(MAX_CELLS, "cell")));
        }
        Ok(row)
    })
}

fn too_large(path: &Path, limit: &str) -> Error {
    Error::new(
        format!("{} has more than the limit of {limit}", shown(path)),
        "delete the rows and columns that you do not need, or split it",
    )
}
