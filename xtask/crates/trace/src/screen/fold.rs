//! The rule for folding. It goes by what the code did, and never by how much of the screen is left.
//!
//! - A function is opened, line by line, at its first three calls; in a loop, only at its first.
//! - A loop or a closure is opened once, at the iteration that covers the most code.
//! - Whatever did not finish is open, since it leads to the panic or the crash.
//! - Any other call or iteration takes one row. Of more than ten, the rows go to the last one and
//!   to the first two on each path through the code. The others are only counted.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::tree::{End, Node, Scope};

const MAX_OPEN_CALLS: usize = 3;
/// Up to this many calls or iterations in a row all get a row.
const MAX_UNFOLDED: usize = 10;
/// Beyond that, this many do on each path, for this many paths.
const ROWS_PER_PATH: usize = 2;
const MAX_PATHS: usize = 5;

/// How much is shown of one of a run of calls or iterations.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Counted,
    Row,
    /// Of those that share its site, it is the first to cover the most code.
    Fullest,
}

/// How often each site has been opened so far.
#[derive(Default)]
pub struct Opened(HashMap<usize, usize>);

impl Opened {
    /// Decides whether to open a call of a function.
    pub fn open_call(&mut self, call: &Scope, is_in_loop: bool) -> bool {
        self.open(call, if is_in_loop { 1 } else { MAX_OPEN_CALLS })
    }

    /// Decides whether to open an iteration, or a call of a closure.
    pub fn open_iteration(&mut self, iteration: &Scope, detail: Detail) -> bool {
        self.open(iteration, if detail == Detail::Fullest { 1 } else { 0 })
    }

    fn open(&mut self, scope: &Scope, max_times: usize) -> bool {
        let times = self.0.entry(scope.start.site).or_default();
        let is_open = *times < max_times || scope.end != End::Finished;
        *times += usize::from(is_open);
        is_open
    }
}

/// The detail for each of `run`, which holds scopes and counts of dropped ones.
pub fn choose(run: &[Node]) -> Vec<Detail> {
    // The closures of an iterator chain alternate, so each one's calls are taken apart.
    let mut by_site: HashMap<usize, Vec<(usize, &Scope)>> = HashMap::new();
    for (index, node) in run.iter().enumerate() {
        if let Some(scope) = node.scope() {
            let visits = by_site.entry(scope.start.site).or_default();
            visits.push((index, scope));
        }
    }
    let mut details = vec![Detail::Counted; run.len()];
    for visits in by_site.values() {
        let mut paths: HashMap<u128, usize> = HashMap::new();
        for &(index, scope) in visits {
            let times = paths.entry(scope.coverage).or_default();
            *times += 1;
            let is_early = *times <= ROWS_PER_PATH && paths.len() <= MAX_PATHS;
            let is_last = index + 1 == run.len() || scope.end != End::Finished;
            if visits.len() <= MAX_UNFOLDED || is_early || is_last {
                details[index] = Detail::Row;
            }
        }
        let covered = |scope: &Scope| Reverse(scope.coverage.count_ones());
        if let Some(&(index, _)) = visits.iter().min_by_key(|(_, scope)| covered(scope)) {
            details[index] = Detail::Fullest;
        }
    }
    // Counting a single one would take the row that it could have itself.
    for index in 1..run.len().saturating_sub(1) {
        let is_counted = |index: usize| details[index] == Detail::Counted;
        let is_alone = !is_counted(index - 1) && !is_counted(index + 1);
        if is_counted(index) && is_alone && run[index].scope().is_some() {
            details[index] = Detail::Row;
        }
    }
    details
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::Step;

    /// An iteration for each digit, which is its coverage.
    fn iterations(digits: &str) -> Vec<Node> {
        let iteration = |digit: char| {
            Node::Scope(Scope {
                start: Step {
                    site: 0,
                    values: Vec::new(),
                },
                children: Vec::new(),
                coverage: digit.to_digit(10).unwrap().into(),
                end: End::Finished,
            })
        };
        digits.chars().map(iteration).collect()
    }

    #[test]
    fn one_iteration_is_opened_and_a_long_loop_keeps_each_path() {
        // `O` is opened, `r` takes a row, and `.` is only counted.
        for (coverage, expected) in [
            ("1131", "rrOr"),
            ("1111111111", "Orrrrrrrrr"),
            ("11111111111", "Or........r"),
            ("111131131131111", "rr..O..r......r"),
            ("11121111111", "Orrr......r"),
            ("123456888997999", "rrrrr......O..r"),
        ] {
            let run = iterations(coverage);
            let mut opened = Opened::default();
            let mut shown = String::new();
            for (node, detail) in run.iter().zip(choose(&run)) {
                shown.push(match node.scope().filter(|_| detail != Detail::Counted) {
                    Some(scope) if opened.open_iteration(scope, detail) => 'O',
                    Some(_) => 'r',
                    None => '.',
                });
            }
            assert_eq!(shown, expected, "{coverage}");
        }
    }
}
