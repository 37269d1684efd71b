//! One module for each kata. `cargo xtask new` adds to both lists.

mod bishop_pawn;
mod trigrid;
mod unlock_patterns;

use crate::key::Key;

/// Every kata's key.
pub fn all() -> Vec<Key> {
    vec![
        // `cargo xtask new` adds keys below this line.
        bishop_pawn::key(),
        trigrid::key(),
        unlock_patterns::key(),
    ]
}
