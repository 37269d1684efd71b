//! Chooses which of a row of turns or calls get a line. The others are only counted.

use std::collections::HashMap;

use super::notes::Notes;
use crate::site::Kind;
use crate::tree::{End, Node, Scope};

/// Up to this many, all get a line.
const FEW: usize = 4;
/// Up to this many, all that do anything get a line, if there is room.
const SOME: usize = 10;
/// Beyond that, the first and the last do, and this many that are unlike most.
const MAX_UNUSUAL: usize = 6;

/// How much of the screen a run may take.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Ample,
    /// For a loop that would push the real work off the screen, as one that fills a table does.
    Tight,
}

/// For each of `run`, which holds scopes and counts of dropped ones, whether it gets a line.
pub fn choose(run: &[Node], room: Room, notes: Notes) -> Vec<bool> {
    let mut counts: HashMap<u128, usize> = HashMap::new();
    let mut visits: HashMap<usize, usize> = HashMap::new();
    for scope in run.iter().filter_map(Node::scope) {
        *counts.entry(scope.shape).or_default() += 1;
        *visits.entry(scope.start.site).or_default() += 1;
    }
    let most = counts.values().copied().max().unwrap_or(0);

    let mut met: HashMap<u128, usize> = HashMap::new();
    let mut unusual = 0;
    let mut chosen = Vec::new();
    for (index, node) in run.iter().enumerate() {
        let Some(scope) = node.scope() else {
            chosen.push(false);
            continue;
        };
        let times = met.entry(scope.shape).or_default();
        *times += 1;
        let is_idle = is_idle(scope, notes);
        let is_unusual = *times == 1 || (*times == 2 && (!is_idle || counts[&scope.shape] < most));
        unusual += usize::from(is_unusual);
        // The closures of an iterator chain take turns, so each one's calls are counted apart.
        let length = if run.len() <= 2 * SOME {
            visits[&scope.start.site]
        } else {
            run.len()
        };
        chosen.push(
            length <= FEW
                || (length <= SOME && !is_idle && room == Room::Ample)
                || (is_unusual && unusual <= MAX_UNUSUAL)
                || index + 1 == run.len()
                || scope.end != End::Finished,
        );
    }
    // Counting a single one would take the line that it could have itself.
    for index in 1..run.len().saturating_sub(1) {
        if chosen[index - 1] && chosen[index + 1] && run[index].scope().is_some() {
            chosen[index] = true;
        }
    }
    chosen
}

/// Whether a turn or a closure only tested something.
fn is_idle(scope: &Scope, notes: Notes) -> bool {
    if let Kind::Function(_) = notes.site(&scope.start).kind {
        return false;
    }
    scope.children.iter().all(|node| match node {
        Node::Step(step) => notes.site(step).kind != Kind::Binding,
        Node::Scope(inner) => is_idle(inner, notes),
        Node::Dropped(_) | Node::Cut => true,
    })
}
