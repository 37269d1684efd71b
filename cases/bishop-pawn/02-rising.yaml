points: 15
hint:
  en: A diagonal like A1-H8 goes one file to the right for each rank up, and a bishop slides both
    ways along it.
  es: Una diagonal como A1-H8 va una columna a la derecha por cada fila que sube, y el alfil la
    recorre en ambos sentidos.
cases:
  - name: { en: up and to the right, es: hacia arriba a la derecha }
    rows:
      - [A1, B2, true]
      - [C2, E4, true]
      - [B1, H7, true]
  - name: { en: down and to the left, es: hacia abajo a la izquierda }
    rows:
      - [B2, A1, true]
      - [F7, C4, true]
      - [G8, A2, true]
  - name: { en: one square off, es: por una casilla }
    rows:
      - [A1, B3, false]
      - [A1, C2, false]
      - [H8, B1, false]
