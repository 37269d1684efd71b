points: 10
hint: Each row of the text is one strip.
cases:
  - name: side by side
    rows:
      - ["##", true]
      - ["...\n.##", true]
  - name: far along a row
    rows:
      - ["#..#", true]
      - [".......\n.......\n#.....#", true]
  - name: different rows
    rows:
      - ["#...\n...#", false]
      - ["......#\n.#.....", false]
