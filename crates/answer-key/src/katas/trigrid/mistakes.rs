//! Wrong solutions to `trigrid`, each with the hint that its author needs.

mod numbering;
mod reading;
mod shapes;

use super::solution::is_aligned;
use super::{Function, Mark, falling, marks, rising};
use crate::key::Mistake;

pub fn all() -> Vec<Mistake<Function>> {
    [
        STRIPS,
        shapes::MISTAKES,
        numbering::MISTAKES,
        reading::MISTAKES,
    ]
    .concat()
}

/// The commonest wrong ideas of what a strip is.
const STRIPS: &[Mistake<Function>] = &[
    Mistake {
        id: "column-as-axis",
        hint: "A column is not a strip: every other pair of triangles in it touches only at a \
               corner. The grid has three axes, and none is vertical.\n\
               es: Una columna no es una franja: uno de cada dos pares de triángulos solo se \
               toca en un vértice. Hay tres ejes, y ninguno es vertical.",
        function: |grid| is_aligned(grid) || share(grid, &[column]),
    },
    Mistake {
        id: "vertical-neighbours",
        hint: "Not every cell shares a side with the one below it. Look at which way the upper \
               triangle points.\n\
               es: No toda celda comparte un lado con la de debajo. Mira hacia dónde apunta el \
               triángulo de arriba.",
        function: |grid| {
            let [a, b] = marks(grid);
            is_aligned(grid) || (a.column == b.column && b.row - a.row == 1)
        },
    },
    Mistake {
        id: "rows-and-columns",
        hint: "You treat the cells as squares. Triangles line up in rows and in two slanting \
               directions, but not in columns.\n\
               es: Tratas las celdas como cuadrados. Los triángulos se alinean en filas y en dos \
               direcciones inclinadas, no en columnas.",
        function: |grid| share(grid, &[row, column]),
    },
    Mistake {
        id: "only-rows",
        hint: "A row is one of three kinds of strip. The other two slant, and look like \
               staircases in the text.\n\
               es: La fila es uno de los tres tipos de franja. Las otras dos se inclinan, y en \
               el texto parecen escaleras.",
        function: |grid| share(grid, &[row]),
    },
    Mistake {
        id: "no-horizontal-axis",
        hint: "Both slanting directions work. The third kind of strip is the simplest of all.\n\
               es: Las dos direcciones inclinadas funcionan. El tercer tipo de franja es el más \
               sencillo.",
        function: |grid| share(grid, &[rising, falling]),
    },
    Mistake {
        id: "no-falling-axis",
        hint: "Strips slant both ways. You find those that rise to the right (/), but not those \
               that fall (\\).\n\
               es: Las franjas se inclinan a ambos lados. Encuentras las que suben hacia la \
               derecha (/), pero no las que bajan (\\).",
        function: |grid| share(grid, &[row, rising]),
    },
    Mistake {
        id: "no-rising-axis",
        hint: "Strips slant both ways. You find those that fall to the right (\\), but not those \
               that rise (/).\n\
               es: Las franjas se inclinan a ambos lados. Encuentras las que bajan hacia la \
               derecha (\\), pero no las que suben (/).",
        function: |grid| share(grid, &[row, falling]),
    },
    Mistake {
        id: "square-diagonals",
        hint: "Those are the diagonals of a grid of squares. A slanting strip is a staircase, \
               with two triangles in each row.\n\
               es: Esas son las diagonales de una malla de cuadrados. Una franja inclinada es \
               una escalera, con dos triángulos por fila.",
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
               right depends on the way the triangle points.\n\
               es: Una franja mide dos celdas de ancho, pero admites un paso a cada lado. El \
               lado correcto depende de hacia dónde apunta el triángulo.",
        function: |grid| {
            let [a, b] = marks(grid);
            let (down, across) = (b.row - a.row, (b.column - a.column).abs());
            down == 0 || (down - across).abs() <= 1
        },
    },
    Mistake {
        id: "top-left-points-down",
        hint: "Your strips are those of the upside-down grid. The top-left triangle points up.\n\
               es: Tus franjas son las de la malla invertida. El triángulo de arriba a la \
               izquierda apunta hacia arriba.",
        function: |grid| {
            let shifted: Vec<String> = grid.lines().map(|row| format!(".{row}")).collect();
            is_aligned(&shifted.join("\n"))
        },
    },
    Mistake {
        id: "halving-rounds-to-zero",
        hint: "Some falling strips (\\) are wrong. Write your strip number in each triangle of a \
               small grid, on both sides of the top-left strip. Mind that -1 / 2 and 1 / 2 are \
               both 0.\n\
               es: Fallan algunas franjas descendentes (\\). Anota tu número de franja en cada \
               triángulo, a ambos lados de la que sale de la esquina. Ojo: -1 / 2 y 1 / 2 dan 0.",
        function: |grid| share(grid, &[row, rising, |at| (at.row - at.column) / 2]),
    },
    Mistake {
        id: "halving-rounds-to-zero-below",
        hint: "Rust's `/` rounds towards zero, so -1 / 2 and 1 / 2 are both 0. Check what that \
               does to your strips towards the bottom left.\n\
               es: En Rust, `/` redondea hacia cero: -1 / 2 y 1 / 2 dan 0. Mira cómo afecta eso \
               a tus franjas de abajo a la izquierda.",
        function: |grid| share(grid, &[row, rising, |at| (at.column - at.row + 1) / 2]),
    },
    Mistake {
        id: "falling-strips-shifted",
        hint: "Your falling strips (\\) pair each triangle with the wrong neighbour. Should the \
               top-left triangle share a strip number with the cell below it, or the one beside \
               it?\n\
               es: Tus franjas descendentes (\\) unen cada triángulo al vecino equivocado. ¿El \
               de arriba a la izquierda comparte número de franja con la celda de debajo o con \
               la de al lado?",
        function: |grid| {
            share(
                grid,
                &[row, rising, |at| (at.column - at.row).div_euclid(2)],
            )
        },
    },
    Mistake {
        id: "rising-strips-shifted",
        hint: "Your rising strips (/) pair each triangle with the wrong neighbour. Which cell \
               shares the base of an upward triangle?\n\
               es: Tus franjas ascendentes (/) unen cada triángulo al vecino equivocado. ¿Qué \
               celda comparte la base de uno que apunta hacia arriba?",
        function: |grid| share(grid, &[row, |at| (at.row + at.column + 1) / 2, falling]),
    },
    Mistake {
        id: "absolute-difference",
        hint: "Dropping the sign of a difference gives a strip and its mirror image the same \
               number.\n\
               es: Quitar el signo a una diferencia da el mismo número a una franja y a su \
               reflejo.",
        function: |grid| share(grid, &[row, rising, |at| (at.row - at.column).abs() / 2]),
    },
    Mistake {
        id: "saturating-difference",
        hint: "Stopping a difference at zero puts a whole corner of the grid into one strip. \
               That difference needs to be able to go negative.\n\
               es: Frenar una diferencia en cero mete toda una esquina de la malla en una \
               franja. Esa diferencia debe poder ser negativa.",
        function: |grid| share(grid, &[row, rising, |at| (at.row - at.column).max(0) / 2]),
    },
    Mistake {
        id: "unsigned-subtraction",
        hint: "A mark's column can be larger than its row, so that difference needs to be able \
               to go negative.\n\
               es: La columna de una marca puede ser mayor que su fila, así que esa diferencia \
               debe poder ser negativa.",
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
        hint: "Your answers are right for the grid flipped over its diagonal. Check which number \
               is the row and which is the column.\n\
               es: Tus respuestas valen para la malla reflejada en su diagonal. Revisa qué \
               número es la fila y cuál la columna.",
        function: |grid| {
            share(
                grid,
                &[column, rising, |at| (at.column - at.row).div_euclid(2)],
            )
        },
    },
    Mistake {
        id: "one-mark-per-line",
        hint: "Both marks can be on the same line, and you only look for one on each.\n\
               es: Las dos marcas pueden estar en la misma línea, y solo buscas una en cada una.",
        function: |grid| {
            let found: Vec<usize> = grid.lines().filter_map(|line| line.find('#')).collect();
            let _second = found[1];
            is_aligned(grid)
        },
    },
    Mistake {
        id: "one-mark-per-line-false",
        hint: "You answer false whenever both marks are on the same line. Do you find both of \
               them there?\n\
               es: Respondes false siempre que las dos marcas están en la misma línea. \
               ¿Encuentras ahí las dos?",
        function: |grid| {
            grid.lines().filter(|line| line.contains('#')).count() == 2 && is_aligned(grid)
        },
    },
];

/// Whether one of these ways of numbering strips gives both marks the same number.
fn share(grid: &str, axes: &[fn(Mark) -> i32]) -> bool {
    agree(marks(grid), axes)
}

fn agree([a, b]: [Mark; 2], axes: &[fn(Mark) -> i32]) -> bool {
    axes.iter().any(|axis| axis(a) == axis(b))
}

fn row(at: Mark) -> i32 {
    at.row
}

fn column(at: Mark) -> i32 {
    at.column
}

/// Panics where a subtraction of unsigned numbers would.
fn unsigned(difference: i32) -> i32 {
    assert!(difference >= 0, "the difference is negative");
    difference
}
