//! Unlock patterns
//!
//! Read the task:     `cargo xtask show unlock-patterns`
//! Check your answer: `cargo xtask grade unlock-patterns`

/// How many unlock patterns of exactly `length` dots start at `first_point`, a
/// letter from `'A'` to `'I'`?
pub fn count_patterns_from(first_point: char, length: usize) -> u64 {
    // Replace this function's body with your solution.
    let _ = (first_point, length);
    todo!()
}
