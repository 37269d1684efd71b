points: 20
hint:
  en: A diagonal like A8-H1 goes one file to the right for each rank down, and a bishop slides both
    ways along it.
  es: Una diagonal como A8-H1 va una columna a la derecha por cada fila que baja, y el alfil la
    recorre en ambos sentidos.
cases:
  - name: { en: down and to the right, es: hacia abajo a la derecha }
    rows:
      - [A2, B1, true]
      - [C6, E4, true]
      - [B8, H2, true]
  - name: { en: up and to the left, es: hacia arriba a la izquierda }
    rows:
      - [B1, A2, true]
      - [F2, C5, true]
      - [G1, A7, true]
  - name: { en: one square off, es: por una casilla }
    rows:
      - [A3, B1, false]
      - [A2, C1, false]
      - [H1, B8, false]
