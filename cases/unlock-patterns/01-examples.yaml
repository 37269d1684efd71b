# From Codewars' "Screen Locking Patterns".
points: 15
hint:
  en: List the patterns for a short length on paper, and compare them with what your code counts.
  es: Anota en papel los patrones de una longitud corta y compáralos con lo que cuenta tu código.
cases:
  - name: { en: "from A, length 0", es: "desde A, longitud 0" }
    input: { first_point: A, length: 0 }
    expected: 0
  - name: { en: "from B, length 1", es: "desde B, longitud 1" }
    input: { first_point: B, length: 1 }
    expected: 1
  - name: { en: "from C, length 2", es: "desde C, longitud 2" }
    input: { first_point: C, length: 2 }
    expected: 5
  - name: { en: "from E, length 2", es: "desde E, longitud 2" }
    input: { first_point: E, length: 2 }
    expected: 8
  - name: { en: "from D, length 3", es: "desde D, longitud 3" }
    input: { first_point: D, length: 3 }
    expected: 37
  - name: { en: "from E, length 4", es: "desde E, longitud 4" }
    input: { first_point: E, length: 4 }
    expected: 256
  - name: { en: "from E, length 8", es: "desde E, longitud 8" }
    input: { first_point: E, length: 8 }
    expected: 23280
  - name: { en: "from A, length 10", es: "desde A, longitud 10" }
    input: { first_point: A, length: 10 }
    expected: 0
  - name: { en: "from E, length 14", es: "desde E, longitud 14" }
    input: { first_point: E, length: 14 }
    expected: 0
