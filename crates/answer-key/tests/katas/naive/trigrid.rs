//! Right, but as slow as a beginner makes it: each cell is found by counting from the start.

pub fn is_aligned(grid: &str) -> bool {
    let (mut row, mut column, mut marks) = (0, 0, Vec::new());
    for index in 0..grid.chars().count() {
        match grid.chars().nth(index).unwrap() {
            '\n' => (row, column) = (row + 1, -1),
            '#' => marks.push((row, (row + column) / 2, (row - column + 10_000) / 2)),
            _ => {}
        }
        column += 1;
    }
    marks[0].0 == marks[1].0 || marks[0].1 == marks[1].1 || marks[0].2 == marks[1].2
}
