//! Wrong solutions to `unlock-patterns`, each with the hint that its author needs.

use super::Function;
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "any-dot-may-follow",
        hint: "You let any unused dot come next. Draw the line from A to C: what lies on it?",
        function: |first, length| count(first, length, |line| line.is_new()),
    },
    Mistake {
        id: "never-passes-over",
        hint: "A dot in the way does not block for ever. What changes once that dot is part of \
               the pattern?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.middle().is_none()
            })
        },
    },
    Mistake {
        id: "blocker-inverted",
        hint: "Your lines pass over unused dots and stop at used ones. Read the rule about \
               passing over a dot again.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.middle().is_none_or(|dot| !line.is_used(dot))
            })
        },
    },
    Mistake {
        id: "no-knight-moves",
        hint: "A line need not be level, upright or at 45 degrees. Is there any dot on the line \
               from A to F?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() && line.rows() * line.columns() != 2
            })
        },
    },
    Mistake {
        id: "only-touching-dots",
        hint: "You only join dots that touch. A line may be longer than that, as long as no \
               unused dot lies on it.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.rows() <= 1 && line.columns() <= 1
            })
        },
    },
    Mistake {
        id: "only-the-centre-blocks",
        hint: "E is not the only dot that can be in the way. Look along the edges of the \
               keypad.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() || (line.is_new() && line.middle() != Some(CENTRE))
            })
        },
    },
    Mistake {
        id: "centre-never-blocks",
        hint: "The dots on the edges block lines as they should, but E never does. Which lines \
               go through it?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() || (line.is_new() && line.middle() == Some(CENTRE))
            })
        },
    },
    Mistake {
        id: "long-diagonals-open",
        hint: "Level and upright lines are blocked as they should be. What lies between two \
               opposite corners?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() || (line.is_new() && line.rows() * line.columns() == 4)
            })
        },
    },
    Mistake {
        id: "blocker-is-the-average",
        hint: "The average of two dots' numbers is not always a dot between them. Try it for C \
               and E, and look at the keypad.",
        function: |first, length| {
            count(first, length, |line| {
                let sum = line.from + line.to;
                line.is_new() && (sum % 2 == 1 || line.is_used(sum / 2))
            })
        },
    },
    Mistake {
        id: "dots-repeat",
        hint: "Your patterns come back to dots that they have already used. Each dot may appear \
               only once.",
        function: |first, length| {
            count(first, length, |line| {
                line.from != line.to && line.is_clear()
            })
        },
    },
    Mistake {
        id: "length-counts-lines",
        hint: "The length counts dots, not the lines between them. The first dot alone is \
               already a pattern.",
        function: |first, length| {
            if length == 0 {
                0
            } else {
                right(first, length + 1)
            }
        },
    },
    Mistake {
        id: "length-counts-lines-from-zero",
        hint: "The length counts dots, not the lines between them, so the first dot counts too.",
        function: |first, length| right(first, length + 1),
    },
    Mistake {
        id: "shorter-patterns-counted",
        hint: "You also count the shorter patterns on the way. Only those of exactly the given \
               length are wanted.",
        function: |first, length| match length {
            1..=9 => (1..=length).map(|dots| right(first, dots)).sum(),
            _ => 0,
        },
    },
    Mistake {
        id: "shorter-patterns-counted-past-nine",
        hint: "You also count the shorter patterns on the way. Only those of exactly the given \
               length are wanted.",
        function: |first, length| (1..=length.min(9)).map(|dots| right(first, dots)).sum(),
    },
    Mistake {
        id: "length-nine-rejected",
        hint: "A pattern may use every dot. Check the edge of the range of lengths that you \
               accept.",
        function: |first, length| if length >= 9 { 0 } else { right(first, length) },
    },
    Mistake {
        id: "length-zero-gives-one",
        hint: "Everything is right but the shortest length. Can a pattern with no dots start at \
               a dot?",
        function: |first, length| right(first, length.max(1)),
    },
    Mistake {
        id: "length-zero-overflows",
        hint: "Everything is right but the shortest length. What does your subtraction do to a \
               length of 0?",
        function: |first, length| right(first, length - 1 + 1),
    },
    Mistake {
        id: "short-patterns-rejected",
        hint: "A real phone wants at least four dots, but this kata counts shorter patterns \
               too.",
        function: |first, length| if length < 4 { 0 } else { right(first, length) },
    },
];

const CENTRE: usize = 4;

/// A line that might extend a pattern. Dots are numbered 0 to 8; `used` has a bit for each.
struct Line {
    from: usize,
    to: usize,
    used: usize,
}

impl Line {
    fn rows(&self) -> usize {
        (self.from / 3).abs_diff(self.to / 3)
    }

    fn columns(&self) -> usize {
        (self.from % 3).abs_diff(self.to % 3)
    }

    fn middle(&self) -> Option<usize> {
        (self.rows() != 1 && self.columns() != 1).then_some((self.from + self.to) / 2)
    }

    fn is_used(&self, dot: usize) -> bool {
        self.used & (1 << dot) != 0
    }

    fn is_new(&self) -> bool {
        !self.is_used(self.to)
    }

    fn is_clear(&self) -> bool {
        self.middle().is_none_or(|dot| self.is_used(dot))
    }

    fn is_legal(&self) -> bool {
        self.is_new() && self.is_clear()
    }
}

fn right(first: char, length: usize) -> u64 {
    count(first, length, Line::is_legal)
}

/// Counts patterns under any rule. Patterns with the same dots and the same end are counted
/// together, which keeps even the loosest rule quick.
fn count(first: char, length: usize, allows: fn(&Line) -> bool) -> u64 {
    if !(1..=9).contains(&length) {
        return 0;
    }
    let first = first as usize - 'A' as usize;
    let mut ways: Vec<[u64; 9]> = vec![[0; 9]; 1 << 9];
    ways[1 << first][first] = 1;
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
