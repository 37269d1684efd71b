//! Wrong solutions to `trigrid`, each with the hint that its author needs.

use super::solution::is_aligned;
use super::{Function, Mark, falling, marks, rising};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "column-as-axis",
        hint: "A column is not a strip: every other pair of triangles in it touches only at a \
               corner. The grid has three axes, and none is vertical.",
        function: |grid| is_aligned(grid) || share(grid, &[column]),
    },
    Mistake {
        id: "vertical-neighbours",
        hint: "Not every cell shares a side with the one below it. Look at which way the upper \
               triangle points.",
        function: |grid| {
            let [a, b] = marks(grid);
            is_aligned(grid) || (a.column == b.column && b.row - a.row == 1)
        },
    },
    Mistake {
        id: "rows-and-columns",
        hint: "You treat the cells as squares. Triangles line up in rows and in two slanting \
               directions, but not in columns.",
        function: |grid| share(grid, &[row, column]),
    },
    Mistake {
        id: "only-rows",
        hint: "A row is one of three kinds of strip. The other two slant, and look like \
               staircases in the text.",
        function: |grid| share(grid, &[row]),
    },
    Mistake {
        id: "no-horizontal-axis",
        hint: "Both slanting directions work. The third kind of strip is the simplest of all.",
        function: |grid| share(grid, &[rising, falling]),
    },
    Mistake {
        id: "no-falling-axis",
        hint: "Strips slant both ways. You find those that rise to the right (/), but not those \
               that fall (\\).",
        function: |grid| share(grid, &[row, rising]),
    },
    Mistake {
        id: "no-rising-axis",
        hint: "Strips slant both ways. You find those that fall to the right (\\), but not \
               those that rise (/).",
        function: |grid| share(grid, &[row, falling]),
    },
    Mistake {
        id: "square-diagonals",
        hint: "Those are the diagonals of a grid of squares. A slanting strip is a staircase, \
               with two triangles in each row.",
        function: |grid| {
            share(
                grid,
                &[row, |at| at.row + at.column, |at| at.row - at.column],
            )
        },
    },
    Mistake {
        id: "give-or-take-one",
        hint: "A strip is two cells wide, but you allow a step to either side. Which side is \
               right depends on the way the triangle points.",
        function: |grid| {
            let [a, b] = marks(grid);
            let (down, across) = (b.row - a.row, (b.column - a.column).abs());
            down == 0 || (down - across).abs() <= 1
        },
    },
    Mistake {
        id: "top-left-points-down",
        hint: "Your strips are those of the upside-down grid. The top-left triangle points up.",
        function: |grid| {
            let shifted: Vec<String> = grid.lines().map(|row| format!(".{row}")).collect();
            is_aligned(&shifted.join("\n"))
        },
    },
    Mistake {
        id: "halving-rounds-to-zero",
        hint: "Some falling strips (\\) are wrong. Write your strip number in each triangle of a \
               small grid, on both sides of the top-left strip. Mind that -1 / 2 and 1 / 2 are both 0.",
        function: |grid| share(grid, &[row, rising, |at| (at.row - at.column) / 2]),
    },
    Mistake {
        id: "halving-rounds-to-zero-below",
        hint: "Rust's `/` rounds towards zero, so -1 / 2 and 1 / 2 are both 0. Check what that \
               does to your strips towards the bottom left.",
        function: |grid| share(grid, &[row, rising, |at| (at.column - at.row + 1) / 2]),
    },
    Mistake {
        id: "falling-strips-shifted",
        hint: "Your falling strips (\\) pair each triangle with the wrong neighbour. Should the \
               top-left triangle share a strip number with the cell below it, or the one beside it?",
        function: |grid| {
            share(
                grid,
                &[row, rising, |at| (at.column - at.row).div_euclid(2)],
            )
        },
    },
    Mistake {
        id: "rising-strips-shifted",
        hint: "Your rising strips (/) pair each triangle with the wrong neighbour. Which cell shares \
               the base of an upward triangle?",
        function: |grid| share(grid, &[row, |at| (at.row + at.column + 1) / 2, falling]),
    },
    Mistake {
        id: "absolute-difference",
        hint: "Dropping the sign of a difference gives a strip and its mirror image the same \
               number.",
        function: |grid| share(grid, &[row, rising, |at| (at.row - at.column).abs() / 2]),
    },
    Mistake {
        id: "saturating-difference",
        hint: "Stopping a difference at zero puts a whole corner of the grid into one strip. \
               That difference needs to be able to go negative.",
        function: |grid| share(grid, &[row, rising, |at| (at.row - at.column).max(0) / 2]),
    },
    Mistake {
        id: "unsigned-subtraction",
        hint: "A mark's column can be larger than its row, so that difference needs to be able \
               to go negative.",
        function: |grid| {
            share(
                grid,
                &[row, rising, |at| {
                    ((at.row as usize - at.column as usize) / 2) as i32
                }],
            )
        },
    },
    Mistake {
        id: "rows-and-columns-swapped",
        hint: "Your answers are right for the grid flipped over its diagonal. Check which \
               number is the row and which is the column.",
        function: |grid| {
            share(
                grid,
                &[column, rising, |at| (at.column - at.row).div_euclid(2)],
            )
        },
    },
    Mistake {
        id: "one-mark-per-line",
        hint: "Both marks can be on the same line, and you only look for one on each.",
        function: |grid| {
            let found: Vec<usize> = grid.lines().filter_map(|line| line.find('#')).collect();
            let _second = found[1];
            is_aligned(grid)
        },
    },
    Mistake {
        id: "one-mark-per-line-false",
        hint: "You answer false whenever both marks are on the same line. Do you find both of \
               them there?",
        function: |grid| {
            grid.lines().filter(|line| line.contains('#')).count() == 2 && is_aligned(grid)
        },
    },
];

/// Whether one of these ways of numbering strips gives both marks the same number.
fn share(grid: &str, axes: &[fn(Mark) -> i32]) -> bool {
    let [a, b] = marks(grid);
    axes.iter().any(|axis| axis(a) == axis(b))
}

fn row(at: Mark) -> i32 {
    at.row
}

fn column(at: Mark) -> i32 {
    at.column
}
