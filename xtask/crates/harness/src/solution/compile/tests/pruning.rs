//! Takes out of a file of tests what does not compile against a solution.
//!
//! An error in a test breaks that test. An error in anything else, such as a helper or an
//! import, breaks every test that names it, directly or through other helpers. Those tests are
//! never compiled without it: the solution could supply something of the same name.

use std::ops::Range;

use super::items::{Item, ItemKind, items};
use super::{Broken, Test};
use crate::model::refusal::Refusal;
use crate::model::tokens::TokenKind;
use crate::solution::compile::diagnostics::Position;

pub struct Pruning<'a> {
    code: &'a str,
    /// The byte at which each line starts.
    line_starts: Vec<usize>,
    items: Vec<Item<'a>>,
    tests: &'a [Test],
    /// The bytes of the file that have been taken out.
    removed: Vec<Range<usize>>,
    /// The names that nothing may use any more.
    lost_names: Vec<&'a str>,
    broken: Broken,
}

impl<'a> Pruning<'a> {
    pub fn new(code: &'a str, tests: &'a [Test]) -> Self {
        let mut line_starts = vec![0];
        line_starts.extend(code.match_indices('\n').map(|(at, _)| at + 1));
        Self {
            code,
            line_starts,
            items: items(code),
            tests,
            removed: Vec::new(),
            lost_names: Vec::new(),
            broken: Broken::new(),
        }
    }

    /// The ids of the tests that are not known to be broken.
    pub fn remaining(&self) -> Vec<&'a str> {
        let ids = self.tests.iter().map(|test| test.id.as_str());
        ids.filter(|id| !self.broken.contains_key(*id)).collect()
    }

    /// The file, with spaces in place of what was taken out, so that nothing else moves.
    pub fn code(&self) -> String {
        let mut is_removed = vec![false; self.code.len()];
        for bytes in &self.removed {
            is_removed[bytes.clone()].fill(true);
        }
        let keep = |(at, c): (usize, char)| if is_removed[at] && c != '\n' { ' ' } else { c };
        self.code.char_indices().map(keep).collect()
    }

    pub fn finish(self) -> Broken {
        self.broken
    }

    pub fn break_the_rest(&mut self, why: &Refusal) {
        for id in self.remaining() {
            self.broken.insert(id.to_owned(), why.clone());
        }
    }

    /// Takes out what an error is about, and says whether there was anything.
    ///
    /// The first of its `places` is the error's own, and the last is the outermost macro call.
    pub fn prune(&mut self, places: &[Range<Position>], why: &Refusal) -> bool {
        let Some(outermost) = places.last() else {
            return false;
        };
        let at = self.byte(outermost.start);
        let Some(index) = self
            .items
            .iter()
            .position(|item| item.bytes().contains(&at))
        else {
            return false;
        };
        let before = self.broken.len() + self.removed.len();
        match self.items[index].kind {
            ItemKind::Test | ItemKind::MacroCall => self.break_tests_in(index, places, why),
            ItemKind::Import => self.remove_import(index, at, why),
            ItemKind::MacroDefinition | ItemKind::Other => self.remove_item(index, why),
        }
        self.broken.len() + self.removed.len() > before
    }

    fn break_tests_in(&mut self, index: usize, places: &[Range<Position>], why: &Refusal) {
        let bytes = self.items[index].bytes();
        let mut inside: Vec<&Test> = self.tests.iter().collect();
        inside.retain(|test| bytes.contains(&self.byte(test.origin)));
        // One call of a macro can make many tests. An error in its arguments follows one's name,
        // and one in its definition may lie in the body of only some.
        let mut around_it = inside.clone();
        around_it.retain(|test| places.iter().any(|place| test.span.contains(&place.start)));
        let is_in_the_definition = |test: &&Test| !bytes.contains(&self.byte(test.span.start));
        if !around_it.is_empty() && around_it.iter().all(is_in_the_definition) {
            inside = around_it;
        } else if let Some(first) = places.first()
            && !inside.iter().any(is_in_the_definition)
            && bytes.contains(&self.byte(first.start))
            && let Some(last_before) = inside
                .iter()
                .rposition(|test| test.span.start <= first.start)
        {
            inside = vec![inside[last_before]];
        }
        for test in inside {
            self.broken
                .entry(test.id.clone())
                .or_insert_with(|| why.clone());
        }
    }

    /// Takes out only the part of a `use` that the error at the byte `at` is in.
    fn remove_import(&mut self, index: usize, at: usize, why: &Refusal) {
        let item = &self.items[index];
        let tokens = &item.tokens;
        let error = tokens
            .iter()
            .position(|token| token.end() > at)
            .unwrap_or(0);
        let opening = tokens[..error]
            .iter()
            .rposition(|token| matches!(token.text, "{" | ","));
        let length = tokens[error..]
            .iter()
            .position(|token| matches!(token.text, "," | "}" | "{" | ";"));
        let end = error + length.unwrap_or(0);

        let mut part = &tokens[..];
        if let Some(opening) = opening
            && tokens[end].text != "{"
        {
            part = &tokens[opening + 1..if tokens[end].text == "," {
                end + 1
            } else {
                end
            }];
        }
        let mut names = Vec::new();
        for (position, token) in part.iter().enumerate() {
            let ends_a_path = part
                .get(position + 1)
                .is_none_or(|next| matches!(next.text, "," | "}" | ";"));
            if ends_a_path && token.kind == TokenKind::Word && token.text != "self" {
                names.push(token.text);
            }
        }
        if let (Some(first), Some(last)) = (part.first(), part.last()) {
            self.remove(first.start..last.end());
        }
        for name in names {
            self.lose(name, why);
        }
    }

    fn remove_item(&mut self, index: usize, why: &Refusal) {
        // A macro is compiled only where it is called, and may make tests that still work.
        if self.items[index].kind != ItemKind::MacroDefinition {
            self.remove(self.items[index].bytes());
        }
        self.lose(self.items[index].name, why);
    }

    fn remove(&mut self, bytes: Range<usize>) {
        if !self.removed.contains(&bytes) {
            self.removed.push(bytes);
        }
    }

    /// Breaks the tests, and takes out the items, that use `name`.
    fn lose(&mut self, name: &'a str, why: &Refusal) {
        if name.is_empty() || name == "_" || self.lost_names.contains(&name) {
            return;
        }
        self.lost_names.push(name);
        for test in self.tests {
            if test.words.iter().any(|word| word == name) {
                self.broken
                    .entry(test.id.clone())
                    .or_insert_with(|| why.clone());
            }
        }
        for index in 0..self.items.len() {
            let item = &self.items[index];
            if matches!(item.kind, ItemKind::Other | ItemKind::MacroDefinition)
                && item.mentions(name)
            {
                self.remove_item(index, why);
            }
        }
    }

    fn byte(&self, position: Position) -> usize {
        let start = self
            .line_starts
            .get(position.line as usize - 1)
            .copied()
            .unwrap_or(self.code.len());
        let before = self.code[start..]
            .chars()
            .take(position.column.saturating_sub(1));
        start + before.map(char::len_utf8).sum::<usize>()
    }
}
