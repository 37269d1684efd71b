//! Puts a recording on the screen: what ran, its trace, and what came of it.
//!
//! It is plain text, the same with or without a terminal. The student's text is always escaped.

mod calls;
mod fold;
mod iterations;
mod listing;
mod notes;
mod outline;
mod rows;
mod summary;
mod values;

use kata_harness::model::language::Language;
use kata_harness::model::location::Location;
use kata_harness::model::sources::Sources;
use kata_harness::render::defuse;
use kata_harness::support::text::{one_line, wrap};

use crate::record::{Ending, Recording};
use crate::words::Phrase;
use listing::Listing;
use notes::Notes;
use outline::Outline;
use rows::Row;
pub use rows::{WIDTH, columns, fit};

const MAX_THREADS: usize = 3;
const MAX_TRACE_LINES: usize = 60;
const MAX_PRINTED_LINES: usize = 5;
/// Of an answer, or of a panic's message.
pub const MAX_CHARACTERS: usize = 400;

/// All that there is to show.
pub struct Screen<'a> {
    pub sources: &'a Sources,
    /// What was run.
    pub heading: Vec<String>,
    /// The line at which the ordinary run panicked, if it did.
    pub panic: Option<&'a Location>,
    /// What that run printed.
    pub printed: &'a str,
    /// What came of it.
    pub result: Vec<String>,
    pub recording: &'a Recording,
    pub language: Language,
}

impl Screen<'_> {
    pub fn render(&self) -> String {
        let mut lines = self.heading.clone();
        lines.extend(self.shortened(self.trace(), MAX_TRACE_LINES));
        lines.extend(self.printed());
        lines.extend(self.result.clone());
        for remark in self.remarks() {
            lines.extend(wrap(&one_line(&remark), WIDTH));
        }
        defuse(&(lines.join("\n") + "\n"))
    }

    fn localize(&self, phrase: Phrase) -> String {
        phrase.localize(self.language)
    }

    fn trace(&self) -> Vec<String> {
        let Recording { sites, threads, .. } = self.recording;
        let language = self.language;
        let notes = Notes { sites, language };
        let listing = Listing::of(self.sources);
        let mut outline = Outline::new(notes, &listing);
        let mut lines = Vec::new();
        for (number, thread) in threads.iter().enumerate().take(MAX_THREADS) {
            let mut rows = outline.thread(thread);
            if number == 0 {
                self.mark_panic(&mut rows, &listing);
            } else {
                lines.push(self.localize(Phrase::OtherThread));
            }
            lines.extend(rows.iter().flat_map(Row::lines));
        }
        if threads.len() > MAX_THREADS {
            let more = Phrase::MoreThreads(threads.len() - MAX_THREADS);
            lines.push(format!("… {}", self.localize(more)));
        }
        lines
    }

    /// Ends the rows with the line that panics, which never got as far as its own probe.
    fn mark_panic(&self, rows: &mut Vec<Row>, listing: &Listing) {
        let is_own = |at: &&Location| self.sources.files.contains_key(&at.file);
        let Some(location) = self.panic.filter(is_own) else {
            return;
        };
        let mut row = match rows.pop_if(|row| row.is_source_of(location)) {
            Some(row) => row,
            None => listing.row(location, rows.last().map_or(0, |row| row.depth.max(1))),
        };
        row.notes.push(self.localize(Phrase::PanicsHere));
        rows.push(row);
    }

    /// Takes lines out of the middle, until there are at most `max_lines`.
    fn shortened(&self, mut lines: Vec<String>, max_lines: usize) -> Vec<String> {
        if lines.len() > max_lines {
            let middle = max_lines / 2..lines.len() - (max_lines - 1) / 2;
            let count = format!("    … {}", self.localize(Phrase::MoreLines(middle.len())));
            lines.splice(middle, [count]);
        }
        lines
    }

    fn printed(&self) -> Vec<String> {
        let printed = self.printed.replace('\t', " ");
        let mut lines = Vec::new();
        for line in printed.trim_end().lines() {
            if lines.is_empty() {
                lines.push(self.localize(Phrase::Printed));
            }
            if lines.len() > MAX_PRINTED_LINES {
                lines.push("    …".to_owned());
                break;
            }
            lines.push(fit(&format!("    {line}"), WIDTH));
        }
        lines
    }

    fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        let phrase = match self.recording.ending {
            None => Some(Phrase::CannotTrace),
            Some(Ending::Different) => Some(Phrase::EndedDifferently),
            Some(Ending::Alike) => self
                .recording
                .threads
                .is_empty()
                .then_some(Phrase::NothingRecorded),
        };
        remarks.extend(phrase.map(|phrase| self.localize(phrase)));
        if !self.recording.uninstrumented.is_empty() {
            let parts = fit(&self.recording.uninstrumented.join(", "), MAX_CHARACTERS);
            remarks.push(self.localize(Phrase::Uninstrumented(&parts)));
        }
        remarks
    }
}
