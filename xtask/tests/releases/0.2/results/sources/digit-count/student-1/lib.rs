pub fn digit_count(number: u32) -> usize {
    digits::of(number).len()
}
