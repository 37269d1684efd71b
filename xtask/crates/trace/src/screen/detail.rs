//! Decides which calls, loops and turns to open, so that the first screen tells the most.
//!
//! It starts with all of them closed and opens one at a time, outer ones first, for as long as
//! the rows fit. Code that has not been seen yet comes before another visit to code that has.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::listing::Listing;
use super::notes::Notes;
use super::outline::{Closed, Outline};
use super::rows::Row;
use crate::site::Kind;
use crate::tree::Node;

/// What is left of 24 lines beside the heading and the answer.
const FIRST_SCREEN: usize = 21;
const TWO_SCREENS: usize = 44;
/// Each try lays out every row again.
const MAX_TRIES: usize = 60;

/// The rows of one thread. Those of a thread that `may_grow` are opened to fill the screen.
pub fn rows(thread: &[Node], notes: Notes, listing: &Listing, may_grow: bool) -> Vec<Row> {
    let whole: usize = thread
        .iter()
        .filter_map(Node::scope)
        .map(|scope| scope.size)
        .sum();
    let mut open = HashSet::new();
    let mut tried = HashSet::new();
    let mut too_long = HashSet::new();
    let mut seen_sites = HashSet::new();
    let mut seen_shapes = HashSet::new();
    let mut outline = Outline::of(thread, notes, listing, &open);
    while may_grow && tried.len() < MAX_TRIES {
        let untried = outline
            .closed
            .iter()
            .filter(|closed| !tried.contains(&closed.scope.id));
        let best = untried.min_by_key(|Closed { scope, depth, .. }| {
            let is_seen = (
                seen_sites.contains(&scope.start.site),
                seen_shapes.contains(&scope.shape),
            );
            // The more bits a shape has, the more of the code that scope went through.
            (is_seen, *depth, Reverse(scope.shape.count_ones()))
        });
        let Some(&Closed { scope, row, .. }) = best else {
            break;
        };
        tried.insert(scope.id);

        let is_turn = matches!(notes.site(&scope.start).kind, Kind::Turn | Kind::Closure);
        // Once a loop's fullest turn is known not to fit, a lesser one would only be a distraction.
        if is_turn && (seen_shapes.contains(&scope.shape) || too_long.contains(&scope.start.site)) {
            continue;
        }
        let share = if is_turn { whole * 2 / 3 } else { whole / 2 };
        let does_the_work = scope.size >= share;
        let is_below_the_fold = height(&outline.rows[..row]) >= FIRST_SCREEN;
        let is_new = !seen_sites.contains(&scope.start.site);
        let room = if is_new && (does_the_work || is_below_the_fold) {
            TWO_SCREENS
        } else {
            FIRST_SCREEN
        };

        open.insert(scope.id);
        let opened = Outline::of(thread, notes, listing, &open);
        if height(&opened.rows) <= room.max(height(&outline.rows)) {
            outline = opened;
            seen_sites.insert(scope.start.site);
            seen_shapes.insert(scope.shape);
        } else {
            open.remove(&scope.id);
            too_long.insert(scope.start.site);
        }
    }
    outline.rows
}

fn height(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.lines().len()).sum()
}
