title: { en: Triangular grid, es: Malla triangular }
order: 3
signature: "fn is_aligned(grid: &str) -> bool"
summary: >
  Are the two `#` in `grid` in one strip of triangles? The rows are joined by `\n`, and the
  top-left triangle points up.
board: triangles
golf: true
hints:
  - en: First find the row and column of both marks. Then draw a small grid of triangles on paper,
      and shade one strip in each of the three directions.
    es: Primero busca la fila y la columna de las dos marcas. Luego dibuja en papel una malla
      pequeña y sombrea una franja en cada una de las tres direcciones.
  - en: Write `row + column` in each triangle of a strip that rises to the right. What do you
      notice? Find something similar for a strip that falls.
    es: Escribe `fila + columna` en cada triángulo de una franja que sube hacia la derecha. ¿Qué
      observas? Busca algo parecido para una que baja.
  - en: Half of `row + column` numbers the rising strips, and half of `row - column`, in that order,
      the falling ones. Both must round down, even below zero; look up `div_euclid`. The row numbers
      the third kind. Do the marks share any of the three numbers?
    es: La mitad de `fila + columna` numera las franjas que suben, y la de `fila - columna`, en ese
      orden, las que bajan. Hay que redondear hacia abajo, también bajo cero; busca `div_euclid`. La
      fila numera el tercer tipo. ¿Comparten las marcas alguno de los tres números?
