//! Tries a draft: groups its tests, grades its solution and its starter, and finds the permissions
//! and the limits that they need.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use kata_harness::course::{Limits, StyleTool, reference};
use kata_harness::grading::failure::{Evidence, Failure};
use kata_harness::grading::grade::{grade, run_starter};
use kata_harness::grading::report::KataReport;
use kata_harness::model::language::Language;
use kata_harness::model::outcome::CallFailure;
use kata_harness::model::permission::{Permission, Permissions};
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::render::explain;
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::Error;

use super::draft::Draft;
use super::groups::{self, Check};
use super::rules;
use super::stage::Stage;
use crate::author::verify::unlisted_test;

/// The solution must pass with this many times less than the limits. `verify` asks for four,
/// and the rest allows for a run that is slower than this one.
const MARGIN: u32 = 6;
/// No limit is raised further than these.
const MAX_LIMITS: Limits = Limits {
    call: Duration::from_secs(128),
    total: Duration::from_secs(1280),
    memory_bytes: 8 << 30,
};
/// With no solution to measure, a right answer must not meet a limit that is only our guess.
const UNCHECKED_LIMITS: Limits = Limits {
    call: Duration::from_secs(30),
    total: Duration::from_secs(300),
    memory_bytes: 2 << 30,
};
/// How many of the slowest calls the total time allows for.
const SLOW_CALLS: u32 = 4;

pub fn check(stage: &Stage, draft: &mut Draft) -> Result<()> {
    let course = stage.enter(draft)?;
    let builder = stage.builder(&course)?;
    draft.groups = groups::gather(
        &builder,
        &course.spec(&draft.name)?,
        &draft.package,
        &mut draft.notes,
    )?;
    rules::check_groups(draft)?;

    // A starter may well wait for ever, so it is not given the limits that a solution may need.
    let try_starter = |draft: &Draft| -> Result<KataReport> {
        let report = run_starter(&builder, &stage.set(draft)?.kata(&draft.name)?)?;
        Ok(report.expect("a draft has a starter"))
    };
    let mut starter = try_starter(draft)?;
    // The task may be to follow clippy's advice. Only a solution can show that this is no solved one.
    let is_unasked = starter.status == Status::Passed
        && draft.style.is_empty()
        && draft.package.solution.is_some();
    if is_unasked {
        draft.style = vec![StyleTool::Clippy];
        starter = try_starter(draft)?;
    }
    draft.allow.extend(lacking(&starter));
    ensure!(
        starter.status != Status::Passed,
        rules::starter_fails_nothing(draft)
    );
    // A program that the starter has right is no task; nor is one that only waits for its library.
    let is_all_refused =
        starter.status == Status::CompileError && draft.package.starter.contains_key("src/lib.rs");
    let has_tests = !draft.only_builds();
    let mut results = starter.groups.iter();
    let mut others = starter.groups.iter().take(draft.groups.len());
    let fails_only_style = others.all(|result| result.passed);
    draft.groups.retain(|group| {
        let has_failed = results.next().is_some_and(|result| !result.passed);
        !group.only_builds()
            || (fails_only_style && !has_tests)
            || (has_failed && !(has_tests && is_all_refused))
    });

    if draft.package.solution.is_none() {
        if has_tests {
            draft.limits = UNCHECKED_LIMITS;
        }
        return Ok(());
    }
    let before = (draft.allow.clone(), draft.limits);
    let has_changed_groups = match pass_the_solution(stage, draft) {
        // Then clippy was not the task.
        Err(error) if is_unasked && !error.is::<Error>() => {
            bail!(rules::starter_fails_nothing(draft))
        }
        result => result?,
    };
    if has_changed_groups || before != (draft.allow.clone(), draft.limits) {
        ensure!(
            try_starter(draft)?.status != Status::Passed,
            rules::starter_fails_nothing(draft)
        );
    }
    Ok(())
}

/// Changes the draft until its solution passes, if any change can. Says whether its groups changed.
fn pass_the_solution(stage: &Stage, draft: &mut Draft) -> Result<bool> {
    let mut has_changed_groups = false;
    loop {
        let course = stage.set(draft)?;
        let builder = stage.builder(&course)?;
        let mut kata = course.kata(&draft.name)?;
        kata.spec.limits = draft.limits.divided_by(MARGIN);
        let solution = reference::solution(&course, &draft.name)?;
        let report = grade(&builder, &kata, &Submission::Found(solution.clone()))?;
        if report.status == Status::Passed {
            return match unlisted_test(&builder, &kata, &solution)? {
                Some(problem) => bail!(problem),
                None => Ok(has_changed_groups),
            };
        }
        if !lacking(&report).is_empty() {
            draft.allow.extend(lacking(&report));
        } else if stop_running_main(draft, &report) {
            has_changed_groups = true;
        } else if let Some(limits) = raised(draft.limits, &report) {
            draft.limits = limits;
        } else {
            rules::check_ignored_tests(draft, &report)?;
            let explanation = explain::kata(&report, "", Language::English);
            bail!(
                "its solution does not score 100\n{}\nhelp: correct the solution or the tests, and import it again",
                explanation.evidence().join("\n")
            );
        }
    }
}

fn failures(report: &KataReport) -> impl Iterator<Item = &Failure> {
    report
        .cases()
        .filter_map(|found| found.case.failure.as_ref())
}

/// What the code has tried, and was not allowed.
fn lacking(report: &KataReport) -> Permissions {
    let lacking = |failure: &Failure| -> Option<Permission> {
        match &failure.evidence {
            Evidence::Test(test) => test.lacking,
            _ => None,
        }
    };
    failures(report).filter_map(lacking).collect()
}

/// A right `main` can want an argument, or never return. `cargo test` does not run it either.
fn stop_running_main(draft: &mut Draft, report: &KataReport) -> bool {
    let mut has_changed = false;
    for (group, result) in draft.groups.iter_mut().zip(&report.groups) {
        if let Check::Builds { runs_main, .. } = &mut group.check
            && *runs_main
            && !result.passed
        {
            *runs_main = false;
            has_changed = true;
            draft.notes.push(format!(
                "the `main` of {} is not run, as the solution's does not return by itself",
                group.origin
            ));
        }
    }
    has_changed
}

/// Twice as much of what the solution ran out of, unless more would not help it.
fn raised(limits: Limits, report: &KataReport) -> Option<Limits> {
    let mut higher = limits;
    for found in report.cases() {
        let call_failure = found.case.failure.as_ref().and_then(Failure::call_failure);
        match (found.case.verdict, call_failure) {
            (Verdict::Passed | Verdict::NotRun, _) => {}
            (_, Some(CallFailure::KataTimedOut(_))) if limits.total < MAX_LIMITS.total => {
                higher.total = higher.total.max(limits.total * 2);
            }
            (Verdict::TimedOut, _) if limits.call < MAX_LIMITS.call => {
                higher.call = limits.call * 2;
                higher.total = higher.total.max(higher.call * SLOW_CALLS);
            }
            (Verdict::OutOfMemory, _) if limits.memory_bytes < MAX_LIMITS.memory_bytes => {
                higher.memory_bytes = limits.memory_bytes * 2;
            }
            _ => return None,
        }
    }
    (higher != limits).then_some(higher)
}
