//! Asks a key's functions about a kata's rows.

use anyhow::{Context, Result, bail};
use kata_harness::course::{Case, Course, DataCases, Group, GroupKind, Row, Spec};
use kata_harness::grading::judge::Judge;
use kata_harness::model::expectation::{Comparison, Expectation, Leeway};
use kata_harness::model::outcome::{Call, Outcome, Trouble};
use kata_harness::model::value::Value;
use kata_harness::render::english;
use kata_harness::solution::compile::Built;
use kata_harness::support::digest::Digest;
use kata_harness::support::text::shorten;
use xtask_keys::translation;
use xtask_student::reference;

use crate::apart::{Calls, Reply};
use crate::key::{Draft, Key, Reader, Solver, Which};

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
    let replies = match key.solution {
        Solver::Linked(_) => ask_linked_solution(spec, key, &questions)?,
        Solver::Plain => ask_plain_solution(course, spec, &questions)?,
    };
    let mut rows = Vec::new();
    for (input, reply) in inputs.into_iter().zip(replies) {
        rows.push(solved_row(spec, input, reply)?);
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
        hidden: false,
        kind: GroupKind::Data(DataCases {
            signature: signature.clone(),
            cases,
        }),
    })
}

/// A reply for each question, up to the first that stops the solution.
fn ask_linked_solution(spec: &Spec, key: &Key, questions: &[&str]) -> Result<Vec<Reply>> {
    let mut calls = Calls::start(key, Which::Solution, spec.limits, questions)?;
    let mut replies = Vec::new();
    while replies.len() < questions.len() && !matches!(replies.last(), Some(Reply::Stopped(_))) {
        replies.push(calls.next_reply()?);
    }
    Ok(replies)
}

/// The same, from the ordinary worker.
fn ask_plain_solution(course: &Course, spec: &Spec, questions: &[&str]) -> Result<Vec<Reply>> {
    let sources = reference::solution(course, &spec.name)?;
    let builder = xtask::key_builder(course)?;
    let mut worker = match builder.build(spec, spec.function()?, &sources)? {
        Built::Ready(worker) => worker,
        Built::Refused(refusal) => bail!(
            "{}: the reference solution does not compile\n{}\nhelp: make it work as a student's lib.rs",
            spec.name,
            english::refusal(&refusal.reason).trim_end()
        ),
    };
    let mut replies = Vec::new();
    worker.ask(questions, |call| {
        replies.push(Reply::Returned(call.outcome))
    })?;
    Ok(replies)
}

fn arguments(spec: &Spec, question: &str) -> Option<Vec<Value>> {
    let mut wire = Reader(question);
    let mut input = Vec::new();
    for parameter in &spec.signature.as_ref()?.parameters {
        input.push(Value::read(&parameter.ty, &mut wire)?);
    }
    wire.0.is_empty().then_some(input)
}

fn solved_row(spec: &Spec, input: Vec<Value>, reply: Reply) -> Result<Row> {
    let name = &spec.name;
    let answer = match reply {
        Reply::Returned(Outcome::Answered(answer)) => answer,
        Reply::Returned(Outcome::Failed(Trouble::Panicked(_))) => {
            bail!(
                "{name}: the reference solution panics on {}\nhelp: finish it first",
                shown(&input)
            )
        }
        Reply::Returned(Outcome::Failed(trouble)) => bail!(
            "{name}: the reference solution stops on {}: {}\nhelp: fix it, or raise the kata's `limits`",
            shown(&input),
            english::trouble(&trouble)
        ),
        Reply::Stopped(stop) => bail!(
            "{name}: the reference solution {stop} on {}\nhelp: fix it, or raise the kata's `limits`",
            shown(&input)
        ),
    };
    let Some(expected) = Value::read(&spec.function()?.returns, &mut Reader(&answer)) else {
        bail!(
            "{name}: the reference solution's answer does not fit `{}`\n\
             help: give it that signature",
            spec.function()?
        );
    };
    let comparison = Comparison::new(&spec.function()?.returns, Leeway::default());
    Ok(Row::new(input, Expectation::answer(expected, comparison)))
}

/// How the known mistake at `index` differs from the right answers on `sweep`.
pub fn fingerprint(spec: &Spec, key: &Key, index: usize, sweep: &Group) -> Result<Digest> {
    let GroupKind::Data(data) = &sweep.kind else {
        bail!("{}: the sweep has no rows", key.name);
    };
    let mut calls = Calls::start(key, Which::Mistake(index), spec.limits, &sweep.questions())?;
    let mut judge = Judge::new(sweep, data);
    for row in sweep.rows() {
        match calls.next_reply()? {
            Reply::Returned(outcome) => judge.record(&Call {
                outcome,
                printed: Vec::new(),
            }),
            Reply::Stopped(stop) => bail!(
                "{}: the mistake `{}` {stop} on {}, so no student would get its hint\n\
                 help: make it answer or panic on every row of the sweep, or remove it",
                key.name,
                key.mistakes[index].id,
                shown(&row.input)
            ),
        }
    }
    judge
        .finish()
        .fingerprint
        .context("the sweep has a case without rows")
}

/// Whether the known mistake at `index` gets every one of `rows` right, within the limits.
pub fn passes(spec: &Spec, key: &Key, index: usize, rows: &[&Row]) -> Result<bool> {
    let questions: Vec<&str> = rows.iter().map(|row| row.question.as_str()).collect();
    let mut calls = Calls::start(key, Which::Mistake(index), spec.limits, &questions)?;
    for row in rows {
        match calls.next_reply()? {
            Reply::Returned(outcome) if row.expected.accepts(&outcome) => {}
            Reply::Returned(_) | Reply::Stopped(_) => return Ok(false),
        }
    }
    Ok(true)
}

fn shown(input: &[Value]) -> String {
    shorten(&Value::List(input.to_vec()).to_string(), 200)
}
