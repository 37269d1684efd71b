//! The keys that have a module.

use crate::key::Key;

pub fn all() -> Vec<Key> {
    vec![]
}
