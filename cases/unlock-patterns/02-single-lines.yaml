points: 15
hint:
  en: The first line can go to any dot that has no other dot in the way.
  es: La primera línea puede ir a cualquier punto que no tenga otro en medio.
cases:
  - name: { en: one dot, es: un punto }
    hint:
      en: The first dot alone is a pattern of length 1.
      es: El primer punto, por sí solo, es un patrón de longitud 1.
    rows:
      - [A, 1, 1]
      - [E, 1, 1]
  - name: { en: from a corner, es: desde una esquina }
    rows:
      - [A, 2, 5]
      - [G, 2, 5]
      - [I, 2, 5]
  - name: { en: from an edge, es: desde un borde }
    rows:
      - [B, 2, 7]
      - [D, 2, 7]
      - [F, 2, 7]
      - [H, 2, 7]
