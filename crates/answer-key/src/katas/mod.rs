//! The keys that have a module. `cargo xtask generate` adds a new `mod.rs` to both lists.

mod bishop_pawn;
mod trigrid;
mod unlock_patterns;

use crate::key::Key;

/// Every key that has a module.
pub fn all() -> Vec<Key> {
    vec![
        // `cargo xtask generate` adds keys below this line.
        bishop_pawn::key(),
        trigrid::key(),
        unlock_patterns::key(),
    ]
}
