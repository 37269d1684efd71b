//! `cargo test -p KATA`: each YAML case as a libtest-mimic trial.

mod arguments;
mod messages;

use std::process::ExitCode;

use libtest_mimic::Trial;

use crate::course::{Course, Group};
use crate::grading::grade::{Candidate, grade};
use crate::grading::report::{CaseInGroup, case_id};
use crate::model::language::Language;
use crate::model::verdict::{Status, Verdict};
use crate::output::{self, print_stderr};
use crate::render::{explain, replay};
use crate::solution::compile::{Builder, Trust};
use crate::solution::submission::Submission;
use crate::solution::tree::Folder;
use crate::solution::worker::keep_all_printing;
use crate::support::error::Result;
use crate::support::text;
use arguments::Request;
use messages::Messages;

/// Tests the kata called `name`, in the course around the current folder.
///
/// This is the whole `main` of a kata's `tests/cases.rs`. It takes the usual test arguments, and
/// gives the same verdicts as `cargo xtask grade`. A kata that is not started is ignored.
pub fn test_kata(name: &str) -> ExitCode {
    output::set_up_colour();
    let typed = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    run(name, &Request::parse(typed)).unwrap_or_else(|error| {
        print_stderr(&text::printable(&format!("error: {error}")));
        ExitCode::from(2)
    })
}

fn run(name: &str, request: &Request) -> Result<ExitCode> {
    let language = Language::for_terminal(None)?;
    let course = Course::find()?;
    let kata = course.kata(name)?;
    let builder = Builder::new(&course, Trust::Trusted)?;
    let submission = Submission::take(&Folder::of(&course), &kata.spec.work_paths())?;

    // nextest starts a process for each trial, so only what is asked for is run.
    let is_wanted = |id: String| request.wants(&Trial::test(id, || Ok(())).with_ignored_flag(true));
    let wanted = |group: &Group, case: &str| {
        if request.only_lists() {
            return group.name == kata.groups[0].name;
        }
        is_wanted(case_id(&group.name, case))
    };
    if request.shows_output() {
        keep_all_printing();
    }
    let mut candidate = Candidate::prepare(&builder, &kata.spec, &submission)?;
    if request.shows_output() {
        candidate.on_printed = Some(Box::new(output::pass_on));
    }
    let mut report = candidate.run(&kata, &wanted)?;
    // Only all of the rows can show that a kata is not started. That has to be known before the
    // trials are listed, because nextest counts a trial that ignores itself later as a pass.
    let some_did_not_run = report
        .cases()
        .any(|found| found.case.verdict == Verdict::NotRun);
    if report.status == Status::NotStarted && some_did_not_run {
        report = grade(&builder, &kata, &submission)?;
    }

    let shown = report.cases().filter(|found| is_wanted(found.id()));
    let messages = Messages::new(&report, shown.collect(), language);
    // Each trial only tells what grading has already found.
    let trial = |found: CaseInGroup| {
        let result = messages
            .of(found)
            .map_or(Ok(()), |message| Err(message.into()));
        Trial::test(found.id(), move || result)
            .with_ignored_flag(report.status == Status::NotStarted)
    };
    let trials = report.cases().map(trial).collect();
    let conclusion = request.run(trials);
    if report.status == Status::NotStarted && !request.only_lists() {
        print_stderr(&explain::kata(&report, replay::RUN, language).plain());
    }
    Ok(conclusion.exit_code())
}
