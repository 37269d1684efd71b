//! One module for each kata. `cargo xtask new` adds to both lists.

mod first_above;

use crate::key::Key;

/// Every kata's key.
pub fn all() -> Vec<Key> {
    vec![
        // `cargo xtask new` adds keys below this line.
        first_above::key(),
    ]
}
