points: 100
partial: true
program: {{name}}
cases:
  - name: a name
    args: [world]
    stdout: "Hello, world!\n"
  - name: no name
    stderr_contains: usage
    exit: 1
