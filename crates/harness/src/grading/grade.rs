//! Builds, runs and judges one kata. Every score comes through here.

use std::path::Path;

use super::golf;
use super::judge::{Judge, Judgement};
use super::pattern::Patterns;
use super::report::{InputCount, KataReport, Proof};
use crate::course::inputs::Inputs;
use crate::course::{Course, Group, GroupKind, Kata, Spec, layout, stub};
use crate::model::location::Location;
use crate::model::outcome::{Call, Outcome, Panic, Trouble};
use crate::model::refusal::Refusal;
use crate::model::sources::Sources;
use crate::model::verdict::Status;
use crate::solution::compile::{Builder, Built};
use crate::solution::submission::Submission;
use crate::solution::worker::Worker;
use crate::support::error::Result;
use crate::support::parallel;

/// Grades a submission on all of the kata's groups.
pub fn grade(builder: &Builder, kata: &Kata, submission: &Submission) -> Result<KataReport> {
    Candidate::prepare(builder, &kata.spec, submission)?.grade(kata, |_| true)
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
    let (kata, candidate) = parallel::both(|| course.kata_with_hidden(name, hidden), prepare);
    // The loader's error comes first, as it lists every problem in the kata's files.
    let kata = kata?;
    candidate?.grade(&kata, |_| true)
}

/// A submission that has been compiled, as far as it can be.
pub struct Candidate<'a> {
    sources: Option<&'a Sources>,
    state: State,
}

enum State {
    Missing,
    Refused(Refusal),
    Runs(Runner),
}

/// What answers a kata's rows.
enum Runner {
    Worker(Worker),
    /// The untouched stub. We know what it does with any input, so it needs no compiler.
    Stub(Call),
}

impl<'a> Candidate<'a> {
    /// Compiles a submission, unless it is the stub.
    pub fn prepare(builder: &Builder, spec: &Spec, submission: &'a Submission) -> Result<Self> {
        let sources = match submission {
            Submission::Found(sources) => sources,
            Submission::Missing => {
                return Ok(Self {
                    sources: None,
                    state: State::Missing,
                });
            }
            Submission::Refused(refusal) => {
                return Ok(Self {
                    sources: None,
                    state: State::Refused(refusal.clone()),
                });
            }
        };
        let state = if *sources == stub::sources(spec) {
            State::Runs(Runner::stub(spec))
        } else {
            match builder.build(spec, sources)? {
                Built::Ready(worker) => State::Runs(Runner::Worker(worker)),
                Built::Refused(refusal) => State::Refused(refusal),
            }
        };
        Ok(Self {
            sources: Some(sources),
            state,
        })
    }

    /// Grades it on the `wanted` groups. The others are reported as not run.
    pub fn grade(self, kata: &Kata, wanted: impl Fn(&Group) -> bool) -> Result<KataReport> {
        let mut report = before_running(kata, self.sources);
        match self.state {
            State::Missing => {}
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

impl Runner {
    fn stub(spec: &Spec) -> Self {
        let panic = Panic::new(Panic::TODO.to_owned(), Some(stub::todo_location(spec)));
        Self::Stub(Call {
            outcome: Outcome::Failed(Trouble::Panicked(panic)),
            printed: Vec::new(),
        })
    }

    /// Each group gets a new process, so neither a crash nor a remembered input reaches the next.
    fn run<'a>(&mut self, group: &'a Group) -> Result<Judgement<'a>> {
        let GroupKind::Data(data) = &group.kind;
        let mut judge = Judge::new(group, data);
        match self {
            Self::Worker(worker) => worker.ask(&group.questions(), |call| judge.record(&call))?,
            Self::Stub(call) => {
                for _ in group.rows() {
                    judge.record(call);
                }
            }
        }
        Ok(judge.finish())
    }
}

fn before_running(kata: &Kata, sources: Option<&Sources>) -> KataReport {
    let spec = &kata.spec;
    let location = match sources {
        Some(sources) => sources.locate(&spec.signature.name),
        None => Location::new(&layout::root_file(&spec.name), 1),
    };
    let mut groups = Vec::new();
    for group in &kata.groups {
        let GroupKind::Data(data) = &group.kind;
        groups.push(Judge::new(group, data).finish().report);
    }
    KataReport {
        spec: spec.clone(),
        status: Status::Missing,
        score: 0,
        max_score: kata.max_score(),
        mistake: None,
        pattern: None,
        inputs: None,
        location,
        refusal: None,
        proof: None,
        golf_bytes: None,
        lints: None,
        sources_digest: sources.map(Sources::digest),
        cases_digest: kata.digest.clone(),
        groups,
    }
}

/// Fills in the report's groups, and says whether the kata has been started.
fn run_groups(
    runner: &mut Runner,
    kata: &Kata,
    wanted: impl Fn(&Group) -> bool,
    report: &mut KataReport,
) -> Result<bool> {
    let mut started = false;
    let mut patterns = Patterns::NoFailures;
    let mut failed_inputs = Inputs::default();
    for (index, group) in kata.groups.iter().enumerate() {
        if !wanted(group) || (group.hidden && !started) {
            continue;
        }
        let judgement = runner.run(group)?;
        report.groups[index] = judgement.report;
        // Beyond its score, nothing that happened in a hidden group may shape the report.
        if group.hidden {
            continue;
        }
        started |= !judgement.only_todo;
        patterns.merge(judgement.patterns);
        failed_inputs.merge(judgement.failed_inputs);
        if let Some(catalogue) = &kata.catalogue
            && catalogue.sweep == group.name
            && let Some(fingerprint) = judgement.fingerprint
        {
            let mut known = catalogue.mistakes.iter();
            report.mistake = known
                .find(|mistake| mistake.fingerprint == fingerprint)
                .cloned();
        }
    }
    report.pattern = patterns.shared();
    if started && failed_inputs.count() > 0 {
        report.inputs = Some(InputCount {
            failed: failed_inputs.count(),
            all: kata.input_count(),
        });
    }
    Ok(started)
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
        report.proof = Some(match &kata.catalogue {
            Some(catalogue) => Proof::Sweep(catalogue.proves.clone()),
            None => Proof::Inputs(kata.input_count()),
        });
    } else {
        report.status = Status::Failed;
    }
}
