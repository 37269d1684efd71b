points: 20
hint: A bishop reaches only the squares on its own two diagonals.
cases:
  - name: same file
    rows:
      - [A1, A2, false]
      - [D5, D3, false]
      - [A1, A8, false]
  - name: same rank
    rows:
      - [A1, B1, false]
      - [A1, C1, false]
      - [H4, A4, false]
  - name: same colour
    rows:
      - [A1, B4, false]
      - [D1, E4, false]
      - [G5, C3, false]
  - name: nearly diagonal
    rows:
      - [A1, C4, false]
      - [A1, D3, false]
      - [A1, E6, false]
  - name: mirror image
    rows:
      - [C1, B4, false]
      - [A2, C2, false]
      - [B5, F3, false]
  - name: around the edge
    rows:
      - [H1, A3, false]
      - [A2, H2, false]
      - [A8, B1, false]
  - name: on a diagonal after all
    rows:
      - [D4, E5, true]
      - [C1, G5, true]
