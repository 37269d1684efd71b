//! Boards check, tidy, measure and draw a kata's inputs.
//!
//! They ship to students, so they must hold no part of any solution.

mod chessboard;
mod keypad;
mod triangle_features;
mod triangles;

use std::str::FromStr;

use super::features::Table;
use crate::model::language::Language;
use crate::model::signature::Signature;
use crate::model::types::Type;
use crate::model::value::Value;
use crate::support::error::Problem;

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
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        match name.to_lowercase().as_str() {
            "chessboard" => Ok(Self::Chessboard),
            "keypad" => Ok(Self::Keypad),
            "triangles" => Ok(Self::Triangles),
            _ => Err(Problem::new(
                format!("there is no board called `{name}`"),
                crate::support::text::suggest(name, &["chessboard", "keypad", "triangles"]),
            )),
        }
    }
}

impl Board {
    /// Checks that a function takes the arguments that this board knows.
    pub fn check(self, signature: &Signature) -> Result<(), Problem> {
        let types: Vec<&Type> = signature
            .parameters
            .iter()
            .map(|parameter| &parameter.ty)
            .collect();
        let fits = match self {
            Self::Chessboard => {
                matches!(types[..], [bishop, pawn] if bishop.is_text() && pawn.is_text())
            }
            Self::Keypad => matches!(types[..], [Type::Char, Type::Integer(_)]),
            Self::Triangles => matches!(types[..], [grid] if grid.is_text()),
        };
        if fits {
            return Ok(());
        }
        let wanted = match self {
            Self::Chessboard => "two &str",
            Self::Keypad => "a char and an integer",
            Self::Triangles => "one &str",
        };
        let what = format!("this board is for functions that take {wanted}");
        Err(Problem::new(what, "remove `board`, or fix `signature`"))
    }

    /// Whether its text may be written as a list of lines, or with `\n` typed between them.
    pub fn takes_lines(self) -> bool {
        match self {
            Self::Triangles => true,
            Self::Chessboard | Self::Keypad => false,
        }
    }

    /// Refuses an impossible input, and rewrites a possible one as the function gets it.
    pub fn normalise(self, input: &mut [Value]) -> Result<(), Problem> {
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

    /// What can be said of a normalised input.
    pub fn features(self) -> &'static Table {
        match self {
            Self::Chessboard => &chessboard::FEATURES,
            Self::Keypad => &keypad::FEATURES,
            Self::Triangles => &triangle_features::FEATURES,
        }
    }

    /// A normalised input as lines of text.
    pub fn draw(self, input: &[Value], language: Language) -> Vec<String> {
        match (self, input) {
            (Self::Chessboard, [Value::Text(bishop), Value::Text(pawn)]) => {
                chessboard::draw(bishop, pawn, language)
            }
            (Self::Keypad, [Value::Char(start), _]) => keypad::draw(*start),
            (Self::Triangles, [Value::Text(grid)]) => triangles::draw(grid, language),
            _ => Vec::new(),
        }
    }
}
