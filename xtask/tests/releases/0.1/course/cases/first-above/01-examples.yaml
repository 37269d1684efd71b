points: 25
cases:
  - name: the second is above
    input: { numbers: [3, 9, 5], limit: 6 }
    expected: 1
  - name: none is above
    rows:
      - [[], 0, null]
      - [[-4, -2], -1, null]
