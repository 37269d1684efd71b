points: 20
hint:
  en: A bishop reaches only the squares on its own two diagonals.
  es: El alfil solo llega a las casillas de sus dos diagonales.
cases:
  - name: { en: same file, es: misma columna }
    rows:
      - [A1, A2, false]
      - [D5, D3, false]
      - [A1, A8, false]
  - name: { en: same rank, es: misma fila }
    rows:
      - [A1, B1, false]
      - [A1, C1, false]
      - [H4, A4, false]
  - name: { en: same colour, es: mismo color }
    rows:
      - [A1, B4, false]
      - [D1, E4, false]
      - [G5, C3, false]
  - name: { en: nearly diagonal, es: casi en diagonal }
    rows:
      - [A1, C4, false]
      - [A1, D3, false]
      - [A1, E6, false]
  - name: { en: mirror image, es: en espejo }
    rows:
      - [C1, B4, false]
      - [A2, C2, false]
      - [B5, F3, false]
  - name: { en: around the edge, es: cruzando el borde }
    rows:
      - [H1, A3, false]
      - [A2, H2, false]
      - [A8, B1, false]
  - name: { en: on a diagonal after all, es: esta vez sí en diagonal }
    rows:
      - [D4, E5, true]
      - [C1, G5, true]
