points: 15
hint: Two cells of a column share a side only when the upper one points up.
cases:
  - name: sharing a base
    rows:
      - ["..\n.#\n.#", true]
      - ["..#\n..#", true]
  - name: touching at a corner
    rows:
      - [".#\n.#", false]
      - [".\n#\n#", false]
  - name: further down a column
    rows:
      - ["#\n.\n#", false]
      - [".#\n..\n..\n.#", false]
