title: Bishop and pawn
order: 1
signature: "fn can_capture(bishop: &str, pawn: &str) -> bool"
summary: >
  Can a bishop on the square `bishop` take a pawn on the square `pawn` in one move? The squares
  are different, and run from `"A1"` to `"H8"`.
board: chessboard
hints:
  - Put a bishop on D4 and list the squares it reaches. How do the letter and the digit change
    from one square to the next?
  - Turn each square into two numbers. `square.as_bytes()` gives the letter and the digit as
    bytes, and consecutive letters have consecutive bytes.
  - Compare how many files apart the pieces are with how many ranks apart. A distance is never
    negative; look up `abs_diff`.
