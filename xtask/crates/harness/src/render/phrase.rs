//! Everything that a report can say. `english/` and `spanish/` each word all of it.
//!
//! Their matches are exhaustive, so a new phrase does not compile until both have its words.

// What each phrase means is best read from its words, in `english/mod.rs`.
#![allow(missing_docs)]

use crate::course::StyleTool;
use crate::grading::facts::Fact;
use crate::grading::report::{Proof, Withheld};
use crate::model::difference::MatchOptions;
use crate::model::location::Location;
use crate::model::outcome::CallFailure;
use crate::model::permission::Permission;
use crate::model::refusal::Reason;
use crate::model::verdict::{Status, Verdict};

/// A word, a line or a few sentences.
#[derive(Debug, Clone, Copy)]
pub enum Phrase<'a> {
    Status(Status),
    Verdict(Verdict),
    CallFailure(&'a CallFailure),
    /// Empty where there is nothing to add.
    Help(&'a CallFailure),
    Rule(&'a Reason),
    Fact(&'a Fact),
    Proof(&'a Proof),
    /// Empty if there is none.
    MatchOptions(MatchOptions),
    Label(Label),

    // Headings, which follow the kata's name.
    NotStarted(&'a Location),
    StillReaches {
        call: &'a str,
        has_rows: bool,
    },
    IsMissing(&'a str),
    CompileErrorAt(&'a Location),
    VerdictIn(Verdict, &'a str),
    StyleIn(&'a str),
    VerdictAt(Verdict, &'a Location),
    OnlyHiddenFails,

    // Advice.
    UnfinishedHelp,
    ResetHelp(&'a str),
    RenameHelp,
    NotRunHelp,
    BrokenTestHelp,
    HiddenHelp,
    Withheld(&'a Withheld),
    StyleHelp(StyleTool, &'a str),
    InAnotherThread,
    AlsoFailing(usize, &'a str),
    NotAllowed(Permission),
    GeneralHint(&'a str),
    SameAs(&'a str),
    Golf(usize),
    GolfPar(u32),
    GolfBest(usize),
    GolfIsBest,

    // The evidence.
    APanic,
    PanicWith(&'a str),
    ExpectedButGot(&'a str, &'a str),
    ReturnedError,
    DidNotPanic,
    MoreErrors(usize),
    /// After them, the other lines that have the one which follows.
    SameErrorAt(&'a str),
    OutputDiffers {
        is_text: bool,
    },
    SidesAsLines,
    OtherExit {
        expected: i32,
        actual: i32,
    },
    StderrLacks(&'a str),
    NoSuchKey,
    NothingMore,
    Lacks {
        place: Option<&'a str>,
        item: &'a str,
    },
    HasExtra {
        place: Option<&'a str>,
        item: &'a str,
    },
    FirstAt {
        place: &'a str,
        expected: &'a str,
    },
    ButFound(&'a str),
    Lengths {
        wanted: usize,
        given: usize,
    },
    SidesDiffer {
        index: usize,
        left: usize,
        right: usize,
    },

    // Around the katas.
    Hidden(&'a str),
    GroupOk,
    GroupFailed,
    Total,
    Score,
    Points {
        score: u32,
        most: u32,
    },
    TableHead,
    ReplayIt,
    CutShort,
    ClippyAdvice,
    NoClippyAdvice,
    AboutYourFiles,
    IgnoredChanges,
    AndMore(usize),
    NotGraded,
    NotAMark,
}

/// What stands in front of a line of an explanation, in at most nine letters.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Label {
    Call,
    Expected,
    Because,
    Actual,
    Differs,
    Panic,
    At,
    Printed,
    Found,
    Test,
    Command,
    Stdin,
    File,
    Output,
    Also,
    Failed,
    Left,
    Right,
    Mistake,
    Warning,
    Fact,
    Help,
    Hint,
    Golf,
    Replay,
    Trace,
}
