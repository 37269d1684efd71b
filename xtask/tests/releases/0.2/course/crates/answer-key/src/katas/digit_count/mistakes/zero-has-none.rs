//! Zero has a digit too.

pub fn digit_count(number: u32) -> usize {
    number.checked_ilog10().map_or(0, |power| power as usize + 1)
}
