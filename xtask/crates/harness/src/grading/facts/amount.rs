//! Facts about what the wrong answers are.

use std::collections::HashMap;

use super::{Fact, RowResult, WrongOutcome};
use crate::course::{Kata, question};
use crate::model::value::Value;

/// What every answer has in common, the right ones too.
pub fn of_every_answer(rows: &[RowResult]) -> Option<Fact> {
    let first = rows[0].answer()?;
    if rows.iter().all(|result| result.answer() == Some(first)) {
        return Some(Fact::Always(first.clone()));
    }
    let is_opposite = |result: &RowResult| {
        matches!(result.wrong, Some(WrongOutcome::Answer(Value::Bool(_))))
            && !result.row.expected.panics()
    };
    rows.iter().all(is_opposite).then_some(Fact::Opposite)
}

/// What all of the `failures` among the `rows` have in common.
pub fn of_failures(kata: &Kata, rows: &[RowResult], failures: &[&RowResult]) -> Option<Fact> {
    let mut panics = Vec::new();
    let mut answers = Vec::new();
    for result in failures {
        match result.wrong.as_ref()? {
            WrongOutcome::Panic(location) => panics.push(location),
            WrongOutcome::Answer(answer) => answers.push(WrongAnswer { result, answer }),
            WrongOutcome::LongAnswer => return None,
        }
    }
    if answers.is_empty() {
        let line = panics[0].as_ref().map(|location| location.line);
        let is_one_place = panics.iter().all(|location| *location == panics[0]);
        return Some(Fact::Panics(line.filter(|_| is_one_place)));
    }
    if failures.iter().all(|result| result.row.expected.panics()) && panics.is_empty() {
        return Some(Fact::DoesNotPanic);
    }
    if answers.len() < 2
        || answers
            .iter()
            .any(|wrong| wrong.result.row.expected.panics())
    {
        return None;
    }
    let first = answers[0].answer;
    if answers.iter().all(|wrong| wrong.answer == first) {
        return Some(Fact::Says(first.clone()));
    }
    if matches!(first, Value::Bool(_)) {
        return None;
    }
    by_arithmetic(&answers)
        .or_else(|| of_a_neighbour(kata, rows, &answers))
        .or_else(|| by_direction(&answers))
}

struct WrongAnswer<'a> {
    result: &'a RowResult<'a>,
    answer: &'a Value,
}

impl WrongAnswer<'_> {
    fn right(&self) -> &Value {
        self.result.row.expected.value()
    }
}

fn by_arithmetic(answers: &[WrongAnswer]) -> Option<Fact> {
    let shared = |relation: fn(i128, i128) -> Option<i128>| {
        let of = |wrong: &WrongAnswer| relation(wrong.answer.integer()?, wrong.right().integer()?);
        let first = of(&answers[0])?;
        answers
            .iter()
            .all(|wrong| of(wrong) == Some(first))
            .then_some(first)
    };
    if let Some(difference) = shared(i128::checked_sub) {
        return Some(Fact::OffBy(difference));
    }
    if let Some(factor) = shared(exact_quotient) {
        return Some(Fact::Multiple(factor));
    }
    shared(|given, right| exact_quotient(right, given)).map(Fact::Fraction)
}

fn exact_quotient(dividend: i128, divisor: i128) -> Option<i128> {
    let quotient = dividend.checked_div(divisor)?;
    (dividend % divisor == 0 && quotient != 0).then_some(quotient)
}

/// An off-by-one error often gives the answer that belongs to the next input.
fn of_a_neighbour(kata: &Kata, rows: &[RowResult], answers: &[WrongAnswer]) -> Option<Fact> {
    let mut right_answers: HashMap<&str, &Value> = HashMap::new();
    for result in rows.iter().filter(|result| !result.row.expected.panics()) {
        right_answers.insert(&result.row.question, result.row.expected.value());
    }
    for (index, name) in kata.spec.signature.as_ref()?.names().iter().enumerate() {
        for step in [1, -1] {
            let is_the_neighbours = |wrong: &WrongAnswer| {
                let neighbour = moved(&wrong.result.row.input, index, step);
                let right = neighbour.and_then(|asked| right_answers.get(asked.as_str()));
                right == Some(&wrong.answer)
            };
            if answers.iter().all(is_the_neighbours) {
                return Some(Fact::AnswersFor((*name).to_owned(), step));
            }
        }
    }
    None
}

/// The question whose argument at `index` is `step` further on.
fn moved(input: &[Value], index: usize, step: i128) -> Option<String> {
    let number = input[index].integer()?.checked_add(step)?;
    let mut input = input.to_vec();
    input[index] = u128::try_from(number).map_or(Value::Negative(number), Value::Natural);
    Some(question(&input))
}

fn by_direction(answers: &[WrongAnswer]) -> Option<Fact> {
    let all = |is_so: fn(&Value, &Value) -> bool| {
        answers.iter().all(|wrong| {
            wrong.answer.is_number()
                && wrong.right().is_number()
                && is_so(wrong.answer, wrong.right())
        })
    };
    if all(Value::gt) {
        return Some(Fact::TooHigh);
    }
    all(Value::lt).then_some(Fact::TooLow)
}
