points: 20
hint:
  en: A slanting strip is a staircase. It goes down from an upward triangle, and sideways from a
    downward one.
  es: Una franja inclinada es una escalera. Baja desde un triángulo que apunta hacia arriba, y va de
    lado desde uno que apunta hacia abajo.
cases:
  - name: { en: falling to the right, es: baja hacia la derecha }
    rows:
      - ["#.\n.#", true]
      - ["#.\n..\n.#", true]
      - [".#.\n..#", true]
      - [".#...\n.....\n.....\n....#", true]
  - name: { en: rising to the right, es: sube hacia la derecha }
    rows:
      - [".#\n#.", true]
      - ["..#\n...\n.#.", true]
      - ["...#\n..#.", true]
      - ["....#\n.....\n.....\n.#...", true]
  - name: { en: one step off a strip, es: a un paso de una franja }
    rows:
      - ["#..\n..#", false]
      - ["..#\n#..", false]
      - [".#.\n...\n..#", false]
      - ["#..\n...\n...\n.#.", false]
  - name: { en: neighbouring strips, es: franjas vecinas }
    rows:
      - ["....\n#...\n...#", false]
      - ["#.\n..\n..\n#.", false]
      - ["..#\n...\n...\n...\n..#", false]
      - ["..\n.#\n..\n..\n.#", false]
