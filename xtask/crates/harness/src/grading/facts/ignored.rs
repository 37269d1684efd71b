//! Finds an argument, or a part of one, that the answer never depends on.

use std::collections::BTreeMap;

use super::{Fact, Measured, RowResult};
use crate::course::Kata;
use crate::model::language::LocalizedText;
use crate::model::value::Value;

/// With fewer changes of the right answer than this, a steady answer could be chance.
const MIN_CHANGES: usize = 3;

/// The first thing that the solution ignores, if there is one.
pub fn find(kata: &Kata, rows: &[RowResult], measured: &[Measured]) -> Option<Fact> {
    let names = kata.spec.signature.as_ref()?.names();
    let inputs: Vec<&[Value]> = rows.iter().map(|result| &result.row.input[..]).collect();
    for (index, name) in names.iter().enumerate() {
        if names.len() > 1 && is_ignored(rows, &inputs, index) {
            return Some(Fact::Ignores(LocalizedText::english(format!("`{name}`"))));
        }
    }
    for Measured { view, numbers } in measured {
        let parts = view.table.parts;
        let inputs: Vec<&[i128]> = numbers.iter().map(|all| &all[..parts.len()]).collect();
        for (index, part) in parts.iter().enumerate() {
            if is_ignored(rows, &inputs, index) {
                return Some(Fact::Ignores(view.words(part)));
            }
        }
    }
    None
}

/// Whether rows whose `inputs` differ only at `index` get the same answer, where they should not.
fn is_ignored<T: Ord>(rows: &[RowResult], inputs: &[&[T]], index: usize) -> bool {
    if is_quickly_refuted(rows, inputs, index) {
        return false;
    }
    let mut first_with: BTreeMap<[&[T]; 2], &RowResult> = BTreeMap::new();
    let mut changes = 0;
    for (result, input) in rows.iter().zip(inputs) {
        let others = [&input[..index], &input[index + 1..]];
        let first = first_with.entry(others).or_insert(result);
        if result.answer().is_none() || result.answer() != first.answer() {
            return false;
        }
        if result.row.expected != first.row.expected {
            changes += 1;
        }
    }
    changes >= MIN_CHANGES
}

/// Sorting every row is slow. The neighbours of two rows with different answers mostly settle it.
fn is_quickly_refuted<T: Ord>(rows: &[RowResult], inputs: &[&[T]], index: usize) -> bool {
    let another = rows
        .iter()
        .position(|result| result.answer() != rows[0].answer());
    for witness in [0, another.unwrap_or(0)] {
        let own = inputs[witness];
        for (result, input) in rows.iter().zip(inputs) {
            let mut places = 0..own.len();
            let is_a_neighbour = places.all(|place| place == index || input[place] == own[place]);
            if is_a_neighbour && result.answer() != rows[witness].answer() {
                return true;
            }
        }
    }
    false
}
