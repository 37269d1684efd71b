//! Turns the tree into rows. A scope is either open, with a row for each line, or one row.

use kata_harness::model::location::Location;
use kata_harness::support::text::one_line;

use super::fold::Opened;
use super::listing::Listing;
use super::notes::Notes;
use super::rows::{Row, Style};
use crate::site::{Kind, Name};
use crate::tree::{Node, Step};
use crate::words::Phrase;

const MAX_FILLING_ROWS: usize = 4;

/// Lays out one thread after another, in a single pass.
pub struct Outline<'a> {
    pub rows: Vec<Row>,
    pub notes: Notes<'a>,
    pub listing: &'a Listing<'a>,
    pub opened: Opened,
    /// The sites of the calls around the current row.
    pub callers: Vec<usize>,
    /// Whether the current row is inside an iteration.
    pub is_in_loop: bool,
}

impl<'a> Outline<'a> {
    pub fn new(notes: Notes<'a>, listing: &'a Listing) -> Self {
        Self {
            rows: Vec::new(),
            notes,
            listing,
            opened: Opened::default(),
            callers: Vec::new(),
            is_in_loop: false,
        }
    }

    /// The rows of a thread. Code that an earlier thread has opened counts as opened.
    pub fn thread(&mut self, thread: &'a [Node]) -> Vec<Row> {
        self.nodes(thread, 0);
        std::mem::take(&mut self.rows)
    }

    pub fn nodes(&mut self, nodes: &'a [Node], depth: usize) {
        let notes = self.notes;
        let repeats = |node: &Node| match node {
            Node::Scope(scope) => notes.site(&scope.start).kind != Kind::Loop,
            Node::Dropped(_) => true,
            Node::Step(_) | Node::Cut => false,
        };
        let belong_together = |one: &Node, next: &Node| {
            let filled = filled_variable(one, notes);
            (repeats(one) && repeats(next))
                || (filled.is_some() && filled == filled_variable(next, notes))
        };
        for run in nodes.chunk_by(belong_together) {
            match &run[0] {
                Node::Step(_) => self.steps(run, depth),
                Node::Cut => self.remark(Phrase::NotRecorded, depth),
                Node::Scope(loop_scope) if !repeats(&run[0]) => self.loop_rows(loop_scope, depth),
                _ => self.run(run, depth),
            }
        }
    }

    /// One step, or several that fill one table, of which the middle is folded.
    fn steps(&mut self, run: &[Node], depth: usize) {
        let first_row = self.rows.len();
        for node in run {
            if let Node::Step(step) = node {
                self.step(step, depth);
            }
        }
        if self.rows.len() - first_row > MAX_FILLING_ROWS {
            let last = self.rows.pop();
            let folded = self.rows.drain(first_row + 1..).count();
            self.remark(Phrase::MoreLines(folded), depth);
            self.rows.extend(last);
        }
    }

    fn step(&mut self, step: &Step, depth: usize) {
        let site = self.notes.site(step);
        let note = self.notes.of_step(step);
        let only_borrowed = matches!(site.names.first(), Some(Name::MutBorrowed(_)));
        if note.is_empty() && (only_borrowed || matches!(site.kind, Kind::Try | Kind::Result)) {
            return;
        }
        let language = self.notes.language;
        let row = self.source(&site.location, depth);
        if let Kind::Arm(pattern) = &site.kind
            && row.text.matches("=>").count() > 1
        {
            row.notes
                .push(Phrase::TakesArm(&one_line(pattern)).localize(language));
        }
        // On a line that it shares with its condition, nothing else shows that it was reached.
        if let Kind::Jump(keyword) = site.kind
            && !row.notes.is_empty()
        {
            row.notes.push(keyword.to_owned());
        }
        if !note.is_empty() {
            row.notes.push(note);
        }
    }

    /// The row of a student's line: the last row, if that is the one, or else a new one.
    pub fn source(&mut self, location: &Location, depth: usize) -> &mut Row {
        let is_there = self
            .rows
            .last()
            .is_some_and(|row| row.depth == depth && row.is_source_of(location));
        if !is_there {
            self.rows.push(self.listing.row(location, depth));
        }
        self.rows.last_mut().expect("there is one now")
    }

    pub fn remark(&mut self, phrase: Phrase, depth: usize) {
        self.brief(
            None,
            depth,
            format!("… {}", phrase.localize(self.notes.language)),
            Vec::new(),
        );
    }

    pub fn brief(
        &mut self,
        location: Option<Location>,
        depth: usize,
        text: String,
        notes: Vec<String>,
    ) {
        self.rows.push(Row {
            location,
            depth,
            text,
            notes,
            style: Style::Brief,
        });
    }
}

/// The variable that a step changes: `table` for `table[0][2] = 1` or `table.insert(0, 1)`.
fn filled_variable<'a>(node: &Node, notes: Notes<'a>) -> Option<&'a str> {
    let Node::Step(step) = node else {
        return None;
    };
    let site = notes.site(step);
    let target = site.names.first()?.code()?;
    target
        .split('[')
        .next()
        .filter(|_| site.kind == Kind::Binding)
}

/// Puts `separator` after each part but the last.
pub fn separated(mut parts: Vec<String>, separator: &str) -> Vec<String> {
    for part in parts.iter_mut().rev().skip(1) {
        part.push_str(separator);
    }
    parts
}
