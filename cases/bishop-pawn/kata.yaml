title: { en: Bishop and pawn, es: Alfil y peón }
order: 1
signature: "fn can_capture(bishop: &str, pawn: &str) -> bool"
summary: >
  Can a bishop on the square `bishop` take a pawn on the square `pawn` in one move? The squares
  are different, and run from `"A1"` to `"H8"`.
board: chessboard
hints:
  - en: Put a bishop on D4 and list the squares it reaches. How do the letter and the digit change
      from one square to the next?
    es: Pon un alfil en D4 y anota las casillas a las que llega. ¿Cómo cambian la letra y el dígito
      de una casilla a la siguiente?
  - en: Turn each square into two numbers. `square.as_bytes()` gives the letter and the digit as
      bytes, and consecutive letters have consecutive bytes.
    es: Convierte cada casilla en dos números. `square.as_bytes()` da la letra y el dígito como
      bytes, y las letras seguidas tienen bytes seguidos.
  - en: Compare how many files apart the pieces are with how many ranks apart. A distance is never
      negative; look up `abs_diff`.
    es: Compara cuántas columnas separan a las piezas con cuántas filas. Una distancia nunca es
      negativa; busca `abs_diff`.
