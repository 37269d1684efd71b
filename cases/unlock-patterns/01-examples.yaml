# From Codewars' "Screen Locking Patterns".
points: 15
hint: List the patterns for a short length on paper, and compare them with what your code counts.
cases:
  - name: from A, length 0
    input: { first_point: A, length: 0 }
    expected: 0
  - name: from B, length 1
    input: { first_point: B, length: 1 }
    expected: 1
  - name: from C, length 2
    input: { first_point: C, length: 2 }
    expected: 5
  - name: from E, length 2
    input: { first_point: E, length: 2 }
    expected: 8
  - name: from D, length 3
    input: { first_point: D, length: 3 }
    expected: 37
  - name: from E, length 4
    input: { first_point: E, length: 4 }
    expected: 256
  - name: from E, length 8
    input: { first_point: E, length: 8 }
    expected: 23280
  - name: from A, length 10
    input: { first_point: A, length: 10 }
    expected: 0
  - name: from E, length 14
    input: { first_point: E, length: 14 }
    expected: 0
