//! Puts a recording on the screen: the call, the trace, and the answer beside the expected one.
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
use kata_harness::model::outcome::{Actual, Call, Outcome};
use kata_harness::render::phrase::{self, Label};
use kata_harness::render::{defuse, explain_row};
use kata_harness::support::text::{one_line, printable_bytes, wrap};

use crate::case::Case;
use crate::record::{Recording, Solution};
use crate::words::Phrase;
use listing::Listing;
use notes::Notes;
use outline::Outline;
use rows::{Row, WIDTH, columns, fit};

const MAX_THREADS: usize = 3;
const MAX_TRACE_LINES: usize = 60;
const MAX_PRINTED_LINES: usize = 5;
/// Of an answer, or of a panic's message.
const MAX_CHARACTERS: usize = 400;

/// All that there is to show.
pub struct Screen<'a> {
    pub solution: Solution<'a>,
    pub case: &'a Case,
    /// The ordinary run.
    pub call: &'a Call,
    pub actual: &'a Actual,
    pub recording: &'a Recording,
    pub language: Language,
}

impl Screen<'_> {
    pub fn render(&self) -> String {
        let mut lines = self.heading();
        lines.extend(self.shortened(self.trace(), MAX_TRACE_LINES));
        lines.extend(self.printed());
        lines.extend(self.answers());
        for remark in self.remarks() {
            lines.extend(wrap(&one_line(&remark), WIDTH));
        }
        defuse(&(lines.join("\n") + "\n"))
    }

    fn localize(&self, phrase: Phrase) -> String {
        phrase.localize(self.language)
    }

    fn heading(&self) -> Vec<String> {
        let arguments: Vec<String> = self.case.input.iter().map(ToString::to_string).collect();
        let arguments = fit(&one_line(&arguments.join(", ")), 50);
        let reason = self.localize(Phrase::Heading(self.case.reason));
        let mut heading = format!("{reason} {}({arguments})", self.solution.signature.name);
        let mut lines = Vec::new();
        if let Some(expected) = self.expected() {
            let wanted = self.localize(Phrase::ShouldGive(&fit(&expected, 40)));
            if columns(&heading) + 1 + columns(&wanted) <= WIDTH {
                heading += &format!(" {wanted}");
            } else {
                lines.push(wanted);
            }
        }
        lines.insert(0, fit(&heading, WIDTH));
        lines
    }

    fn expected(&self) -> Option<String> {
        let expected = self.case.expected.as_ref()?;
        if expected.panics() {
            return Some(phrase::Phrase::APanic.localize(self.language));
        }
        Some(one_line(&expected.value().to_string()))
    }

    fn trace(&self) -> Vec<String> {
        let Recording { sites, threads, .. } = self.recording;
        let language = self.language;
        let notes = Notes { sites, language };
        let listing = Listing::of(self.solution.sources);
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
        let Actual::CallFailure(call_failure) = self.actual else {
            return;
        };
        let Some(location) = call_failure.location() else {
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
        let printed = printable_bytes(&self.call.printed).replace('\t', " ");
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

    fn answers(&self) -> Vec<String> {
        let mut answer = match self.actual {
            Actual::Answer(value) => value.to_string(),
            Actual::CallFailure(call_failure) => {
                explain_row::call_failure_in_a_line(call_failure, self.language)
            }
        };
        answer = fit(&one_line(&answer), MAX_CHARACTERS);
        if let Some(expected) = &self.case.expected
            && expected.accepts(&self.call.outcome)
        {
            answer += &format!(" {}", self.localize(Phrase::Right));
        }
        let expected = self
            .expected()
            .unwrap_or(self.localize(Phrase::NoCaseHasIt));
        let mut lines = labelled(&self.localize(Phrase::Answer), &answer);
        lines.extend(labelled(
            &self.localize(Phrase::Expected),
            &fit(&expected, MAX_CHARACTERS),
        ));
        lines
    }

    fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if let Actual::CallFailure(call_failure) = self.actual {
            let label = phrase::Phrase::Label(Label::Help).localize(self.language);
            let help = phrase::Phrase::Help(call_failure).localize(self.language);
            if !help.is_empty() {
                remarks.push(format!("{label}: {help}"));
            }
        }
        match &self.recording.outcome {
            None => remarks.push(self.localize(Phrase::CannotTrace)),
            Some(traced) if !same_outcome(traced, &self.call.outcome) => {
                remarks.push(self.localize(Phrase::EndedDifferently));
            }
            Some(_) => {}
        }
        if !self.recording.uninstrumented.is_empty() {
            let parts = fit(&self.recording.uninstrumented.join(", "), MAX_CHARACTERS);
            remarks.push(self.localize(Phrase::Uninstrumented(&parts)));
        }
        remarks
    }
}

/// The two runs have other limits, and a panic's message can quote a probe.
fn same_outcome(one: &Outcome, other: &Outcome) -> bool {
    match (one, other) {
        (Outcome::Failed(one), Outcome::Failed(other)) => one.verdict() == other.verdict(),
        _ => one == other,
    }
}

/// Text after a label. Unlike `wrap`, it keeps the spaces within a line, which may be an answer's.
fn labelled(label: &str, text: &str) -> Vec<String> {
    const LABEL: usize = 11;
    let mut lines = vec![format!("{label:LABEL$}")];
    for word in text.split_inclusive(' ') {
        let last = lines.len() - 1;
        if columns(&lines[last]) > LABEL && columns(&lines[last]) + columns(word) > WIDTH {
            lines[last] = lines[last].trim_end().to_owned();
            lines.push(format!("{:LABEL$}{word}", ""));
        } else {
            lines[last] += word;
        }
    }
    lines
}
