title: Triangular grid
order: 3
signature: "fn is_aligned(grid: &str) -> bool"
summary: >
  Are the two `#` in `grid` in one strip of triangles? The rows are joined by `\n`, and the
  top-left triangle points up.
board: triangles
golf: true
hints:
  - First find the row and column of both marks. Then draw a small grid of triangles on paper,
    and shade one strip in each of the three directions.
  - Write `row + column` in each triangle of a strip that rises to the right. What do you notice?
    Find something similar for a strip that falls.
  - Give each strip a number that all of its triangles share, and compare the marks' numbers. Take
    care when halving a negative number; look up `div_euclid`.
