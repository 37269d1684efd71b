//! `cargo test -p KATA`: each YAML case as a libtest-mimic trial.

use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};

use crate::build::{Builder, Trust};
use crate::course::{Case, Course, Group};
use crate::error::Result;
use crate::grade::{grade, grade_groups};
use crate::render::explain;
use crate::report::{Status, Verdict};
use crate::submission::{Folder, Submission};

/// Tests the kata called `name`, in the course around the current folder.
///
/// This is the whole `main` of a kata's `tests/cases.rs`. It takes the usual test arguments, and
/// gives the same verdicts as `cargo xtask grade`. A kata that is not started is ignored.
pub fn test_kata(name: &str) -> ExitCode {
    crate::platform::enable_escape_codes();
    run(name, &Arguments::from_args()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(name: &str, arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::find()?;
    let kata = course.kata(name)?;
    let builder = Builder::new(&course, Trust::Trusted)?;
    let submission = Submission::take(&Folder(course.root().to_owned()), &kata.spec)?;
    let id = |group: &str, case: &str| format!("{group}::{case}");

    // nextest starts a process for each trial, so only the groups that are asked for are run.
    let is_asked_for = |group: &Group, case: &Case| {
        let trial = Trial::test(id(&group.name, &case.name), || Ok(())).with_ignored_flag(true);
        !arguments.is_filtered_out(&trial)
    };
    let wanted = |group: &Group| match arguments.list {
        true => group.name == kata.groups[0].name,
        false => group.cases.iter().any(|case| is_asked_for(group, case)),
    };
    let mut report = grade_groups(&builder, &kata, &submission, wanted)?;
    // Only all of the rows can show that a kata is not started. That has to be known before the
    // trials are listed, because nextest counts a trial that ignores itself later as a pass.
    if report.status == Status::NotStarted && !kata.groups.iter().all(wanted) {
        report = grade(&builder, &kata, &submission)?;
    }
    let not_started = report.status == Status::NotStarted;

    let report = Arc::new(report);
    let trials = report.cases().enumerate().map(|(index, (group, case))| {
        let report = Arc::clone(&report);
        let check = move || match report.cases().nth(index) {
            Some((group, case)) if case.verdict != Verdict::Passed => {
                Err(explain::case(&report, group, case).plain().into())
            }
            _ => Ok(()),
        };
        Trial::test(id(&group.name, &case.name), check).with_ignored_flag(not_started)
    });
    let conclusion = libtest_mimic::run(arguments, trials.collect());
    if not_started && !arguments.list {
        eprintln!("{}", explain::kata(&report, explain::RUN).heading);
    }
    Ok(conclusion.exit_code())
}
