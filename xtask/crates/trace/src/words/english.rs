//! The phrases in English.

use kata_harness::support::text::count;

use super::Phrase;
use crate::case::Reason;

pub fn localize(phrase: Phrase) -> String {
    match phrase {
        Phrase::NothingToRun { kata } => format!(
            "{kata} has no case that runs its code, so there is nothing to trace\n\
             help: check it with `cargo xtask grade {kata}`"
        ),
        Phrase::NothingRecorded => "note: it called none of your functions that can be traced.".into(),
        Phrase::Heading(Reason::Typed) => "Your input:".into(),
        Phrase::Heading(Reason::SmallestFailure) => "Smallest failure:".into(),
        Phrase::Heading(Reason::NothingFails) => "Every case passes. The first:".into(),
        Phrase::Heading(Reason::First) => "The first case:".into(),
        Phrase::ShouldGive(answer) => format!("should give {answer}"),
        Phrase::Returns(value) => format!("returns {value}"),
        Phrase::TakesArm(pattern) => format!("takes the arm `{pattern}`"),
        Phrase::PanicsHere => "panics here".into(),
        Phrase::Iteration(number) => format!("turn {number}"),
        Phrase::Called => "called".into(),
        Phrase::InnerIterations(iterations) => format!("a loop of {}", count(iterations, "turn")),
        Phrase::MoreIterations(iterations) => count(iterations, "more turn"),
        Phrase::MoreCalls(calls) => count(calls, "more call"),
        Phrase::CallsDeeper(calls) => format!("{}, each inside the last", count(calls, "more call")),
        Phrase::MoreLines(lines) => count(lines, "more line"),
        Phrase::NotRecorded => "and on, for too many steps to record".into(),
        Phrase::OtherThread => "In another thread:".into(),
        Phrase::MoreThreads(threads) => count(threads, "more thread"),
        Phrase::Printed => "It printed:".into(),
        Phrase::Answer => "answer:".into(),
        Phrase::Expected => "expected:".into(),
        Phrase::Right => "(right)".into(),
        Phrase::NoCaseHasIt => "not known, as no case has this input".into(),
        Phrase::Uninstrumented(parts) => format!("note: this code runs as usual, but cannot be traced: {parts}"),
        Phrase::CannotTrace => {
            "note: this solution cannot be traced, so only its answer is shown. `dbg!(value)` prints a value."
                .into()
        }
        Phrase::EndedDifferently => {
            "note: the traced run ended differently, as it is slower or the code varies from run to run. \
             The answer is that of an ordinary run."
                .into()
        }
    }
}
