//! A kata once it is loaded.

use super::{Catalogue, Group, Limits, Spec};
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
        let mut parts = vec![format!(
            "{} {call:?} {total:?} {memory_bytes}",
            spec.signature
        )];
        let mut sweep_is_intact = false;
        // Hidden groups stay out: their digest would let a student check guesses at the seed.
        for group in groups.iter().filter(|group| !group.hidden) {
            let rows = group.rows_digest();
            if let Some(catalogue) = &catalogue {
                sweep_is_intact |= catalogue.sweep == group.name && catalogue.sweep_digest == rows;
            }
            parts.push(format!("{} {} {rows}", group.name, group.points));
        }
        let catalogue = if sweep_is_intact { catalogue } else { None };
        Self {
            spec,
            groups,
            catalogue,
            digest: Digest::of(parts),
        }
    }

    /// The points of all groups together.
    pub fn max_score(&self) -> u32 {
        self.groups.iter().map(|group| group.points).sum()
    }
}
