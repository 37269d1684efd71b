//! Everything that a student's command says around a report. Each language translates all of it.

mod english;
pub mod help;
mod spanish;

use kata_harness::course::Late;
use kata_harness::model::language::Language;
use kata_harness::model::location::Location;

use crate::hand_in::Stage;

/// A line or a few. What each means is best read from its words, in `english.rs`.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    // After grading.
    NextKata(&'a str, &'a Location),
    NextList,
    OfferSolution(&'a str),
    OfferLint(&'a str),
    AllPass,
    MoreExercises,
    HandIn(Stage),
    NotHandedIn(Stage),
    StillGrading,

    // `list`.
    Due(&'a str, &'a str),
    LateWork(Late),
    FreeDays(u32),
    ByHand(u32),
    NoAssignment,
    Stage(Stage),

    // `hint`, `reset`, `run` and `solution`.
    NoHints(&'a str),
    HintNumber(usize, usize),
    AskAgain,
    AlreadyTheStub(&'a str),
    SavedIn(&'a str),
    StubAgain(&'a str),
    PrintingCut(usize),
    WouldSpoil(&'a str),

    // `watch`.
    Grading(&'a str),
    NotGradedYet,
    EachSaveIsGraded,
    PressForNext,
    Tracing,
    Progress {
        score: u32,
        max_score: u32,
        passed: usize,
        katas: usize,
    },
    ProgressSoFar {
        score: u32,
        max_score: u32,
        left: usize,
    },
    TypeANumber(&'a str),
    ConfirmReset(&'a str),
    Page(usize, usize),
    Key(Key),
}

/// What a key does in `watch`.
#[derive(Clone, Copy)]
pub enum Key {
    Hint,
    Task,
    Trace,
    List,
    Next,
    Reset,
    Quit,
}

/// What a student types to hand their work in.
const COMMIT: &str = "  git add crates cases Cargo.lock\n  git commit -m \"Katas\"";
const PUSH: &str = "  git push -u origin HEAD";

impl Line<'_> {
    pub fn localize(self, language: Language) -> String {
        match language {
            Language::English => english::localize(self),
            Language::Spanish => spanish::localize(self),
        }
    }
}
