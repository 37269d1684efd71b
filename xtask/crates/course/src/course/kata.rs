//! A kata once it is loaded.

use std::collections::{BTreeSet, HashSet};
use std::sync::OnceLock;

use super::{Catalogue, Group, GroupKind, Limits, Row, Spec};
use crate::model::permission;
use crate::model::value::Value;
use crate::support::digest::Digest;

/// Everything needed to grade one kata.
#[derive(Debug, Clone, PartialEq)]
pub struct Kata {
    /// What the kata is.
    pub spec: Spec,
    /// Its cases: the visible groups, then any hidden ones.
    pub groups: Vec<Group>,
    /// Its known mistakes, unless the rows that they were catalogued on have been edited since.
    pub catalogue: Option<Catalogue>,
    /// The digest of all that decides a visible score, however the files are laid out.
    pub digest: Digest,
    /// What the starter passes in each group, once grading has had to ask.
    pub starter_passes: OnceLock<Vec<Passes>>,
}

/// The cases of one group that some work passes.
#[derive(Debug, Clone, PartialEq)]
pub struct Passes {
    /// Their indexes.
    pub cases: BTreeSet<usize>,
    /// Whether the group has no others.
    pub is_all: bool,
}

impl Kata {
    /// A kata of these parts. A catalogue that is of other rows is dropped.
    pub fn new(spec: Spec, groups: Vec<Group>, catalogue: Option<Catalogue>) -> Self {
        let Limits {
            call,
            total,
            memory_bytes,
        } = spec.limits;
        let signature = spec
            .signature
            .as_ref()
            .map(ToString::to_string)
            .unwrap_or_default();
        let mut parts = vec![format!("{signature} {call:?} {total:?} {memory_bytes}")];
        if let Some(starter) = &spec.starter {
            parts.push(starter.digest().to_string());
        }
        if !spec.crates.is_empty() {
            parts.push(format!("crates {}", spec.crates.join(" ")));
        }
        if !spec.test_crates.is_empty() {
            parts.push(format!("test_crates {}", spec.test_crates.join(" ")));
        }
        if let Some(package) = &spec.package {
            parts.push(format!("{} {:?}", package.digest, spec.student_paths));
        }
        if !spec.allow.is_empty() {
            parts.push(format!("allow {}", permission::list(&spec.allow)));
        }
        let mut covered_rows = Vec::new();
        // Hidden groups stay out: their digest would let a student check guesses at the seed.
        for group in groups.iter().filter(|group| !group.hidden) {
            let rows = group.rows_digest();
            if let Some(catalogue) = &catalogue
                && catalogue.coverage.includes(group)
            {
                covered_rows.push(rows.clone());
            }
            let partial = if group.partial { " partial" } else { "" };
            let required = if group.required { " required" } else { "" };
            parts.push(format!(
                "{} {} {rows}{partial}{required}",
                group.name, group.points
            ));
            if group.is_style() {
                parts.extend(spec.style_configs.iter().map(|config| config.text.clone()));
            }
        }
        let catalogue = catalogue
            .filter(|catalogue| catalogue.coverage.combine(&covered_rows) == catalogue.rows_digest);
        Self {
            spec,
            groups,
            catalogue,
            digest: Digest::of(parts),
            starter_passes: OnceLock::new(),
        }
    }

    /// The paths of the files of tests that its visible groups use.
    pub fn test_files(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for group in self.visible_groups() {
            if let GroupKind::Tests(file) = &group.kind
                && !file.only_builds
            {
                paths.push(file.path.clone());
            }
        }
        paths
    }

    /// The groups that students may see.
    pub fn visible_groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| !group.hidden)
    }

    /// How many different inputs the visible cases have.
    pub fn input_count(&self) -> usize {
        let rows = self.visible_groups().flat_map(Group::rows);
        let questions: HashSet<&str> = rows.map(|row| row.question.as_str()).collect();
        let programs = self.visible_groups().filter_map(Group::program);
        questions.len() + programs.map(|program| program.cases.len()).sum::<usize>()
    }

    /// The visible row that has this input, if there is one.
    pub fn row_with(&self, input: &[Value]) -> Option<&Row> {
        let mut rows = self.visible_groups().flat_map(Group::rows);
        rows.find(|row| row.input == input)
    }

    /// The points of all groups together.
    pub fn max_score(&self) -> u32 {
        self.groups.iter().map(|group| group.points).sum()
    }
}
