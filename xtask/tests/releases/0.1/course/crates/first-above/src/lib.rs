//! First above
//!
//! Read the task:     `cargo xtask show first-above`
//! Check your answer: `cargo xtask grade first-above`

/// The position of the first of `numbers` that is greater than `limit`.
pub fn first_above(numbers: &[i32], limit: i32) -> Option<usize> {
    // Replace this function's body with your solution.
    let _ = (numbers, limit);
    todo!()
}
