points: 70
partial: true
cases:
  - name: zero
    input: { number: 0 }
    expected: 1
  - name: others
    rows:
      - [7, 1]
      - [120, 3]
