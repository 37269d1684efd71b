//! Summarises a whole iteration of a loop, or a call of a closure, in about a line.

use std::collections::HashMap;

use super::notes::Notes;
use super::rows::{columns, fit};
use crate::site::Kind;
use crate::tree::{Node, Scope, Step};
use crate::words::Phrase;

/// A summary has room for only a few notes, and looks at no more steps than this.
const MAX_STEPS: usize = 200;
/// This many calls are shown even if that takes another line.
const CALLS_KEPT: usize = 3;
/// An argument that is longer is left out when the iteration before had it too.
const SHORT_ARGUMENT: usize = 14;
const MAX_ARGUMENTS_LENGTH: usize = 56;

/// A summary that is too long drops these from first to last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    InnerLoop,
    Condition,
    Binding,
    Call,
    Essential,
}

struct Note {
    text: String,
    priority: Priority,
    site: usize,
}

/// Summarises iterations that are shown one below the other.
pub struct Summariser<'a> {
    notes: Notes<'a>,
    /// What each function was last given.
    arguments: HashMap<usize, Vec<String>>,
    gathered: Vec<Note>,
    steps: usize,
}

impl<'a> Summariser<'a> {
    pub fn new(notes: Notes<'a>) -> Self {
        Self {
            notes,
            arguments: HashMap::new(),
            gathered: Vec::new(),
            steps: 0,
        }
    }

    /// The most telling things that happened in `scope`, in about `max_columns` columns.
    pub fn summary(&mut self, scope: &Scope, max_columns: usize) -> Vec<String> {
        self.steps = 0;
        self.gather(scope, false);
        let mut kept = std::mem::take(&mut self.gathered);
        kept.dedup_by(|next, one| next.text == one.text);
        if self.notes.site(&scope.start).kind == Kind::Closure {
            // Its row ends with its result.
            kept.retain(|note| self.notes.sites[note.site].kind != Kind::Result);
        }
        while kept.len() > 1 && width(&kept) > max_columns {
            let least = (0..kept.len())
                .min_by_key(|&index| kept[index].priority)
                .unwrap_or(0);
            if kept[least].priority >= Priority::Call && kept.len() <= CALLS_KEPT {
                break;
            }
            kept.remove(least);
        }
        kept.into_iter().map(|note| note.text).collect()
    }

    fn gather(&mut self, scope: &Scope, is_inner: bool) {
        let mut follows_call = false;
        for node in &scope.children {
            self.steps += 1;
            if self.steps > MAX_STEPS {
                return;
            }
            let note = match node {
                Node::Step(step) if is_inner => self.inner_step(step),
                // The call's own note has this value.
                Node::Step(step) if follows_call && self.notes.site(step).kind == Kind::Value => {
                    None
                }
                Node::Step(step) => Some(self.step(step, scope)),
                Node::Scope(inner) => self.scope(inner),
                Node::Dropped(_) | Node::Cut => None,
            };
            follows_call = note
                .as_ref()
                .is_some_and(|note| note.priority == Priority::Call);
            if let Some(note) = note.filter(|note| !note.text.is_empty()) {
                // Of an inner loop's visits to a site, the last is the one that counts.
                self.gathered
                    .retain(|earlier| !is_inner || earlier.site != note.site);
                self.gathered.push(note);
            }
        }
    }

    fn step(&self, step: &Step, iteration: &Scope) -> Note {
        let site = self.notes.site(step);
        let heading = self.notes.site(&iteration.start);
        // What a `while` tests or binds is what tells its iterations apart.
        let is_of_while = heading.kind == Kind::Iteration
            && heading.names.is_empty()
            && heading.location == site.location;
        let named = self.notes.named(step);
        let text = self.notes.of_step(step);
        let (text, priority) = match (&site.kind, &self.notes.bare(step)[..]) {
            (Kind::Jump(keyword), _) => (keyword.to_string(), Priority::Essential),
            (Kind::Result, _) => (text, Priority::Essential),
            (Kind::Binding, _) if is_of_while => (text, Priority::Essential),
            (Kind::Binding, _) => (text, Priority::Binding),
            (Kind::Comparison(_), [_, _, holds]) if is_of_while && holds == "true" => {
                (named.join(", "), Priority::Essential)
            }
            (Kind::Comparison(operator), [left, right, holds])
                if self.are_given(&named, iteration) =>
            {
                (
                    format!("{left} {operator} {right} → {holds}"),
                    Priority::Condition,
                )
            }
            _ => (text, Priority::Condition),
        };
        let site = step.site;
        Note {
            text,
            priority,
            site,
        }
    }

    /// Whether the iteration's row starts with these already.
    fn are_given(&self, named: &[String], iteration: &Scope) -> bool {
        let given = self.notes.named(&iteration.start);
        named.iter().all(|value| given.contains(value))
    }

    /// Without its iteration, an inner loop's condition would mislead. Only effects are shown.
    fn inner_step(&self, step: &Step) -> Option<Note> {
        let priority = match self.notes.site(step).kind {
            Kind::Result => Priority::Essential,
            Kind::Binding => Priority::Binding,
            _ => return None,
        };
        let text = self.notes.of_step(step);
        let site = step.site;
        Some(Note {
            text,
            priority,
            site,
        })
    }

    fn scope(&mut self, scope: &Scope) -> Option<Note> {
        let site = scope.start.site;
        match &self.notes.site(&scope.start).kind {
            Kind::Function(name) => {
                let text = self.call(name, scope);
                let priority = Priority::Call;
                return Some(Note {
                    text,
                    priority,
                    site,
                });
            }
            Kind::Loop => {
                if let Some(iterations) = self.count_iterations(scope) {
                    let text = Phrase::InnerIterations(iterations).localize(self.notes.language);
                    let priority = Priority::InnerLoop;
                    self.gathered.push(Note {
                        text,
                        priority,
                        site,
                    });
                }
                self.gather(scope, true);
            }
            Kind::Iteration => self.gather(scope, true),
            _ => {}
        }
        None
    }

    /// `None` if the loop was not recorded to its end.
    fn count_iterations(&self, loop_scope: &Scope) -> Option<usize> {
        let mut iterations = 0;
        for node in &loop_scope.children {
            match node {
                Node::Scope(inner) if self.notes.site(&inner.start).kind == Kind::Iteration => {
                    iterations += 1
                }
                Node::Dropped(count) => iterations += count,
                Node::Cut => return None,
                _ => {}
            }
        }
        Some(iterations)
    }

    fn call(&mut self, name: &str, call: &Scope) -> String {
        let mut arguments = self.notes.bare(&call.start);
        let before = self.arguments.insert(call.start.site, arguments.clone());
        for (argument, earlier) in arguments.iter_mut().zip(before.unwrap_or_default()) {
            if *argument == earlier && columns(argument) > SHORT_ARGUMENT {
                *argument = "…".to_owned();
            }
        }
        let arguments = fit(&arguments.join(", "), MAX_ARGUMENTS_LENGTH);
        match self.notes.result(call) {
            Some(result) => format!("{name}({arguments}) {result}"),
            None => format!("{name}({arguments})"),
        }
    }
}

/// With a space before each note, and a semicolon between them.
fn width(notes: &[Note]) -> usize {
    notes
        .iter()
        .map(|note| columns(&note.text) + 2)
        .sum::<usize>()
        - 1
}
