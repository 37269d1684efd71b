# From Code Golf Stack Exchange, question 68996.
points: 15
hint:
  en: Follow the three strips that run through one mark. Does any of them reach the other?
  es: Sigue las tres franjas que pasan por una marca. ¿Llega alguna a la otra?
cases:
  - name: { en: a single row, es: una sola fila }
    input:
      grid:
        - ".#..#."
    expected: true
  - name: { en: a shared base, es: una base compartida }
    input:
      grid:
        - "#"
        - "#"
    expected: true
  - name: { en: "falling, up to up", es: "descendente, de punta arriba a punta arriba" }
    input:
      grid:
        - "..........."
        - "...#......."
        - "..........."
        - "..........."
        - "..........."
        - ".......#..."
        - "..........."
    expected: true
  - name: { en: "rising, up to up", es: "ascendente, de punta arriba a punta arriba" }
    input:
      grid:
        - "..........."
        - ".......#..."
        - "..........."
        - "..........."
        - "..........."
        - "...#......."
        - "..........."
    expected: true
  - name: { en: "falling, down to up", es: "descendente, de punta abajo a punta arriba" }
    input:
      grid:
        - ".#........."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".......#..."
        - "..........."
    expected: true
  - name: { en: "falling, up to down", es: "descendente, de punta arriba a punta abajo" }
    input:
      grid:
        - "..........."
        - "...#......."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".......#..."
    expected: true
  - name: { en: "rising, down to up", es: "ascendente, de punta abajo a punta arriba" }
    input:
      grid:
        - ".........#."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - "...#......."
        - "..........."
    expected: true
  - name: { en: "rising, up to down", es: "ascendente, de punta arriba a punta abajo" }
    input:
      grid:
        - "..........."
        - ".......#..."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - "...#......."
    expected: true
  - name: { en: a row of a larger grid, es: una fila de una malla mayor }
    input:
      grid:
        - "..........."
        - ".#.....#..."
        - "..........."
        - "..........."
        - "..........."
    expected: true
  - name: { en: the worked example, es: el ejemplo del enunciado }
    input:
      grid:
        - "....#"
        - ".#..."
        - "....."
    expected: false
  - name: { en: "opposite corners, falling", es: "esquinas opuestas, descendente" }
    input:
      grid:
        - "#....."
        - ".....#"
    expected: false
  - name: { en: "opposite corners, rising", es: "esquinas opuestas, ascendente" }
    input:
      grid:
        - ".....#"
        - "#....."
    expected: false
  - name: { en: "too steep, falling", es: "muy empinada, descendente" }
    input:
      grid:
        - "...#......."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".......#..."
        - "..........."
    expected: false
  - name: { en: "too flat, falling", es: "muy plana, descendente" }
    input:
      grid:
        - "..........."
        - "...#......."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".........#."
    expected: false
  - name: { en: "too steep, rising", es: "muy empinada, ascendente" }
    input:
      grid:
        - ".......#..."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - "...#......."
        - "..........."
    expected: false
  - name: { en: "too flat, rising", es: "muy plana, ascendente" }
    input:
      grid:
        - "..........."
        - ".......#..."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".#........."
    expected: false
