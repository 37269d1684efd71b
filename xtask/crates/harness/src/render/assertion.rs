//! Takes the two sides out of the message of a failed `assert_eq!` or `assert_ne!`.

use crate::model::outcome::Panic;

/// How many characters are shown before the first difference.
const BEFORE: usize = 12;
/// How many are shown in all.
const SHOWN: usize = 44;

/// Both sides of a comparison, as `{:?}` wrote them.
#[derive(Debug, PartialEq)]
pub struct Sides<'a> {
    /// The message's first part, with the test's own words if it has any.
    pub heading: &'a str,
    /// The first argument.
    pub left: &'a str,
    /// The second.
    pub right: &'a str,
    /// Whether the end of the second is missing.
    is_cut: bool,
}

/// Where two sides first differ.
#[derive(Debug, PartialEq)]
pub struct FirstDifference {
    /// The character, counted from 0.
    pub index: usize,
    /// The left side around it.
    pub left: String,
    /// The right side around it.
    pub right: String,
    /// The column of the difference in those two.
    pub column: usize,
}

impl<'a> Sides<'a> {
    /// The sides in a panic's message, if it has two.
    pub fn read(panic: &'a Panic) -> Option<Self> {
        let (heading, rest) = panic.message.split_once("\n  left: ")?;
        let (left, right) = rest.split_once("\n right: ")?;
        Some(Self {
            heading,
            left,
            right,
            is_cut: panic.is_cut(),
        })
    }

    /// `None` if they are written alike, as after `assert_ne!`, or if we do not have all of both.
    pub fn first_difference(&self) -> Option<FirstDifference> {
        if self.left == self.right || self.is_cut {
            return None;
        }
        let pairs = self.left.chars().zip(self.right.chars());
        let index = pairs.take_while(|(left, right)| left == right).count();
        let start = index.saturating_sub(BEFORE);
        let dots = if start > 0 { "..." } else { "" };
        let around = |side: &str| {
            let piece: String = side.chars().skip(start).take(SHOWN).collect();
            format!("{dots}{}", piece.replace('\n', " "))
        };
        Some(FirstDifference {
            index,
            left: around(self.left),
            right: around(self.right),
            column: dots.len() + index - start,
        })
    }
}
