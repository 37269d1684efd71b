//! Bishop and pawn: the reference solution.

/// Can a bishop on the square `bishop` take a pawn on the square `pawn` in one move?
///
/// Each step along a diagonal changes both the file and the rank by one. So two squares share a
/// diagonal exactly when they are as many files apart as they are ranks apart.
pub fn can_capture(bishop: &str, pawn: &str) -> bool {
    let (bishop_file, bishop_rank) = coordinates(bishop);
    let (pawn_file, pawn_rank) = coordinates(pawn);
    bishop_file.abs_diff(pawn_file) == bishop_rank.abs_diff(pawn_rank)
}

/// The file and rank of a square, counted from zero: `"C1"` is `(2, 0)`.
fn coordinates(square: &str) -> (u8, u8) {
    let bytes = square.as_bytes();
    (bytes[0] - b'A', bytes[1] - b'1')
}
