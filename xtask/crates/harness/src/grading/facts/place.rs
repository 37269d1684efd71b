//! Facts about where the failures are: what their inputs share, and passing ones lack.

use std::ptr;

use super::{Condition, Fact, Fault, Measured, RowResult, distinct};
use crate::course::features::Numbers;
use crate::course::{Case, Coverage, Kata};
use crate::model::value::Value;

/// A condition says something only if fewer than this share of the passing rows meet it.
const MAX_SHARED: f64 = 0.5;
/// How likely it may be that the failures meet a condition by chance.
const MAX_CHANCE: f64 = 0.05;
/// A second condition, or a list of cases, has to rule out this much more to be worth reading.
const WORTH_MORE_WORDS: f64 = 0.6;
const MAX_CASES: usize = 3;

/// The rows that a fact has to tell apart, by their indices.
struct Sides {
    failing: Vec<usize>,
    /// The passing rows that could have failed in the same way.
    passing: Vec<usize>,
    /// How many different inputs fail.
    inputs: usize,
}

/// A condition that every failing row meets.
struct Lead<'a> {
    condition: Condition,
    numbers: &'a [Numbers],
    test: Box<dyn Fn(Numbers) -> bool>,
}

/// Whether this is a fact of this file's kind.
pub fn is_one(fact: &Fact) -> bool {
    matches!(
        fact,
        Fact::RightUpTo(..) | Fact::OnlyWhen { .. } | Fact::OnlyInCases { .. }
    )
}

/// The simplest description of where `fault` shows.
pub fn find(kata: &Kata, rows: &[RowResult], measured: &[Measured], fault: Fault) -> Option<Fact> {
    let sides = Sides::of(rows, fault)?;
    let leads = leads(measured, &sides.failing);
    let mut chosen: Vec<&Lead> = Vec::new();
    let mut left = sides.passing.clone();
    for worth in [1.0, WORTH_MORE_WORDS] {
        if let Some((lead, still_left)) = narrowest(&leads, &left)
            && (still_left.len() as f64) < worth * left.len() as f64
        {
            chosen.push(lead);
            left = still_left;
        }
    }
    let share = left.len() as f64 / sides.passing.len() as f64;
    let is_telling = share < MAX_SHARED && sides.chance(left.len()) < MAX_CHANCE;
    let to_beat = if is_telling {
        WORTH_MORE_WORDS * share
    } else {
        MAX_SHARED
    };
    if let Some(fact) = in_cases(kata, rows, &sides, fault, to_beat) {
        return Some(fact);
    }
    if !is_telling {
        return None;
    }

    let meets_all = |index: usize| chosen.iter().all(|lead| lead.is_met_by(index));
    let is_exact = (0..rows.len()).all(|index| rows[index].shows(fault) || !meets_all(index));
    let conditions = joined(chosen.iter().map(|lead| lead.condition.clone()).collect());
    Some(match (fault, &conditions[..]) {
        (Fault::Any, [Condition::AtLeast(size, least)]) => Fact::RightUpTo(size.clone(), least - 1),
        _ => Fact::OnlyWhen {
            fault,
            conditions,
            is_exact,
        },
    })
}

/// Two bounds on one size read better as one range.
fn joined(conditions: Vec<Condition>) -> Vec<Condition> {
    match &conditions[..] {
        [
            Condition::AtLeast(size, least),
            Condition::AtMost(other, most),
        ]
        | [
            Condition::AtMost(other, most),
            Condition::AtLeast(size, least),
        ] if size == other => vec![Condition::Within(size.clone(), *least, *most)],
        _ => conditions,
    }
}

/// The size at which the failures start, even if many larger inputs pass.
pub fn start(rows: &[RowResult], measured: &[Measured]) -> Option<Fact> {
    let sides = Sides::of(rows, Fault::Any)?;
    let mut leads = leads(measured, &sides.failing);
    leads.retain(|lead| matches!(lead.condition, Condition::AtLeast(..)));
    let (lead, left) = narrowest(&leads, &sides.passing)?;
    match &lead.condition {
        Condition::AtLeast(size, least) if sides.chance(left.len()) < MAX_CHANCE => {
            Some(Fact::RightUpTo(size.clone(), least - 1))
        }
        _ => None,
    }
}

impl Sides {
    /// `None` if there is too little on either side to compare.
    fn of(rows: &[RowResult], fault: Fault) -> Option<Self> {
        let (mut failing, mut passing) = (Vec::new(), Vec::new());
        for (index, result) in rows.iter().enumerate() {
            if result.wrong.is_none() {
                passing.push(index);
            } else if result.shows(fault) {
                failing.push(index);
            }
        }
        let failures: Vec<&RowResult> = failing.iter().map(|&index| &rows[index]).collect();
        // If all that fail should say `true`, what they share may only be what makes it true.
        let wanted = failures.first()?.row.expected.value();
        let is_one_sided = matches!(wanted, Value::Bool(_))
            && failures
                .iter()
                .all(|result| result.row.expected.value() == wanted);
        if is_one_sided {
            passing.retain(|&index| rows[index].row.expected.value() == wanted);
        }
        let inputs = distinct(&failures);
        (inputs > 1 && !passing.is_empty()).then_some(Self {
            failing,
            passing,
            inputs,
        })
    }

    /// How likely it is that failures picked at random all meet a condition, given how many passing rows do.
    fn chance(&self, passing_that_meet_it: usize) -> f64 {
        let meet = (self.failing.len() + passing_that_meet_it) as f64;
        let all = (self.failing.len() + self.passing.len()) as f64;
        (meet / all).powi(self.inputs as i32)
    }
}

impl Lead<'_> {
    fn is_met_by(&self, row: usize) -> bool {
        (self.test)(self.numbers[row])
    }
}

/// Every condition that all the `failing` rows meet, the simplest first.
fn leads<'a>(measured: &'a [Measured], failing: &[usize]) -> Vec<Lead<'a>> {
    let mut leads = Vec::new();
    for Measured { view, numbers } in measured {
        let mut add = |condition: Condition, test: Box<dyn Fn(Numbers) -> bool>| {
            leads.push(Lead {
                condition,
                numbers,
                test,
            });
        };
        for property in view.table.properties {
            if failing.iter().all(|&row| (property.of)(numbers[row])) {
                add(Condition::Has(view.words(property)), Box::new(property.of));
            }
        }
        for size in view.table.sizes {
            let of = size.of;
            let (mut least, mut most) = (i128::MAX, i128::MIN);
            for &row in failing {
                let value = of(numbers[row]);
                least = least.min(value);
                most = most.max(value);
            }
            let name = view.words(size);
            if least == most {
                add(
                    Condition::Is(name, least),
                    Box::new(move |row| of(row) == least),
                );
            } else {
                add(
                    Condition::AtLeast(name.clone(), least),
                    Box::new(move |row| of(row) >= least),
                );
                add(
                    Condition::AtMost(name, most),
                    Box::new(move |row| of(row) <= most),
                );
            }
        }
    }
    leads
}

/// The lead that the fewest of the `passing` rows meet, with those rows. Of equals, the first.
fn narrowest<'a>(leads: &'a [Lead<'a>], passing: &[usize]) -> Option<(&'a Lead<'a>, Vec<usize>)> {
    let mut best: Option<(&Lead, Vec<usize>)> = None;
    for lead in leads {
        let fewest = best.as_ref().map_or(usize::MAX, |(_, left)| left.len());
        let mut left = Vec::new();
        for &row in passing {
            if left.len() == fewest {
                break;
            } else if lead.is_met_by(row) {
                left.push(row);
            }
        }
        if left.len() < fewest {
            best = Some((lead, left));
        }
    }
    best
}

/// The sweep's own cases that fail, if they hold less than `max_share` of its passing rows.
fn in_cases(
    kata: &Kata,
    rows: &[RowResult],
    sides: &Sides,
    fault: Fault,
    max_share: f64,
) -> Option<Fact> {
    let Coverage::Sweep { group, .. } = &kata.catalogue.as_ref()?.coverage else {
        return None;
    };
    let sweep = kata.visible_groups().find(|other| other.name == *group)?;
    let case_of = |row: &usize| ptr::eq(rows[*row].group, sweep).then_some(rows[*row].case);
    let mut cases: Vec<&Case> = sides.failing.iter().filter_map(case_of).collect();
    cases.dedup_by(|next, last| ptr::eq(*next, *last));
    if !(1..=MAX_CASES).contains(&cases.len()) {
        return None;
    }
    let passing: Vec<&Case> = sides.passing.iter().filter_map(case_of).collect();
    let is_named = |case: &&&Case| cases.iter().any(|named| ptr::eq(*named, **case));
    let share = passing.iter().filter(is_named).count() as f64 / passing.len() as f64;
    (share < max_share).then(|| Fact::OnlyInCases {
        fault,
        group: group.clone(),
        cases: cases.iter().map(|case| case.name.clone()).collect(),
    })
}
