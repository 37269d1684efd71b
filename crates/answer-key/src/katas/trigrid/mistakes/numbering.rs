//! Strips that are numbered with the wrong arithmetic.

use super::{Function, Mark, falling, is_aligned, marks, rising, row, share, unsigned};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "falling-strips-too-thin",
        hint: "Your falling strips (\\) are one triangle wide, like the diagonals of squares. \
               They should have two in each row.\n\
               es: Tus franjas descendentes (\\) miden un triángulo de ancho, como diagonales de \
               cuadrados. Deben tener dos por fila.",
        function: |grid| share(grid, &[row, rising, |at| at.row - at.column]),
    },
    Mistake {
        id: "rising-strips-too-thin",
        hint: "Your rising strips (/) are one triangle wide, like the diagonals of squares. They \
               should have two in each row.\n\
               es: Tus franjas ascendentes (/) miden un triángulo de ancho, como diagonales de \
               cuadrados. Deben tener dos por fila.",
        function: |grid| share(grid, &[row, |at| at.row + at.column, falling]),
    },
    Mistake {
        id: "halving-rounds-to-zero-shifted",
        hint: "Some falling strips (\\) are wrong. Write your strip number in each triangle of a \
               small grid. Does a triangle share one with the cell at its base? Mind that -1 / 2 \
               is 0.\n\
               es: Fallan algunas franjas descendentes (\\). Anota tu número de franja en cada \
               triángulo: ¿coincide en los que comparten base? Ojo: -1 / 2 da 0.",
        function: |grid| share(grid, &[row, rising, |at| (at.row - at.column + 1) / 2]),
    },
    Mistake {
        id: "upside-down-and-rounded",
        hint: "Your rising strips (/) pair triangles with the wrong neighbour, and one falling \
               strip is too wide. Number a small grid on paper. Mind that -1 / 2 and 1 / 2 are \
               both 0.\n\
               es: Tus franjas ascendentes (/) unen triángulos al vecino equivocado, y una \
               descendente es muy ancha. Numera una malla en papel. Ojo: -1 / 2 y 1 / 2 dan 0.",
        function: |grid| {
            share(
                grid,
                &[
                    row,
                    |at| (at.row + at.column + 1) / 2,
                    |at| (at.row - at.column + 1) / 2,
                ],
            )
        },
    },
    Mistake {
        id: "rising-shifted-and-rounded",
        hint: "Your rising strips (/) pair triangles with the wrong neighbour, and one falling \
               strip is too wide. Number a small grid on paper. Mind that -1 / 2 and 1 / 2 are \
               both 0.\n\
               es: Tus franjas ascendentes (/) unen triángulos al vecino equivocado, y una \
               descendente es muy ancha. Numera una malla en papel. Ojo: -1 / 2 y 1 / 2 dan 0.",
        function: |grid| {
            share(
                grid,
                &[
                    row,
                    |at| (at.row + at.column + 1) / 2,
                    |at| (at.row - at.column) / 2,
                ],
            )
        },
    },
    Mistake {
        id: "absolute-difference-below",
        hint: "You join falling strips (\\) that are mirror images of each other. The sign of a \
               difference is probably being dropped.\n\
               es: Unes franjas descendentes (\\) que son reflejo una de otra. Quizá le quitas \
               el signo a una diferencia.",
        function: |grid| {
            share(
                grid,
                &[row, rising, |at| (at.column - at.row + 1).abs() / 2],
            )
        },
    },
    Mistake {
        id: "saturating-difference-below",
        hint: "You put the whole bottom-left corner into one strip. A difference probably stops \
               at zero, where it needs to go negative.\n\
               es: Metes toda la esquina de abajo a la izquierda en una franja. Quizá una \
               diferencia se frena en cero cuando debería ser negativa.",
        function: |grid| {
            share(
                grid,
                &[row, rising, |at| (at.column - at.row + 1).max(0) / 2],
            )
        },
    },
    Mistake {
        id: "saturating-difference-below-shifted",
        hint: "You put the whole bottom-left corner into one strip. A difference probably stops \
               at zero, where it needs to go negative.\n\
               es: Metes toda la esquina de abajo a la izquierda en una franja. Quizá una \
               diferencia se frena en cero cuando debería ser negativa.",
        function: |grid| share(grid, &[row, rising, |at| (at.column - at.row).max(0) / 2]),
    },
    Mistake {
        id: "unsigned-subtraction-first",
        hint: "Your code can panic when a mark is above the diagonal from the top left. A \
               difference of row and column probably needs to be able to go negative.\n\
               es: Tu código puede entrar en pánico con marcas sobre la diagonal que sale de \
               arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa.",
        function: |grid| all_at_once(grid, |at| unsigned(at.row - at.column) / 2),
    },
    Mistake {
        id: "unsigned-subtraction-below",
        hint: "Your code can panic when a mark is below the diagonal from the top left. A \
               difference of row and column probably needs to be able to go negative.\n\
               es: Tu código puede entrar en pánico con marcas bajo la diagonal que sale de \
               arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa.",
        function: |grid| {
            share(
                grid,
                &[row, rising, |at| unsigned(at.column + 1 - at.row) / 2],
            )
        },
    },
    Mistake {
        id: "unsigned-subtraction-below-first",
        hint: "Your code can panic when a mark is below the diagonal from the top left. A \
               difference of row and column probably needs to be able to go negative.\n\
               es: Tu código puede entrar en pánico con marcas bajo la diagonal que sale de \
               arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa.",
        function: |grid| all_at_once(grid, |at| unsigned(at.column + 1 - at.row) / 2),
    },
    Mistake {
        id: "unsigned-column-minus-row",
        hint: "Your code can panic when a mark is below the diagonal from the top left. A \
               difference of row and column probably needs to be able to go negative.\n\
               es: Tu código puede entrar en pánico con marcas bajo la diagonal que sale de \
               arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa.",
        function: |grid| {
            share(
                grid,
                &[row, rising, |at| (unsigned(at.column - at.row) + 1) / 2],
            )
        },
    },
    Mistake {
        id: "unsigned-column-minus-row-first",
        hint: "Your code can panic when a mark is below the diagonal from the top left. A \
               difference of row and column probably needs to be able to go negative.\n\
               es: Tu código puede entrar en pánico con marcas bajo la diagonal que sale de \
               arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa.",
        function: |grid| all_at_once(grid, |at| (unsigned(at.column - at.row) + 1) / 2),
    },
    Mistake {
        id: "unsigned-column-minus-row-shifted",
        hint: "Your code can panic when a mark is below the diagonal from the top left. A \
               difference of row and column probably needs to be able to go negative.\n\
               es: Tu código puede entrar en pánico con marcas bajo la diagonal que sale de \
               arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa.",
        function: |grid| share(grid, &[row, rising, |at| unsigned(at.column - at.row) / 2]),
    },
    Mistake {
        id: "unsigned-column-minus-row-shifted-first",
        hint: "Your code can panic when a mark is below the diagonal from the top left. A \
               difference of row and column probably needs to be able to go negative.\n\
               es: Tu código puede entrar en pánico con marcas bajo la diagonal que sale de \
               arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa.",
        function: |grid| all_at_once(grid, |at| unsigned(at.column - at.row) / 2),
    },
    Mistake {
        id: "unsigned-column-gap",
        hint: "Your code panics when the lower mark is left of the upper one. A difference of \
               columns probably needs to be able to go negative.\n\
               es: Tu código entra en pánico si la marca de abajo está a la izquierda de la de \
               arriba. Quizá la resta de columnas deba poder ser negativa.",
        function: |grid| {
            let [a, b] = marks(grid);
            unsigned(b.column - a.column);
            is_aligned(grid)
        },
    },
    Mistake {
        id: "unsigned-column-gap-square-diagonals",
        hint: "Your code panics when the lower mark is left of the upper one. A difference of \
               columns probably needs to be able to go negative.\n\
               es: Tu código entra en pánico si la marca de abajo está a la izquierda de la de \
               arriba. Quizá la resta de columnas deba poder ser negativa.",
        function: |grid| {
            let [a, b] = marks(grid);
            a.row == b.row || unsigned(b.column - a.column) == b.row - a.row
        },
    },
];

/// Numbers the falling strips first, so it panics even where another axis would have answered.
fn all_at_once(grid: &str, falling: fn(Mark) -> i32) -> bool {
    let [a, b] = marks(grid).map(falling);
    a == b || share(grid, &[row, rising])
}
