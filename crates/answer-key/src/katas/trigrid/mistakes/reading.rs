//! The right strips, for marks that were found in the wrong places.

use super::{Function, Mark, agree, falling, is_aligned, marks, rising, row};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "always-aligned",
        hint: "You answer true for every small grid. Print the row and column of both marks. Is \
               the text split at each `\\n`? Are they two different marks?\n\
               es: Respondes true en todas las mallas pequeñas. Imprime la fila y la columna de \
               cada marca. ¿Partes el texto en cada `\\n`? ¿Son dos marcas distintas?",
        function: |_| true,
    },
    Mistake {
        id: "width-without-newline",
        hint: "Your marks drift one column further right in each row. If you divide a position \
               by the width, mind that each row also has a `\\n`.\n\
               es: Tus marcas se desvían una columna más a la derecha en cada fila. Si divides \
               una posición entre el ancho, recuerda el `\\n` de cada fila.",
        function: |grid| by_position(grid, width(grid)),
    },
    Mistake {
        id: "width-without-newline-needs-two-rows",
        hint: "Your marks drift further right in each row, and a single row panics. Each row but \
               the last ends in a `\\n`, which takes up a position too.\n\
               es: Tus marcas se desvían a la derecha en cada fila, y una sola fila provoca un \
               pánico. Cada fila, salvo la última, acaba en un `\\n` que ocupa una posición.",
        function: |grid| by_position(grid, first_newline(grid)),
    },
    Mistake {
        id: "width-with-a-removed-newline",
        hint: "Your marks drift one column further left in each row. Do you count a `\\n` in the \
               width, but not in the positions?\n\
               es: Tus marcas se desvían una columna más a la izquierda en cada fila. ¿Cuentas \
               el `\\n` en el ancho, pero no en las posiciones?",
        function: |grid| by_position(&grid.replace('\n', ""), width(grid) + 1),
    },
    Mistake {
        id: "needs-two-rows",
        hint: "Your code panics exactly when the grid has one row. Such a grid has no `\\n`, and \
               no second line.\n\
               es: Tu código entra en pánico justo cuando la malla tiene una sola fila. Esa \
               malla no tiene `\\n` ni segunda línea.",
        function: |grid| by_position(grid, first_newline(grid) + 1),
    },
    Mistake {
        id: "single-row-false",
        hint: "You answer false for a grid of one row, and are right on the other small ones. \
               Such a grid has no `\\n`: what do you do then?\n\
               es: Respondes false si la malla tiene una sola fila, y aciertas en las demás \
               pequeñas. Esa malla no tiene `\\n`: ¿qué haces entonces?",
        function: |grid| grid.contains('\n') && is_aligned(grid),
    },
    Mistake {
        id: "single-row-read-as-a-column",
        hint: "You read a grid of one row as if it were one column. Such a grid has no `\\n`: \
               what width do you give it?\n\
               es: Lees una malla de una sola fila como si fuera una columna. Esa malla no tiene \
               `\\n`: ¿qué ancho le das?",
        function: |grid| by_position(grid, grid.find('\n').unwrap_or(0) as i32 + 1),
    },
    Mistake {
        id: "column-never-reset",
        hint: "Below the first row, your marks are much too far right. Does your column go back \
               to 0 at each new line?\n\
               es: Bajo la primera fila, tus marcas quedan demasiado a la derecha. ¿Tu columna \
               vuelve a 0 en cada línea nueva?",
        function: |grid| misplaced(grid, |at| at.row * width(grid) + at.column),
    },
    Mistake {
        id: "column-is-the-position",
        hint: "Below the first row, your marks are much too far right. Is your column counted \
               from the start of the line, or of the whole text?\n\
               es: Bajo la primera fila, tus marcas quedan demasiado a la derecha. ¿Cuentas la \
               columna desde el inicio de la línea o de todo el texto?",
        function: |grid| misplaced(grid, |at| at.row * (width(grid) + 1) + at.column),
    },
    Mistake {
        id: "newline-counted-as-a-column",
        hint: "Below the first row, your marks are one column too far right. Does the `\\n` get \
               counted as a cell of the next row?\n\
               es: Bajo la primera fila, tus marcas quedan una columna más a la derecha. \
               ¿Cuentas el `\\n` como una celda de la fila siguiente?",
        function: |grid| misplaced(grid, |at| at.column + at.row.min(1)),
    },
    Mistake {
        id: "last-row-panics",
        hint: "Your code panics exactly when a mark is in the last row. Does a range or an index \
               miss by one? Mind that no `\\n` ends the text.\n\
               es: Tu código entra en pánico justo cuando hay una marca en la última fila. \
               ¿Falla por uno un rango o un índice? El texto no acaba en `\\n`.",
        function: |grid| blind_to(grid, |at| at.row + 1 == grid.lines().count() as i32),
    },
    Mistake {
        id: "last-column-panics",
        hint: "Your code panics exactly when a mark is in the last column. Does a range or an \
               index miss by one? `a..b` already leaves out `b`.\n\
               es: Tu código entra en pánico justo cuando hay una marca en la última columna. \
               ¿Falla por uno un rango o un índice? `a..b` ya deja fuera `b`.",
        function: |grid| blind_to(grid, |at| at.column + 1 == width(grid)),
    },
    Mistake {
        id: "first-row-panics",
        hint: "Your code panics exactly when a mark is in the first row. That is row 0: does a \
               loop start at 1, or do you subtract from it?\n\
               es: Tu código entra en pánico justo cuando hay una marca en la primera fila. Es \
               la fila 0: ¿empieza un bucle en 1, o le restas algo?",
        function: |grid| blind_to(grid, |at| at.row == 0),
    },
    Mistake {
        id: "first-column-panics",
        hint: "Your code panics exactly when a mark is in the first column. That is column 0: \
               does a loop start at 1, or do you subtract from it?\n\
               es: Tu código entra en pánico justo cuando hay una marca en la primera columna. \
               Es la columna 0: ¿empieza un bucle en 1, o le restas algo?",
        function: |grid| blind_to(grid, |at| at.column == 0),
    },
    Mistake {
        id: "first-row-counted-from-one",
        hint: "Your columns in the first row are one off from those in the others. Does your \
               count start at the same number in every row?\n\
               es: Tus columnas de la primera fila difieren en uno de las demás. ¿Empiezas a \
               contar por el mismo número en todas las filas?",
        function: |grid| misplaced(grid, |at| at.column + i32::from(at.row == 0)),
    },
];

fn width(grid: &str) -> i32 {
    grid.find('\n').unwrap_or(grid.len()) as i32
}

fn first_newline(grid: &str) -> i32 {
    grid.find('\n').expect("there is a second row") as i32
}

/// Takes each row of `text` to be `stride` bytes long.
fn by_position(text: &str, stride: i32) -> bool {
    let found = [text.find('#'), text.rfind('#')].map(|at| {
        let at = at.expect("a grid has two marks") as i32;
        Mark {
            row: at / stride,
            column: at % stride,
        }
    });
    agree(found, &[row, rising, falling])
}

/// Gets each mark's row right, and takes its column from `column`.
fn misplaced(grid: &str, column: impl Fn(Mark) -> i32) -> bool {
    let found = marks(grid).map(|at| Mark {
        row: at.row,
        column: column(at),
    });
    agree(found, &[row, rising, falling])
}

/// Panics, as an index into the marks found would, if one of them `is_missed`.
fn blind_to(grid: &str, is_missed: impl Fn(Mark) -> bool) -> bool {
    assert!(!marks(grid).into_iter().any(is_missed), "a mark is missing");
    is_aligned(grid)
}
