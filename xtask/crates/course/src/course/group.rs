//! A case file: one group of cases that earn their points together.

use std::collections::HashMap;
use std::path::Path;

use super::fields::{Document, Fields, localized, parse_bool, parse_u32};
use super::{Case, DataCases, ProgramCases, Row, Spec, StyleTool, TestFile, style};
use crate::model::language::LocalizedText;
use crate::support::digest::Digest;
use crate::support::error::Problem;

/// Cases that earn their points together.
#[derive(Debug, Clone, PartialEq)]
pub struct Group {
    /// The file's name without its extension.
    pub name: String,
    /// What passing every case earns.
    pub points: u32,
    /// Whether each case earns its share of the points, even if others fail.
    pub partial: bool,
    /// Whether the kata earns nothing unless this passes.
    pub required: bool,
    /// Shown when a case without a hint of its own fails.
    pub hint: Option<LocalizedText>,
    /// Whether reports must keep its cases secret.
    pub hidden: bool,
    /// What it checks.
    pub kind: GroupKind,
}

/// The ways in which a group can check a solution.
#[derive(Debug, Clone, PartialEq)]
pub enum GroupKind {
    /// By calling one function on listed inputs.
    Data(DataCases),
    /// By running `#[test]` functions against it.
    Tests(TestFile),
    /// By running one of its programs on listed inputs.
    Program(ProgramCases),
    /// By asking these tools.
    Style(Vec<StyleTool>),
}

/// The folder that a group's file is in.
#[derive(Clone, Copy)]
pub(super) struct Beside<'a> {
    pub path: &'a Path,
    /// The folder, as messages call it.
    pub shown: &'a str,
}

impl Group {
    /// Without a `spec`, all is checked that can be.
    pub(super) fn read(
        name: String,
        spec: Option<&Spec>,
        document: &Document,
        beside: Beside,
    ) -> Option<Self> {
        let keys = [
            "points",
            "hint",
            "partial",
            "cases",
            "tests",
            "inside",
            "only",
            "builds",
            "keeps",
            "main",
            "tolerance",
            "any_order",
            "program",
            "exact",
            "style",
            "required",
        ];
        let fields = document.fields(&keys)?;
        let points = fields.required("points", |node| parse_u32(node, 0, 100_000));
        let hint = fields.optional("hint", localized);
        let partial = fields.optional("partial", parse_bool).unwrap_or(false);
        let required = fields.optional("required", parse_bool).unwrap_or(false);
        let kind = read_kind(&fields, spec, beside);
        Some(Self {
            name,
            points: points?,
            partial,
            required,
            hint,
            hidden: false,
            kind: kind?,
        })
    }

    /// Whether either is a copy of the other, such as a syncing drive leaves.
    ///
    /// Groups may share cases on purpose, in tiers or with a bonus for passing all. So a copy has
    /// to be the same throughout, or be named as `01-examples 2` is after `01-examples`.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        let is_named_after = |copy: &Self, original: &Self| {
            copy.name
                .strip_prefix(&original.name)
                .is_some_and(|rest| rest.starts_with([' ', '(', '.']))
        };
        if !is_named_after(self, other) && !is_named_after(other, self) {
            return self.partial == other.partial && self.kind == other.kind;
        }
        let theirs: HashMap<&str, &Case> = other
            .cases()
            .iter()
            .map(|case| (&*case.name.english, case))
            .collect();
        let is_shared = |case: &Case| theirs.get(&*case.name.english) == Some(&case);
        self.kind == other.kind || self.cases().iter().any(is_shared)
    }

    /// The cases that call a function. A group of another kind has none.
    pub fn cases(&self) -> &[Case] {
        match &self.kind {
            GroupKind::Data(data) => &data.cases,
            _ => &[],
        }
    }

    /// Its file of tests, if it is a group of tests.
    pub fn test_file(&self) -> Option<&TestFile> {
        match &self.kind {
            GroupKind::Tests(file) => Some(file),
            _ => None,
        }
    }

    /// Its cases, if they run a program.
    pub fn program(&self) -> Option<&ProgramCases> {
        match &self.kind {
            GroupKind::Program(program) => Some(program),
            _ => None,
        }
    }

    /// Whether it judges style.
    pub fn is_style(&self) -> bool {
        matches!(self.kind, GroupKind::Style(_))
    }

    /// Every row of every data case, in order.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.cases().iter().flat_map(|case| &case.rows)
    }

    /// The encoded input of every row, in order.
    pub fn questions(&self) -> Vec<&str> {
        self.rows().map(|row| row.question.as_str()).collect()
    }

    /// The digest of the inputs and answers, or of the tests. The YAML's layout does not count.
    pub fn rows_digest(&self) -> Digest {
        match &self.kind {
            GroupKind::Data(_) => {}
            GroupKind::Tests(file) => {
                let inside = file.inside.clone().unwrap_or_default();
                return Digest::of([&file.code, &inside, &file.only.join(" ")]);
            }
            GroupKind::Program(program) => return Digest::of(program.parts()),
            GroupKind::Style(tools) => return Digest::of(tools.iter().map(|tool| tool.name())),
        }
        let mut all = String::new();
        for row in self.rows() {
            all.push_str(&row.question);
            all.push_str(row.expected.encoded());
        }
        Digest::of([all])
    }
}

/// The key that says what kind a group is, and the keys that go with it.
const KINDS: [(&str, &[&str]); 5] = [
    ("cases", &["tolerance", "any_order"]),
    ("tests", &["inside", "only"]),
    ("builds", &["inside", "keeps", "main"]),
    ("program", &["exact"]),
    ("style", &[]),
];

fn read_kind(fields: &Fields, spec: Option<&Spec>, beside: Beside) -> Option<GroupKind> {
    let mut given = KINDS.to_vec();
    given.retain(|(kind, _)| fields.get(kind).is_some());
    if fields.get("program").is_some() {
        given.retain(|(kind, _)| *kind != "cases");
    }
    let mut accounted_for: Vec<&str> = given.iter().flat_map(|(_, keys)| keys.to_vec()).collect();
    for (kind, own_keys) in KINDS {
        for key in own_keys.iter().filter(|key| fields.get(key).is_some()) {
            if !accounted_for.contains(key) {
                let what = format!("`{key}` is only for a group with `{kind}`");
                let help = match fields.get(kind) {
                    Some(_) => "remove it, as these run a program".to_owned(),
                    None => format!("remove it, or add `{kind}`"),
                };
                fields.report(key, Problem::new(what, help));
                accounted_for.push(key);
            }
        }
    }
    let given: Vec<&str> = given.iter().map(|(kind, _)| *kind).collect();
    let problem = match given[..] {
        ["cases"] => return DataCases::read(fields, spec).map(GroupKind::Data),
        ["tests"] => return TestFile::read(fields, spec?, beside).map(GroupKind::Tests),
        ["program"] => return ProgramCases::read(fields).map(GroupKind::Program),
        ["style"] => return fields.required("style", style::tools).map(GroupKind::Style),
        ["builds"] if fields.required("builds", parse_bool)? => {
            return Some(GroupKind::Tests(TestFile::builds(fields, spec?)));
        }
        ["builds"] => Problem::new(
            "`builds: false` checks nothing",
            "write `builds: true`, or delete this file",
        ),
        [] => Problem::new(
            "`cases` is missing",
            "add `cases: ...`, or `tests: FILE.rs`, or `builds: true`",
        ),
        _ => Problem::new(
            format!("it has both `{}` and `{}`", given[0], given[1]),
            "give each a file of its own",
        ),
    };
    fields.report(given.last().unwrap_or(&""), problem);
    None
}
