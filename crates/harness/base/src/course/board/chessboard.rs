//! A chessboard with a bishop and a pawn on it.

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

pub fn draw(bishop: &str, pawn: &str) -> Vec<String> {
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
    lines[6] += "   B = bishop";
    lines[7] += "   p = pawn";
    lines.push("  A B C D E F G H".to_owned());
    lines
}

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
    .assert_eq(&draw("A2", "H8").join("\n"));
}
