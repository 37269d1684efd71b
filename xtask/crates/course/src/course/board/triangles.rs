//! A grid of triangles with two of them marked.

use std::ops::Range;

use crate::model::language::Language;
use crate::support::error::Problem;
use crate::support::text::count;

/// The most of a grid that is drawn: what fits on a screen with the rest of a report.
const MAX_ROWS: usize = 7;
const MAX_COLUMNS: usize = 32;

pub fn normalise(grid: &mut String) -> Result<(), Problem> {
    if !is_normal(grid) {
        // On a command line, `\n` is how one types a newline.
        let text = grid.replace("\\n", "\n");
        let rows: Vec<&str> = text.trim().lines().map(str::trim).collect();
        check(&rows)?;
        *grid = rows.join("\n");
    }
    Ok(())
}

/// The fast path for a sweep's thousands of grids.
fn is_normal(grid: &str) -> bool {
    // A plain loop, as this is not built with optimisation.
    let cells = grid.as_bytes();
    let width = grid.find('\n').unwrap_or(grid.len());
    let mut marks = 0;
    let mut at = 0;
    while at < cells.len() {
        let ends_a_row = at % (width + 1) == width;
        match cells[at] {
            b'\n' if ends_a_row => {}
            b'.' if !ends_a_row => {}
            b'#' if !ends_a_row => marks += 1,
            _ => return false,
        }
        at += 1;
    }
    marks == 2 && cells.len() % (width + 1) == width
}

fn check(rows: &[&str]) -> Result<(), Problem> {
    let cells = rows.concat();
    if let Some(stray) = cells.chars().find(|cell| !matches!(cell, '.' | '#')) {
        let what = format!("the grid contains {stray:?}");
        return Err(Problem::new(
            what,
            "use only `.` and `#`, with one row on each line",
        ));
    }
    if let Some(index) = rows.iter().position(|row| row.len() != rows[0].len()) {
        let (first, this) = (count(rows[0].len(), "cell"), rows[index].len());
        let what = format!(
            "the grid is ragged: its line 1 has {first}, line {} has {this}",
            index + 1
        );
        return Err(Problem::new(what, "make every row the same length"));
    }
    let marks = cells.matches('#').count();
    let help = match marks {
        2 => return Ok(()),
        0 | 1 => "mark two cells; in YAML or a shell, quote a row that starts with `#`",
        _ => "mark exactly two cells with `#`",
    };
    Err(Problem::new(
        format!("the grid has {}", count(marks, "mark")),
        help,
    ))
}

/// One triangle's place, counted from zero.
#[derive(Clone, Copy)]
struct Cell {
    row: usize,
    column: usize,
}

pub fn draw(grid: &str, language: Language) -> Vec<String> {
    let cells: Vec<&[u8]> = grid.lines().map(str::as_bytes).collect();
    let height = cells.len();
    let width = cells[0].len();
    let mut marks = Vec::new();
    for (at, _) in grid.match_indices('#') {
        marks.push(Cell {
            row: at / (width + 1),
            column: at % (width + 1),
        });
    }

    let rows = window(marks[0].row, marks[1].row, height, MAX_ROWS);
    let columns = window(marks[0].column, marks[1].column, width, MAX_COLUMNS);
    let mut lines = Vec::new();
    if let (Some(rows), Some(columns)) = (rows, columns) {
        if rows.len() < height || columns.len() < width {
            let first = columns.start;
            let last = columns.end - 1;
            lines.push(match language {
                Language::English => {
                    format!("columns {first} to {last} of a {height} x {width} grid")
                }
                Language::Spanish => {
                    format!("columnas {first} a {last} de una malla de {height} x {width}")
                }
            });
        }
        lines.extend(triangles(&cells, rows, columns));
    } else {
        lines.push(match language {
            Language::English => format!("{height} x {width}: too big to draw"),
            Language::Spanish => format!("{height} x {width}: demasiado grande para dibujarla"),
        });
    }
    let first = describe(marks[0], language);
    let second = describe(marks[1], language);
    lines.push(match language {
        Language::English => format!("## marks {first} and {second}"),
        Language::Spanish => format!("## marca {first} y {second}"),
    });
    lines
}

fn describe(Cell { row, column }: Cell, language: Language) -> String {
    match (language, points_up(row, column)) {
        (Language::English, true) => format!("row {row}, column {column} (up)"),
        (Language::English, false) => format!("row {row}, column {column} (down)"),
        (Language::Spanish, true) => format!("fila {row}, columna {column} (arriba)"),
        (Language::Spanish, false) => format!("fila {row}, columna {column} (abajo)"),
    }
}

/// At most `max` of `length` places that include `a` and `b`, if there are such.
fn window(a: usize, b: usize, length: usize, max: usize) -> Option<Range<usize>> {
    let margin = max.checked_sub(a.abs_diff(b) + 1)? / 2;
    let start = a
        .min(b)
        .saturating_sub(margin)
        .min(length.saturating_sub(max));
    Some(start..length.min(start + max))
}

fn points_up(row: usize, column: usize) -> bool {
    (row + column).is_multiple_of(2)
}

/// Each triangle is two lines high and four characters wide, and overlaps its neighbours by half.
fn triangles(cells: &[&[u8]], rows: Range<usize>, columns: Range<usize>) -> Vec<String> {
    let mut canvas = vec![vec![' '; 2 * columns.len() + 2]; 2 * rows.len() + 1];
    for (y, row) in rows.clone().enumerate() {
        for (x, column) in columns.clone().enumerate() {
            let shape = match (points_up(row, column), cells[row][column] == b'#') {
                (true, false) => ["    ", r" /\ ", r"/__\"],
                (true, true) => ["    ", r" /\ ", r"/##\"],
                (false, false) => [" __ ", r"\  /", r" \/ "],
                (false, true) => [" __ ", r"\##/", r" \/ "],
            };
            for (line, strokes) in canvas[2 * y..].iter_mut().zip(shape) {
                for (place, stroke) in line[2 * x..].iter_mut().zip(strokes.chars()) {
                    if *place == ' ' {
                        *place = stroke;
                    }
                }
            }
        }
    }
    let label_width = (rows.end - 1).to_string().len();
    let labelled = canvas.iter().enumerate().map(|(y, line)| {
        let label = if y % 2 == 1 {
            (rows.start + y / 2).to_string()
        } else {
            String::new()
        };
        format!("{label:>label_width$} {}", String::from_iter(line))
            .trim_end()
            .to_owned()
    });
    labelled.filter(|line| !line.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use expect_test::expect;

    fn picture(height: usize, width: usize, marks: [(usize, usize); 2]) -> String {
        let cell = |at| if marks.contains(&at) { '#' } else { '.' };
        let row = |row| {
            (0..width)
                .map(|column| cell((row, column)))
                .collect::<String>()
        };
        draw(
            &(0..height).map(row).collect::<Vec<_>>().join("\n"),
            Language::English,
        )
        .join("\n")
    }

    #[test]
    fn a_small_grid_is_drawn_whole() {
        expect![[r#"
                 __  __
            0  /\  /\  /\
              /__\/__\/##\
            1 \  /\##/\  /
               \/__\/__\/
            2  /\  /\  /\
              /__\/__\/__\
            ## marks row 0, column 4 (up) and row 1, column 2 (down)"#]]
        .assert_eq(&picture(3, 5, [(0, 4), (1, 2)]));
    }

    #[test]
    fn a_large_grid_is_cropped_around_the_marks() {
        expect![[r#"
            columns 0 to 2 of a 300 x 3 grid
                   __
            268  /\  /\
                /__\/__\
            269 \  /\  /
                 \/__\/
            270  /\##/\
                /__\/__\
            271 \  /\  /
                 \/__\/
            272  /\  /\
                /##\/__\
            273 \  /\  /
                 \/__\/
            274  /\  /\
                /__\/__\
            ## marks row 270, column 1 (down) and row 272, column 0 (up)"#]]
        .assert_eq(&picture(300, 3, [(270, 1), (272, 0)]));
    }

    #[test]
    fn marks_far_apart_are_described() {
        expect![[r#"
            3 x 300: too big to draw
            ## marks row 0, column 1 (down) and row 2, column 298 (up)"#]]
        .assert_eq(&picture(3, 300, [(0, 1), (2, 298)]));
    }
}
