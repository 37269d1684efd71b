//! Builds, runs and judges one kata. Every command that gives a verdict comes through here.

use crate::build::Builder;
use crate::course::{Group, Kata};
use crate::error::Result;
use crate::golf;
use crate::judge::{Judge, Judgement};
use crate::report::{CompileError, KataReport, Leaning, Location, Status};
use crate::submission::{Sources, Submission};
use crate::text::count;
use crate::worker::Worker;

/// Grades a submission on all of the kata's groups.
pub fn grade(builder: &Builder, kata: &Kata, submission: &Submission) -> Result<KataReport> {
    grade_groups(builder, kata, submission, |_| true)
}

/// Grades a submission on the `wanted` groups. The others are reported as not run.
pub fn grade_groups(
    builder: &Builder,
    kata: &Kata,
    submission: &Submission,
    wanted: impl Fn(&Group) -> bool,
) -> Result<KataReport> {
    let refused = |error: CompileError, report: KataReport| KataReport {
        status: Status::CompileError,
        location: error.location.clone().unwrap_or(report.location.clone()),
        compile_error: Some(error),
        ..report
    };
    let mut report = unrun(kata);
    let sources = match submission {
        Submission::Found(sources) => sources,
        Submission::Missing => return Ok(report),
        Submission::Refused(error) => return Ok(refused(error.clone(), report)),
    };
    report.sources_digest = Some(sources.digest());
    report.location = sources.locate(&kata.spec.signature.name);
    let mut worker = match builder.build(&kata.spec, sources)? {
        Ok(worker) => worker,
        Err(error) => return Ok(refused(error, report)),
    };

    let mut started = false;
    let mut leanings: Vec<Option<Leaning>> = Vec::new();
    for (group, slot) in kata.groups.iter().zip(&mut report.groups) {
        if !wanted(group) || (group.hidden && !started) {
            continue;
        }
        let judgement = run_group(&mut worker, kata, group)?;
        *slot = judgement.report;
        // Beyond its score, nothing that happened in a hidden group may shape the report.
        if group.hidden {
            continue;
        }
        started |= !judgement.only_todo;
        leanings.extend(judgement.leanings);
        if let Some(catalogue) = kata.catalogue.as_ref().filter(|it| it.sweep == group.name) {
            let mut known = catalogue.mistakes.iter();
            let found = known.find(|it| judgement.fingerprint.as_ref() == Some(&it.fingerprint));
            report.mistake = found.cloned();
        }
    }
    leanings.dedup();
    report.leaning = if leanings.len() == 1 {
        leanings.remove(0)
    } else {
        None
    };
    Ok(conclude(report, kata, sources, started))
}

/// The report on a kata before anything has run.
fn unrun(kata: &Kata) -> KataReport {
    let spec = &kata.spec;
    KataReport {
        name: spec.name.clone(),
        status: Status::Missing,
        score: 0,
        max_score: kata.max_score(),
        mistake: None,
        location: Location::new(&format!("{}/lib.rs", spec.source_folder()), 1),
        compile_error: None,
        proved: None,
        golf_bytes: None,
        lints: None,
        sources_digest: None,
        cases_digest: kata.digest.clone(),
        groups: kata
            .groups
            .iter()
            .map(|group| Judge::new(spec, group).finish().report)
            .collect(),
        spec: spec.clone(),
        leaning: None,
    }
}

/// Each group gets a new process, so neither a crash nor a remembered input reaches the next.
fn run_group(worker: &mut Worker, kata: &Kata, group: &Group) -> Result<Judgement> {
    let questions: Vec<&str> = group.rows().map(|row| row.question.as_str()).collect();
    let mut judge = Judge::new(&kata.spec, group);
    worker.ask(&questions, |call| judge.record(call))?;
    Ok(judge.finish())
}

fn conclude(mut report: KataReport, kata: &Kata, sources: &Sources, started: bool) -> KataReport {
    report.score = report.groups.iter().map(|group| group.score).sum();
    if !started {
        let todo = report
            .cases()
            .find_map(|(_, case)| case.failure.as_ref()?.location.clone());
        report.location = todo.unwrap_or(report.location);
        report.status = Status::NotStarted;
        report.mistake = None;
    } else if report.groups.iter().all(|group| group.passed) {
        let rows = report.cases().map(|(_, case)| case.rows).sum();
        let listed = || format!("right on the {} in the cases", count(rows, "input"));
        report.proved = Some(
            kata.catalogue
                .as_ref()
                .map_or_else(listed, |it| it.proves.clone()),
        );
        report.golf_bytes = kata.spec.golf.then(|| golf::size(sources));
        report.status = Status::Passed;
    } else {
        report.status = Status::Failed;
    }
    report
}
