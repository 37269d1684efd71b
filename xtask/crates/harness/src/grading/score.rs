//! Turns the groups' verdicts into a kata's score and status.

use super::report::{KataReport, Proof, Withheld};
use crate::course::{Coverage, GroupKind, Kata};
use crate::model::verdict::Status;

/// Takes all of the points away.
pub fn withhold(report: &mut KataReport, why: Withheld) {
    if report.score > 0 {
        report.withheld = Some(why);
    }
    report.score = 0;
    for group in &mut report.groups {
        group.score = 0;
    }
}

/// A required group that fails takes all points, and style earns only beside something else.
fn apply_gates(report: &mut KataReport, kata: &Kata) {
    let groups = || kata.groups.iter().zip(&report.groups);
    let mut others = groups().filter(|(group, _)| !group.is_style()).peekable();
    // A group that is worth nothing can only pass.
    let has_only_style = others.peek().is_some()
        && others.all(|(group, result)| result.score == 0 && !(result.passed && group.points == 0));
    if let Some((group, _)) = groups().find(|(group, result)| group.required && !result.passed) {
        let name = group.name.clone();
        withhold(report, Withheld::Required(name));
    } else if has_only_style {
        withhold(report, Withheld::OnlyStyle);
    }
}

/// Fills in the score and the status, once the groups have run.
pub fn conclude(report: &mut KataReport, kata: &Kata, started: bool) {
    report.score = report.groups.iter().map(|group| group.score).sum();
    apply_gates(report, kata);
    if !started {
        report.status = Status::NotStarted;

        let todo = report
            .cases()
            .find_map(|found| found.case.failure.as_ref()?.location());
        if let Some(todo) = todo.cloned() {
            report.location = todo;
        }
    } else if report.groups.iter().all(|group| group.passed) {
        report.status = Status::Passed;
        report.proof = Some(proof(report, kata));
    } else {
        report.status = Status::Failed;
    }
}

fn proof(report: &KataReport, kata: &Kata) -> Proof {
    if let Some(catalogue) = &kata.catalogue
        && let Coverage::Sweep { proves, .. } = &catalogue.coverage
    {
        return Proof::Sweep(proves.clone());
    }
    let mut tests = 0;
    for (group, result) in kata.groups.iter().zip(&report.groups) {
        if matches!(&group.kind, GroupKind::Tests(file) if !file.only_builds) {
            tests += result.cases.len();
        }
    }
    Proof::Cases {
        inputs: kata.input_count(),
        tests,
    }
}
