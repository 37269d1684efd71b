//! Counts patterns under the rule that a mistake gives.

pub const CENTRE: usize = 4;

/// A line that might extend a pattern. Dots are numbered 0 to 8; `used` has a bit for each.
pub struct Line {
    pub from: usize,
    pub to: usize,
    pub used: usize,
}

impl Line {
    pub fn rows(&self) -> usize {
        (self.from / 3).abs_diff(self.to / 3)
    }

    pub fn columns(&self) -> usize {
        (self.from % 3).abs_diff(self.to % 3)
    }

    pub fn middle(&self) -> Option<usize> {
        (self.rows() != 1 && self.columns() != 1).then_some((self.from + self.to) / 2)
    }

    /// The dot at the middle row and column, each rounded down.
    pub fn rounded_middle(&self) -> usize {
        let row = (self.from / 3 + self.to / 3) / 2;
        let column = (self.from % 3 + self.to % 3) / 2;
        3 * row + column
    }

    pub fn is_used(&self, dot: usize) -> bool {
        self.used & (1 << dot) != 0
    }

    pub fn is_new(&self) -> bool {
        !self.is_used(self.to)
    }

    pub fn is_clear(&self) -> bool {
        self.middle().is_none_or(|dot| self.is_used(dot))
    }

    pub fn is_legal(&self) -> bool {
        self.is_new() && self.is_clear()
    }
}

pub fn right(first: char, length: usize) -> u64 {
    count(first, length, Line::is_legal)
}

pub fn dot(letter: char) -> usize {
    letter as usize - 'A' as usize
}

/// Counts the patterns of 1 to 9 dots under any rule.
pub fn count(first: char, length: usize, allows: impl Fn(&Line) -> bool) -> u64 {
    if !(1..=9).contains(&length) {
        return 0;
    }
    count_from(dot(first), 1 << dot(first), length, allows)
}

/// Starts at `first` with the `marked` dots used. Patterns with the same dots and the same end are
/// counted together, which keeps even the loosest rule quick.
pub fn count_from(
    first: usize,
    marked: usize,
    length: usize,
    allows: impl Fn(&Line) -> bool,
) -> u64 {
    let mut ways: Vec<[u64; 9]> = vec![[0; 9]; 1 << 9];
    ways[marked][first] = 1;
    for _ in 1..length {
        let mut longer: Vec<[u64; 9]> = vec![[0; 9]; 1 << 9];
        for (used, ends) in ways.iter().enumerate().filter(|(_, ends)| **ends != [0; 9]) {
            for from in (0..9).filter(|&from| ends[from] > 0) {
                for to in (0..9).filter(|&to| allows(&Line { from, to, used })) {
                    longer[used | (1 << to)][to] += ends[from];
                }
            }
        }
        ways = longer;
    }
    ways.as_flattened().iter().sum()
}
