//! Formats what was recorded: at one step, or as a call's result.

use kata_harness::model::language::Language;
use kata_harness::support::text::one_line;

use super::rows::fit;
use super::values;
use crate::site::{Kind, Site};
use crate::tree::{Node, Scope, Step};
use crate::words::Phrase;

const MAX_NAME_LENGTH: usize = 44;

/// What it takes to format a step.
#[derive(Clone, Copy)]
pub struct Notes<'a> {
    pub sites: &'a [Site],
    pub language: Language,
}

impl<'a> Notes<'a> {
    pub fn site(&self, step: &Step) -> &'a Site {
        &self.sites[step.site]
    }

    /// Each value as `name = value`.
    pub fn named(&self, step: &Step) -> Vec<String> {
        let mut named = Vec::new();
        for (name, value) in self.site(step).names.iter().zip(&step.values) {
            if let (Some(code), Some(value)) = (name.code(), value) {
                let code = fit(&one_line(code), MAX_NAME_LENGTH);
                named.push(format!("{code} = {}", values::show(value)));
            }
        }
        named
    }

    /// The values alone.
    pub fn bare(&self, step: &Step) -> Vec<String> {
        step.values.iter().flatten().map(values::show).collect()
    }

    /// What an iteration or a call was given, as one item of a list.
    pub fn given(&self, scope: &Scope) -> String {
        let values = self.bare(&scope.start);
        match values.len() {
            0 | 1 => values.concat(),
            _ => format!("({})", values.join(", ")),
        }
    }

    /// What to say of a step. It is empty if there is nothing.
    pub fn of_step(&self, step: &Step) -> String {
        let named = self.named(step).join(", ");
        let last = step
            .values
            .last()
            .and_then(Option::as_ref)
            .map(values::show);
        match (&self.site(step).kind, last) {
            (Kind::Comparison(operator), Some(holds)) => {
                let has_literal = self
                    .site(step)
                    .names
                    .iter()
                    .any(|name| name.code().is_none());
                match &self.bare(step)[..] {
                    // A literal has no name to be listed under.
                    [left, right, _] if has_literal => {
                        format!("{named} ({left} {operator} {right} → {holds})")
                    }
                    _ => format!("{named} → {holds}"),
                }
            }
            (Kind::Result, Some(value)) if value != "()" => {
                Phrase::Returns(&value).localize(self.language)
            }
            // A `?` that does not return early is not worth a note.
            (Kind::Try, Some(value)) if value != "None" && !value.starts_with("Err(") => {
                String::new()
            }
            _ => named,
        }
    }

    /// `→ value`, if the call returned one that can be shown.
    pub fn result(&self, call: &Scope) -> Option<String> {
        // After the result, only calls of `drop` can come.
        let is_call = |node: &&Node| {
            node.scope()
                .is_some_and(|inner| matches!(self.site(&inner.start).kind, Kind::Function(_)))
        };
        // A `return` in a loop is recorded in that loop's last iteration.
        match call.children.iter().rfind(|node| !is_call(node))? {
            Node::Step(step) if self.site(step).kind == Kind::Result => {
                let value = values::show(step.values.first()?.as_ref()?);
                (value != "()").then(|| format!("→ {value}"))
            }
            Node::Scope(inner)
                if matches!(self.site(&inner.start).kind, Kind::Loop | Kind::Iteration) =>
            {
                self.result(inner)
            }
            _ => None,
        }
    }
}
