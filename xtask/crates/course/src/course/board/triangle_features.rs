//! What can be said of a grid of triangles. None of it may tell how strips run.

use crate::course::features::{Numbers, Table, row};
use crate::model::value::Value;

/// The numbers are the first mark's row and column, the second's, and the grid's height and width.
fn read(input: &[Value]) -> Option<Numbers> {
    let [Value::Text(grid)] = input else {
        return None;
    };
    // With its newline, a row is this long.
    let stride = grid.find('\n').unwrap_or(grid.len()) as i128 + 1;
    let first = grid.find('#')? as i128;
    let second = grid.rfind('#')? as i128;
    let height = (grid.len() as i128 + 1) / stride;
    Some([
        first / stride,
        first % stride,
        second / stride,
        second % stride,
        height,
        stride - 1,
    ])
}

#[rustfmt::skip]
pub static FEATURES: Table = Table {
    read,
    parts: &[],
    sizes: &[
        row("the number of rows", "el número de filas", |[.., height, _]| height),
        row("the number of columns", "el número de columnas", |[.., width]| width),
        row("the distance in rows", "la distancia en filas", |[r1, _, r2, ..]| r2 - r1),
        row("the distance in columns", "la distancia en columnas", |[_, c1, _, c2, ..]| (c2 - c1).abs()),
    ],
    properties: &[
        row("the marks share a row", "las marcas comparten fila", |[r1, _, r2, ..]| r1 == r2),
        row("the marks share a column", "las marcas comparten columna", |[_, c1, _, c2, ..]| c1 == c2),
        row("the first mark points up", "la primera marca apunta hacia arriba", |[r1, c1, ..]| (r1 + c1) % 2 == 0),
        row("the first mark points down", "la primera marca apunta hacia abajo", |[r1, c1, ..]| (r1 + c1) % 2 == 1),
        row("the second mark points up", "la segunda marca apunta hacia arriba", |[_, _, r2, c2, ..]| (r2 + c2) % 2 == 0),
        row("the second mark points down", "la segunda marca apunta hacia abajo", |[_, _, r2, c2, ..]| (r2 + c2) % 2 == 1),
        row("the marks point the same way", "las marcas apuntan en el mismo sentido",
            |[r1, c1, r2, c2, ..]| (r1 + c1 + r2 + c2) % 2 == 0),
        row("the marks point opposite ways", "las marcas apuntan en sentidos opuestos",
            |[r1, c1, r2, c2, ..]| (r1 + c1 + r2 + c2) % 2 == 1),
        row("the second mark is right of the first", "la segunda marca está a la derecha de la primera",
            |[_, c1, _, c2, ..]| c2 > c1),
        row("the second mark is left of the first", "la segunda marca está a la izquierda de la primera",
            |[_, c1, _, c2, ..]| c2 < c1),
        row("the second mark is not right of the first", "la segunda marca no está a la derecha de la primera",
            |[_, c1, _, c2, ..]| c2 <= c1),
        row("the second mark is not left of the first", "la segunda marca no está a la izquierda de la primera",
            |[_, c1, _, c2, ..]| c2 >= c1),
        row("a mark is in the first row", "hay una marca en la primera fila", |[r1, ..]| r1 == 0),
        row("a mark is in the last row", "hay una marca en la última fila", |[_, _, r2, _, height, _]| r2 == height - 1),
        row("a mark is in the first column", "hay una marca en la primera columna", |[_, c1, _, c2, ..]| c1 == 0 || c2 == 0),
        row("a mark is in the last column", "hay una marca en la última columna",
            |[_, c1, _, c2, _, width]| c1 == width - 1 || c2 == width - 1),
        row("the first mark is in the top-left corner", "la primera marca está en la esquina superior izquierda",
            |[r1, c1, ..]| r1 == 0 && c1 == 0),
        row("a mark's row is greater than its column", "la fila de una marca es mayor que su columna",
            |[r1, c1, r2, c2, ..]| r1 > c1 || r2 > c2),
        row("a mark's column is greater than its row", "la columna de una marca es mayor que su fila",
            |[r1, c1, r2, c2, ..]| c1 > r1 || c2 > r2),
        row("the grid's width is even", "el ancho de la malla es par", |[.., width]| width % 2 == 0),
        row("the grid's width is odd", "el ancho de la malla es impar", |[.., width]| width % 2 == 1),
        row("the grid is wider than it is tall", "la malla es más ancha que alta", |[.., height, width]| width > height),
        row("the grid is taller than it is wide", "la malla es más alta que ancha", |[.., height, width]| height > width),
    ],
};
