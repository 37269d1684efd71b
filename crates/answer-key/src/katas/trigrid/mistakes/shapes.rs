//! Lines through the text that are not strips of triangles.

use super::{Function, Mark, column, falling, is_aligned, marks, rising, row, share};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "queen",
        hint: "You accept rows, columns and a chessboard's diagonals, as if the cells were \
               squares. No column is a strip, and a slanting one has two triangles in each row.\n\
               es: Aceptas filas, columnas y diagonales de ajedrez, como si las celdas fueran \
               cuadrados. Ninguna columna es una franja, y las inclinadas tienen dos triángulos \
               por fila.",
        function: |grid| {
            by_distance(grid, |down, across| {
                down == 0 || across == 0 || down == across
            })
        },
    },
    Mistake {
        id: "bishop",
        hint: "You accept only a chessboard's diagonals. A row is a strip too, and a slanting \
               strip has two triangles in each row.\n\
               es: Solo aceptas diagonales de ajedrez. Una fila también es una franja, y las \
               inclinadas tienen dos triángulos por fila.",
        function: |grid| by_distance(grid, |down, across| down == across),
    },
    Mistake {
        id: "falling-square-diagonal",
        hint: "Besides rows, you accept only one diagonal of a grid of squares (\\). Strips \
               slant both ways, with two triangles in each row.\n\
               es: Además de las filas, solo aceptas una diagonal de una malla de cuadrados \
               (\\). Las franjas se inclinan a ambos lados, con dos triángulos por fila.",
        function: |grid| share(grid, &[row, |at| at.row - at.column]),
    },
    Mistake {
        id: "rising-square-diagonal",
        hint: "Besides rows, you accept only one diagonal of a grid of squares (/). Strips slant \
               both ways, with two triangles in each row.\n\
               es: Además de las filas, solo aceptas una diagonal de una malla de cuadrados (/). \
               Las franjas se inclinan a ambos lados, con dos triángulos por fila.",
        function: |grid| share(grid, &[row, |at| at.row + at.column]),
    },
    Mistake {
        id: "always-an-extra-row",
        hint: "Besides an exact diagonal, you always allow one more row. Whether the strip lies \
               on that side depends on the way the upper triangle points.\n\
               es: Además de la diagonal exacta, siempre admites una fila más. Que la franja \
               quede a ese lado depende de hacia dónde apunta el triángulo de arriba.",
        function: |grid| {
            by_distance(grid, |down, across| {
                down == 0 || down == across || down == across + 1
            })
        },
    },
    Mistake {
        id: "always-an-extra-column",
        hint: "Besides an exact diagonal, you always allow one more column. Whether the strip \
               lies on that side depends on the way the upper triangle points.\n\
               es: Además de la diagonal exacta, siempre admites una columna más. Que la franja \
               quede a ese lado depende de hacia dónde apunta el triángulo de arriba.",
        function: |grid| {
            by_distance(grid, |down, across| {
                down == 0 || down == across || across == down + 1
            })
        },
    },
    Mistake {
        id: "give-or-take-one-without-rows",
        hint: "You allow a step to either side of a diagonal, but only one side is in the strip. \
               You also miss marks that are far apart in one row.\n\
               es: Admites un paso a cada lado de la diagonal, pero solo uno está en la franja. \
               Tampoco ves las marcas alejadas de una misma fila.",
        function: |grid| by_distance(grid, |down, across| (down - across).abs() <= 1),
    },
    Mistake {
        id: "two-columns-a-row",
        hint: "Your slanting strips go two columns for each row. Shade one on paper, and count \
               how far it moves in each row.\n\
               es: Tus franjas inclinadas avanzan dos columnas por fila. Sombrea una en papel y \
               cuenta cuánto se desplaza en cada fila.",
        function: |grid| by_distance(grid, |down, across| down == 0 || across == 2 * down),
    },
    Mistake {
        id: "two-rows-a-column",
        hint: "Your slanting strips go two rows for each column. Shade one on paper, and count \
               how far it moves in each row.\n\
               es: Tus franjas inclinadas avanzan dos filas por columna. Sombrea una en papel y \
               cuenta cuánto se desplaza en cada fila.",
        function: |grid| by_distance(grid, |down, across| down == 0 || down == 2 * across),
    },
    Mistake {
        id: "same-direction",
        hint: "Across rows, you accept any two triangles that point the same way. A strip holds \
               triangles of both kinds, and only those on one line.\n\
               es: En filas distintas, aceptas dos triángulos cualesquiera que apunten igual. \
               Una franja tiene de los dos tipos, y solo los de una línea.",
        function: |grid| by_distance(grid, |down, across| down == 0 || (down + across) % 2 == 0),
    },
    Mistake {
        id: "only-same-direction",
        hint: "You answer true exactly when both triangles point the same way. A strip holds \
               triangles of both kinds, and only those on one line.\n\
               es: Respondes true justo cuando los dos triángulos apuntan igual. Una franja \
               tiene de los dos tipos, y solo los de una línea.",
        function: |grid| by_distance(grid, |down, across| (down + across) % 2 == 0),
    },
    Mistake {
        id: "direction-by-column",
        hint: "You seem to tell which way a triangle points from its column alone. The direction \
               alternates along rows and along columns.\n\
               es: Parece que decides hacia dónde apunta un triángulo solo por su columna. El \
               sentido se alterna en las filas y en las columnas.",
        function: |grid| by_direction(grid, |at| at.column % 2 == 0),
    },
    Mistake {
        id: "direction-by-row",
        hint: "You seem to tell which way a triangle points from its row alone. The direction \
               alternates along rows and along columns.\n\
               es: Parece que decides hacia dónde apunta un triángulo solo por su fila. El \
               sentido se alterna en las filas y en las columnas.",
        function: |grid| by_direction(grid, |at| at.row % 2 == 0),
    },
    Mistake {
        id: "rows-and-shared-bases",
        hint: "Across rows, you only accept two triangles that share a base. A slanting strip \
               goes on from there, as a staircase.\n\
               es: En filas distintas, solo aceptas dos triángulos que comparten la base. Una \
               franja inclinada sigue desde ahí, en escalera.",
        function: |grid| share(grid, &[row]) || (share(grid, &[rising]) && share(grid, &[falling])),
    },
    Mistake {
        id: "answer-inverted",
        hint: "Every answer on the small grids is the opposite of the right one. Look for a `!`, \
               or for true and false swapped.\n\
               es: En las mallas pequeñas, toda respuesta es la contraria de la correcta. Busca \
               un `!`, o true y false intercambiados.",
        function: |grid| !is_aligned(grid),
    },
    Mistake {
        id: "column-for-row",
        hint: "Both slanting directions work, but you accept a shared column in place of a \
               shared row. The third kind of strip is horizontal.\n\
               es: Las dos direcciones inclinadas funcionan, pero aceptas la misma columna en \
               vez de la misma fila. El tercer tipo de franja es horizontal.",
        function: |grid| share(grid, &[column, rising, falling]),
    },
];

/// Applies `rule` to how many rows and columns apart the marks are.
fn by_distance(grid: &str, rule: fn(i32, i32) -> bool) -> bool {
    let [a, b] = marks(grid);
    rule(b.row - a.row, (b.column - a.column).abs())
}

/// Right, as long as `points_up` is.
fn by_direction(grid: &str, points_up: fn(Mark) -> bool) -> bool {
    let [a, b] = marks(grid);
    let (down, across) = (b.row - a.row, (b.column - a.column).abs());
    let beside = if points_up(a) { down - 1 } else { down + 1 };
    down == 0 || across == down || across == beside
}
