//! Digit count
//!
//! Read the task:     `cargo xtask show digit-count`
//! Check your answer: `cargo xtask grade digit-count`

/// How many digits `number` has.
pub fn digit_count(number: u32) -> usize {
    // Replace this function's body with your solution.
    let _ = number;
    todo!()
}
