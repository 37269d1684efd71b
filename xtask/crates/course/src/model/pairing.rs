//! Pairs the items of two lists, in any order and with a tolerance for floats.
//!
//! Sorting both lists pairs nearly everything. It is not enough where items have several floats,
//! as a small error in the first can change their order, so what is left over goes through
//! bipartite matching.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::float::Float;
use super::value::Value;
use super::wire::{Encode, sorted};

/// A value, split into what must be exact and what need only be near.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Parts {
    /// The value with 0 for each float, encoded.
    shape: String,
    /// Its floats, from first to last.
    pub floats: Vec<Float>,
}

impl Parts {
    /// Splits `value`.
    pub fn of(value: &Value) -> Self {
        let mut blank = value.clone();
        let mut floats = Vec::new();
        blank.visit_floats(&mut |float| {
            floats.push(*float);
            *float = float.with_number(0.0);
        });
        Self {
            shape: blank.to_wire(),
            floats,
        }
    }

    /// Whether `answer` is right where this is expected.
    pub fn accepts(&self, answer: &Self, tolerance: f64) -> bool {
        let mut pairs = self.floats.iter().zip(&answer.floats);
        pairs.all(|(right, given)| right.accepts(*given, tolerance)) && self.shape == answer.shape
    }
}

/// An item that keeps two lists from being paired.
#[derive(Debug, PartialEq)]
pub enum Unpaired<'a> {
    /// It is expected, and the answer has no item left for it.
    Missing(&'a Value),
    /// The answer has it, as well as all that is expected.
    Extra(&'a Value),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Item<'a> {
    parts: Parts,
    value: &'a Value,
}

struct Pairing<'a> {
    expected: Vec<Item<'a>>,
    actual: Vec<Item<'a>>,
    tolerance: f64,
    /// For each actual item, the expected one that it is paired with.
    owners: Vec<Option<usize>>,
}

/// `None` if each expected item can be given an actual one of its own, with none to spare.
pub fn unpaired<'a>(
    expected: &'a [Value],
    actual: &'a [Value],
    tolerance: f64,
) -> Option<Unpaired<'a>> {
    let mut pairing = Pairing {
        expected: in_order(expected),
        actual: in_order(actual),
        tolerance,
        owners: vec![None; actual.len()],
    };
    for index in pairing.pair_in_order() {
        if !pairing.augment(index) {
            return Some(Unpaired::Missing(pairing.expected[index].value));
        }
    }
    let extra = pairing.owners.iter().position(Option::is_none)?;
    Some(Unpaired::Extra(pairing.actual[extra].value))
}

fn in_order(values: &[Value]) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    for value in values {
        let parts = Parts::of(value);
        items.push(Item { parts, value });
    }
    sorted(items)
}

impl Pairing<'_> {
    /// Walks along both lists, and gives the expected items that found no partner.
    fn pair_in_order(&mut self) -> Vec<usize> {
        let mut left_over = Vec::new();
        let mut next = 0;
        for (index, wanted) in self.expected.iter().enumerate() {
            let fits = |item: &Item| wanted.parts.accepts(&item.parts, self.tolerance);
            let is_passed = |item: &Item| !fits(item) && item.parts < wanted.parts;
            while self.actual.get(next).is_some_and(is_passed) {
                next += 1;
            }
            if self.actual.get(next).is_some_and(fits) {
                self.owners[next] = Some(index);
                next += 1;
            } else {
                left_over.push(index);
            }
        }
        left_over
    }

    /// Finds a partner for an expected item, by a breadth-first search for an augmenting path.
    fn augment(&mut self, start: usize) -> bool {
        let floats = self.expected[start].parts.floats.len();
        let sorting_is_enough = self.tolerance == 0.0 || (floats <= 1 && self.tolerance <= 1.0);
        if sorting_is_enough {
            return false;
        }
        // For each actual item reached, the one whose owner would move to it. `start` has none.
        let mut reached_from: HashMap<usize, Option<usize>> = HashMap::new();
        let mut queue = VecDeque::from([None]);
        while let Some(held) = queue.pop_front() {
            let wanted = &self.expected[self.owner_of(held, start)].parts;
            for candidate in self.candidates(wanted) {
                if !wanted.accepts(&self.actual[candidate].parts, self.tolerance)
                    || reached_from.contains_key(&candidate)
                {
                    continue;
                }
                reached_from.insert(candidate, held);
                match self.owners[candidate] {
                    // Its twin can reach nothing that this item cannot.
                    Some(owner) if self.expected[owner].parts == *wanted => {}
                    Some(_) => queue.push_back(Some(candidate)),
                    None => {
                        self.move_owners(candidate, &reached_from, start);
                        return true;
                    }
                }
            }
        }
        false
    }

    fn owner_of(&self, held: Option<usize>, start: usize) -> usize {
        held.and_then(|index| self.owners[index]).unwrap_or(start)
    }

    /// Flips the augmenting path that ends at the `free` item.
    fn move_owners(&mut self, free: usize, from: &HashMap<usize, Option<usize>>, start: usize) {
        let mut next = Some(free);
        while let Some(index) = next {
            next = from[&index];
            self.owners[index] = Some(self.owner_of(next, start));
        }
    }

    /// The actual items that have the shape of `wanted`, and a first float near its own.
    fn candidates(&self, wanted: &Parts) -> Range<usize> {
        let starts_well = |item: &Item| {
            let firsts = wanted.floats.first().zip(item.parts.floats.first());
            item.parts.shape == wanted.shape
                && firsts.is_none_or(|(right, given)| right.accepts(*given, self.tolerance))
        };
        let is_before = |item: &Item| item.parts < *wanted && !starts_well(item);
        let start = self.actual.partition_point(is_before);
        start..start + self.actual[start..].partition_point(starts_well)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::model::float::Precision;

    fn some_order_fits(expected: &[Value], actual: &[Value], tolerance: f64) -> bool {
        let Some((first, rest)) = expected.split_first() else {
            return actual.is_empty();
        };
        (0..actual.len()).any(|index| {
            let mut others = actual.to_vec();
            let taken = others.remove(index);
            Parts::of(first).accepts(&Parts::of(&taken), tolerance)
                && some_order_fits(rest, &others, tolerance)
        })
    }

    fn random_points(rng: &mut Rng, count: usize, floats: usize) -> Vec<Value> {
        let mut points = Vec::new();
        for _ in 0..count {
            let mut fields = vec![Value::Bool(rng.u8(..20) == 0)];
            for _ in 0..floats {
                let number = f64::from(rng.i8(-2..6)) / 4.0;
                fields.insert(0, Value::Float(Float::new(number, Precision::Double)));
            }
            points.push(Value::Tuple(fields));
        }
        points
    }

    #[test]
    fn pairing_agrees_with_trying_every_order() {
        let mut paired = 0;
        for seed in 0..5000 {
            let rng = &mut Rng::with_seed(seed);
            let count = rng.usize(..6);
            let floats = rng.usize(..4);
            let tolerance = rng.choice([0.0, 0.3, 0.6, 1.0, 1.5]).unwrap();
            let expected = random_points(rng, count, floats);
            let actual = random_points(rng, count + usize::from(seed % 10 == 0), floats);
            let fits = unpaired(&expected, &actual, tolerance).is_none();
            assert_eq!(
                fits,
                some_order_fits(&expected, &actual, tolerance),
                "{seed}"
            );
            paired += usize::from(fits);
        }
        assert!((1000..4000).contains(&paired), "{paired}");
    }
}
