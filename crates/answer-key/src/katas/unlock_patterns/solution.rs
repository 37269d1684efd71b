//! Unlock patterns: the reference solution.
//!
//! Dots are numbered 0 to 8 in reading order, so dot `n` is in row `n / 3` and column `n % 3`.

const DOTS: usize = 9;

/// How many patterns of exactly `length` dots start at `first_point`?
pub fn count_patterns_from(first_point: char, length: usize) -> u64 {
    if !(1..=DOTS).contains(&length) {
        return 0;
    }
    let first = first_point as usize - 'A' as usize;
    count_endings(first, length - 1, &mut [false; DOTS])
}

/// The ways to finish a pattern that has just reached `dot` and needs `missing` more dots.
///
/// This is backtracking: use the dot, try every way on, then give the dot back, so that the
/// caller finds `used` as it left it.
fn count_endings(dot: usize, missing: usize, used: &mut [bool; DOTS]) -> u64 {
    if missing == 0 {
        return 1;
    }
    used[dot] = true;
    let mut count = 0;
    for next in 0..DOTS {
        if !used[next] && dot_between(dot, next).is_none_or(|between| used[between]) {
            count += count_endings(next, missing - 1, used);
        }
    }
    used[dot] = false;
    count
}

/// The dot that the line from `a` to `b` passes over. There is one when the line's midpoint
/// falls on a whole row and a whole column.
fn dot_between(a: usize, b: usize) -> Option<usize> {
    let whole_row = (a / 3 + b / 3).is_multiple_of(2);
    let whole_column = (a % 3 + b % 3).is_multiple_of(2);
    (whole_row && whole_column).then_some((a + b) / 2)
}
