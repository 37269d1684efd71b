points: 20
hint: A diagonal like A8-H1 goes one file to the right for each rank down, and a bishop slides both ways along it.
cases:
  - name: down and to the right
    rows:
      - [A2, B1, true]
      - [C6, E4, true]
      - [B8, H2, true]
  - name: up and to the left
    rows:
      - [B1, A2, true]
      - [F2, C5, true]
      - [G1, A7, true]
  - name: one square off
    rows:
      - [A3, B1, false]
      - [A2, C1, false]
      - [H1, B8, false]
