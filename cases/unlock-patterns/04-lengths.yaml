points: 20
hint:
  en: A pattern has from 1 to 9 dots. For any other length there are none.
  es: Un patrón tiene de 1 a 9 puntos. De cualquier otra longitud no hay ninguno.
cases:
  - name: { en: no dots, es: sin puntos }
    rows:
      - [E, 0, 0]
  # Four corners, four edges and the centre: together, Android's 389,112 patterns.
  - name: { en: "Android's lengths (389,112 in all)", es: las longitudes de Android (389 112 en total) }
    hint:
      en: Every dot may be used, but each only once.
      es: Se pueden usar todos los puntos, pero cada uno solo una vez.
    rows:
      - [A, 4, 154]
      - [B, 4, 188]
      - [E, 4, 256]
      - [A, 5, 684]
      - [B, 5, 816]
      - [E, 5, 1152]
      - [A, 6, 2516]
      - [B, 6, 2926]
      - [E, 6, 4248]
      - [A, 7, 7104]
      - [B, 7, 8118]
      - [E, 7, 12024]
      - [A, 8, 13792]
      - [B, 8, 15564]
      - [E, 8, 23280]
      - [A, 9, 13792]
      - [B, 9, 15564]
      - [E, 9, 23280]
  - name: { en: far past nine, es: mucho más de nueve }
    rows:
      - [A, 100, 0]
      - [E, 258, 0]
      - [F, 65537, 0]
      - [I, 4294967295, 0]
