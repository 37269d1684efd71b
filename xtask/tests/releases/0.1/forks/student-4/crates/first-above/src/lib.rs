pub fn first_above(numbers: &[i32], limit: i32) -> Option<usize> {
    numbers.len() > limit
}
