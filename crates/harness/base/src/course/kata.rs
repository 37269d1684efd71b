//! A kata once it is loaded.

use super::{Catalogue, Group, GroupKind, Limits, Spec};
use crate::support::digest::Digest;

/// Everything needed to grade one kata.
#[derive(Debug, Clone, PartialEq)]
pub struct Kata {
    /// What the kata is.
    pub spec: Spec,
    /// Its cases: the visible groups, then any hidden ones.
    pub groups: Vec<Group>,
    /// Its known mistakes, unless the sweep was edited after they were catalogued.
    pub catalogue: Option<Catalogue>,
    /// The digest of all that decides a visible score, however the files are laid out.
    pub digest: Digest,
}

impl Kata {
    pub(super) fn new(spec: Spec, groups: Vec<Group>, catalogue: Option<Catalogue>) -> Self {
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
        let mut sweep_is_intact = false;
        // Hidden groups stay out: their digest would let a student check guesses at the seed.
        for group in groups.iter().filter(|group| !group.hidden) {
            let rows = group.rows_digest();
            if let Some(catalogue) = &catalogue {
                sweep_is_intact |= catalogue.sweep == group.name && catalogue.sweep_digest == rows;
            }
            let partial = if group.partial { " partial" } else { "" };
            parts.push(format!("{} {} {rows}{partial}", group.name, group.points));
        }
        let catalogue = if sweep_is_intact { catalogue } else { None };
        Self {
            spec,
            groups,
            catalogue,
            digest: Digest::of(parts),
        }
    }

    /// The paths of the files of tests that its visible groups use.
    pub fn test_files(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for group in self.groups.iter().filter(|group| !group.hidden) {
            if let GroupKind::Tests(file) = &group.kind
                && !file.only_builds
            {
                paths.push(file.path.clone());
            }
        }
        paths
    }

    /// The points of all groups together.
    pub fn max_score(&self) -> u32 {
        self.groups.iter().map(|group| group.points).sum()
    }
}
