//! Finds the slips that leave a roster valid CSV, but lose a student or move a cell. What is surely
//! a slip is a problem, and what may be one is a note. Neither ever quotes a repository.

use std::path::Path;

use csv::StringRecord;
use kata_harness::support::error::{Error, Problem, Result};
use kata_harness::support::text;
use xtask_student::output::tell;

use super::columns::{Columns, Name};
use super::credentials;
use crate::class::table::{Row, Table, place};

/// How many problems are listed, and how many notes.
const MOST_LISTED: usize = 20;
const QUOTE_IT: &str = "quote any cell with a comma";

/// What has been found so far in one roster.
pub struct Slips<'a> {
    path: &'a Path,
    table: &'a Table,
    columns: &'a Columns,
    problems: Vec<Problem>,
    notes: Vec<String>,
}

impl<'a> Slips<'a> {
    pub fn new(path: &'a Path, table: &'a Table, columns: &'a Columns) -> Self {
        Self {
            path,
            table,
            columns,
            problems: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn refuse(&mut self, line: usize, what: &str, help: &str) {
        let problem = Problem::new(what, help).at(place(self.path, line));
        self.problems.push(problem);
    }

    pub fn note(&mut self, line: usize, what: &str) {
        let note = format!("note: {}: {what}", place(self.path, line));
        self.notes.push(note);
    }

    /// Shows the notes, and fails if there were problems.
    pub fn report(mut self) -> Result<()> {
        for note in self.notes.iter().take(MOST_LISTED) {
            tell(note);
        }
        if self.notes.len() > MOST_LISTED {
            let others = text::count(self.notes.len() - MOST_LISTED, "more note");
            tell(&format!("note: and {others} on this roster"));
        }
        if self.problems.len() > MOST_LISTED {
            let others = text::count(self.problems.len() - MOST_LISTED, "more problem");
            self.problems.truncate(MOST_LISTED);
            let rest = Problem::new(format!("and {others}"), "fix those above first");
            self.problems.push(rest);
        }
        if self.problems.is_empty() {
            Ok(())
        } else {
            Err(Error::Problems(self.problems))
        }
    }

    /// Sorting a sheet together with its header leaves students above it.
    pub fn check_title(&mut self, row: &Row) {
        if self.looks_like_a_student(row) {
            let what = "this looks like a student, but stands above the header";
            self.refuse(row.line, what, "move the header row to the top");
        } else {
            self.note(
                row.line,
                "this row is above the header, so it is not graded",
            );
        }
    }

    /// Two stray quotes can pair up, and make one cell of the rows between them.
    pub fn check_lines_inside_cells(&mut self, row: &Row) {
        let lines = row.typed.iter().flat_map(|cell| cell.split('\n').skip(1));
        for (offset, text) in lines.enumerate() {
            let inner = Row {
                line: row.line + 1 + offset,
                typed: StringRecord::from_iter(text.split(self.table.delimiter)),
            };
            let is_a_student = self.looks_like_a_student(&inner);
            // In a sentence, a space follows each comma.
            let is_a_sentence = inner.typed.iter().skip(1).any(|cell| cell.starts_with(' '));
            let is_as_wide = inner.width() >= self.table.header.filled_width();
            let line = inner.line;
            if is_a_student && (is_as_wide || !is_a_sentence) {
                let what = format!("a quote is never closed before the student on line {line}");
                self.refuse(row.line, &what, "close or remove it");
                return;
            }
            if is_a_student || (is_as_wide && !is_a_sentence) {
                let what = format!("line {line} is inside a quoted cell, so it is not graded");
                self.note(row.line, &what);
            }
        }
    }

    /// A comma in a cell without quotes moves every later cell one column to the right.
    pub fn check_shifted_cells(&mut self, row: &Row) {
        let is_wider = row.width() > self.table.header.width();
        let has_split_name = self.has_split_name(row);
        let repository = row.cell(self.columns.repository);
        let after_repository = row.cells().skip(self.columns.repository + 1);
        if row.filled_width() > self.table.header.width() || (is_wider && has_split_name) {
            self.refuse(row.line, "the row has more cells than the header", QUOTE_IT);
        } else if credentials::is_cut_in_two(repository, after_repository) {
            self.refuse(row.line, "the repository is split over two cells", QUOTE_IT);
        } else if has_split_name {
            let what = format!("the name may be split over two cells; {QUOTE_IT}");
            self.note(row.line, &what);
        } else if is_wider {
            let what = format!("the row has more cells than the header; {QUOTE_IT}");
            self.note(row.line, &what);
        } else if self.has_untitled_cell(row) {
            let what = format!("a cell is in a column without a title; {QUOTE_IT}");
            self.note(row.line, &what);
        }
    }

    /// Whether the row has `Lopez, Ana`: after the name come a space and a word, as nowhere else.
    fn has_split_name(&self, row: &Row) -> bool {
        let Name::Whole(column) = self.columns.name else {
            return false;
        };
        let next = row.typed.get(column + 1).unwrap_or_default();
        let is_in_a_name = |c: char| c.is_alphabetic() || " .-'’".contains(c);
        let spaced_cells = row.typed.iter().filter(|cell| cell.starts_with(' '));
        self.table.delimiter == ','
            && next.starts_with(' ')
            && !next.trim().is_empty()
            && next.chars().all(is_in_a_name)
            && spaced_cells.count() == 1
            && !self.is_a_place(next.trim())
    }

    fn has_untitled_cell(&self, row: &Row) -> bool {
        row.filled_width() > self.table.header.filled_width()
    }

    fn looks_like_a_student(&self, row: &Row) -> bool {
        let name = self.columns.name(row);
        let is_a_caption = name.ends_with(':');
        !name.is_empty() && !is_a_caption && self.is_a_place(row.cell(self.columns.repository))
    }

    /// Whether a cell is a URL, an address for ssh, or a path that exists.
    fn is_a_place(&self, cell: &str) -> bool {
        let is_remote = cell.contains("://") || (cell.contains('@') && cell.contains(':'));
        let is_local = !cell.is_empty() && self.path.with_file_name(cell).exists();
        is_local || (is_remote && !cell.contains(' '))
    }
}

/// A name as messages show it.
pub fn quoted(name: &str) -> String {
    format!("{:?}", text::shorten(name, 80))
}
