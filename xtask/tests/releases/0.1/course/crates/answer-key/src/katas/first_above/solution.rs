//! First above: the reference solution.

/// The position of the first of `numbers` that is greater than `limit`.
pub fn first_above(numbers: &[i32], limit: i32) -> Option<usize> {
    numbers.iter().position(|number| *number > limit)
}
