//! The key to `trigrid`.

mod mistakes;
// This is a golf kata, so the layout of its solution counts towards its size.
#[rustfmt::skip]
mod solution;

use fastrand::Rng;

use crate::key::{Draft, Encode, Key, Reader};

type Function = fn(&str) -> bool;

/// The statement promises no larger grid, so that a quadratic scan still passes.
const MOST_CELLS: i32 = 2000;

pub fn key() -> Key {
    Key {
        generated,
        proves: "right on all 3,920 grids up to 6 x 6, and on the larger ones tried\n\
                 es: correcta en las 3920 mallas de hasta 6 x 6 y en las mayores probadas",
        random,
        ..Key::new("trigrid", call, solution::is_aligned, &mistakes::all())
    }
}

fn call(function: Function, wire: &mut Reader) -> String {
    function(wire.argument()).to_wire()
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Mark {
    row: i32,
    column: i32,
}

fn rising(at: Mark) -> i32 {
    (at.row + at.column).div_euclid(2)
}

fn falling(at: Mark) -> i32 {
    (at.row - at.column).div_euclid(2)
}

/// Both marks, in reading order.
fn marks(grid: &str) -> [Mark; 2] {
    let line = grid.find('\n').unwrap_or(grid.len()) + 1;
    let mark = |at: usize| Mark {
        row: (at / line) as i32,
        column: (at % line) as i32,
    };
    [grid.find('#'), grid.rfind('#')].map(|at| mark(at.expect("a grid has two marks")))
}

/// Every cell of a grid, in reading order.
fn cells(height: i32, width: i32) -> Vec<Mark> {
    (0..height * width)
        .map(|cell| Mark {
            row: cell / width,
            column: cell % width,
        })
        .collect()
}

fn grid(height: i32, width: i32, marks: [Mark; 2]) -> String {
    assert!(
        height * width <= MOST_CELLS,
        "the statement promises smaller grids"
    );
    let cell = |row, column| {
        if marks.contains(&Mark { row, column }) {
            '#'
        } else {
            '.'
        }
    };
    let row = |row| {
        (0..width)
            .map(|column| cell(row, column))
            .collect::<String>()
    };
    (0..height).map(row).collect::<Vec<String>>().join("\n")
}

/// The idea that a pair of marks tests.
fn idea([a, b]: [Mark; 2]) -> &'static str {
    match (
        rising(a).abs_diff(rising(b)),
        falling(a).abs_diff(falling(b)),
    ) {
        _ if a.row == b.row => "same row\nes: misma fila",
        (0, _) => "rising strips\nes: franjas ascendentes",
        (_, 0) => "falling strips\nes: franjas descendentes",
        _ if a.column == b.column => "same column\nes: misma columna",
        (1, _) => "next to a rising strip\nes: junto a una franja ascendente",
        (_, 1) => "next to a falling strip\nes: junto a una franja descendente",
        _ => "far from any strip\nes: lejos de toda franja",
    }
}

fn generated() -> Vec<Draft> {
    vec![large_grids(), sweep()]
}

fn sweep() -> Draft {
    let mut sizes: Vec<(i32, i32)> = (1..=6).flat_map(|h| (1..=6).map(move |w| (h, w))).collect();
    sizes.sort_by_key(|(height, width)| height * width);
    let mut sweep = Draft::new("06-sweep", 25);
    for (height, width) in sizes {
        let cells = cells(height, width);
        for (index, &a) in cells.iter().enumerate() {
            for &b in &cells[index + 1..] {
                sweep.add(idea([a, b]), &[&grid(height, width, [a, b])]);
            }
        }
    }
    sweep
}

/// Sides past 255 catch a `u8`; long diagonals catch a walk that stops early.
fn large_grids() -> Draft {
    let wide = [
        (0, 0, 0, 299),
        (0, 296, 2, 298),
        (0, 298, 2, 297),
        (0, 297, 2, 297),
        (0, 2, 1, 258),
    ];
    let tall = [
        (297, 0, 299, 1),
        (296, 2, 298, 0),
        (0, 0, 256, 1),
        (1, 1, 257, 2),
        (0, 0, 299, 0),
    ];
    let square = [
        (0, 0, 43, 43),
        (0, 0, 43, 42),
        (0, 0, 42, 43),
        (0, 1, 43, 43),
        (0, 43, 43, 0),
        (0, 43, 42, 0),
        (0, 43, 43, 1),
        (0, 42, 43, 1),
    ];
    let mut group = Draft::new("05-large-grids", 15);
    for (case, height, width, pairs) in [
        ("3 rows of 300\nes: 3 filas de 300", 3, 300, &wide[..]),
        ("300 rows of 3\nes: 300 filas de 3", 300, 3, &tall),
        ("long diagonals\nes: diagonales largas", 44, 44, &square),
    ] {
        for &(r1, c1, r2, c2) in pairs {
            let marks = [
                Mark {
                    row: r1,
                    column: c1,
                },
                Mark {
                    row: r2,
                    column: c2,
                },
            ];
            group.add(case, &[&grid(height, width, marks)]);
        }
    }
    group
}

fn random(rng: &mut Rng) -> Vec<Draft> {
    let (mut medium, mut large) = (
        Draft::new("random-grids", 10),
        Draft::new("random-large-grids", 10),
    );
    for _ in 0..20 {
        let (height, width) = (rng.i32(7..=14), rng.i32(7..=14));
        add_each_idea(&mut medium, height, width, rng);
    }
    for height in [
        rng.i32(3..=7),
        rng.i32(20..=44),
        rng.i32(45..=80),
        rng.i32(260..=600),
    ] {
        add_each_idea(&mut large, height, MOST_CELLS / height, rng);
    }
    vec![medium, large]
}

/// Two random cells are almost never aligned, so one partner is picked for each idea instead.
fn add_each_idea(group: &mut Draft, height: i32, width: i32, rng: &mut Rng) {
    let mut cells = cells(height, width);
    rng.shuffle(&mut cells);
    let mut seen: Vec<&str> = Vec::new();
    for &partner in &cells[1..] {
        let marks = [cells[0], partner];
        if !seen.contains(&idea(marks)) {
            seen.push(idea(marks));
            group.add(idea(marks), &[&grid(height, width, marks)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Steps from the upper mark across shared sides, and never numbers a strip.
    fn by_walking(grid: &str) -> bool {
        let [from, to] = marks(grid);
        let reaches = |sideways: i32| {
            let mut at = from;
            while at.row <= to.row && at != to {
                let points_up = (at.row + at.column) % 2 == 0;
                if points_up {
                    at.row += 1
                } else {
                    at.column += sideways
                }
            }
            at == to
        };
        from.row == to.row || reaches(-1) || reaches(1)
    }

    #[test]
    fn the_solution_agrees_with_walking() {
        let random = (0..10).flat_map(|seed| random(&mut Rng::with_seed(seed)));
        for group in generated().into_iter().chain(random) {
            for question in group.cases.iter().flat_map(|(_, questions)| questions) {
                let grid = Reader(question).word().unwrap();
                assert_eq!(solution::is_aligned(grid), by_walking(grid), "{grid}");
            }
        }
        assert_eq!(
            sweep()
                .cases
                .iter()
                .map(|(_, rows)| rows.len())
                .sum::<usize>(),
            3920
        );
    }

    #[test]
    fn the_solution_gives_the_published_answers() {
        let aligned = [
            [1, 6, 0, 1, 0, 4],
            [2, 1, 0, 0, 1, 0],
            [7, 11, 1, 3, 5, 7],
            [7, 11, 1, 7, 5, 3],
            [7, 11, 0, 1, 5, 7],
            [7, 11, 1, 3, 6, 7],
            [7, 11, 0, 9, 5, 3],
            [7, 11, 1, 7, 6, 3],
            [5, 11, 1, 1, 1, 7],
        ];
        let apart = [
            [3, 5, 0, 4, 1, 1],
            [2, 6, 0, 0, 1, 5],
            [2, 6, 0, 5, 1, 0],
            [7, 11, 0, 3, 5, 7],
            [7, 11, 1, 3, 6, 9],
            [7, 11, 0, 7, 5, 3],
            [7, 11, 1, 7, 6, 1],
        ];
        for (published, answer) in [(&aligned[..], true), (&apart, false)] {
            for &[height, width, r1, c1, r2, c2] in published {
                let marks = [
                    Mark {
                        row: r1,
                        column: c1,
                    },
                    Mark {
                        row: r2,
                        column: c2,
                    },
                ];
                assert_eq!(
                    solution::is_aligned(&grid(height, width, marks)),
                    answer,
                    "{marks:?}"
                );
            }
        }
    }
}
