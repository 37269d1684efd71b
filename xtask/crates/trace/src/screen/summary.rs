//! Tells a whole turn of a loop, or a call of a closure, in about a line.

use std::collections::HashMap;

use super::notes::Notes;
use super::rows::{columns, fit};
use crate::site::Kind;
use crate::tree::{Node, Scope, Step};
use crate::words::Phrase;

/// A summary has room for only a few notes, and looks at no more steps than this.
const MAX_STEPS: usize = 200;
/// This many calls are told even if that takes another line.
const CALLS_KEPT: usize = 3;
/// An argument that is longer is left out when the turn before had it too.
const SHORT_ARGUMENT: usize = 14;
const MAX_ARGUMENTS_LENGTH: usize = 56;

/// A summary that is too long gives these up from first to last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    InnerLoop,
    Condition,
    Binding,
    Call,
    Essential,
}

struct Note {
    text: String,
    worth: Worth,
    site: usize,
}

/// Summarises turns that are shown one below the other.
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

    /// The most telling things that happened in `scope`, in about `room` columns.
    pub fn summary(&mut self, scope: &Scope, room: usize) -> Vec<String> {
        self.steps = 0;
        self.gather(scope, false);
        let mut kept = std::mem::take(&mut self.gathered);
        kept.dedup_by(|next, one| next.text == one.text);
        if self.notes.site(&scope.start).kind == Kind::Closure {
            // Its row ends with its result.
            kept.retain(|note| self.notes.sites[note.site].kind != Kind::Result);
        }
        while kept.len() > 1 && width(&kept) > room {
            let least = (0..kept.len())
                .min_by_key(|&index| kept[index].worth)
                .unwrap_or(0);
            if kept[least].worth >= Worth::Call && kept.len() <= CALLS_KEPT {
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
            follows_call = note.as_ref().is_some_and(|note| note.worth == Worth::Call);
            if let Some(note) = note.filter(|note| !note.text.is_empty()) {
                // Of an inner loop's visits to a site, the last is the one that counts.
                self.gathered
                    .retain(|earlier| !is_inner || earlier.site != note.site);
                self.gathered.push(note);
            }
        }
    }

    fn step(&self, step: &Step, turn: &Scope) -> Note {
        let site = self.notes.site(step);
        let heading = self.notes.site(&turn.start);
        // What a `while` tests or binds is what tells its turns apart.
        let is_of_while = heading.kind == Kind::Turn
            && heading.names.is_empty()
            && heading.location == site.location;
        let named = self.notes.named(step);
        let text = self.notes.of_step(step);
        let (text, worth) = match (&site.kind, &self.notes.bare(step)[..]) {
            (Kind::Jump(keyword), _) => (keyword.to_string(), Worth::Essential),
            (Kind::Result, _) => (text, Worth::Essential),
            (Kind::Binding, _) if is_of_while => (text, Worth::Essential),
            (Kind::Binding, _) => (text, Worth::Binding),
            (Kind::Comparison(_), [_, _, holds]) if is_of_while && holds == "true" => {
                (named.join(", "), Worth::Essential)
            }
            (Kind::Comparison(operator), [left, right, holds]) if self.are_given(&named, turn) => (
                format!("{left} {operator} {right} → {holds}"),
                Worth::Condition,
            ),
            _ => (text, Worth::Condition),
        };
        let site = step.site;
        Note { text, worth, site }
    }

    /// Whether the turn's row starts with these already.
    fn are_given(&self, named: &[String], turn: &Scope) -> bool {
        let given = self.notes.named(&turn.start);
        named.iter().all(|value| given.contains(value))
    }

    /// Without its turn, an inner loop's condition would mislead, so only its effects are told.
    fn inner_step(&self, step: &Step) -> Option<Note> {
        let worth = match self.notes.site(step).kind {
            Kind::Result => Worth::Essential,
            Kind::Binding => Worth::Binding,
            _ => return None,
        };
        let text = self.notes.of_step(step);
        let site = step.site;
        Some(Note { text, worth, site })
    }

    fn scope(&mut self, scope: &Scope) -> Option<Note> {
        let site = scope.start.site;
        match &self.notes.site(&scope.start).kind {
            Kind::Function(name) => {
                let text = self.call(name, scope);
                let worth = Worth::Call;
                return Some(Note { text, worth, site });
            }
            Kind::Loop => {
                if let Some(turns) = self.count_turns(scope) {
                    let text = Phrase::InnerTurns(turns).localize(self.notes.language);
                    let worth = Worth::InnerLoop;
                    self.gathered.push(Note { text, worth, site });
                }
                self.gather(scope, true);
            }
            Kind::Turn => self.gather(scope, true),
            _ => {}
        }
        None
    }

    /// `None` if the loop was not recorded to its end.
    fn count_turns(&self, whole: &Scope) -> Option<usize> {
        let mut turns = 0;
        for node in &whole.children {
            match node {
                Node::Scope(inner) if self.notes.site(&inner.start).kind == Kind::Turn => {
                    turns += 1
                }
                Node::Dropped(count) => turns += count,
                Node::Cut => return None,
                _ => {}
            }
        }
        Some(turns)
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
