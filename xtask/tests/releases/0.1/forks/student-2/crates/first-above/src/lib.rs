pub fn first_above(numbers: &[i32], limit: i32) -> Option<usize> {
    (0..numbers.len()).find(|&index| numbers[index] >= limit)
}
