//! Builds, runs and judges one kata. Every score comes through here.

use std::path::Path;

use super::facts::{self, Fact, RowResult};
use super::golf;
use super::judge::Judge;
use super::report::{Absence, CaseReport, GroupReport, KataReport, Withheld};
use super::runner::{OnPrinted, Runner, Wanted};
use super::score::{conclude, withhold};
use super::test_judge::TestCase;
use crate::course::{Course, Group, GroupKind, Kata, Mistake, Passes, Spec, stub};
use crate::model::language::LocalizedText;
use crate::model::location::Location;
use crate::model::refusal::Refusal;
use crate::model::sources::Sources;
use crate::model::verdict::{Status, Verdict};
use crate::solution::compile::cargo::Test;
use crate::solution::compile::{Builder, Built};
use crate::solution::submission::Submission;
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::parallel;

/// Grades a submission on all of the kata's groups.
pub fn grade(builder: &Builder, kata: &Kata, submission: &Submission) -> Result<KataReport> {
    Candidate::prepare(builder, &kata.spec, submission)?.grade(kata)
}

/// The same for a kata that is not loaded yet. Its cases load while the solution compiles.
pub fn load_and_grade(
    builder: &Builder,
    course: &Course,
    name: &str,
    hidden: Option<&Path>,
    submission: &Submission,
) -> Result<KataReport> {
    let (kata, candidate) = load(builder, course, name, hidden, submission)?;
    candidate.grade(&kata)
}

/// Loads a kata, and compiles a submission for it meanwhile.
pub fn load<'a>(
    builder: &'a Builder,
    course: &Course,
    name: &str,
    hidden: Option<&Path>,
    submission: &'a Submission,
) -> Result<(Kata, Candidate<'a>)> {
    let prepare = || Candidate::prepare(builder, &course.spec(name)?, submission);
    let (kata, candidate) = parallel::both(|| course.kata_with_hidden(name, hidden), prepare);
    // The loader's error comes first, as it lists every problem in the kata's files.
    Ok((kata?, candidate?))
}

/// A submission that has been compiled, as far as it can be.
pub struct Candidate<'a> {
    builder: &'a Builder,
    sources: Option<&'a Sources>,
    state: State<'a>,
    /// Gets a first report as soon as a case times out. That report has no score yet.
    pub on_time_out: Option<Box<dyn FnOnce(KataReport) + Send + 'a>>,
    /// Gets what each test or program prints, whether it passes or not.
    pub on_printed: Option<OnPrinted<'a>>,
}

enum State<'a> {
    Missing,
    /// It is still the starter, which need not compile, and earns nothing even if it passes.
    Starter,
    Refused(Refusal),
    Runs(Box<Runner<'a>>),
}

impl<'a> From<Built<Runner<'a>>> for State<'a> {
    fn from(built: Built<Runner<'a>>) -> Self {
        match built {
            Built::Ready(runner) => Self::Runs(Box::new(runner)),
            Built::Refused(refusal) => Self::Refused(refusal),
        }
    }
}

impl<'a> Candidate<'a> {
    /// Compiles a submission's function, unless nobody has worked on it.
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
            Submission::Found(sources) => Runner::new(builder, spec, sources)?.into(),
        };
        Ok(Self {
            builder,
            sources,
            state,
            on_time_out: None,
            on_printed: None,
        })
    }

    /// The same, but even a starter is run.
    pub fn as_it_is(builder: &'a Builder, spec: &Spec, sources: &'a Sources) -> Result<Self> {
        Ok(Self {
            builder,
            sources: Some(sources),
            state: Runner::new(builder, spec, sources)?.into(),
            on_time_out: None,
            on_printed: None,
        })
    }

    /// Grades it. Work that passes nothing which the starter fails earns nothing.
    pub fn grade(self, kata: &Kata) -> Result<KataReport> {
        let builder = self.builder;
        let mut report = self.run(kata, &|_, _| true)?;
        if report.status == Status::Failed && report.score > 0 && kata.spec.starter.is_some() {
            let of_the_starter = starter_passes(builder, kata)?;
            let mut groups = report.groups.iter().zip(of_the_starter);
            let fails_something = of_the_starter.iter().any(|passes| !passes.is_all);
            if fails_something
                && groups.all(|(group, passes)| group.passes.is_subset(&passes.cases))
            {
                withhold(&mut report, Withheld::NoBetterThanStarter);
            }
        }
        Ok(report)
    }

    /// Gives the verdicts on the `wanted` cases. The others may be reported as not run.
    pub fn run(self, kata: &Kata, wanted: Wanted) -> Result<KataReport> {
        let mut report = before_running(kata, self.sources);
        let lists = self.builder.list_tests(kata)?;
        let groups = kata.groups.iter().zip(&lists);
        report.groups = groups.map(|(group, tests)| not_run(group, tests)).collect();
        let state = match self.state {
            State::Runs(runner) => runner.with_tests(kata, &lists)?.into(),
            state => state,
        };
        match state {
            State::Missing => {}
            State::Starter => report.status = Status::NotStarted,
            State::Refused(refusal) => {
                report.status = Status::CompileError;
                report.location = refusal.location.clone().unwrap_or(report.location);
                report.refusal = Some(refusal);
            }
            State::Runs(mut runner) => {
                if let Some(notify) = self.on_time_out {
                    let mut first = KataReport {
                        status: Status::Failed,
                        ..report.clone()
                    };
                    runner.on_time_out = Some(Box::new(move |group| {
                        first.groups = vec![group];
                        notify(first);
                    }));
                }
                runner.on_printed = self.on_printed;
                let started = run_groups(&mut runner, kata, &lists, wanted, &mut report)?;
                conclude(&mut report, kata, started);
                // Few tests prove less than a function's cases do, so a warning may matter after a pass.
                let is_weak_pass = report.status == Status::Passed && kata.spec.signature.is_none();
                if report.status == Status::Failed || is_weak_pass {
                    report.warnings = runner.into_warnings(&kata.spec)?;
                }
            }
        }
        if let Some(sources) = self.sources {
            add_remarks(&mut report, kata, sources);
        }
        Ok(report)
    }
}

/// The verdicts on a kata's starter, as if someone had handed it in. `None` if it has none.
pub fn run_starter(builder: &Builder, kata: &Kata) -> Result<Option<KataReport>> {
    let Some(starter) = &kata.spec.starter else {
        return Ok(None);
    };
    let candidate = Candidate::as_it_is(builder, &kata.spec, starter)?;
    candidate.run(kata, &|_, _| true).map(Some)
}

/// If the report is on an untouched starter, adds what is wrong with that, which may be the lesson.
pub fn explain_starter(builder: &Builder, kata: &Kata, report: &mut KataReport) -> Result<()> {
    if report.is_untouched() {
        let is_telling =
            |run: &KataReport| matches!(run.status, Status::CompileError | Status::Failed);
        report.of_starter = run_starter(builder, kata)?.filter(is_telling).map(Box::new);
    }
    Ok(())
}

/// What the starter passes in each group. It is run once for all who are graded on `kata`.
fn starter_passes<'k>(builder: &Builder, kata: &'k Kata) -> Result<&'k [Passes]> {
    if let Some(known) = kata.starter_passes.get() {
        return Ok(known);
    }
    let groups = run_starter(builder, kata)?.map(|report| report.groups);
    let passes = |group: GroupReport| Passes {
        is_all: group.passed,
        cases: group.passes,
    };
    let found = groups.into_iter().flatten().map(passes).collect();
    Ok(kata.starter_passes.get_or_init(|| found))
}

/// Adds what is said of a solution beside its score.
fn add_remarks(report: &mut KataReport, kata: &Kata, sources: &Sources) {
    let spec = &kata.spec;
    match report.status {
        Status::Passed if spec.golf => {
            report.golf_bytes = Some(golf::size(sources));
            report.golf_par = kata.catalogue.as_ref().and_then(|known| known.golf_par);
        }
        Status::NotStarted => report.is_unfinished = stub::has_work(spec, sources),
        Status::Passed | Status::Failed | Status::CompileError | Status::Missing => {}
    }
}

/// A report that has every case of a kata, as not run.
pub fn unrun(builder: &Builder, kata: &Kata) -> Result<KataReport> {
    Candidate::prepare(builder, &kata.spec, &Submission::Missing)?.run(kata, &|_, _| false)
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
        (None, _) => Location::new(&spec.root_file(), 1),
    };
    KataReport {
        spec: spec.clone(),
        status: Status::Missing,
        score: 0,
        max_score: kata.max_score(),
        mistake: None,
        fingerprint: None,
        warnings: Vec::new(),
        facts: Vec::new(),
        is_unfinished: false,
        of_starter: None,
        withheld: None,
        location,
        absence: Absence::Unexplained,
        refusal: None,
        proof: None,
        golf_bytes: None,
        golf_par: None,
        golf_best: None,
        lints: None,
        sources_digest: sources.map(Sources::digest),
        cases_digest: kata.digest.clone(),
        groups: Vec::new(),
    }
}

/// An error can quote the compiler on a group's tests, or name them.
fn error_in(group: &Group, error: Error) -> Error {
    if group.hidden {
        error.about_hidden_cases()
    } else {
        error
    }
}

fn not_run(group: &Group, tests: &[Test]) -> GroupReport {
    let named = |name: LocalizedText| CaseReport::without_failure(name, Verdict::NotRun);
    match &group.kind {
        GroupKind::Data(data) => Judge::new(group, data).finish().report,
        GroupKind::Tests(file) => {
            let own = tests.iter().filter(|test| file.has(&test.name));
            let cases = own.map(|test| TestCase { group, file, test }.not_run());
            GroupReport::new(group, cases.collect())
        }
        GroupKind::Program(program) => {
            let cases = program.cases.iter().map(|case| named(case.name.clone()));
            GroupReport::new(group, cases.collect())
        }
        GroupKind::Style(tools) => {
            let cases = tools
                .iter()
                .map(|tool| named(LocalizedText::english(tool.name())));
            GroupReport::new(group, cases.collect())
        }
    }
}

/// Fills in the report's groups, and says whether the kata has been started.
fn run_groups(
    runner: &mut Runner,
    kata: &Kata,
    lists: &[Vec<Test>],
    wanted: Wanted,
    report: &mut KataReport,
) -> Result<bool> {
    let mut started = false;
    let mut has_todo = false;
    let mut all_rows_ran = true;
    let mut rows: Vec<RowResult> = Vec::new();
    let mut fingerprints = vec![None; kata.groups.len()];
    runner.expect_groups(&kata.groups, wanted);
    for (index, group) in kata.groups.iter().enumerate() {
        if group.hidden && !started {
            continue;
        }
        let ran = runner.run(kata, index, lists, wanted);
        let Some(mut judgement) = ran.map_err(|error| error_in(group, error))? else {
            all_rows_ran &= group.hidden || group.cases().is_empty();
            continue;
        };
        report.groups[index] = judgement.report;
        // Beyond its score, nothing that happened in a hidden group may shape the report.
        if group.hidden {
            continue;
        }
        started |= !judgement.only_todo;
        has_todo |= judgement.has_todo;
        all_rows_ran &= judgement.is_complete;
        rows.append(&mut judgement.rows);
        fingerprints[index] = judgement.fingerprint;
    }
    if started && rows.iter().any(|result| result.wrong.is_some()) {
        let each = fingerprints.iter().flatten().map(Digest::as_str);
        report.fingerprint = all_rows_ran.then(|| Digest::of(each));
        // A fingerprint does not tell a `todo!()` from any other panic.
        report.mistake = known_mistake(kata, fingerprints).filter(|_| !has_todo);
        if all_rows_ran && runner.would_pass_in_lower_case(&rows)? {
            report.facts = vec![Fact::NeedsLowerCase];
        } else if all_rows_ran {
            report.facts = facts::find(kata, &rows);
        }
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
