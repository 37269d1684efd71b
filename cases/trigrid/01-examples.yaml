# From Code Golf Stack Exchange, question 68996.
points: 15
hint: Follow the three strips that run through one mark. Does any of them reach the other?
cases:
  - name: a single row
    input:
      grid:
        - ".#..#."
    expected: true
  - name: a shared base
    input:
      grid:
        - "#"
        - "#"
    expected: true
  - name: falling, up to up
    input:
      grid:
        - "..........."
        - "...#......."
        - "..........."
        - "..........."
        - "..........."
        - ".......#..."
        - "..........."
    expected: true
  - name: rising, up to up
    input:
      grid:
        - "..........."
        - ".......#..."
        - "..........."
        - "..........."
        - "..........."
        - "...#......."
        - "..........."
    expected: true
  - name: falling, down to up
    input:
      grid:
        - ".#........."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".......#..."
        - "..........."
    expected: true
  - name: falling, up to down
    input:
      grid:
        - "..........."
        - "...#......."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".......#..."
    expected: true
  - name: rising, down to up
    input:
      grid:
        - ".........#."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - "...#......."
        - "..........."
    expected: true
  - name: rising, up to down
    input:
      grid:
        - "..........."
        - ".......#..."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - "...#......."
    expected: true
  - name: a row of a larger grid
    input:
      grid:
        - "..........."
        - ".#.....#..."
        - "..........."
        - "..........."
        - "..........."
    expected: true
  - name: the worked example
    input:
      grid:
        - "....#"
        - ".#..."
        - "....."
    expected: false
  - name: opposite corners, falling
    input:
      grid:
        - "#....."
        - ".....#"
    expected: false
  - name: opposite corners, rising
    input:
      grid:
        - ".....#"
        - "#....."
    expected: false
  - name: too steep, falling
    input:
      grid:
        - "...#......."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".......#..."
        - "..........."
    expected: false
  - name: too flat, falling
    input:
      grid:
        - "..........."
        - "...#......."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".........#."
    expected: false
  - name: too steep, rising
    input:
      grid:
        - ".......#..."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - "...#......."
        - "..........."
    expected: false
  - name: too flat, rising
    input:
      grid:
        - "..........."
        - ".......#..."
        - "..........."
        - "..........."
        - "..........."
        - "..........."
        - ".#........."
    expected: false
