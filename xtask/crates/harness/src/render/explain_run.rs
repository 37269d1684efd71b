//! Chooses what to show of a program's run that failed, and of a finding on style.

use super::explain_row::describe_call_failure;
use super::explanation::{Explanation, excerpt};
use super::phrase::{Label, Phrase};
use super::{diff, refusal};
use crate::course::StyleTool;
use crate::grading::failure::{FailedRun, RunFault};
use crate::model::language::Language;
use crate::solution::compile::Lint;
use crate::support::text::{one_line, printable, shorten};

const MAX_FILES: usize = 3;
const MAX_OTHER_FINDINGS: usize = 6;

/// Adds the command, its input, and what went wrong.
pub fn describe_run(explanation: &mut Explanation, run: &FailedRun) {
    let language = explanation.language;
    let lines = |text: &str| excerpt(printable(text).lines().map(str::to_owned));
    explanation.add_detail(Label::Command, excerpt([command(run)].into_iter()));
    explanation.add_detail(Label::Stdin, lines(&run.input.stdin));
    for (path, content) in run.input.files.iter().take(MAX_FILES) {
        let inside = lines(content).into_iter().map(|line| format!("  {line}"));
        explanation.add_detail(Label::File, [one_line(path)].into_iter().chain(inside));
    }
    match &run.fault {
        RunFault::DoesNotCompile(why) => {
            explanation.add_errors(&refusal::text(&why.reason, language))
        }
        RunFault::CallFailure(call_failure) => describe_call_failure(explanation, call_failure),
        RunFault::Output {
            expected,
            actual,
            is_text,
        } => {
            let heading = Phrase::OutputDiffers { is_text: *is_text }.localize(language);
            let lines = diff::lines(expected, actual, explanation.diff_lines());
            explanation.add_detail(Label::Output, [heading].into_iter().chain(lines));
        }
        RunFault::Exit { .. } | RunFault::Stderr(_) => {
            explanation.add_detail(Label::Failed, [fault(&run.fault, language)]);
        }
    }
}

/// The command line, with an argument that is not one plain word in Rust's quotes.
pub fn command(run: &FailedRun) -> String {
    let is_plain = |word: &str| {
        !word.is_empty()
            && word
                .chars()
                .all(|c| c.is_alphanumeric() || "-_./=:,+".contains(c))
    };
    let words = [&run.program].into_iter().chain(&run.input.args);
    let quoted = words.map(|word| {
        if is_plain(word) {
            word.clone()
        } else {
            format!("{word:?}")
        }
    });
    Vec::from_iter(quoted).join(" ")
}

/// Why a run failed, in one piece of text.
pub fn fault(fault: &RunFault, language: Language) -> String {
    match fault {
        RunFault::DoesNotCompile(why) => refusal::text(&why.reason, language),
        RunFault::Output {
            expected,
            actual,
            is_text,
        } => {
            let heading = Phrase::OutputDiffers { is_text: *is_text }.localize(language);
            format!(
                "{heading}\n{}",
                diff::lines(expected, actual, 40).join("\n")
            )
        }
        &RunFault::Exit { expected, actual } => {
            Phrase::OtherExit { expected, actual }.localize(language)
        }
        RunFault::Stderr(wanted) => Phrase::StderrLacks(&shorten(wanted, 200)).localize(language),
        RunFault::CallFailure(call_failure) => Phrase::CallFailure(call_failure).localize(language),
    }
}

/// Adds the first finding whole, and the line of each of the next.
pub fn describe_style(
    explanation: &mut Explanation,
    tool: StyleTool,
    findings: &[Lint],
    kata: &str,
) {
    let whole = if explanation.is_whole {
        findings.len()
    } else {
        1
    };
    for finding in findings.iter().take(whole) {
        explanation
            .details
            .extend(finding.message.lines().map(str::to_owned));
    }
    let others = findings.iter().skip(whole).map(|finding| {
        let what = finding
            .message
            .lines()
            .next()
            .and_then(|line| line.split_once(": "));
        format!("{} {}", finding.location, what.unwrap_or_default().1)
    });
    let mut others = Vec::from_iter(others);
    if others.len() > MAX_OTHER_FINDINGS {
        let more =
            Phrase::AndMore(others.len() - MAX_OTHER_FINDINGS).localize(explanation.language);
        others.splice(MAX_OTHER_FINDINGS.., [more]);
    }
    explanation.add_detail(
        Label::Also,
        others
            .iter()
            .flat_map(|line| excerpt([line.clone()].into_iter())),
    );
    explanation.advise(Label::Help, Phrase::StyleHelp(tool, kata));
}
