points: 15
hint: A diagonal like A1-H8 goes one file to the right for each rank up, and a bishop slides both ways along it.
cases:
  - name: up and to the right
    rows:
      - [A1, B2, true]
      - [C2, E4, true]
      - [B1, H7, true]
  - name: down and to the left
    rows:
      - [B2, A1, true]
      - [F7, C4, true]
      - [G8, A2, true]
  - name: one square off
    rows:
      - [A1, B3, false]
      - [A1, C2, false]
      - [H8, B1, false]
