//! What a known mistake's hint says of the student's answers must be true of that mistake's own.

mod bishop_pawn;
#[path = "../../src/katas/mod.rs"]
mod katas;
mod trigrid;
mod unlock_patterns;

use std::panic::{self, AssertUnwindSafe};

use kata_harness::course::{Course, Coverage};
use kata_harness::model::outcome::{Actual, Outcome};
use kata_harness::model::value::Value;
use xtask::key::{self, Reader, Solver};

/// A hint with one of these states something about the answers, unless it is hedged.
const STATES: [&str; 16] = [
    "panic",
    "too low",
    "too high",
    "too far",
    "exactly",
    "whenever",
    "You only",
    "only captures",
    "never takes",
    "but never",
    "is right",
    "are right",
    "You answer",
    "You say",
    "count for",
    "counts of",
];

/// One row of the sweep, and what a mistake made of it. `None` is a panic.
struct Answered {
    input: Vec<Value>,
    right: Value,
    given: Option<Value>,
}

/// Some words of a hint, and what they mean for each row. That may depend on the other rows.
type Claim<Row> = (&'static str, fn(&Row, &[Row]) -> bool);

fn check<Row: std::fmt::Debug>(name: &str, read: fn(Answered) -> Row, claims: &[Claim<Row>]) {
    let kata = Course::find().unwrap().kata(name).unwrap();
    let catalogue = kata.catalogue.as_ref().unwrap();
    assert!(matches!(catalogue.coverage, Coverage::Sweep { .. }));
    let sweep = kata
        .groups
        .iter()
        .find(|group| catalogue.coverage.includes(group))
        .unwrap();
    let key = katas::all()
        .into_iter()
        .find(|key| key.name == name)
        .unwrap();
    assert_eq!(key.mistakes.len(), catalogue.mistakes.len());
    let returns = &kata.spec.function().unwrap().returns;

    // The mistakes panic thousands of times.
    panic::set_hook(Box::new(|info| {
        if !info.location().unwrap().file().contains("katas") {
            eprintln!("{info}");
        }
    }));
    let mut problems = Vec::new();
    let mut unused = Vec::from_iter(claims.iter().map(|(words, _)| *words));
    for (mistake, known) in key.mistakes.iter().zip(&catalogue.mistakes) {
        let (id, hint) = (mistake.id, &known.hint.english);
        let Solver::Linked(function) = &mistake.function else {
            panic!("{id} is not linked");
        };
        let made = Vec::from_iter(claims.iter().filter(|(words, _)| hint.contains(words)));
        if made.is_empty() {
            if STATES.iter().any(|words| hint.contains(words)) {
                problems.push(format!("{id}: nothing checks \"{hint}\""));
            }
            continue;
        }
        let rows = Vec::from_iter(sweep.rows().map(|row| {
            let answer =
                panic::catch_unwind(AssertUnwindSafe(|| function(&mut Reader(&row.question))));
            let given = answer.ok().map(|answer| {
                match Actual::read(&Outcome::Answered(answer), returns, 100) {
                    Actual::Answer(value) => value,
                    other => panic!("{other:?}"),
                }
            });
            read(Answered {
                input: row.input.clone(),
                right: row.expected.value().clone(),
                given,
            })
        }));
        for (words, holds) in made {
            unused.retain(|other| other != words);
            if let Some(row) = rows.iter().find(|row| !holds(row, &rows)) {
                problems.push(format!("{id}: \"{words}\" is not true of {row:?}"));
            }
        }
    }
    problems.extend(
        unused
            .iter()
            .map(|words| format!("no hint says \"{words}\"")),
    );
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

fn text(value: &Value) -> &str {
    let Value::Text(text) = value else {
        panic!("{value} is no text");
    };
    text
}

fn is_true(value: &Value) -> bool {
    *value == Value::Bool(true)
}
