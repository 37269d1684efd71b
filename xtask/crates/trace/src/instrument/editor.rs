//! Collects the changes to one file's text, and numbers its probes.

use std::ops::Range;

use kata_harness::model::location::Location;
use proc_macro2::Span;
use syn::spanned::Spanned;

use super::{Plan, Survey};
use crate::site::{Kind, Name, Site};

/// Replaces a range of bytes, which is most often empty.
struct Edit {
    range: Range<usize>,
    text: String,
}

/// One file, with the changes so far. Changes at one place keep the order they were made in.
pub struct Editor<'a> {
    pub path: &'a str,
    pub plan: &'a Plan,
    pub survey: &'a mut Survey,
    code: &'a str,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn new(path: &'a str, code: &'a str, plan: &'a Plan, survey: &'a mut Survey) -> Self {
        Self {
            path,
            plan,
            survey,
            code,
            edits: Vec::new(),
        }
    }

    /// The student's text for a piece of syntax, on one line and without comments.
    pub fn text(&self, syntax: &impl Spanned) -> String {
        let mut words = Vec::new();
        for line in self.code[syntax.span().byte_range()].lines() {
            words.push(line.split(" //").next().unwrap_or(line).trim());
        }
        words.join(" ").replace(" .", ".")
    }

    /// Adds a site for the code at `span`, unless the plan leaves that alone.
    pub fn site(&mut self, kind: Kind, span: Span, names: Vec<Name>) -> Option<usize> {
        let location = self.location(span.start().line);
        let plain = &self.plan.skipped_lines;
        if plain.contains(&location) || plain.contains(&self.location(span.end().line)) {
            return None;
        }
        Some(self.required_site(kind, span, names))
    }

    /// Adds a site that other probes depend on.
    pub fn required_site(&mut self, kind: Kind, span: Span, names: Vec<Name>) -> usize {
        let location = self.location(span.start().line);
        self.survey.sites.push(Site {
            kind,
            location,
            names,
        });
        self.survey.sites.len() - 1
    }

    /// The statement that records the `names` here. It is empty if the plan leaves that alone.
    pub fn step(&mut self, kind: Kind, span: Span, names: Vec<Name>) -> String {
        let values = arguments(&names);
        match self.site(kind, span, names) {
            Some(site) => format!("crate::kata_trace::step!({site}{values});"),
            None => String::new(),
        }
    }

    /// The statement that opens a scope, which lasts as long as the variable `guard`.
    pub fn open(&mut self, guard: &str, kind: Kind, span: Span, mut names: Vec<Name>) -> String {
        let start = self.location(span.start().line);
        if self.plan.skipped_lines.contains(&start) {
            names.clear();
        }
        let values = arguments(&names);
        let site = self.required_site(kind, span, names);
        format!("let {guard} = crate::kata_trace::open!({site}{values});")
    }

    /// Whether the code at `span` starts on the line that panics.
    pub fn panics_at(&self, span: Span) -> bool {
        self.plan.panic == Some(self.location(span.start().line))
    }

    fn location(&self, line: usize) -> Location {
        Location::new(self.path, line as u32)
    }

    pub fn before(&mut self, span: Span, text: &str) {
        let start = span.byte_range().start;
        self.edit(start..start, text);
    }

    pub fn after(&mut self, span: Span, text: &str) {
        let end = span.byte_range().end;
        self.edit(end..end, text);
    }

    /// Replaces one keyword.
    pub fn replace(&mut self, span: Span, text: &str) {
        self.edit(span.byte_range(), text);
    }

    fn edit(&mut self, range: Range<usize>, text: &str) {
        // The spaces keep our words apart from the student's, as in `return(1)`.
        let text = format!(" {text} ");
        self.edits.push(Edit { range, text });
    }

    /// The text with every change made.
    pub fn finish(mut self) -> String {
        self.edits.sort_by_key(|edit| edit.range.start);
        let mut changed = String::new();
        let mut copied = 0;
        for edit in &self.edits {
            changed += &self.code[copied..edit.range.start.max(copied)];
            changed += &edit.text;
            copied = edit.range.end.max(copied);
        }
        changed + &self.code[copied..]
    }
}

fn arguments(names: &[Name]) -> String {
    let codes = names.iter().filter_map(Name::code);
    codes.map(|code| format!(", {code}")).collect()
}
