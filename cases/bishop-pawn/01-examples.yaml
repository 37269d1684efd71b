# The first eight are the original challenge's own examples.
points: 15
hint: Follow both diagonals from the bishop to the edge of the board.
cases:
  - name: a1 takes c3
    input: { bishop: A1, pawn: C3 }
    expected: true
  - name: h4 takes f2
    input: { bishop: H4, pawn: F2 }
    expected: true
  - name: b2 takes e5
    input: { bishop: B2, pawn: E5 }
    expected: true
  - name: a1 takes h8
    input: { bishop: A1, pawn: H8 }
    expected: true
  - name: h1 misses h3
    input: { bishop: H1, pawn: H3 }
    expected: false
  - name: d8 misses g8
    input: { bishop: D8, pawn: G8 }
    expected: false
  - name: c6 misses h2
    input: { bishop: C6, pawn: H2 }
    expected: false
  - name: a3 misses h3
    input: { bishop: A3, pawn: H3 }
    expected: false
  # From CodeSignal's "bishopAndPawn".
  - name: a5 takes c3
    input: { bishop: A5, pawn: C3 }
    expected: true
  - name: e7 takes d6
    input: { bishop: E7, pawn: D6 }
    expected: true
  - name: e7 takes a3
    input: { bishop: E7, pawn: A3 }
    expected: true
  - name: e3 takes a7
    input: { bishop: E3, pawn: A7 }
    expected: true
  - name: h1 takes a8
    input: { bishop: H1, pawn: A8 }
    expected: true
  - name: g1 misses f3
    input: { bishop: G1, pawn: F3 }
    expected: false
  - name: a1 misses h7
    input: { bishop: A1, pawn: H7 }
    expected: false
