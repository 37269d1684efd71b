points: 20
hint: A pattern has from 1 to 9 dots. For any other length there are none.
cases:
  - name: no dots
    rows:
      - [E, 0, 0]
  # Four corners, four edges and the centre: together, Android's 389,112 patterns.
  - name: Android's lengths (389,112 in all)
    hint: Every dot may be used, but each only once.
    rows:
      - [A, 4, 154]
      - [B, 4, 188]
      - [E, 4, 256]
      - [A, 5, 684]
      - [B, 5, 816]
      - [E, 5, 1152]
      - [A, 6, 2516]
      - [B, 6, 2926]
      - [E, 6, 4248]
      - [A, 7, 7104]
      - [B, 7, 8118]
      - [E, 7, 12024]
      - [A, 8, 13792]
      - [B, 8, 15564]
      - [E, 8, 23280]
      - [A, 9, 13792]
      - [B, 9, 15564]
      - [E, 9, 23280]
  - name: far past nine
    rows:
      - [A, 100, 0]
      - [E, 258, 0]
      - [F, 65537, 0]
      - [I, 4294967295, 0]
