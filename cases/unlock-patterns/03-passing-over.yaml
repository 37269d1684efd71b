points: 20
hint:
  en: A line may pass over a dot only once that dot is used, as in B, A, C.
  es: Una línea solo puede pasar sobre un punto ya usado, como en B, A, C.
cases:
  - name: { en: over the first dot, es: sobre el primer punto }
    rows:
      - [B, 3, 37]
      - [E, 3, 48]
  - name: { en: no way back to a corner, es: sin volver a una esquina }
    rows:
      - [A, 3, 31]
      - [I, 3, 31]
  - name: { en: over a later dot, es: sobre un punto posterior }
    rows:
      - [C, 4, 154]
      - [H, 4, 188]
      - [G, 5, 684]
