//! The rows of what repeats: the iterations of a loop, and calls that follow each other.

use super::fold::{self, Detail};
use super::outline::{Outline, separated};
use super::rows;
use super::summary::Summariser;
use crate::site::Kind;
use crate::tree::{End, Node, Scope};
use crate::words::Phrase;

/// How many iterations are shown of a loop that outlasts the log.
const FIRST_OF_ENDLESS: usize = 4;

impl<'a> Outline<'a> {
    pub fn loop_rows(&mut self, loop_scope: &'a Scope, depth: usize) {
        self.source(&self.notes.site(&loop_scope.start).location, depth);
        match loop_scope.children.split_last() {
            // The iterations at which the budget ran out are half recorded, and no real end.
            Some((Node::Cut, iterations)) if iterations.len() > FIRST_OF_ENDLESS => {
                self.nodes(&iterations[..FIRST_OF_ENDLESS], depth + 1);
                self.remark(Phrase::NotRecorded, depth + 1);
            }
            // The process was ended during an iteration that was still being buffered.
            Some((Node::Scope(last), _))
                if loop_scope.end == End::Never && last.end == End::Finished =>
            {
                self.nodes(&loop_scope.children, depth + 1);
                self.remark(Phrase::NotRecorded, depth + 1);
            }
            _ => self.nodes(&loop_scope.children, depth + 1),
        }
    }

    /// Iterations or calls that follow each other.
    pub fn run(&mut self, run: &'a [Node], depth: usize) {
        let details = fold::choose(run);
        let mut closures = Vec::new();
        let mut summariser = Summariser::new(self.notes);
        let mut iterations = 0;
        let mut folded_from = 0;
        for (index, node) in run.iter().enumerate() {
            match node {
                Node::Dropped(count) => iterations += count,
                Node::Scope(scope) if self.notes.site(&scope.start).kind == Kind::Iteration => {
                    iterations += 1
                }
                _ => {}
            }
            let Some(scope) = node.scope().filter(|_| details[index] != Detail::Counted) else {
                continue;
            };
            self.folded(&run[folded_from..index], run, depth);
            folded_from = index + 1;
            let site = self.notes.site(&scope.start);
            if site.kind == Kind::Closure && !closures.contains(&&site.location) {
                closures.push(&site.location);
                self.source(&site.location, depth);
            }
            match &site.kind {
                Kind::Function(name) => self.call(name, scope, depth),
                Kind::Closure => {
                    self.iteration(scope, details[index], None, depth + 1, &mut summariser)
                }
                _ => self.iteration(
                    scope,
                    details[index],
                    Some(iterations),
                    depth,
                    &mut summariser,
                ),
            }
        }
        self.folded(&run[folded_from..], run, depth);
    }

    /// Counts the `folded` part of a `run`, and lists what it was given as far as there is room.
    fn folded(&mut self, folded: &[Node], run: &[Node], mut depth: usize) {
        let mut count = 0;
        let mut given = Vec::new();
        for node in folded {
            match node {
                Node::Dropped(dropped) => count += dropped,
                Node::Scope(scope) => {
                    count += 1;
                    // After dropped ones, the list would have a gap in it.
                    if given.len() + 1 == count && count <= rows::WIDTH {
                        given.push(self.notes.given(scope));
                    }
                }
                Node::Step(_) | Node::Cut => {}
            }
        }
        let Some(first) = run.iter().find_map(Node::scope).filter(|_| count > 0) else {
            return;
        };
        let kind = &self.notes.site(&first.start).kind;
        depth += usize::from(*kind == Kind::Closure);
        let phrase = if *kind == Kind::Iteration {
            Phrase::MoreIterations(count)
        } else {
            Phrase::MoreCalls(count)
        };
        let mut text = format!("… {}", phrase.localize(self.notes.language));
        let mut scopes = run.iter().filter_map(Node::scope);
        let are_alike = scopes.all(|scope| scope.start.site == first.start.site);
        if are_alike && given.iter().any(|values| !values.is_empty()) {
            let more = if given.len() < count { ", …" } else { "" };
            text += &format!(": {}{more}", given.join(", "));
        }
        self.brief(None, depth, text, Vec::new());
    }

    /// One iteration of a loop, which has a `number`, or one call of a closure.
    fn iteration(
        &mut self,
        iteration: &'a Scope,
        detail: Detail,
        number: Option<usize>,
        depth: usize,
        summariser: &mut Summariser,
    ) {
        let location = self.notes.site(&iteration.start).location.clone();
        let mut text = self.notes.named(&iteration.start).join(", ");
        if text.is_empty() {
            text = number
                .map_or(Phrase::Called, Phrase::Iteration)
                .localize(self.notes.language);
        }
        let result = self.notes.result(iteration).filter(|_| number.is_none());
        let is_one_line = iteration.children.iter().all(
            |node| matches!(node, Node::Step(step) if self.notes.site(step).location == location),
        );
        if !is_one_line && self.opened.open_iteration(iteration, detail) {
            self.brief(Some(location), depth, text + ":", Vec::new());
            let was_in_loop = std::mem::replace(&mut self.is_in_loop, true);
            self.nodes(&iteration.children, depth + 1);
            self.is_in_loop = was_in_loop;
            return;
        }
        let taken = rows::columns(&text)
            + 1
            + result
                .as_ref()
                .map_or(0, |result| rows::columns(result) + 1);
        // Opening a single line would show nothing new, so its summary may run on.
        let lines = if is_one_line { 2 } else { 1 };
        let max_columns = (lines * rows::available_columns(depth)).saturating_sub(taken);
        let mut parts = separated(summariser.summary(iteration, max_columns), ";");
        if !parts.is_empty() {
            text.push(':');
        }
        parts.extend(result.filter(|result| {
            parts.last().is_none_or(|last| {
                !last
                    .trim_end_matches(')')
                    .ends_with(result.trim_end_matches(')'))
            })
        }));
        self.brief(Some(location), depth, text, parts);
    }
}
