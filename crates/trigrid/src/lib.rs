//! Triangular grid
//!
//! Read the task:     `cargo xtask show trigrid`
//! Check your answer: `cargo xtask grade trigrid`

/// Are the two `#` in `grid` in one strip of triangles? The rows are joined by
/// `\n`, and the top-left triangle points up.
pub fn is_aligned(grid: &str) -> bool {
    // Replace this function's body with your solution.
    let _ = grid;
    todo!()
}
