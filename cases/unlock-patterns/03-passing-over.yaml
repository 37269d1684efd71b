points: 20
hint: A line may pass over a dot only once that dot is used, as in B, A, C.
cases:
  - name: over the first dot
    rows:
      - [B, 3, 37]
      - [E, 3, 48]
  - name: no way back to a corner
    rows:
      - [A, 3, 31]
      - [I, 3, 31]
  - name: over a later dot
    rows:
      - [C, 4, 154]
      - [H, 4, 188]
      - [G, 5, 684]
