//! All that `trace` itself says to a student. Each language translates every phrase.

mod english;
mod spanish;

use kata_harness::model::language::Language;

use crate::case::Reason;

/// Something to say.
#[derive(Clone, Copy)]
pub enum Phrase<'a> {
    /// The kata has nothing to trace.
    NothingToRun { kata: &'a str },
    /// What comes before the call, on the first line.
    Heading(Reason),
    /// What comes after it, where the cases know the answer.
    ShouldGive(&'a str),
    /// Beside the line that gives a function's result.
    Returns(&'a str),
    /// Beside a `match` whose arms share a line.
    TakesArm(&'a str),
    /// Beside the line that panics.
    PanicsHere,
    /// The name of an iteration whose loop binds nothing.
    Iteration(usize),
    /// The name of a call of a closure that has no arguments to show.
    Called,
    /// In place of a loop inside a folded iteration.
    InnerIterations(usize),
    /// In place of folded iterations.
    MoreIterations(usize),
    /// In place of folded calls.
    MoreCalls(usize),
    /// In place of the middle of a deep recursion.
    CallsDeeper(usize),
    /// In place of lines that fill a table, or of the middle of a trace that is too long.
    MoreLines(usize),
    /// Where the log ran out of budget.
    NotRecorded,
    /// Above another thread's steps.
    OtherThread,
    /// In place of further threads.
    MoreThreads(usize),
    /// Above what the solution printed.
    Printed,
    /// The label of what the solution gave.
    Answer,
    /// The label of what it should give.
    Expected,
    /// After an answer that is accepted.
    Right,
    /// In place of the expected answer.
    NoCaseHasIt,
    /// These parts have no probes.
    Uninstrumented(&'a str),
    /// No probe was reached.
    NothingRecorded,
    /// No copy with probes compiles.
    CannotTrace,
    /// The run with probes did not end as the ordinary one did.
    EndedDifferently,
}

impl Phrase<'_> {
    pub fn localize(self, language: Language) -> String {
        match language {
            Language::English => english::localize(self),
            Language::Spanish => spanish::localize(self),
        }
    }
}
