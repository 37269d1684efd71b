points: 10
hint:
  en: Each row of the text is one strip.
  es: Cada fila del texto es una franja.
cases:
  - name: { en: side by side, es: una junto a otra }
    rows:
      - ["##", true]
      - ["...\n.##", true]
  - name: { en: far along a row, es: lejos en una fila }
    rows:
      - ["#..#", true]
      - [".......\n.......\n#.....#", true]
  - name: { en: different rows, es: filas distintas }
    rows:
      - ["#...\n...#", false]
      - ["......#\n.#.....", false]
