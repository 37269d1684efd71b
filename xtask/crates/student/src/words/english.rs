//! The English for every [`Line`].

use kata_harness::support::text::count;

use super::{COMMIT, Key, Line, PUSH};
use crate::hand_in::Stage;

const PULL_REQUEST: &str =
    "If you have no pull request yet, open one from your fork's page on GitHub.";

pub fn localize(line: Line) -> String {
    match line {
        Line::NextKata(kata, location) => {
            format!("Next: read the task with `cargo xtask show {kata}`,\nthen open {location}")
        }
        Line::NextList => "Next: `cargo xtask list` shows which katas are left".into(),
        Line::OfferSolution(kata) => format!("Compare with ours:  cargo xtask solution {kata}"),
        Line::OfferLint(kata) => format!("Advice on style:    cargo xtask grade {kata} --lint"),
        Line::AllPass => "Every kata passes.".into(),
        Line::MoreExercises => {
            "To go on, `import` more exercises: docs/students.md shows how.".into()
        }
        Line::HandIn(Stage::Uncommitted) => {
            format!("To hand in your work:\n{COMMIT}\n{PUSH}\n{PULL_REQUEST}")
        }
        Line::HandIn(Stage::Unpushed) => {
            format!("Your work is committed. To hand it in:\n{PUSH}\n{PULL_REQUEST}")
        }
        Line::HandIn(Stage::Pushed) => format!("Your work is pushed.\n{PULL_REQUEST}"),
        Line::NotHandedIn(stage) => format!(
            "Your work is {}. `cargo xtask list` says how to hand it in.",
            localize(Line::Stage(stage))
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
        Line::Stage(Stage::Uncommitted) => "uncommitted".into(),
        Line::Stage(Stage::Unpushed) => "unpushed".into(),
        Line::Stage(Stage::Pushed) => "pushed".into(),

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
        Line::ProgressSoFar {
            score,
            max_score,
            left,
        } => format!(
            "{score}/{max_score} so far, grading {}...",
            count(left, "kata")
        ),
        Line::TypeANumber(typed) => format!("To open a kata, type its number and Enter: {typed}"),
        Line::ConfirmReset(kata) => {
            format!("Start {kata} again? Your work is kept in a backup.\nPress y for yes.")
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
        Key::Reset => "reset",
        Key::Quit => "quit",
    }
}
