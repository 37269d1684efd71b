//! Triangular grid: the reference solution.

/// Are the two `#` in `grid` in one strip of triangles?
///
/// Every triangle lies in three strips, one along each axis. Number the strips of each axis, and
/// the marks are aligned when any of their three numbers agree.
pub fn is_aligned(grid: &str) -> bool {
    let mut marks = Vec::new();
    for (row, line) in (0..).zip(grid.lines()) {
        for (column, cell) in (0..).zip(line.chars()) {
            if cell == '#' {
                marks.push(strips(row, column));
            }
        }
    }
    (0..3).any(|axis| marks[0][axis] == marks[1][axis])
}

/// The numbers of the horizontal, rising and falling strips that a triangle lies in.
///
/// Along a rising strip, `row + column` is 2n on the upward triangles and 2n + 1 on the downward
/// ones, so halving it gives n for both. `row - column` does the same along a falling strip. It
/// can be negative, which needs `div_euclid`: `/` would round -1 up to 0, into the next strip.
fn strips(row: i32, column: i32) -> [i32; 3] {
    [row, (row + column).div_euclid(2), (row - column).div_euclid(2)]
}
