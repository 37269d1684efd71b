//! Asks a key's functions about a kata's rows.

use anyhow::{Context, Result, bail};
use kata_harness::course::reference;
use kata_harness::course::{Case, Course, DataCases, Group, GroupKind, Row, Spec};
use kata_harness::grading::judge::Judge;
use kata_harness::model::difference::MatchOptions;
use kata_harness::model::expectation::{Comparison, Expectation};
use kata_harness::model::outcome::{Call, CallFailure, Outcome};
use kata_harness::model::value::Value;
use kata_harness::model::wire::Reader;
use kata_harness::render::{english, refusal};
use kata_harness::solution::compile::Built;
use kata_harness::solution::worker::{Worker, linked};
use kata_harness::support::digest::Digest;
use kata_harness::support::files::Scratch;
use kata_harness::support::text::shorten;

use super::definition::{Draft, Key, Solver};
use super::{builder, translation};

/// Asks the reference solution for each of a draft's answers.
pub fn solve(course: &Course, spec: &Spec, key: &Key, draft: &Draft) -> Result<Group> {
    let signature = spec.function()?;
    let mut questions = Vec::new();
    let mut inputs = Vec::new();
    for question in draft.cases.iter().flat_map(|(_, questions)| questions) {
        let Some(input) = arguments(spec, question) else {
            bail!(
                "{}: an input of `{}` does not fit `{signature}`; give `add` its arguments in that order",
                key.name,
                draft.name
            );
        };
        questions.push(question.as_str());
        inputs.push(input);
    }
    let worker = match key.solution {
        Solver::Linked(_) => linked_worker(spec, None)?,
        Solver::Plain => plain_worker(course, spec)?,
    };
    let mut rows = Vec::new();
    for (input, call) in inputs.into_iter().zip(ask(worker, &questions)?) {
        rows.push(solved_row(spec, input, call.outcome)?);
    }

    let mut rows = rows.into_iter();
    let mut cases = Vec::new();
    for (name, questions) in &draft.cases {
        cases.push(Case {
            name: translation::split(name),
            hint: None,
            rows: rows.by_ref().take(questions.len()).collect(),
        });
    }
    Ok(Group {
        name: draft.name.into(),
        points: draft.points,
        hint: None,
        partial: false,
        required: false,
        hidden: false,
        kind: GroupKind::Data(DataCases {
            signature: signature.clone(),
            cases,
        }),
    })
}

/// A worker for the key's linked solution, or for its linked mistake at this index.
fn linked_worker(spec: &Spec, mistake: Option<usize>) -> Result<Worker> {
    let mut arguments = vec!["serve".to_owned(), spec.name.clone()];
    arguments.extend(mistake.map(|index| index.to_string()));
    let home = Scratch::inside(&std::env::temp_dir())?;
    Ok(linked::worker(arguments, spec.limits, home)?)
}

fn plain_worker(course: &Course, spec: &Spec) -> Result<Worker> {
    let sources = reference::solution(course, &spec.name)?;
    match builder::new(course)?.build(spec, spec.function()?, &sources)? {
        Built::Ready(worker) => Ok(worker),
        Built::Refused(refusal) => bail!(
            "{}: the reference solution does not compile\n{}\nhelp: make it work as a student's lib.rs",
            spec.name,
            refusal::in_english(&refusal.reason).trim_end()
        ),
    }
}

/// A call for each question, up to the first that ends the worker.
fn ask(mut worker: Worker, questions: &[&str]) -> Result<Vec<Call>> {
    let mut calls = Vec::new();
    worker.ask(questions, |call| calls.push(call))?;
    Ok(calls)
}

fn arguments(spec: &Spec, question: &str) -> Option<Vec<Value>> {
    let mut wire = Reader(question);
    let mut input = Vec::new();
    for parameter in &spec.signature.as_ref()?.parameters {
        input.push(Value::read(&parameter.ty, &mut wire)?);
    }
    wire.0.is_empty().then_some(input)
}

fn solved_row(spec: &Spec, input: Vec<Value>, outcome: Outcome) -> Result<Row> {
    let name = &spec.name;
    let answer = match outcome {
        Outcome::Answered(answer) => answer,
        Outcome::Failed(CallFailure::Panicked(_)) => bail!(
            "{name}: the reference solution panics on {}\nhelp: finish it first",
            shown(&input)
        ),
        Outcome::Failed(call_failure) => bail!(
            "{name}: the reference solution stops on {}: {}\nhelp: fix it, or raise the kata's `limits`",
            shown(&input),
            english::call_failure(&call_failure)
        ),
    };
    let Some(expected) = Value::read(&spec.function()?.returns, &mut Reader(&answer)) else {
        bail!(
            "{name}: the reference solution's answer does not fit `{}`\n\
             help: give it that signature",
            spec.function()?
        );
    };
    let comparison = Comparison::new(&spec.function()?.returns, MatchOptions::default());
    Ok(Row::new(input, Expectation::answer(expected, comparison)))
}

/// How the known mistake at `index` differs from the right answers on `sweep`.
pub fn fingerprint(spec: &Spec, key: &Key, index: usize, sweep: &Group) -> Result<Digest> {
    let GroupKind::Data(data) = &sweep.kind else {
        bail!("{}: the sweep has no rows", key.name);
    };
    let calls = ask(linked_worker(spec, Some(index))?, &sweep.questions())?;
    let mut judge = Judge::new(sweep, data);
    for (row, call) in sweep.rows().zip(&calls) {
        match &call.outcome {
            Outcome::Answered(_) | Outcome::Failed(CallFailure::Panicked(_)) => judge.record(call),
            Outcome::Failed(call_failure) => bail!(
                "{}: the mistake `{}` stops on {} ({}), so no student would get its hint\n\
                 help: make it answer or panic on every row of the sweep, or remove it",
                key.name,
                key.mistakes[index].id,
                shown(&row.input),
                english::call_failure(call_failure)
            ),
        }
    }
    judge
        .finish()
        .fingerprint
        .context("the sweep has a case without rows")
}

/// Whether the known mistake at `index` gets every one of `rows` right, within the limits.
pub fn passes(spec: &Spec, index: usize, rows: &[&Row]) -> Result<bool> {
    let questions: Vec<&str> = rows.iter().map(|row| row.question.as_str()).collect();
    let calls = ask(linked_worker(spec, Some(index))?, &questions)?;
    let mut pairs = rows.iter().zip(&calls);
    Ok(pairs.all(|(row, call)| row.expected.accepts(&call.outcome)))
}

fn shown(input: &[Value]) -> String {
    shorten(&Value::List(input.to_vec()).to_string(), 200)
}
