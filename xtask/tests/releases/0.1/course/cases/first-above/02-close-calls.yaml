points: 35
hint: Read the task again, word by word.
cases:
  - name: equal is not above
    input: { numbers: [7, 8], limit: 7 }
    expected: 1
  - name: several are above
    hint: Only one of them comes first.
    input: { numbers: [8, 9], limit: 7 }
    expected: 0
