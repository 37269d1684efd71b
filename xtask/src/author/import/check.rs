//! Tries a draft: counts its tests, grades its solution, and finds the limits that this needs.

use std::time::Duration;

use anyhow::{Result, bail};
use kata_harness::course::reference;
use kata_harness::course::{GroupKind, Kata, Limits};
use kata_harness::grading::grade::grade;
use kata_harness::grading::report::KataReport;
use kata_harness::model::language::Language;
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::render::explain;
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;

use super::draft::Draft;
use super::rules;
use super::stage::Stage;

/// The solution must pass with this many times less than the limits. `verify` asks for four,
/// and the rest allows for a run that is slower than this one.
const MARGIN: u32 = 6;
/// No limit is raised further than these.
const MAX_CALL: Duration = Duration::from_secs(64);
const MAX_MEMORY_BYTES: u64 = 4 << 30;
/// How many of the slowest calls the total time allows for.
const SLOW_CALLS: u32 = 4;

pub fn check(stage: &Stage, draft: &mut Draft) -> Result<()> {
    let course = stage.set(draft)?;
    let builder = stage.builder(&course)?;
    let mut kata = course.kata(&draft.name)?;
    count_tests(&builder, &kata, draft)?;
    let Some(solution) = &draft.solution else {
        return Ok(());
    };

    let submission = Submission::Found(reference::solution(&course, &draft.name)?);
    let report = loop {
        kata.spec.limits = draft.limits.divided_by(MARGIN);
        let report = grade(&builder, &kata, &submission)?;
        if report.status == Status::Passed {
            return Ok(());
        }
        match raised(draft.limits, &report) {
            Some(limits) => draft.limits = limits,
            None => break report,
        }
    };
    rules::check_same_tests(&draft.exercise, solution)?;
    rules::check_data_files(&draft.exercise, &draft.groups)?;
    bail!(
        "its solution does not score 100\n{}\nhelp: correct the solution or the tests, and import it again",
        explain::kata(&report, "", Language::English)
            .evidence()
            .join("\n")
    )
}

fn count_tests(builder: &Builder, kata: &Kata, draft: &mut Draft) -> Result<()> {
    for loaded in &kata.groups {
        let GroupKind::Tests(file) = &loaded.kind else {
            continue;
        };
        for group in &mut draft.groups {
            if file.path.ends_with(&format!("/{}.rs", group.name)) {
                group.tests = builder.list_tests(&kata.spec, file)?.len();
            }
        }
    }
    Ok(())
}

/// Twice as much of what the solution ran out of, unless more would not help it.
fn raised(limits: Limits, report: &KataReport) -> Option<Limits> {
    let mut higher = limits;
    for found in report.cases() {
        match found.case.verdict {
            Verdict::Passed | Verdict::NotRun => {}
            Verdict::TimedOut if limits.call < MAX_CALL => {
                higher.call = limits.call * 2;
                higher.total = limits.total.max(higher.call * SLOW_CALLS);
            }
            Verdict::OutOfMemory if limits.memory_bytes < MAX_MEMORY_BYTES => {
                higher.memory_bytes = limits.memory_bytes * 2;
            }
            _ => return None,
        }
    }
    (higher != limits).then_some(higher)
}
