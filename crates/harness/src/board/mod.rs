//! Boards check, tidy, measure and draw a kata's inputs.
//!
//! They ship to students, so they must hold no part of any solution.

mod chessboard;
mod keypad;
mod triangles;

use std::str::FromStr;

use crate::error::Complaint;
use crate::signature::{Signature, Type};
use crate::value::Value;

/// The kinds of input that can be drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Board {
    /// Two different squares: a bishop's and a pawn's.
    Chessboard,
    /// A starting dot and a pattern's length.
    Keypad,
    /// A grid of `.` with two `#`.
    Triangles,
}

impl FromStr for Board {
    type Err = Complaint;

    fn from_str(name: &str) -> Result<Self, Complaint> {
        match name.to_lowercase().as_str() {
            "chessboard" => Ok(Self::Chessboard),
            "keypad" => Ok(Self::Keypad),
            "triangles" => Ok(Self::Triangles),
            _ => Err(Complaint::new(
                format!("there is no board called `{name}`"),
                crate::text::suggest(name, &["chessboard", "keypad", "triangles"]),
            )),
        }
    }
}

impl Board {
    /// Checks that a function takes the arguments that this board knows.
    pub fn check(self, signature: &Signature) -> Result<(), Complaint> {
        let types: Vec<&Type> = signature.parameters.iter().map(|it| &it.ty).collect();
        let (fits, wanted) = match self {
            Self::Chessboard => (
                matches!(types[..], [a, b] if a.is_text() && b.is_text()),
                "two &str",
            ),
            Self::Keypad => (
                matches!(types[..], [Type::Char, Type::Integer(_)]),
                "a char and an integer",
            ),
            Self::Triangles => (matches!(types[..], [grid] if grid.is_text()), "one &str"),
        };
        let what = format!("this board is for functions that take {wanted}");
        fits.then_some(())
            .ok_or_else(|| Complaint::new(what, "remove `board`, or fix `signature`"))
    }

    /// Refuses an impossible input, and rewrites a possible one as the function gets it.
    pub fn normalise(self, input: &mut [Value]) -> Result<(), Complaint> {
        match (self, input) {
            (Self::Chessboard, [Value::Text(bishop), Value::Text(pawn)]) => {
                chessboard::normalise(bishop, pawn)
            }
            (Self::Keypad, [Value::Char(start), _]) => keypad::normalise(start),
            (Self::Triangles, [Value::Text(grid)]) => triangles::normalise(grid),
            _ => Ok(()),
        }
    }

    /// How hard a normalised input is to think about. The smallest failing one is shown.
    pub fn size(self, input: &[Value]) -> u128 {
        match (self, input) {
            (Self::Chessboard, [Value::Text(bishop), Value::Text(pawn)]) => {
                chessboard::distance(bishop, pawn).into()
            }
            (Self::Keypad, [_, Value::Natural(length)]) => *length,
            (Self::Triangles, [Value::Text(grid)]) => grid.replace('\n', "").len() as u128,
            _ => 0,
        }
    }

    /// A normalised input as lines of plain ASCII.
    pub fn draw(self, input: &[Value]) -> Vec<String> {
        match (self, input) {
            (Self::Chessboard, [Value::Text(bishop), Value::Text(pawn)]) => {
                chessboard::draw(bishop, pawn)
            }
            (Self::Keypad, [Value::Char(start), _]) => keypad::draw(*start),
            (Self::Triangles, [Value::Text(grid)]) => triangles::draw(grid),
            _ => Vec::new(),
        }
    }
}
