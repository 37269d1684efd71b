//! The key to `bishop-pawn`.

mod mistakes;
mod solution;

use fastrand::Rng;

use crate::key::{Draft, Encode, Key, Reader};

type Function = fn(&str, &str) -> bool;

pub fn key() -> Key {
    Key {
        generated,
        proves: "right on all 4,032 possible inputs\n\
                 es: correcta en las 4032 entradas posibles",
        random,
        ..Key::new("bishop-pawn", call, solution::can_capture, &mistakes::all())
    }
}

fn call(function: Function, wire: &mut Reader) -> String {
    function(wire.argument(), wire.argument()).to_wire()
}

/// A square's file and rank, counted from zero.
fn place(square: &str) -> (i32, i32) {
    let bytes = square.as_bytes();
    (i32::from(bytes[0] - b'A'), i32::from(bytes[1] - b'1'))
}

/// How many files to the right and ranks up the pawn is.
fn gap(bishop: &str, pawn: &str) -> (i32, i32) {
    let (from, to) = (place(bishop), place(pawn));
    (to.0 - from.0, to.1 - from.1)
}

/// Every pair of different squares, closest first.
fn pairs() -> Vec<(String, String)> {
    let file = |file: char| (1..=8).map(move |rank: u8| format!("{file}{rank}"));
    let squares: Vec<String> = ('A'..='H').flat_map(file).collect();
    let mut pairs = Vec::new();
    for bishop in &squares {
        let others = squares.iter().filter(|pawn| *pawn != bishop);
        pairs.extend(others.map(|pawn| (bishop.clone(), pawn.clone())));
    }
    pairs.sort_by_key(|(bishop, pawn)| {
        let (files, ranks) = gap(bishop, pawn);
        files.abs().max(ranks.abs())
    });
    pairs
}

fn generated() -> Vec<Draft> {
    let mut sweep = Draft::new("05-sweep", 30);
    for (bishop, pawn) in pairs() {
        let case = match gap(&bishop, &pawn) {
            (0, _) => "same file\nes: misma columna",
            (_, 0) => "same rank\nes: misma fila",
            (files, ranks) if files == ranks => "rising diagonals\nes: diagonales ascendentes",
            (files, ranks) if files == -ranks => "falling diagonals\nes: diagonales descendentes",
            (files, ranks) if (files + ranks) % 2 == 0 => {
                "same colour, off the diagonals\nes: mismo color, fuera de las diagonales"
            }
            _ => "different colours\nes: colores distintos",
        };
        sweep.add(case, &[&bishop, &pawn]);
    }
    vec![sweep]
}

fn random(rng: &mut Rng) -> Vec<Draft> {
    let mut group = Draft::new("random-squares", 20);
    let mut pairs = pairs();
    rng.shuffle(&mut pairs);
    for (bishop, pawn) in &pairs[..400] {
        group.add("random pairs", &[bishop, pawn]);
    }
    vec![group]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Slides the bishop along each diagonal of a printed board, with no arithmetic on squares.
    fn by_sliding(bishop: &str, pawn: &str) -> bool {
        let onward = |line: &str, from: &str| line.split_once(from).unwrap().1.to_owned();
        ["ABCDEFGH", "HGFEDCBA"].iter().any(|files| {
            ["12345678", "87654321"].iter().any(|ranks| {
                let (files, ranks) = (onward(files, &bishop[..1]), onward(ranks, &bishop[1..]));
                files
                    .chars()
                    .zip(ranks.chars())
                    .any(|(file, rank)| pawn.chars().eq([file, rank]))
            })
        })
    }

    #[test]
    fn the_solution_agrees_with_sliding_on_every_input() {
        let pairs = pairs();
        for (bishop, pawn) in &pairs {
            assert_eq!(
                solution::can_capture(bishop, pawn),
                by_sliding(bishop, pawn),
                "{bishop} {pawn}"
            );
        }
        let captures = pairs
            .iter()
            .filter(|(bishop, pawn)| by_sliding(bishop, pawn))
            .count();
        assert_eq!((pairs.len(), captures), (4032, 560));
    }

    #[test]
    fn the_solution_gives_the_published_answers() {
        for (pairs, answer) in [
            ("A1C3 H4F2 B2E5 A1H8 A5C3 E7D6 E7A3 E3A7 H1A8", true),
            ("H1H3 D8G8 C6H2 A3H3 G1F3 A1H7", false),
        ] {
            for pair in pairs.split(' ') {
                assert_eq!(
                    solution::can_capture(&pair[..2], &pair[2..]),
                    answer,
                    "{pair}"
                );
            }
        }
    }
}
