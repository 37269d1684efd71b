points: 20
hint: A slanting strip is a staircase. It goes down from an upward triangle, and sideways from a downward one.
cases:
  - name: falling to the right
    rows:
      - ["#.\n.#", true]
      - ["#.\n..\n.#", true]
      - [".#.\n..#", true]
      - [".#...\n.....\n.....\n....#", true]
  - name: rising to the right
    rows:
      - [".#\n#.", true]
      - ["..#\n...\n.#.", true]
      - ["...#\n..#.", true]
      - ["....#\n.....\n.....\n.#...", true]
  - name: one step off a strip
    rows:
      - ["#..\n..#", false]
      - ["..#\n#..", false]
      - [".#.\n...\n..#", false]
      - ["#..\n...\n...\n.#.", false]
  - name: neighbouring strips
    rows:
      - ["....\n#...\n...#", false]
      - ["#.\n..\n..\n#.", false]
      - ["..#\n...\n...\n...\n..#", false]
      - ["..\n.#\n..\n..\n.#", false]
