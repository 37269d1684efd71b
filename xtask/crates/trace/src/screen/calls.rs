//! The rows of a call of one of the student's functions.

use super::outline::{Outline, separated};
use crate::site::Kind;
use crate::tree::{End, Node, Scope};
use crate::words::Phrase;

/// On the way to a panic or a crash, a function is opened this many times before skipping ahead.
const MAX_OPEN_RECURSIONS: usize = 2;

impl<'a> Outline<'a> {
    pub fn call(&mut self, name: &str, call: &'a Scope, depth: usize) {
        let recursions = self
            .callers
            .iter()
            .filter(|site| **site == call.start.site)
            .count();
        self.call_row(name, call, depth);
        if call.end != End::Finished && recursions >= MAX_OPEN_RECURSIONS {
            let inner = self.unfinished_calls(call);
            if let Some((name, last)) = inner.last() {
                if inner.len() > 1 {
                    self.remark(Phrase::CallsDeeper(inner.len() - 1), depth + 1);
                }
                self.call_row(name, last, depth + 1);
                return self.nodes(&last.children, depth + 2);
            }
        }
        if self.opened.open_call(call, self.is_in_loop) {
            self.callers.push(call.start.site);
            self.nodes(&call.children, depth + 1);
            self.callers.pop();
        }
    }

    /// The calls inside `scope` that did not return, outermost first.
    fn unfinished_calls(&self, mut scope: &'a Scope) -> Vec<(&'a str, &'a Scope)> {
        let mut calls = Vec::new();
        while let Some(inner) = scope
            .children
            .iter()
            .filter_map(Node::scope)
            .find(|inner| inner.end != End::Finished)
        {
            if let Kind::Function(name) = &self.notes.sites[inner.start.site].kind {
                calls.push((name.as_str(), inner));
            }
            scope = inner;
        }
        calls
    }

    fn call_row(&mut self, name: &str, call: &Scope, depth: usize) {
        let location = self.notes.site(&call.start).location.clone();
        // The row may break between any two of these.
        let mut parts = separated(self.notes.named(&call.start), ",");
        match parts.last_mut() {
            Some(last) => last.push(')'),
            None => parts.push(")".to_owned()),
        }
        let text = format!("{name}({}", parts.remove(0));
        parts.extend(self.notes.result(call));
        parts.extend(self.listing.other_file(&location));
        self.brief(Some(location), depth, text, parts);
    }
}
