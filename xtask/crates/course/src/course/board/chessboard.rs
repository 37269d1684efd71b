//! A chessboard with a bishop and a pawn on it.

use crate::course::features::{Numbers, Table, row};
use crate::model::language::Language;
use crate::model::value::Value;
use crate::support::error::Problem;

pub fn normalise(bishop: &mut String, pawn: &mut String) -> Result<(), Problem> {
    for square in [&mut *bishop, &mut *pawn] {
        let [b'A'..=b'H' | b'a'..=b'h', b'1'..=b'8'] = square.trim_ascii().as_bytes() else {
            let what = format!("{square:?} is not a square");
            return Err(Problem::new(
                what,
                "write a file from A to H, then a rank from 1 to 8",
            ));
        };
        *square = square.trim_ascii().to_ascii_uppercase();
    }
    if bishop == pawn {
        return Err(Problem::new(
            format!("both pieces are on {pawn}"),
            "move one of them",
        ));
    }
    Ok(())
}

/// How many moves a king would need between the squares.
pub fn distance(from: &str, to: &str) -> u8 {
    from.bytes()
        .zip(to.bytes())
        .map(|(a, b)| a.abs_diff(b))
        .max()
        .unwrap_or(0)
}

pub fn draw(bishop: &str, pawn: &str, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    for rank in (1..=8).rev() {
        let mut line = rank.to_string();
        for file in 'A'..='H' {
            line += match format!("{file}{rank}") {
                square if square == bishop => " B",
                square if square == pawn => " p",
                _ => " .",
            };
        }
        lines.push(line);
    }
    let [bishop_is, pawn_is] = match language {
        Language::English => ["   B = bishop", "   p = pawn"],
        Language::Spanish => ["   B = alfil", "   p = peón"],
    };
    lines[6] += bishop_is;
    lines[7] += pawn_is;
    lines.push("  A B C D E F G H".to_owned());
    lines
}

/// The numbers are the bishop's file and rank, then the pawn's, each from 1 to 8.
fn read(input: &[Value]) -> Option<Numbers> {
    let [Value::Text(bishop), Value::Text(pawn)] = input else {
        return None;
    };
    let file = |square: &str| (square.as_bytes()[0] - b'A' + 1) as i128;
    let rank = |square: &str| (square.as_bytes()[1] - b'0') as i128;
    Some([file(bishop), rank(bishop), file(pawn), rank(pawn), 0, 0])
}

#[rustfmt::skip]
pub static FEATURES: Table = Table {
    read,
    parts: &[
        row("the bishop's file", "la columna del alfil", |[x, ..]| x),
        row("the bishop's rank", "la fila del alfil", |[_, y, ..]| y),
        row("the pawn's file", "la columna del peón", |[_, _, x, ..]| x),
        row("the pawn's rank", "la fila del peón", |[_, _, _, y, ..]| y),
    ],
    sizes: &[
        row("the distance in files", "la distancia en columnas", |[bx, _, px, ..]| (bx - px).abs()),
        row("the distance in ranks", "la distancia en filas", |[_, by, _, py, ..]| (by - py).abs()),
    ],
    properties: &[
        row("the pieces share a file", "las piezas comparten columna", |[bx, _, px, ..]| bx == px),
        row("the pieces share a rank", "las piezas comparten fila", |[_, by, _, py, ..]| by == py),
        row("the pawn is right of the bishop", "el peón está a la derecha del alfil", |[bx, _, px, ..]| px > bx),
        row("the pawn is left of the bishop", "el peón está a la izquierda del alfil", |[bx, _, px, ..]| px < bx),
        row("the pawn is above the bishop", "el peón está más arriba que el alfil", |[_, by, _, py, ..]| py > by),
        row("the pawn is below the bishop", "el peón está más abajo que el alfil", |[_, by, _, py, ..]| py < by),
        row("the pawn is up and to the right", "el peón está arriba a la derecha", |[bx, by, px, py, ..]| px > bx && py > by),
        row("the pawn is up and to the left", "el peón está arriba a la izquierda", |[bx, by, px, py, ..]| px < bx && py > by),
        row("the pawn is down and to the right", "el peón está abajo a la derecha", |[bx, by, px, py, ..]| px > bx && py < by),
        row("the pawn is down and to the left", "el peón está abajo a la izquierda", |[bx, by, px, py, ..]| px < bx && py < by),
        row("one piece is up and to the right of the other", "una pieza está arriba a la derecha de la otra",
            |[bx, by, px, py, ..]| (px - bx) * (py - by) > 0),
        row("one piece is up and to the left of the other", "una pieza está arriba a la izquierda de la otra",
            |[bx, by, px, py, ..]| (px - bx) * (py - by) < 0),
        row("the pawn is not right of the bishop", "el peón no está a la derecha del alfil", |[bx, _, px, ..]| px <= bx),
        row("the pawn is not left of the bishop", "el peón no está a la izquierda del alfil", |[bx, _, px, ..]| px >= bx),
        row("the pawn is not above the bishop", "el peón no está más arriba que el alfil", |[_, by, _, py, ..]| py <= by),
        row("the pawn is not below the bishop", "el peón no está más abajo que el alfil", |[_, by, _, py, ..]| py >= by),
        row("the pawn is on file A", "el peón está en la columna A", |[_, _, px, ..]| px == 1),
        row("the pawn is on file H", "el peón está en la columna H", |[_, _, px, ..]| px == 8),
        row("the pawn is on rank 1", "el peón está en la fila 1", |[_, _, _, py, ..]| py == 1),
        row("the pawn is on rank 8", "el peón está en la fila 8", |[_, _, _, py, ..]| py == 8),
        row("a piece is on file A", "hay una pieza en la columna A", |[bx, _, px, ..]| bx == 1 || px == 1),
        row("a piece is on file B", "hay una pieza en la columna B", |[bx, _, px, ..]| bx == 2 || px == 2),
        row("a piece is on file C", "hay una pieza en la columna C", |[bx, _, px, ..]| bx == 3 || px == 3),
        row("a piece is on file D", "hay una pieza en la columna D", |[bx, _, px, ..]| bx == 4 || px == 4),
        row("a piece is on file E", "hay una pieza en la columna E", |[bx, _, px, ..]| bx == 5 || px == 5),
        row("a piece is on file F", "hay una pieza en la columna F", |[bx, _, px, ..]| bx == 6 || px == 6),
        row("a piece is on file G", "hay una pieza en la columna G", |[bx, _, px, ..]| bx == 7 || px == 7),
        row("a piece is on file H", "hay una pieza en la columna H", |[bx, _, px, ..]| bx == 8 || px == 8),
        row("a piece is on rank 1", "hay una pieza en la fila 1", |[_, by, _, py, ..]| by == 1 || py == 1),
        row("a piece is on rank 8", "hay una pieza en la fila 8", |[_, by, _, py, ..]| by == 8 || py == 8),
        row("the pieces share a file or a rank", "las piezas comparten fila o columna",
            |[bx, by, px, py, ..]| bx == px || by == py),
        row("the pawn is on file A or rank 1", "el peón está en la columna A o en la fila 1",
            |[_, _, px, py, ..]| px == 1 || py == 1),
        row("the pawn is on file H or rank 8", "el peón está en la columna H o en la fila 8",
            |[_, _, px, py, ..]| px == 8 || py == 8),
        row("the pawn is at the edge", "el peón está en el borde",
            |[_, _, px, py, ..]| px == 1 || py == 1 || px == 8 || py == 8),
        row("the bishop is at the edge", "el alfil está en el borde",
            |[bx, by, ..]| bx == 1 || by == 1 || bx == 8 || by == 8),
        row("the pawn is left of the bishop or below it", "el peón está más a la izquierda o más abajo que el alfil",
            |[bx, by, px, py, ..]| px < bx || py < by),
        row("the pawn is right of the bishop or above it", "el peón está más a la derecha o más arriba que el alfil",
            |[bx, by, px, py, ..]| px > bx || py > by),
        row("the squares have the same colour", "las casillas son del mismo color",
            |[bx, by, px, py, ..]| (bx + by + px + py) % 2 == 0),
    ],
};

#[test]
fn both_pieces_and_the_coordinates_are_drawn() {
    expect_test::expect![[r#"
        8 . . . . . . . p
        7 . . . . . . . .
        6 . . . . . . . .
        5 . . . . . . . .
        4 . . . . . . . .
        3 . . . . . . . .
        2 B . . . . . . .   B = bishop
        1 . . . . . . . .   p = pawn
          A B C D E F G H"#]]
    .assert_eq(&draw("A2", "H8", Language::English).join("\n"));
}
