points: 15
hint: The first line can go to any dot that has no other dot in the way.
cases:
  - name: one dot
    hint: The first dot alone is a pattern of length 1.
    rows:
      - [A, 1, 1]
      - [E, 1, 1]
  - name: from a corner
    rows:
      - [A, 2, 5]
      - [G, 2, 5]
      - [I, 2, 5]
  - name: from an edge
    rows:
      - [B, 2, 7]
      - [D, 2, 7]
      - [F, 2, 7]
      - [H, 2, 7]
