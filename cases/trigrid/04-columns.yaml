points: 15
hint:
  en: Two cells of a column share a side only when the upper one points up.
  es: Dos celdas de una columna solo comparten un lado si la superior apunta hacia arriba.
cases:
  - name: { en: sharing a base, es: comparten la base }
    rows:
      - ["..\n.#\n.#", true]
      - ["..#\n..#", true]
  - name: { en: touching at a corner, es: se tocan en un vértice }
    rows:
      - [".#\n.#", false]
      - [".\n#\n#", false]
  - name: { en: further down a column, es: más abajo en una columna }
    rows:
      - ["#\n.\n#", false]
      - [".#\n..\n..\n.#", false]
