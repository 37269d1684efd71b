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
  - en: Give each strip a number that all of its triangles share, and compare the marks' numbers.
      Take care when halving a negative number; look up `div_euclid`.
    es: Da a cada franja un número común a todos sus triángulos, y compara los de las marcas.
      Cuidado al dividir entre 2 un negativo; busca `div_euclid`.
