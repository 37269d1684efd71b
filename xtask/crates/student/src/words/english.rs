//! The English for every [`Line`].

use kata_harness::support::text::count;

use super::{GIT_COMMANDS, Key, Line};

pub fn localize(line: Line) -> String {
    match line {
        Line::NextKata(kata, location) => {
            format!("Next: read the task with `cargo xtask show {kata}`,\nthen open {location}")
        }
        Line::NextList => "Next: `cargo xtask list` shows which katas are left".into(),
        Line::OfferSolution(kata) => format!("Compare with ours:  cargo xtask solution {kata}"),
        Line::OfferLint(kata) => format!("Advice on style:    cargo xtask grade {kata} --lint"),
        Line::HandIn => format!(
            "Every kata passes. To hand them in:\n{GIT_COMMANDS}\n\
             Then open a pull request, from your fork's page on GitHub."
        ),
        Line::StillGrading => "Still grading the rest...".into(),

        Line::Due(assignment, time) => format!("{assignment}, due {time}"),
        Line::LateWork(late) => format!(
            "Late work loses {}% a day, and counts for {}.",
            late.percent_per_day,
            count(late.days as usize, "day")
        ),
        Line::FreeDays(days) => format!("Late days that cost nothing, in the whole term: {days}."),
        Line::ByHand(points) => format!("Your teacher gives up to {points} more by hand."),
        Line::NoAssignment => "In no assignment".into(),

        Line::NoHints(kata) => format!("{kata} has no hints."),
        Line::HintNumber(number, all) => format!("Hint {number}/{all}"),
        Line::AskAgain => "Ask again for the next one.".into(),
        Line::AlreadyTheStub(file) => format!("{file} is already the stub."),
        Line::SavedIn(folder) => format!("Your work is saved in {folder}"),
        Line::StubAgain(file) => format!("{file} is the stub again."),
        Line::PrintingCut(bytes) => {
            format!("note: only the first {bytes} bytes that it printed are shown")
        }
        Line::WouldSpoil(kata) => format!(
            "{kata} does not pass yet, and the solution would spoil it.\n\
             help: try `cargo xtask hint {kata}`, or add --force to see it anyway"
        ),

        Line::Grading(kata) => format!("grading {kata}..."),
        Line::NotGradedYet => "not graded yet".into(),
        Line::EachSaveIsGraded => "Press s to read the task. Each save is graded here.".into(),
        Line::PressForNext => "Press n for the next kata.".into(),
        Line::Tracing => "Tracing... The first time, this takes a while.".into(),
        Line::Progress {
            score,
            max_score,
            passed,
            katas,
        } => {
            format!("{score}/{max_score} points, {passed} of {katas} katas passed")
        }
        Line::Page(number, all) => format!("-- page {number} of {all}: space for the next --"),
        Line::Key(which) => key(which).into(),
    }
}

fn key(key: Key) -> &'static str {
    match key {
        Key::Hint => "hint",
        Key::Task => "show task",
        Key::Trace => "trace",
        Key::List => "list",
        Key::Next => "next",
        Key::Quit => "quit",
    }
}
