//! Takes the two sides out of the message of a failed `assert_eq!` or `assert_ne!`.

use crate::model::outcome::Panic;
use crate::model::tokens::{self, TokenKind};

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

    /// Both sides with a line for each of their own lines or items, if that shows more than putting
    /// them in `width` columns does.
    pub fn as_lines(&self, width: usize) -> Option<[String; 2]> {
        let sides = [self.left, self.right];
        let is_large = sides.iter().any(|side| {
            side.chars().count() > width || side.contains("\\n") || side.contains('\n')
        });
        let broken = sides.map(break_up);
        let has_lines = broken.iter().any(|side| side.contains('\n'));
        (is_large && has_lines && self.left != self.right && !self.is_cut).then_some(broken)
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

/// Breaks what `{:?}` wrote at each newline in a text, and after each comma between items. A short
/// list or struct stays on one line.
fn break_up(value: &str) -> String {
    const SHORT: usize = 32;
    let (mut broken, mut kept_until) = (String::new(), 0);
    let all = tokens::all(value);
    for (index, token) in all.iter().enumerate() {
        match token.text {
            _ if token.kind == TokenKind::Literal => {
                let pieces = token
                    .text
                    .split("\\\\")
                    .map(|piece| piece.replace("\\n", "\n"));
                broken += &Vec::from_iter(pieces).join("\\\\");
                continue;
            }
            "(" | "[" | "{" if index >= kept_until => {
                let near = &all[index..all.len().min(index + SHORT + 1)];
                let inside = &near[..tokens::bracketed(near)];
                if inside.iter().map(|token| token.text.len()).sum::<usize>() <= SHORT {
                    kept_until = index + inside.len();
                }
            }
            " " if index >= kept_until && broken.ends_with(',') => {
                broken.push('\n');
                continue;
            }
            _ => {}
        }
        broken += token.text;
    }
    broken
}

#[test]
fn a_large_value_is_broken_at_its_lines_and_items() {
    assert_eq!(break_up(r#"Some("a, b\nc\\n")"#), "Some(\"a, b\nc\\\\n\")");
    let rows = "[[1, 2, 3], [4, 5, 6], [7, 8, 9], [0, 0, 0]]";
    assert_eq!(break_up(rows), rows.replace("], ", "],\n"));
}
