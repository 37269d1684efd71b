//! Builds, runs and judges one kata. Every score comes through here.

use std::path::Path;

use super::golf;
use super::judge::Judge;
use super::pattern::Patterns;
use super::report::{Absence, GroupReport, InputCount, KataReport, Proof};
use super::runner::{Runner, Wanted};
use super::test_judge::TestCase;
use crate::course::inputs::Inputs;
use crate::course::{Course, Coverage, Group, GroupKind, Kata, Mistake, Spec, layout, stub};
use crate::model::location::Location;
use crate::model::refusal::Refusal;
use crate::model::sources::Sources;
use crate::model::verdict::Status;
use crate::solution::compile::{Builder, Built};
use crate::solution::submission::Submission;
use crate::support::digest::Digest;
use crate::support::error::Result;
use crate::support::parallel;

/// Grades a submission on all of the kata's groups.
pub fn grade(builder: &Builder, kata: &Kata, submission: &Submission) -> Result<KataReport> {
    Candidate::prepare(builder, &kata.spec, submission)?.grade(kata, &|_, _| true)
}

/// The same for a kata that is not loaded yet. Its cases load while the solution compiles.
pub fn load_and_grade(
    builder: &Builder,
    course: &Course,
    name: &str,
    hidden: Option<&Path>,
    submission: &Submission,
) -> Result<KataReport> {
    let prepare = || Candidate::prepare(builder, &course.spec(name)?, submission);
    let load = || -> Result<Kata> {
        let kata = course.kata_with_hidden(name, hidden)?;
        if let Submission::Found(sources) = submission
            && let Some(GroupKind::Tests(file)) = kata.groups.first().map(|group| &group.kind)
            && !stub::is_untouched(&kata.spec, sources)
        {
            builder.start_on_tests(&kata.spec, file, sources);
        }
        Ok(kata)
    };
    let (kata, candidate) = parallel::both(load, prepare);
    // The loader's error comes first, as it lists every problem in the kata's files.
    let kata = kata?;
    candidate?.grade(&kata, &|_, _| true)
}

/// A submission that has been compiled, as far as it can be.
pub struct Candidate<'a> {
    builder: &'a Builder,
    sources: Option<&'a Sources>,
    state: State<'a>,
}

enum State<'a> {
    Missing,
    /// It is still the starter, which need not compile, and earns nothing even if it passes.
    Starter,
    Refused(Refusal),
    Runs(Box<Runner<'a>>),
}

impl<'a> Candidate<'a> {
    /// Compiles a submission, unless nobody has worked on it.
    pub fn prepare(builder: &'a Builder, spec: &Spec, submission: &'a Submission) -> Result<Self> {
        let sources = match submission {
            Submission::Found(sources) => Some(sources),
            Submission::Missing | Submission::Refused(_) => None,
        };
        let state = match submission {
            Submission::Missing => State::Missing,
            Submission::Refused(refusal) => State::Refused(refusal.clone()),
            Submission::Found(sources)
                if spec.starter.is_some() && stub::is_untouched(spec, sources) =>
            {
                State::Starter
            }
            Submission::Found(sources) => match Runner::new(builder, spec, sources)? {
                Built::Ready(runner) => State::Runs(Box::new(runner)),
                Built::Refused(refusal) => State::Refused(refusal),
            },
        };
        Ok(Self {
            builder,
            sources,
            state,
        })
    }

    /// Grades it on the `wanted` cases. The others may be reported as not run.
    pub fn grade(self, kata: &Kata, wanted: Wanted) -> Result<KataReport> {
        let mut report = before_running(kata, self.sources);
        for group in &kata.groups {
            report
                .groups
                .push(not_run(self.builder, &kata.spec, group)?);
        }
        match self.state {
            State::Missing => {}
            State::Starter => report.status = Status::NotStarted,
            State::Refused(refusal) => {
                report.status = Status::CompileError;
                report.location = refusal.location.clone().unwrap_or(report.location);
                report.refusal = Some(refusal);
            }
            State::Runs(mut runner) => {
                let started = run_groups(&mut runner, kata, wanted, &mut report)?;
                conclude(&mut report, kata, started);
            }
        }
        if report.status == Status::Passed && kata.spec.golf {
            report.golf_bytes = self.sources.map(golf::size);
        }
        Ok(report)
    }
}

/// The report on a kata that nobody has worked on, without its groups. It needs no compiler.
pub fn untouched(kata: &Kata) -> KataReport {
    KataReport {
        status: Status::NotStarted,
        ..before_running(kata, Some(&stub::sources(&kata.spec)))
    }
}

fn before_running(kata: &Kata, sources: Option<&Sources>) -> KataReport {
    let spec = &kata.spec;
    let location = match (sources, &spec.signature) {
        (Some(sources), Some(signature)) => sources.locate(&signature.name),
        (Some(sources), None) => sources.locate_todo(),
        (None, _) => Location::new(&layout::root_file(&spec.name), 1),
    };
    KataReport {
        spec: spec.clone(),
        status: Status::Missing,
        score: 0,
        max_score: kata.max_score(),
        mistake: None,
        pattern: None,
        inputs: None,
        location,
        absence: Absence::Unexplained,
        refusal: None,
        proof: None,
        golf_bytes: None,
        lints: None,
        sources_digest: sources.map(Sources::digest),
        cases_digest: kata.digest.clone(),
        groups: Vec::new(),
    }
}

fn not_run(builder: &Builder, spec: &Spec, group: &Group) -> Result<GroupReport> {
    match &group.kind {
        GroupKind::Data(data) => Ok(Judge::new(group, data).finish().report),
        GroupKind::Tests(file) => {
            let mut cases = Vec::new();
            for test in &builder.list_tests(spec, file)? {
                if file.has(&test.name) {
                    cases.push(TestCase { group, file, test }.not_run());
                }
            }
            Ok(GroupReport::new(group, cases))
        }
    }
}

/// Fills in the report's groups, and says whether the kata has been started.
fn run_groups(
    runner: &mut Runner,
    kata: &Kata,
    wanted: Wanted,
    report: &mut KataReport,
) -> Result<bool> {
    let mut started = false;
    let mut all_rows_ran = true;
    let mut patterns = Patterns::NoFailures;
    let mut failed_inputs = Inputs::default();
    let mut fingerprints = vec![None; kata.groups.len()];
    let data_groups = kata.groups.iter().filter(|group| !group.cases().is_empty());
    runner.expect_data_groups(data_groups.count());
    for (index, group) in kata.groups.iter().enumerate() {
        if group.hidden && !started {
            continue;
        }
        let Some(judgement) = runner.run(&kata.spec, group, wanted)? else {
            continue;
        };
        report.groups[index] = judgement.report;
        // Beyond its score, nothing that happened in a hidden group may shape the report.
        if group.hidden {
            continue;
        }
        started |= !judgement.only_todo;
        all_rows_ran &= judgement.is_complete;
        patterns.merge(judgement.patterns);
        failed_inputs.merge(judgement.failed_inputs);
        fingerprints[index] = judgement.fingerprint;
    }
    if failed_inputs.count() > 0 {
        report.mistake = known_mistake(kata, fingerprints);
    }
    report.pattern = patterns.shared();
    if started && all_rows_ran && failed_inputs.count() > 0 {
        report.inputs = Some(InputCount {
            failed: failed_inputs.count(),
            all: kata.input_count(),
        });
    }
    Ok(started)
}

/// The mistake that behaves exactly so. `fingerprints` has a place for each of the kata's groups.
fn known_mistake(kata: &Kata, fingerprints: Vec<Option<Digest>>) -> Option<Mistake> {
    let catalogue = kata.catalogue.as_ref()?;
    let mut covered = Vec::new();
    for (group, fingerprint) in kata.groups.iter().zip(fingerprints) {
        if catalogue.coverage.includes(group) {
            covered.push(fingerprint?);
        }
    }
    catalogue.recognise(&covered).cloned()
}

fn conclude(report: &mut KataReport, kata: &Kata, started: bool) {
    report.score = report.groups.iter().map(|group| group.score).sum();
    if !started {
        report.status = Status::NotStarted;
        report.mistake = None;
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
