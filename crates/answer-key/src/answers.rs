//! Asks a key's functions about a kata's rows.

use anyhow::{Result, bail};
use kata_harness::course::{Case, DataCases, Fingerprint, Group, GroupKind, Row, Spec};
use kata_harness::model::expectation::{Comparison, Expectation, Leeway};
use kata_harness::model::outcome::Outcome;
use kata_harness::model::value::Value;
use kata_harness::support::digest::Digest;
use kata_harness::support::text::shorten;

use crate::apart::{Calls, Reply};
use crate::key::{Draft, Key, Reader, Which};

/// Asks the reference solution for each of a draft's answers.
pub fn solve(spec: &Spec, key: &Key, draft: &Draft) -> Result<Group> {
    let mut all = Vec::new();
    for (_, questions) in &draft.cases {
        all.extend(questions.iter().map(String::as_str));
    }
    let mut calls = Calls::start(key, Which::Solution, spec.limits, &all)?;
    let mut cases = Vec::new();
    for (name, questions) in &draft.cases {
        let mut rows = Vec::new();
        for question in questions {
            let Some(input) = arguments(spec, question) else {
                bail!(
                    "{}: an input of `{}` does not fit `{}`; give `add` its arguments in that order",
                    key.name,
                    draft.name,
                    spec.function()?
                );
            };
            rows.push(solved_row(spec, input, calls.next_reply()?)?);
        }
        cases.push(Case {
            name: name.clone(),
            hint: None,
            rows,
        });
    }
    Ok(Group {
        name: draft.name.into(),
        points: draft.points,
        hint: None,
        partial: false,
        hidden: false,
        kind: GroupKind::Data(DataCases {
            signature: spec.function()?.clone(),
            cases,
        }),
    })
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
        Reply::Returned(Some(answer)) => answer,
        Reply::Returned(None) => {
            bail!(
                "{name}: the reference solution panics on {}; finish it first",
                shown(&input)
            )
        }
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
    Ok(Row::expecting(
        input,
        Expectation::answer(expected, comparison),
    ))
}

/// How the known mistake at `index` differs from the right answers on `sweep`.
pub fn fingerprint(spec: &Spec, key: &Key, index: usize, sweep: &Group) -> Result<Digest> {
    let mut calls = Calls::start(key, Which::Mistake(index), spec.limits, &sweep.questions())?;
    let mut fingerprint = Fingerprint::default();
    for (number, row) in sweep.rows().enumerate() {
        match calls.next_reply()? {
            Reply::Returned(answer) if is_right(row, &answer) => {}
            Reply::Returned(Some(answer)) => {
                fingerprint.add_wrong(number, Some(&row.expected.canonical(&answer)));
            }
            Reply::Returned(None) => fingerprint.add_wrong(number, None),
            Reply::Stopped(stop) => bail!(
                "{}: the mistake `{}` {stop} on {}, so no student would get its hint\n\
                 help: make it answer or panic on every row of the sweep, or remove it",
                key.name,
                key.mistakes[index].id,
                shown(&row.input)
            ),
        }
    }
    Ok(fingerprint.finish())
}

/// Whether the known mistake at `index` gets every one of `rows` right, within the limits.
pub fn passes(spec: &Spec, key: &Key, index: usize, rows: &[&Row]) -> Result<bool> {
    let questions: Vec<&str> = rows.iter().map(|row| row.question.as_str()).collect();
    let mut calls = Calls::start(key, Which::Mistake(index), spec.limits, &questions)?;
    for row in rows {
        match calls.next_reply()? {
            Reply::Returned(answer) if is_right(row, &answer) => {}
            Reply::Returned(_) | Reply::Stopped(_) => return Ok(false),
        }
    }
    Ok(true)
}

/// `None` is a panic.
fn is_right(row: &Row, answer: &Option<String>) -> bool {
    match answer {
        Some(answer) => row.expected.accepts(&Outcome::Answered(answer.clone())),
        None => row.expected.panics(),
    }
}

fn shown(input: &[Value]) -> String {
    shorten(&Value::List(input.to_vec()).to_string(), 200)
}
