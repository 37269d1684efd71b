//! Bishop and pawn
//!
//! Read the task:     `cargo xtask show bishop-pawn`
//! Check your answer: `cargo xtask grade bishop-pawn`

/// Can a bishop on the square `bishop` take a pawn on the square `pawn` in one
/// move? The squares are different, and run from `"A1"` to `"H8"`.
pub fn can_capture(bishop: &str, pawn: &str) -> bool {
    // Replace this function's body with your solution.
    let _ = (bishop, pawn);
    todo!()
}
