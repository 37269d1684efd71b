# A group earns its points only when every case in it passes. Give it at least two different
# answers, so that a constant function earns nothing.
points: 100
cases:
  - name: "TODO: replace this case"
    input: { {{input}} }
    expected: {{expected}}
