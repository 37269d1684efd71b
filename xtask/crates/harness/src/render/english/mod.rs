//! The English for every [`Phrase`]. What instructors read is only in English, and starts here.

mod facts;
mod help;
mod rules;
mod verdicts;

pub use verdicts::{call_failure, status, verdict};

use super::phrase::{Label, Phrase};
use crate::course::StyleTool;
use crate::grading::report::{Proof, Withheld};
use crate::model::difference::MatchOptions;
use crate::support::text::count;

pub(super) fn localize(phrase: Phrase) -> String {
    match phrase {
        Phrase::Status(which) => status(which).into(),
        Phrase::Verdict(which) => verdict(which).into(),
        Phrase::CallFailure(what) => call_failure(what),
        Phrase::Help(what) => help::help(what).unwrap_or_default().into(),
        Phrase::Rule(reason) => rules::rule(reason),
        Phrase::Fact(fact) => facts::fact(fact),
        Phrase::Proof(what) => proof(what),
        Phrase::MatchOptions(allowed) => match_options(allowed),
        Phrase::Label(which) => label(which).into(),

        Phrase::NotStarted(location) => format!("not started, open {location}"),
        Phrase::StillReaches { call, has_rows } => {
            let what = if has_rows { "input" } else { "test" };
            format!("it compiles, but every {what} still reaches `{call}`")
        }
        Phrase::IsMissing(file) => format!("{file} is missing"),
        Phrase::CompileErrorAt(location) => format!("compile error at {location}"),
        Phrase::VerdictIn(which, case) => format!("{} in {case}", verdict(which)),
        Phrase::StyleIn(case) => format!("style to mend in {case}"),
        Phrase::VerdictAt(which, location) => format!("{} at {location}", verdict(which)),
        Phrase::OnlyHiddenFails => "every visible case passes, but a hidden group does not".into(),

        Phrase::UnfinishedHelp => "That line ends the call before it has an answer. Put the \
            answer in its place, with no `;` after it. Until then this counts as not started."
            .into(),
        Phrase::ResetHelp(kata) => {
            format!("In your own checkout, `cargo xtask reset {kata}` writes a new stub.")
        }
        Phrase::RenameHelp => "The path must match exactly, capitals too: rename it.".into(),
        Phrase::NotRunHelp => {
            "An earlier case timed out or ended the program. Fix that one first.".into()
        }
        Phrase::BrokenTestHelp => "Your code compiles alone, but lacks something that this test \
            uses, or has it with another type or without `pub`."
            .into(),
        Phrase::Withheld(Withheld::NoBetterThanStarter) => {
            "The code that you started from passes all that yours does. \
            Points start once you pass something that it fails."
                .into()
        }
        Phrase::Withheld(Withheld::Required(group)) => {
            format!("The kata earns nothing until {group} passes.")
        }
        Phrase::Withheld(Withheld::OnlyStyle) => {
            "Style earns its points once another group does.".into()
        }
        Phrase::StyleHelp(StyleTool::Rustfmt, kata) => {
            format!("`cargo fmt -p {kata}` lays it out for you.")
        }
        Phrase::StyleHelp(StyleTool::Clippy, _) => {
            "Every warning counts, and an `#[allow]` that you add lifts none.".into()
        }
        Phrase::InAnotherThread => "another thread panicked:".into(),
        Phrase::AlsoFailing(more, names) => format!("{more} more failing: {names}"),
        Phrase::NotAllowed(permission) => rules::not_allowed(permission).into(),
        Phrase::HiddenHelp => "Hidden cases are not shown. Check that your solution follows the \
            statement for every input that it allows, the largest ones included."
            .into(),
        Phrase::GeneralHint(hint) => format!("General, not about your code: {hint}"),
        Phrase::SameAs(case) => format!("See {case}, which fails in the same way."),
        Phrase::Golf(bytes) => format!("{} (not scored).", count(bytes, "byte")),
        Phrase::GolfPar(par) => format!("Par is {par}."),
        Phrase::GolfBest(best) => format!("Your best is {best}."),
        Phrase::GolfIsBest => "That is your best.".into(),

        Phrase::APanic => "a panic".into(),
        Phrase::PanicWith(words) => format!("a panic whose message contains {words:?}"),
        Phrase::ExpectedButGot(expected, got) => format!("expected {expected}, but got: {got}"),
        Phrase::ReturnedError => "it returned an error".into(),
        Phrase::DidNotPanic => "it returned, but should have panicked".into(),
        Phrase::SameErrorAt(places) => format!("Also at {places}:"),
        Phrase::MoreErrors(more) => format!("...and {}.", count(more, "more error")),
        Phrase::OutputDiffers { is_text: true } => "differs (- expected, + yours)".into(),
        Phrase::OutputDiffers { is_text: false } => {
            "is not UTF-8 text (- expected, + yours)".into()
        }
        Phrase::SidesAsLines => "(- left, + right)".into(),
        Phrase::OtherExit { expected, actual } => {
            format!("the exit code should be {expected}, and is {actual}")
        }
        Phrase::StderrLacks(words) => format!("standard error should contain {words:?}"),
        Phrase::NoSuchKey => "no such key".into(),
        Phrase::NothingMore => "nothing more".into(),
        Phrase::Lacks { place, item } => format!("{} lacks {item}", place.unwrap_or("it")),
        Phrase::HasExtra { place, item } => {
            format!("{} has an extra {item}", place.unwrap_or("it"))
        }
        Phrase::FirstAt { place, expected } => format!("first at {place}: expected {expected}"),
        Phrase::ButFound(found) => format!("but found {found}"),
        Phrase::Lengths { wanted, given } => {
            format!("the length should be {wanted}, and is {given}")
        }
        Phrase::SidesDiffer { index, left, right } => {
            format!("character {index}, of {left} and {right}")
        }

        Phrase::Hidden(group) => format!("{group} (hidden)"),
        Phrase::GroupOk => "ok".into(),
        Phrase::GroupFailed => "failed".into(),
        Phrase::Total => "total".into(),
        Phrase::Score => "Score".into(),
        Phrase::Points { score, most } => format!("{score}/{most} points"),
        Phrase::TableHead => "| Kata | Points | Result |".into(),
        Phrase::ReplayIt => "Replay it:".into(),
        Phrase::CutShort => "The rest does not fit here. Run `cargo xtask grade` to see it.".into(),
        Phrase::ClippyAdvice => "advice from clippy (not scored)".into(),
        Phrase::NoClippyAdvice => "clippy has no advice".into(),
        Phrase::AboutYourFiles => "About your files".into(),
        Phrase::IgnoredChanges => "Ignored, because grading uses the course's own copy:".into(),
        Phrase::AndMore(more) => format!("and {more} more"),
        Phrase::NotGraded => "Not graded".into(),
        Phrase::NotAMark => "This is not a mark: the grader could not do its job.".into(),
    }
}

fn label(label: Label) -> &'static str {
    match label {
        Label::Call => "call",
        Label::Expected => "expected",
        Label::Because => "because",
        Label::Actual => "actual",
        Label::Differs => "differs",
        Label::Panic => "panic",
        Label::At => "at",
        Label::Printed => "printed",
        Label::Found => "found",
        Label::Test => "test",
        Label::Command => "command",
        Label::Stdin => "stdin",
        Label::File => "file",
        Label::Output => "output",
        Label::Also => "also",
        Label::Failed => "failed",
        Label::Left => "left",
        Label::Right => "right",
        Label::Mistake => "mistake",
        Label::Warning => "warning",
        Label::Fact => "fact",
        Label::Help => "help",
        Label::Hint => "hint",
        Label::Golf => "golf",
        Label::Replay => "replay",
        Label::Trace => "trace",
    }
}

fn proof(proof: &Proof) -> String {
    let (inputs, tests) = match *proof {
        Proof::Sweep(ref proves) => return proves.english.clone(),
        Proof::Cases { inputs, tests } => (inputs, tests),
    };
    let right = format!("right on the {}", count(inputs, "input"));
    let passes = format!("passes the {}", count(tests, "test"));
    match (inputs, tests) {
        (0, 0) => "it compiles and runs".into(),
        (0, _) => passes,
        (_, 0) => format!("{right} in the cases"),
        (_, _) => format!("{right} and {passes}"),
    }
}

fn match_options(match_options: MatchOptions) -> String {
    let within = format!("within a tolerance of {:?}", match_options.tolerance);
    match (match_options.any_order, match_options.tolerance > 0.0) {
        (true, true) => format!("in any order, and {within}"),
        (true, false) => "in any order".into(),
        (false, true) => within,
        (false, false) => String::new(),
    }
}
