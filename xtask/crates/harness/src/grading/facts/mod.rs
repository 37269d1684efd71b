//! Finds what is true of all of a solution's failures, to narrow the search for its bug.
//!
//! Every fact is computed from the visible rows, and holds for each of them. None is a guess.

mod amount;
mod ignored;
mod place;

use std::collections::HashSet;

use crate::course::features::{self, Numbers, View};
use crate::course::{Case, Group, Kata, Row};
use crate::model::language::LocalizedText;
use crate::model::location::Location;
use crate::model::outcome::Actual;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::support::parallel;

/// More would be a list to search through, rather than a lead.
const MAX_FACTS: usize = 2;

/// Something that is true of a solution's answers on all the visible rows.
#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    /// It passes every row once the letters are in lower case.
    NeedsLowerCase,
    /// It always gives this answer.
    Always(Value),
    /// It always gives the other `bool`.
    Opposite,
    /// Its answer never changes with this alone, though the right one does.
    Ignores(LocalizedText),
    /// It is right whenever this size is at most that number.
    RightUpTo(LocalizedText, i128),
    /// It goes wrong in this way only where all of the conditions hold.
    OnlyWhen {
        /// The way.
        fault: Fault,
        /// One or two conditions.
        conditions: Vec<Condition>,
        /// Whether it also does so wherever they hold.
        is_exact: bool,
    },
    /// Within the sweep, it goes wrong in this way only in these cases.
    OnlyInCases {
        /// The way.
        fault: Fault,
        /// The sweep's name.
        group: String,
        /// The cases' names.
        cases: Vec<LocalizedText>,
    },
    /// Every wrong answer is this one.
    Says(Value),
    /// Every wrong answer is the right one for this argument plus this step.
    AnswersFor(String, i128),
    /// Every wrong answer is the right one plus this.
    OffBy(i128),
    /// Every wrong answer is the right one times this.
    Multiple(i128),
    /// Every wrong answer is the right one divided by this.
    Fraction(i128),
    /// Every wrong answer is too high.
    TooHigh,
    /// Every wrong answer is too low.
    TooLow,
    /// Every failure is a panic, and at this line if it is always the same.
    Panics(Option<u32>),
    /// Every failure is an answer in place of a panic.
    DoesNotPanic,
}

impl Fact {
    /// Whether it can stand under a failure that ended so. One about another way would confuse.
    pub fn fits(&self, shown: &Actual) -> bool {
        let (Self::OnlyWhen { fault, .. } | Self::OnlyInCases { fault, .. }) = self else {
            return true;
        };
        match fault {
            Fault::Any => true,
            Fault::Panic => shown.verdict() == Verdict::Panicked,
            Fault::WrongAnswer => shown.verdict() == Verdict::WrongAnswer,
            Fault::Says(this) => matches!(shown, Actual::Answer(Value::Bool(said)) if said == this),
        }
    }
}

/// A way of going wrong.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    /// Any at all.
    Any,
    /// A panic.
    Panic,
    /// A wrong answer.
    WrongAnswer,
    /// Wrongly giving this `bool`.
    Says(bool),
}

/// Something that an input can meet.
#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    /// This sentence is true of it.
    Has(LocalizedText),
    /// This size is that number.
    Is(LocalizedText, i128),
    /// This size is that number or more.
    AtLeast(LocalizedText, i128),
    /// This size is that number or less.
    AtMost(LocalizedText, i128),
    /// This size is from the one number to the other.
    Within(LocalizedText, i128, i128),
}

/// What a solution did with a row that it failed. Only a little is kept of each.
#[derive(Debug, Clone, PartialEq)]
pub enum WrongOutcome {
    /// This wrong answer.
    Answer(Value),
    /// A wrong answer that is too long to keep.
    LongAnswer,
    /// A panic, at this line if that is known.
    Panic(Option<Location>),
}

/// One visible row, and what came of it.
#[derive(Debug, Clone)]
pub struct RowResult<'a> {
    /// The group that it is in.
    pub group: &'a Group,
    /// The case that it is in.
    pub case: &'a Case,
    /// The row.
    pub row: &'a Row,
    /// `None` if it passed.
    pub wrong: Option<WrongOutcome>,
}

impl RowResult<'_> {
    /// The solution's answer, if we know it exactly.
    fn answer(&self) -> Option<&Value> {
        match &self.wrong {
            Some(WrongOutcome::Answer(answer)) => Some(answer),
            Some(WrongOutcome::LongAnswer | WrongOutcome::Panic(_)) => None,
            None => self.row.expected.only_value(),
        }
    }

    fn shows(&self, fault: Fault) -> bool {
        match (fault, &self.wrong) {
            (_, None) => false,
            (Fault::Any, _) | (Fault::Panic, Some(WrongOutcome::Panic(_))) => true,
            (Fault::WrongAnswer, Some(WrongOutcome::Answer(_) | WrongOutcome::LongAnswer)) => true,
            (Fault::Says(this), Some(WrongOutcome::Answer(Value::Bool(said)))) => this == *said,
            _ => false,
        }
    }
}

/// A way to look at the inputs, with the numbers of each row.
struct Measured {
    view: View,
    numbers: Vec<Numbers>,
}

/// The one or two facts that narrow the search most. `rows` are all the visible rows.
pub fn find(kata: &Kata, rows: &[RowResult]) -> Vec<Fact> {
    let failures: Vec<&RowResult> = rows
        .iter()
        .filter(|result| result.wrong.is_some())
        .collect();
    // Of a single input, anything at all would be true.
    if distinct(&failures) < 2 {
        return Vec::new();
    }
    if let Some(fact) = amount::of_every_answer(rows) {
        return vec![fact];
    }
    let measured = measure(kata, rows);
    let place_of = |fault: Fault| place::find(kata, rows, &measured, fault);

    let faults = faults(&failures);
    let of_all = || {
        let amount = amount::of_failures(kata, rows, &failures);
        // One answer that keeps coming back ignores every argument, and is the better lead.
        let is_one_answer =
            matches!(&amount, Some(Fact::Says(answer)) if !matches!(answer, Value::Bool(_)));
        let ignored = (!is_one_answer).then(|| ignored::find(kata, rows, &measured));
        (amount, ignored.flatten(), place_of(Fault::Any))
    };
    // Failures of two kinds are often two bugs, each with a place of its own.
    let of_each_kind = || match faults.len() {
        1 => Vec::new(),
        _ => Vec::from_iter(faults.iter().copied().filter_map(place_of)),
    };
    let ((amount, ignored, place), places) = parallel::both(of_all, of_each_kind);

    let mut facts = Vec::from_iter(ignored);
    let is_one_place = matches!(
        &places[..],
        [Fact::OnlyWhen { conditions, .. }, Fact::OnlyWhen { conditions: same, .. }]
            if conditions == same
    );
    if !is_one_place {
        facts.extend(places);
    }
    if facts.len() < MAX_FACTS {
        facts.extend(place);
    }
    facts.extend(amount);
    if facts.len() < MAX_FACTS && !facts.iter().any(place::is_one) {
        facts.extend(place::start(rows, &measured));
    }
    facts.truncate(MAX_FACTS);
    facts
}

fn measure(kata: &Kata, rows: &[RowResult]) -> Vec<Measured> {
    let mut all = Vec::new();
    for view in features::views(&kata.spec) {
        let read =
            |result: &RowResult| (view.table.read)(&result.row.input[view.arguments.clone()]);
        if let Some(numbers) = rows.iter().map(read).collect() {
            all.push(Measured { view, numbers });
        }
    }
    all
}

/// The kinds of failure that there are.
fn faults(failures: &[&RowResult]) -> Vec<Fault> {
    let occurs = |fault: &Fault| failures.iter().any(|result| result.shows(*fault));
    let mut faults = vec![Fault::Says(true), Fault::Says(false)];
    faults.retain(occurs);
    if faults.is_empty() {
        faults.push(Fault::WrongAnswer);
    }
    faults.insert(0, Fault::Panic);
    faults.retain(occurs);
    faults
}

/// How many different inputs these rows have. Of many rows, it is estimated from the first ones.
fn distinct(rows: &[&RowResult]) -> usize {
    let sample = &rows[..rows.len().min(200)];
    let questions: HashSet<&str> = sample
        .iter()
        .map(|result| result.row.question.as_str())
        .collect();
    questions.len() * rows.len() / sample.len().max(1)
}
