//! Chooses what to tell the student about a result. Every format shows this same choice.

use super::explain_row::{self, describe_reason, describe_row};
use super::explain_run::{describe_run, describe_style};
use super::explain_test::describe_test;
use super::explanation::{Explanation, TEXT_WIDTH, excerpt, long_excerpt};
use super::phrase::{Label, Phrase};
use super::{refusal, replay};
use crate::grading::failure::{Evidence, Failure};
use crate::grading::report::{Absence, CaseInGroup, GroupReport, KataReport, case_id};
use crate::model::language::Language;
use crate::model::outcome::{Actual, CallFailure, PanicCause};
use crate::model::verdict::{Status, Verdict};
use crate::support::text::{one_line, shorten};

/// With the words before them, this many letters of names take two lines.
const MAX_NAMES_WIDTH: usize = 2 * TEXT_WIDTH - 40;

/// Explains a kata by its smallest failing input. `run` starts the replay command.
pub fn kata(report: &KataReport, run: &str, language: Language) -> Explanation {
    let headed = |phrase: Phrase| Explanation::new(report.name(), phrase, language);
    let location = &report.location;
    match report.status {
        Status::NotStarted if report.is_unfinished => unfinished(report, language),
        Status::NotStarted => match &report.of_starter {
            Some(starter) => Explanation {
                heading: headed(Phrase::NotStarted(&starter.location)).heading,
                ..kata(starter, run, language)
            },
            None => headed(Phrase::NotStarted(location)),
        },
        Status::Missing => missing(report, language),
        Status::CompileError => {
            let mut explanation = headed(Phrase::CompileErrorAt(location));
            if let Some(refusal) = &report.refusal {
                let message = refusal::text(&refusal.reason, language);
                explanation.details = message.lines().map(str::to_owned).collect();
            }
            explanation
        }
        Status::Passed => {
            let passed = Phrase::Status(Status::Passed);
            let mut explanation = headed(report.proof.as_ref().map_or(passed, Phrase::Proof));
            add_warnings(&mut explanation, report);
            add_golf(&mut explanation, report);
            explanation
        }
        Status::Failed => {
            let mut explanation = match report.smallest_failure() {
                Some(smallest) => {
                    let mut explanation = failed_case(report, smallest, run, false, language);
                    name_other_failures(&mut explanation, report, smallest);
                    explanation
                }
                None => {
                    let mut explanation = headed(Phrase::OnlyHiddenFails);
                    add_warnings(&mut explanation, report);
                    explanation.advise(Label::Help, Phrase::HiddenHelp);
                    explanation
                }
            };
            if let Some(why) = &report.withheld {
                explanation.advise(Label::Help, Phrase::Withheld(why));
            }
            explanation
        }
    }
}

/// Explains one case that did not pass.
pub fn case(report: &KataReport, case: CaseInGroup, language: Language) -> Explanation {
    match report.status {
        Status::Failed => failed_case(report, case, replay::RUN, false, language),
        _ => kata(report, replay::RUN, language),
    }
}

/// Explains one failure with nothing left out, but for what it printed, which its caller shows.
pub fn whole(report: &KataReport, case: CaseInGroup, language: Language) -> Explanation {
    let mut explanation = failed_case(report, case, replay::RUN, true, language);
    explanation.commands.clear();
    explanation
}

/// A function's other failures are in the table and the facts. Tests and runs have only their names.
fn name_other_failures(explanation: &mut Explanation, report: &KataReport, shown: CaseInGroup) {
    let is_another = |found: &CaseInGroup| {
        let evidence = found.case.failure.as_ref().map(|failure| &failure.evidence);
        !matches!(evidence, None | Some(Evidence::Row(_))) && found.id() != shown.id()
    };
    let others = report.cases().filter(is_another);
    let names: Vec<&str> = others
        .map(|found| found.case.name.get(explanation.language))
        .collect();
    if !names.is_empty() {
        let mut list = names.join(", ");
        if list.len() > MAX_NAMES_WIDTH {
            list = shorten(&list, MAX_NAMES_WIDTH);
            if let Some((whole_names, _)) = list.rsplit_once(", ") {
                list = format!("{whole_names}, ...");
            }
        }
        explanation.advise(Label::Also, Phrase::AlsoFailing(names.len(), &list));
    }
    // `cargo test` would have stopped there.
    let error_of = |found: CaseInGroup| {
        let why = found.case.failure.as_ref()?.refusal()?;
        let text = refusal::text(&why.reason, explanation.language);
        let error = text.lines().find(|line| line.starts_with("error"))?;
        Some(format!("{}: {error}", found.case.name.english))
    };
    if error_of(shown).is_none()
        && let Some(error) = report.cases().find_map(error_of)
    {
        explanation.add_advice(Label::Also, shorten(&error, 3 * TEXT_WIDTH));
    }
}

/// Why a group lost its points, as plain text. Empty if it did not, or is hidden.
pub fn group(report: &KataReport, group: &GroupReport, language: Language) -> String {
    match report.status {
        Status::Passed => String::new(),
        Status::Failed => {
            let mut cases = group.visible_cases();
            let first = cases.find(|found| found.case.failure.is_some());
            match first {
                Some(first) => case(report, first, language).plain(),
                None => report
                    .withheld
                    .as_ref()
                    .map(|why| Phrase::Withheld(why).localize(language))
                    .unwrap_or_default(),
            }
        }
        status => Phrase::Status(status).localize(language),
    }
}

/// Only what went wrong in a case, and that the case `explained` has the rest.
pub fn repeated(
    report: &KataReport,
    case: CaseInGroup,
    explained: CaseInGroup,
    language: Language,
) -> Explanation {
    let mut explanation = self::case(report, case, language);
    explanation.picture.clear();
    explanation.details.clear();
    explanation.reason = 0..0;
    explanation.advice.clear();
    explanation.commands.clear();
    if let Some(Failure {
        evidence: Evidence::Row(row),
        ..
    }) = &case.case.failure
    {
        explanation.add_detail(Label::Call, [explain_row::call(&row.signature, &row.input)]);
    }
    explanation.advise(Label::Help, Phrase::SameAs(&explained.id()));
    explanation
}

/// The student has written code, but every call still ends in `todo!()`.
fn unfinished(report: &KataReport, language: Language) -> Explanation {
    let mut failures = report
        .cases()
        .filter_map(|found| found.case.failure.as_ref());
    let first = failures.find(|failure| failure.call_failure().is_some());
    let call = match first.and_then(Failure::call_failure) {
        Some(CallFailure::Panicked(panic)) if panic.cause == PanicCause::Unimplemented => {
            "unimplemented!()"
        }
        _ => "todo!()",
    };
    let evidence = first.map(|failure| &failure.evidence);
    let has_rows = !matches!(evidence, Some(Evidence::Test(_)));
    let heading = Phrase::StillReaches { call, has_rows };
    let mut explanation = Explanation::new(report.name(), heading, language);
    explanation.add_detail(Label::At, [report.location.to_string()]);
    if let Some(Evidence::Row(row)) = evidence {
        explanation.add_detail(Label::Call, [explain_row::call(&row.signature, &row.input)]);
    }
    if let Some(failure) = first {
        add_printed(&mut explanation, failure);
    }
    explanation.advise(Label::Help, Phrase::UnfinishedHelp);
    explanation
}

fn missing(report: &KataReport, language: Language) -> Explanation {
    let name = report.name();
    let mut explanation =
        Explanation::new(name, Phrase::IsMissing(&report.location.file), language);
    match &report.absence {
        Absence::Unexplained => explanation.advise(Label::Help, Phrase::ResetHelp(name)),
        Absence::NearMiss(path) => {
            explanation.add_detail(Label::Found, [one_line(path)]);
            explanation.advise(Label::Help, Phrase::RenameHelp);
        }
        Absence::Noted => {}
    }
    explanation
}

fn add_golf(explanation: &mut Explanation, report: &KataReport) {
    let Some(bytes) = report.golf_bytes else {
        return;
    };
    let best = report.golf_best.map(|best| {
        if best < bytes {
            Phrase::GolfBest(best)
        } else {
            Phrase::GolfIsBest
        }
    });
    let phrases = [
        Some(Phrase::Golf(bytes)),
        best,
        report.golf_par.map(Phrase::GolfPar),
    ];
    let sentences: Vec<String> = phrases
        .iter()
        .flatten()
        .map(|phrase| phrase.localize(explanation.language))
        .collect();
    explanation.add_advice(Label::Golf, sentences.join(" "));
}

fn failed_case(
    kata: &KataReport,
    found: CaseInGroup,
    run: &str,
    is_whole: bool,
    language: Language,
) -> Explanation {
    let name = case_id(&found.group.name, found.case.name.get(language));
    let heading = match found.case.failure.as_ref().map(|failure| &failure.evidence) {
        Some(Evidence::Style(..)) => Phrase::StyleIn(&name),
        _ => Phrase::VerdictIn(found.case.verdict, &name),
    };
    let mut explanation = Explanation::new(kata.name(), heading, language);
    explanation.is_whole = is_whole;
    let Some(failure) = &found.case.failure else {
        explanation.advise(Label::Help, Phrase::NotRunHelp);
        return explanation;
    };
    // Only the student's own checkout can trace a call.
    let is_own = run == replay::RUN;
    match &failure.evidence {
        Evidence::Row(row) => {
            if let Some(board) = kata.spec.board {
                explanation.picture = board.draw(&row.input, language);
            }
            describe_row(&mut explanation, row);
            if matches!(row.actual, Actual::Answer(_)) {
                describe_reason(&mut explanation, &kata.spec, &row.input);
            }
            let command = |start: &str| replay::command(start, &kata.spec, &found.group.name, row);
            explanation.commands.push((Label::Replay, command(run)));
            if is_own {
                explanation
                    .commands
                    .push((Label::Trace, command(replay::TRACE)));
            }
        }
        Evidence::Test(test) => describe_test(&mut explanation, test, failure.location()),
        Evidence::Run(run) => describe_run(&mut explanation, run),
        Evidence::Style(tool, findings) => {
            describe_style(&mut explanation, *tool, findings, kata.name())
        }
    }
    if !matches!(failure.evidence, Evidence::Row(_)) {
        let command = replay::case_command(run, kata, found);
        explanation.commands.push((Label::Replay, command));
        if is_own && failure.has_run() {
            let command = replay::case_command(replay::TRACE, kata, found);
            explanation.commands.push((Label::Trace, command));
        }
    }
    if !is_whole {
        add_printed(&mut explanation, failure);
    }
    add_leads(&mut explanation, kata, failure, found.case.verdict);
    explanation
}

fn add_printed(explanation: &mut Explanation, failure: &Failure) {
    let lines = failure.printed.lines().map(str::to_owned);
    let shown = match failure.evidence {
        Evidence::Test(_) => long_excerpt(lines),
        _ => excerpt(lines),
    };
    explanation.add_detail(Label::Printed, shown);
}

/// Adds what points to the bug, the most certain first.
fn add_leads(
    explanation: &mut Explanation,
    kata: &KataReport,
    failure: &Failure,
    verdict: Verdict,
) {
    let language = explanation.language;
    // A name and the facts come from the data cases, and say nothing about a test.
    let is_row = matches!(failure.evidence, Evidence::Row(_));
    let mistake = kata.mistake.as_ref().filter(|_| is_row);
    let facts = match &failure.evidence {
        Evidence::Row(row) if mistake.is_none() => {
            Vec::from_iter(kata.facts.iter().filter(|fact| fact.fits(&row.actual)))
        }
        _ => Vec::new(),
    };

    if let Some(mistake) = mistake {
        explanation.add_advice(Label::Mistake, mistake.hint.get(language).to_owned());
    }
    if !matches!(failure.evidence, Evidence::Style(..)) {
        add_warnings(explanation, kata);
    }
    for fact in &facts {
        explanation.advise(Label::Fact, Phrase::Fact(fact));
    }
    if let Some(call_failure) = failure.call_failure() {
        explanation.advise(Label::Help, Phrase::Help(call_failure));
    }
    if let Some(hint) = &failure.hint
        && mistake.is_none()
        && facts.is_empty()
        // A hint about the rules would only distract from a loop or a crash.
        && verdict == Verdict::WrongAnswer
    {
        explanation.advise(Label::Hint, Phrase::GeneralHint(hint.get(language)));
    }
}

fn add_warnings(explanation: &mut Explanation, kata: &KataReport) {
    for warning in &kata.warnings {
        let text = format!("{}: {}", warning.location.briefly(), warning.message);
        explanation.add_advice(Label::Warning, shorten(&text, TEXT_WIDTH));
    }
}
