# The first eight are the original challenge's own examples.
points: 15
hint:
  en: Follow both diagonals from the bishop to the edge of the board.
  es: Sigue las dos diagonales desde el alfil hasta el borde del tablero.
cases:
  - name: { en: a1 takes c3, es: a1 captura c3 }
    input: { bishop: A1, pawn: C3 }
    expected: true
  - name: { en: h4 takes f2, es: h4 captura f2 }
    input: { bishop: H4, pawn: F2 }
    expected: true
  - name: { en: b2 takes e5, es: b2 captura e5 }
    input: { bishop: B2, pawn: E5 }
    expected: true
  - name: { en: a1 takes h8, es: a1 captura h8 }
    input: { bishop: A1, pawn: H8 }
    expected: true
  - name: { en: h1 misses h3, es: h1 no alcanza h3 }
    input: { bishop: H1, pawn: H3 }
    expected: false
  - name: { en: d8 misses g8, es: d8 no alcanza g8 }
    input: { bishop: D8, pawn: G8 }
    expected: false
  - name: { en: c6 misses h2, es: c6 no alcanza h2 }
    input: { bishop: C6, pawn: H2 }
    expected: false
  - name: { en: a3 misses h3, es: a3 no alcanza h3 }
    input: { bishop: A3, pawn: H3 }
    expected: false
  # From CodeSignal's "bishopAndPawn".
  - name: { en: a5 takes c3, es: a5 captura c3 }
    input: { bishop: A5, pawn: C3 }
    expected: true
  - name: { en: e7 takes d6, es: e7 captura d6 }
    input: { bishop: E7, pawn: D6 }
    expected: true
  - name: { en: e7 takes a3, es: e7 captura a3 }
    input: { bishop: E7, pawn: A3 }
    expected: true
  - name: { en: e3 takes a7, es: e3 captura a7 }
    input: { bishop: E3, pawn: A7 }
    expected: true
  - name: { en: h1 takes a8, es: h1 captura a8 }
    input: { bishop: H1, pawn: A8 }
    expected: true
  - name: { en: g1 misses f3, es: g1 no alcanza f3 }
    input: { bishop: G1, pawn: F3 }
    expected: false
  - name: { en: a1 misses h7, es: a1 no alcanza h7 }
    input: { bishop: A1, pawn: H7 }
    expected: false
