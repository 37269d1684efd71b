# Written by `cargo xtask generate` from crates/answer-key. Do not edit.
sweep: "05-sweep"
sweep_digest: "8334991bb904801b5d97287253a139c9d1235bc1f48d68bb33333cc628fef71c"
proves: { en: "right on all 4,032 possible inputs", es: "correcta en las 4032 entradas posibles" }
mistakes:
  - id: "one-diagonal"
    hint:
      en: "A bishop stands on two diagonals. Your code finds the one that rises to the right (/), but not the one that falls (\\)."
      es: "El alfil está en dos diagonales. Tu código encuentra la que sube hacia la derecha (/), pero no la que baja (\\)."
    fingerprint: "b808d5fb3e9bb0d15fdfff52a0ea8aa08739a862f08634b019d179f552e6e39b"
  - id: "one-diagonal-falling"
    hint:
      en: "A bishop stands on two diagonals. Your code finds the one that falls to the right (\\), but not the one that rises (/)."
      es: "El alfil está en dos diagonales. Tu código encuentra la que baja hacia la derecha (\\), pero no la que sube (/)."
    fingerprint: "f1d5749c6dc9277564447f435ae3c21d7c551ddc020b3368c9e122fabb0da481"
  - id: "only-to-the-right"
    hint:
      en: "Your bishop only captures towards file H. Look for a sign that was kept, or for two directions that are never tried."
      es: "Tu alfil solo captura hacia la columna H. Busca un signo que se haya quedado, o dos direcciones que nunca se prueban."
    fingerprint: "fe4a2625755c2c31056e8b6350bc939e02df08b5e14b0d618c4ad1e6ca87ecdf"
  - id: "only-to-the-left"
    hint:
      en: "Your bishop only captures towards file A. Look for a sign that was kept, or for two directions that are never tried."
      es: "Tu alfil solo captura hacia la columna A. Busca un signo que se haya quedado, o dos direcciones que nunca se prueban."
    fingerprint: "3ad317c4e1b3784f19dad726a2235fc374e69601386fb7b4d961135334f7eed5"
  - id: "only-upwards"
    hint:
      en: "Your bishop only captures towards rank 8. Unlike a pawn, a bishop may also move backwards."
      es: "Tu alfil solo captura hacia la fila 8. A diferencia del peón, el alfil también retrocede."
    fingerprint: "cf91a2fa9edf174e3fd353344aa8a08af405457a91866d3c5f0332a22ba37433"
  - id: "only-downwards"
    hint:
      en: "Your bishop only captures towards rank 1. A bishop moves up the board as well as down."
      es: "Tu alfil solo captura hacia la fila 1. El alfil puede subir, además de bajar."
    fingerprint: "9c6a239d12da95c9ad988a8b754d6e86ff240ca6e10e09c921a642979059a474"
  - id: "same-colour"
    hint:
      en: "A bishop stays on its colour, but it cannot reach every square of that colour in one move."
      es: "El alfil no cambia de color, pero no llega a todas las casillas de ese color en una jugada."
    fingerprint: "50869b6731382f1535ab58d70d403060799b1108185e7af504274c01bc3fd909"
  - id: "same-colour-other-file"
    hint:
      en: "Being on the same colour and on another file is not enough: some of those squares take a bishop two moves."
      es: "No basta con estar en el mismo color y en otra columna: a algunas de esas casillas se llega en dos jugadas."
    fingerprint: "88db1ce81984810c26cbc341cc1872323f90b668b1bcde8ef722e954abc800b4"
  - id: "same-colour-off-the-lines"
    hint:
      en: "Being on the same colour, on another file and on another rank is not enough: some of those squares take two moves."
      es: "No basta con el mismo color, otra columna y otra fila: a algunas de esas casillas se llega en dos jugadas."
    fingerprint: "113a12b904b3ed67e4d52a71a5b3e61e8509f9e6b90bb2dcc19879d26b7c2a8f"
  - id: "anything-off-the-lines"
    hint:
      en: "Ruling out the same file and the same rank leaves more than the diagonals. Think of where a knight lands."
      es: "Al descartar la misma columna y la misma fila no quedan solo las diagonales. Piensa en dónde cae un caballo."
    fingerprint: "74157605303ab46df378ebaf35ebe40a73f9cc18a4f4dd1022a81cafc25e57a7"
  - id: "queen"
    hint:
      en: "Your piece also moves along files and ranks, as a queen does. A bishop keeps to the diagonals."
      es: "Tu pieza también va por columnas y filas, como la dama. El alfil solo va en diagonal."
    fingerprint: "53c65570346fa5bc534458085e3417eb22436fc14a33bc9d8433620f47274717"
  - id: "one-step"
    hint:
      en: "Your bishop only reaches the squares next to it. It may slide any distance."
      es: "Tu alfil solo llega a las casillas vecinas. Puede avanzar cualquier distancia."
    fingerprint: "f494d62ede518a12637df59ced3116e4c2fc2fb1cf39e5ba1fc6c3a975355650"
  - id: "rounded-slope"
    hint:
      en: "Dividing integers drops the remainder, so 3 / 2 is 1, and a line that is nearly diagonal looks diagonal."
      es: "La división entera descarta el resto: 3 / 2 es 1, y una línea casi diagonal parece diagonal."
    fingerprint: "5c2536adb9bb7f5a92f73959489b63c6ce306b510e6101cf60e9c740c56da11c"
  - id: "rounded-inverse-slope"
    hint:
      en: "Dividing integers drops the remainder, so 3 / 2 is 1, and a line that is nearly diagonal looks diagonal."
      es: "La división entera descarta el resto: 3 / 2 es 1, y una línea casi diagonal parece diagonal."
    fingerprint: "1d2d85ccf4502868fb5f1e9a44da5723a976725b0fec8604c387effc868f553b"
  - id: "slope-divides-by-zero"
    hint:
      en: "A slope does not exist for two squares on one file, and dividing integers rounds. Can you compare without dividing?"
      es: "Dos casillas de una columna no tienen pendiente, y la división entera redondea. ¿Puedes comparar sin dividir?"
    fingerprint: "320a92d08032b11e6c322cdd0a8bca0c399d5d0267171f09e676a602fc1d0cee"
  - id: "inverse-slope-divides-by-zero"
    hint:
      en: "Your ratio does not exist for two squares on one rank, and dividing integers rounds. Can you compare without dividing?"
      es: "Tu cociente no existe para dos casillas de una fila, y la división entera redondea. ¿Puedes comparar sin dividir?"
    fingerprint: "89b6f7475bdcfdcd3db866701253a25fa7730d13a0330af29ac7ea4d951e6fdc"
  - id: "packed-in-base-ten"
    hint:
      en: "Packing a square into one number hides the board's edges: your diagonals leave at one side and come back at the other."
      es: "Guardar una casilla en un solo número oculta los bordes: tus diagonales salen por un lado y vuelven por el otro."
    fingerprint: "e2f07df5d4667c3b403bc7197e969c66173caa6f91e1d9676e109df42866e700"
  - id: "flat-index"
    hint:
      en: "Numbering the squares 0 to 63 hides the board's edges: steps of 7 or 9 leave at one side and come back at the other."
      es: "Numerar las casillas de 0 a 63 oculta los bordes: los pasos de 7 o 9 salen por un lado y vuelven por el otro."
    fingerprint: "a01038b7a325d159fb7f8ab6c35b82e84da474660e01040c5398f8ac6325ec61"
  - id: "mirrored-diagonals"
    hint:
      en: "Dropping the sign of each square's own file-minus-rank confuses a diagonal with its mirror image across A1-H8."
      es: "Quitar el signo a la columna menos la fila de cada casilla confunde una diagonal con su reflejo respecto a A1-H8."
    fingerprint: "8743571627a1e9ace1089d828f4f1e8584b5bb5a0fc94c1f890e248e11d75905"
  - id: "unsigned-subtraction"
    hint:
      en: "Your subtraction only works while the bishop is above and to the right of the pawn. Either piece can have the larger coordinate."
      es: "Tu resta solo funciona con el alfil arriba y a la derecha del peón. Cualquiera de los dos puede tener la coordenada mayor."
    fingerprint: "5ae7c4ff098b288563ec49d940cdaa6250406b07eef83b03897b9d6605e047e3"
  - id: "unsigned-subtraction-reversed"
    hint:
      en: "Your subtraction only works while the pawn is above and to the right of the bishop. Either piece can have the larger coordinate."
      es: "Tu resta solo funciona con el peón arriba y a la derecha del alfil. Cualquiera de los dos puede tener la coordenada mayor."
    fingerprint: "78f2269280bdb6b2c055b2e6333e18478626c138ac931e7331d30ddb37fc89cf"
  - id: "never-up-right"
    hint:
      en: "Your bishop captures in three directions, but never up and to the right. One of your four cases is probably missing, or has a wrong sign."
      es: "Tu alfil captura en tres direcciones, pero nunca hacia arriba a la derecha. Quizá falta uno de tus cuatro casos, o tiene mal un signo."
    fingerprint: "5e5a13b6985f671b92f9df818b843231400a803dadf778a97070586ddc039cc7"
  - id: "never-up-left"
    hint:
      en: "Your bishop captures in three directions, but never up and to the left. One of your four cases is probably missing, or has a wrong sign."
      es: "Tu alfil captura en tres direcciones, pero nunca hacia arriba a la izquierda. Quizá falta uno de tus cuatro casos, o tiene mal un signo."
    fingerprint: "0e3f4542ca81dc4ea2c6ab34a14d6e3faec2ef7af7a9a07d4b702d878efe2c02"
  - id: "never-down-right"
    hint:
      en: "Your bishop captures in three directions, but never down and to the right. One of your four cases is probably missing, or has a wrong sign."
      es: "Tu alfil captura en tres direcciones, pero nunca hacia abajo a la derecha. Quizá falta uno de tus cuatro casos, o tiene mal un signo."
    fingerprint: "544b12c5cb921fb5c966bcc95816318638d4ba5ac7fba2addebf1e3da8fd02c5"
  - id: "never-down-left"
    hint:
      en: "Your bishop captures in three directions, but never down and to the left. One of your four cases is probably missing, or has a wrong sign."
      es: "Tu alfil captura en tres direcciones, pero nunca hacia abajo a la izquierda. Quizá falta uno de tus cuatro casos, o tiene mal un signo."
    fingerprint: "e10fae80bec26886bfa314492ed72249a55a54435a5327bc3bbba54ba181968a"
  - id: "only-up-right"
    hint:
      en: "Your bishop only captures up and to the right. It has four directions. If you loop over them, does each get its turn, starting from the bishop?"
      es: "Tu alfil solo captura hacia arriba a la derecha. Tiene cuatro direcciones. Si las recorres, ¿le toca a cada una, empezando en el alfil?"
    fingerprint: "f189a8b33e205f07e4d642de54a2aa2c00db26a1c6ac98dffd8a494f58f6b101"
  - id: "only-up-left"
    hint:
      en: "Your bishop only captures up and to the left. It has four directions, so files and ranks can each go up or down."
      es: "Tu alfil solo captura hacia arriba a la izquierda. Tiene cuatro direcciones: la columna y la fila pueden crecer o decrecer."
    fingerprint: "e897e9023a7e3eeede9b467ecd89cb1c84067d96c9a857356cdec7cd5ce495b3"
  - id: "only-down-right"
    hint:
      en: "Your bishop only captures down and to the right. It has four directions, so files and ranks can each go up or down."
      es: "Tu alfil solo captura hacia abajo a la derecha. Tiene cuatro direcciones: la columna y la fila pueden crecer o decrecer."
    fingerprint: "00b254270fc9f965722c8fe4761b838a595a6fe7d6f132c79ba7328dec18757e"
  - id: "only-down-left"
    hint:
      en: "Your bishop only captures down and to the left. It has four directions, so files and ranks can each go up or down."
      es: "Tu alfil solo captura hacia abajo a la izquierda. Tiene cuatro direcciones: la columna y la fila pueden crecer o decrecer."
    fingerprint: "7cb874d3ea29cca784d3feb61bf316fc15228c643a1cd357d472a58ec98ef720"
  - id: "rook"
    hint:
      en: "Your piece moves along files and ranks, as a rook does. A bishop changes both at once."
      es: "Tu pieza va por columnas y filas, como la torre. El alfil cambia las dos a la vez."
    fingerprint: "60c37b93c02eb8af6b5bc5e557a816b5606609e778584a979b87b4e4f9c0d4d0"
  - id: "also-along-the-file"
    hint:
      en: "The diagonals are right, but your bishop also captures straight up and down its file."
      es: "Las diagonales están bien, pero tu alfil también captura en vertical, por su columna."
    fingerprint: "64b45cc6a9a1b719857da52820f38c390878637779d67c8c8a575af03bdab0c9"
  - id: "also-along-the-rank"
    hint:
      en: "The diagonals are right, but your bishop also captures sideways along its rank."
      es: "Las diagonales están bien, pero tu alfil también captura en horizontal, por su fila."
    fingerprint: "5ec5e5232826fb281efc4b29bc66ed91fb84ea069f90cd27a7481dd83c5f1193"
  - id: "king"
    hint:
      en: "Your piece takes whatever touches it, as a king does. A bishop keeps to the diagonals, at any distance."
      es: "Tu pieza captura todo lo que toca, como el rey. El alfil solo va en diagonal, a cualquier distancia."
    fingerprint: "6891ba6cb6dc274a18dc4fc88f5fdad94da34985437a80f53eaa22739a7ec5e1"
  - id: "captures-as-a-pawn"
    hint:
      en: "Your piece captures one step diagonally upwards, as a pawn does. It is the bishop that moves: any distance, up or down."
      es: "Tu pieza captura un paso en diagonal hacia arriba, como un peón. Quien mueve es el alfil: cualquier distancia, arriba o abajo."
    fingerprint: "91f6da541cdd6b764340b2b9d1123a469112323003598e434aded802de9860df"
  - id: "one-step-up-right"
    hint:
      en: "Your bishop only captures one step up and to the right. It slides any distance, in four directions."
      es: "Tu alfil solo captura un paso hacia arriba a la derecha. Avanza cualquier distancia, en cuatro direcciones."
    fingerprint: "696140b46c5217806f7174a22ef308f565c463847add3f7b60faf62dade3f056"
  - id: "one-step-down-left"
    hint:
      en: "Your bishop only captures one step down and to the left. It slides any distance, in four directions."
      es: "Tu alfil solo captura un paso hacia abajo a la izquierda. Avanza cualquier distancia, en cuatro direcciones."
    fingerprint: "d8a0c8a8c5768e87532519d007abb82c7e1953ec2aab8e8ccc46f98b88c1de57"
  - id: "stops-one-short"
    hint:
      en: "Your bishop reaches up to 6 squares, but from corner to corner is 7. If you use a range, mind that `a..b` leaves out `b`."
      es: "Tu alfil avanza hasta 6 casillas, pero de esquina a esquina hay 7. Si usas un rango, recuerda que `a..b` no incluye `b`."
    fingerprint: "4f0525b089cd7bc2a044198ce8797d269cd5594e4bda3fd35266d27014a14626"
  - id: "skips-the-first-step"
    hint:
      en: "Your bishop captures at every distance but 1. Check where your steps start, or the smallest distance that you accept."
      es: "Tu alfil captura a cualquier distancia menos a 1. Revisa dónde empiezan tus pasos, o la menor distancia que aceptas."
    fingerprint: "7e393ccc072dd46166e2d07a734a8dd79fd706f46aad6a341ab7e35985d90c30"
  - id: "never-reaches-the-far-edges"
    hint:
      en: "Your bishop never takes a pawn on file H or rank 8. A bound is probably off by one: `a..b` and `< b` leave out `b`."
      es: "Tu alfil nunca captura un peón en la columna H o la fila 8. Quizá un límite falla por uno: `a..b` y `< b` no incluyen `b`."
    fingerprint: "2b379237a1e0acf34aa57b04f21519f9331b29cea415fad9d4abd8e6202262f1"
  - id: "rejects-the-far-edges"
    hint:
      en: "You answer false whenever a piece is on file H or rank 8. A bound is probably off by one: `a..b` and `< b` leave out `b`."
      es: "Respondes false siempre que hay una pieza en la columna H o la fila 8. Quizá un límite falla por uno: `a..b` y `< b` no incluyen `b`."
    fingerprint: "a8bbc5fecd53b31807cedbda53c048076f323585589f603077e52c89740aa2ab"
  - id: "never-reaches-the-near-edges"
    hint:
      en: "Your bishop never takes a pawn on file A or rank 1. A bound is probably off by one: do you count from 0 or from 1?"
      es: "Tu alfil nunca captura un peón en la columna A o la fila 1. Quizá un límite falla por uno: ¿cuentas desde 0 o desde 1?"
    fingerprint: "678553fc6e9ac16b213bbf22b9e19f34c1d5d3ecf06cbb23bc32207e73c0e3d2"
  - id: "rejects-the-near-edges"
    hint:
      en: "You answer false whenever a piece is on file A or rank 1. A bound is probably off by one: do you count from 0 or from 1?"
      es: "Respondes false siempre que hay una pieza en la columna A o la fila 1. Quizá un límite falla por uno: ¿cuentas desde 0 o desde 1?"
    fingerprint: "eb25b146d2196610ba4a04f04bf96b1141bdcccc40d0bcb6f7b089755554192d"
  - id: "never-reaches-rank-8"
    hint:
      en: "Your bishop never takes a pawn on rank 8. A bound is probably off by one: `a..b` and `< b` leave out `b`."
      es: "Tu alfil nunca captura un peón en la fila 8. Quizá un límite falla por uno: `a..b` y `< b` no incluyen `b`."
    fingerprint: "13e40445ea3cd2dc501fb50e6e3b1722b23faf84699b84f553402b299c0c2993"
  - id: "rejects-rank-8"
    hint:
      en: "You answer false whenever a piece is on rank 8. A bound is probably off by one: `a..b` and `< b` leave out `b`."
      es: "Respondes false siempre que hay una pieza en la fila 8. Quizá un límite falla por uno: `a..b` y `< b` no incluyen `b`."
    fingerprint: "2c5be57be277f31730bd192ba74363168ce7fb2feb6ed2ff8a37ec3aa90dc7af"
  - id: "never-reaches-file-h"
    hint:
      en: "Your bishop never takes a pawn on file H. A bound is probably off by one: `a..b` and `< b` leave out `b`."
      es: "Tu alfil nunca captura un peón en la columna H. Quizá un límite falla por uno: `a..b` y `< b` no incluyen `b`."
    fingerprint: "5b4c6778d8f8125e0199692660593a50746feca00d8ec0a99d56f55a1cd4dd8f"
  - id: "rejects-file-h"
    hint:
      en: "You answer false whenever a piece is on file H. A bound is probably off by one: `a..b` and `< b` leave out `b`."
      es: "Respondes false siempre que hay una pieza en la columna H. Quizá un límite falla por uno: `a..b` y `< b` no incluyen `b`."
    fingerprint: "b2250713cf0c7f65e61da3ca84b3b678f9d495bbcd1753cee8f879e9272766d0"
  - id: "never-reaches-rank-1"
    hint:
      en: "Your bishop never takes a pawn on rank 1. A bound is probably off by one: do you count from 0 or from 1?"
      es: "Tu alfil nunca captura un peón en la fila 1. Quizá un límite falla por uno: ¿cuentas desde 0 o desde 1?"
    fingerprint: "4eab3e39744de55ec5de7c6b0c1bf03faf6a5b4836ccf921b4fe070bd89f68b6"
  - id: "rejects-rank-1"
    hint:
      en: "You answer false whenever a piece is on rank 1. A bound is probably off by one: do you count from 0 or from 1?"
      es: "Respondes false siempre que hay una pieza en la fila 1. Quizá un límite falla por uno: ¿cuentas desde 0 o desde 1?"
    fingerprint: "ec7dee25a100d121190acfff95dcfdfc8cc14dd61fa058d5031cc1029702be6c"
  - id: "never-reaches-file-a"
    hint:
      en: "Your bishop never takes a pawn on file A. A bound is probably off by one: do you count from 0 or from 1?"
      es: "Tu alfil nunca captura un peón en la columna A. Quizá un límite falla por uno: ¿cuentas desde 0 o desde 1?"
    fingerprint: "56e39ee315a56d5ac6541c2ac912077ea2d6c2c619c1cfaf3ebc11d7ad3acfed"
  - id: "rejects-file-a"
    hint:
      en: "You answer false whenever a piece is on file A. A bound is probably off by one: do you count from 0 or from 1?"
      es: "Respondes false siempre que hay una pieza en la columna A. Quizá un límite falla por uno: ¿cuentas desde 0 o desde 1?"
    fingerprint: "874a8735366135f367293401d9745f555a1a2db0110c8546c8a88a055b35d494"
  - id: "files-all-alike"
    hint:
      en: "You answer true exactly when the pieces share a rank, as if the letters made no difference. Print the number that you get for each: they come in upper case."
      es: "Respondes true justo cuando las piezas comparten fila, como si las letras dieran igual. Imprime el número que sacas de cada una: llegan en mayúsculas."
    fingerprint: "929af4e40708e2a5e761bc24dcc742340909e40f37ffb830f2475e03e79adcd5"
  - id: "ranks-all-alike"
    hint:
      en: "You answer true exactly when the pieces share a file, as if the digits made no difference. Print the number that you get for each rank."
      es: "Respondes true justo cuando las piezas comparten columna, como si los dígitos dieran igual. Imprime el número que sacas de cada fila."
    fingerprint: "e8e2d3bea8c2a4bfc72e22926d4338700036233667a14240c5edc4988860ab9b"
  - id: "own-file-and-rank"
    hint:
      en: "You seem to compare each square's letter with its own digit. What matters is how far apart the two letters are, and the two digits."
      es: "Parece que comparas la letra de cada casilla con su propio dígito. Lo que importa es cuánto distan las dos letras, y los dos dígitos."
    fingerprint: "a44bfc02b7d9fa4e0e89a8cbe632c41686b6fc0d017964f47a08d3511861fcf4"
  - id: "own-file-and-rank-from-one"
    hint:
      en: "You seem to compare each square's letter with its own digit. What matters is how far apart the two letters are, and the two digits."
      es: "Parece que comparas la letra de cada casilla con su propio dígito. Lo que importa es cuánto distan las dos letras, y los dos dígitos."
    fingerprint: "3a2fe1aed2ecb0d45f067aeb6fcf0ac059a536b9030628b3ec50f40454ce2522"
  - id: "diagonals-one-rank-low"
    hint:
      en: "Your diagonals are all one rank too low. Do you turn both squares into numbers in the same way?"
      es: "Todas tus diagonales quedan una fila más abajo. ¿Conviertes las dos casillas en números de la misma forma?"
    fingerprint: "0992da2d314607bd8453eea02abb5a262fde86c6e7dee45033c9c2824138f384"
  - id: "diagonals-one-rank-high"
    hint:
      en: "Your diagonals are all one rank too high. Do you turn both squares into numbers in the same way?"
      es: "Todas tus diagonales quedan una fila más arriba. ¿Conviertes las dos casillas en números de la misma forma?"
    fingerprint: "780c12508d006be3649a741f672836fe89ba4c0156c9631b00045f71e434cf34"
  - id: "diagonals-one-file-left"
    hint:
      en: "Your diagonals are all one file too far left. Do you turn both squares into numbers in the same way?"
      es: "Todas tus diagonales quedan una columna más a la izquierda. ¿Conviertes las dos casillas en números de la misma forma?"
    fingerprint: "0f36d0713cf3be5404203eb0400d5898445d4ca4c6c030c291b6ef677457b475"
  - id: "diagonals-one-file-right"
    hint:
      en: "Your diagonals are all one file too far right. Do you turn both squares into numbers in the same way?"
      es: "Todas tus diagonales quedan una columna más a la derecha. ¿Conviertes las dos casillas en números de la misma forma?"
    fingerprint: "4dfdc05e871d9688c19fd3469f90bda253c6efdf3409b60fddc0840b4bf75015"
  - id: "h-read-as-a"
    hint:
      en: "Your answers are those of a board where file H is file A. Does every letter, the last too, get a number of its own?"
      es: "Respondes como si la columna H fuera la A. ¿Cada letra, también la última, recibe su propio número?"
    fingerprint: "f0947b1526daf96ea130ac9cf4256b96e0cc3ae79095aa47c2fdb6ccbeae4372"
  - id: "h-read-as-before-a"
    hint:
      en: "Your answers are those of a board where file H lies just left of A. Does the last letter fall through to a default?"
      es: "Respondes como si la columna H estuviera justo a la izquierda de la A. ¿La última letra acaba en un caso por defecto?"
    fingerprint: "640c029a2ef8c8063ccde5227dfceeaf9900168e3154fe3cf42ea716f592fba6"
  - id: "saturating-subtraction"
    hint:
      en: "You say true whenever the pawn is above and right of the bishop, on a diagonal or not. A negative difference probably becomes 0, as with `saturating_sub`."
      es: "Respondes true siempre que el peón está arriba y a la derecha del alfil, en diagonal o no. Quizá una diferencia negativa se queda en 0, como con `saturating_sub`."
    fingerprint: "34ca3ce76d0fa1a7a9699de3faee77ce0570b25afe31c66f677bfee530056999"
  - id: "saturating-subtraction-reversed"
    hint:
      en: "You say true whenever the pawn is below and left of the bishop, on a diagonal or not. A negative difference probably becomes 0, as with `saturating_sub`."
      es: "Respondes true siempre que el peón está abajo y a la izquierda del alfil, en diagonal o no. Quizá una diferencia negativa se queda en 0, como con `saturating_sub`."
    fingerprint: "8f59937bfbae2087fc3c824b199097ef271771f34e84e821b857b65a1a7ea050"
  - id: "exact-slope-divides-by-zero"
    hint:
      en: "Everything is right, except that your code panics when the pieces share a file. Do you divide by a difference that can be 0?"
      es: "Todo está bien, salvo que tu código entra en pánico si las piezas comparten columna. ¿Divides entre una diferencia que puede ser 0?"
    fingerprint: "8c6c34ffd253cb9ebfad185cd2812583869734c5f1d25ab0315bdd7189f9f908"
  - id: "exact-inverse-slope-divides-by-zero"
    hint:
      en: "Everything is right, except that your code panics when the pieces share a rank. Do you divide by a difference that can be 0?"
      es: "Todo está bien, salvo que tu código entra en pánico si las piezas comparten fila. ¿Divides entre una diferencia que puede ser 0?"
    fingerprint: "1b2bc956738d07ab9eaa730b7785a69474a79985e978aaa0b0afa5242351c2da"
  - id: "positive-slope"
    hint:
      en: "Your bishop misses every falling diagonal (\\), and takes some pawns that are only near a rising one. If you divide: a slope can be negative, and 3 / 2 is 1."
      es: "Tu alfil no ve las diagonales que bajan (\\), y captura peones que solo están cerca de una que sube. Si divides: hay pendientes negativas, y 3 / 2 es 1."
    fingerprint: "df4de9665b260ffeb74b4263c36fe94162e2ffeede6322bc23ece981635b30fa"
  - id: "positive-inverse-slope"
    hint:
      en: "Your bishop misses every falling diagonal (\\), and takes some pawns that are only near a rising one. If you divide: a slope can be negative, and 3 / 2 is 1."
      es: "Tu alfil no ve las diagonales que bajan (\\), y captura peones que solo están cerca de una que sube. Si divides: hay pendientes negativas, y 3 / 2 es 1."
    fingerprint: "da494af08e779d66d6d42b6ef59eac2ab9ab2c83c736e540c15f80e05c0a6880"
  - id: "positive-slope-divides-by-zero"
    hint:
      en: "Your code panics when the pieces share a file, and misses the falling diagonals (\\). Can you compare without dividing?"
      es: "Tu código entra en pánico si las piezas comparten columna, y no ve las diagonales que bajan (\\). ¿Puedes comparar sin dividir?"
    fingerprint: "b39ff52f4dff0e842a951be6c7a18e15aa2acda5834b9453d5e3049241436a9d"
  - id: "positive-inverse-slope-divides-by-zero"
    hint:
      en: "Your code panics when the pieces share a rank, and misses the falling diagonals (\\). Can you compare without dividing?"
      es: "Tu código entra en pánico si las piezas comparten fila, y no ve las diagonales que bajan (\\). ¿Puedes comparar sin dividir?"
    fingerprint: "eb533c8ed511a483fb94597456e1539aa2395326dbb8c9be421d1d6b79cf7097"
  - id: "unsigned-file-minus-rank"
    hint:
      en: "Your code panics for some squares above the diagonal A1-H8. If you subtract a square's file and rank, the result must be able to go negative."
      es: "Tu código entra en pánico con casillas por encima de la diagonal A1-H8. Si restas la columna y la fila de una casilla, el resultado puede ser negativo."
    fingerprint: "b656da9e766307db920402537c27e4587b07cfc0afec3f304c903cc4c2ec9704"
  - id: "unsigned-file-minus-rank-last"
    hint:
      en: "Your code panics for some squares above the diagonal A1-H8. If you subtract a square's file and rank, the result must be able to go negative."
      es: "Tu código entra en pánico con casillas por encima de la diagonal A1-H8. Si restas la columna y la fila de una casilla, el resultado puede ser negativo."
    fingerprint: "1081bd846fa886df939e9385b53637f6e5346495d53d77061836d7ac46479caf"
  - id: "unsigned-rank-minus-file"
    hint:
      en: "Your code panics for some squares below the diagonal A1-H8. If you subtract a square's file and rank, the result must be able to go negative."
      es: "Tu código entra en pánico con casillas por debajo de la diagonal A1-H8. Si restas la columna y la fila de una casilla, el resultado puede ser negativo."
    fingerprint: "9b4b9dd7ef01c7bc73c63e5338046b6c52cdb7ea16554ebc779fd9aa70e2eb3b"
  - id: "unsigned-rank-minus-file-last"
    hint:
      en: "Your code panics for some squares below the diagonal A1-H8. If you subtract a square's file and rank, the result must be able to go negative."
      es: "Tu código entra en pánico con casillas por debajo de la diagonal A1-H8. Si restas la columna y la fila de una casilla, el resultado puede ser negativo."
    fingerprint: "7b43c49e4e39107661c6b1bf780b2c1df047e767500708902ce4681d4f5fd996"
  - id: "same-remainder"
    hint:
      en: "You seem to compare whether the two distances are odd or even. Many squares of the same colour take a bishop two moves."
      es: "Parece que comparas si las dos distancias son pares o impares. A muchas casillas del mismo color se llega en dos jugadas."
    fingerprint: "7713e3430741b5d2c7f5bc94f9203e48f01d256e97fb79cf7148798a7f03d03d"
  - id: "files-a-multiple"
    hint:
      en: "You accept a pawn when its distance in files is a multiple of that in ranks. On a diagonal, how do the two compare?"
      es: "Aceptas el peón si su distancia en columnas es múltiplo de la distancia en filas. En una diagonal, ¿cómo son entre sí?"
    fingerprint: "587659a91986ef5b5aa97b1d97937dfd523c241fa6f98a27f8e29cdea0ed4d21"
  - id: "ranks-a-multiple"
    hint:
      en: "You accept a pawn when its distance in ranks is a multiple of that in files. On a diagonal, how do the two compare?"
      es: "Aceptas el peón si su distancia en filas es múltiplo de la distancia en columnas. En una diagonal, ¿cómo son entre sí?"
    fingerprint: "5e242df08936fb296a8c651eebb5511f1e85fc57cb00cdccb4bbb973579a6062"
  - id: "files-a-multiple-of-zero"
    hint:
      en: "You accept a pawn when its distance in files is a multiple of that in ranks, and panic on a shared rank. Can you compare without `%`?"
      es: "Aceptas el peón si su distancia en columnas es múltiplo de la otra, y una misma fila provoca un pánico. ¿Puedes comparar sin `%`?"
    fingerprint: "8ead029dadf946229143f0768450a0e26904c8796d6c270745ba8b01b417c5a1"
  - id: "ranks-a-multiple-of-zero"
    hint:
      en: "You accept a pawn when its distance in ranks is a multiple of that in files, and panic on a shared file. Can you compare without `%`?"
      es: "Aceptas el peón si su distancia en filas es múltiplo de la otra, y una misma columna provoca un pánico. ¿Puedes comparar sin `%`?"
    fingerprint: "ea5d319d3e730efaa85eb7f2cfe9e021c78c9e4d717d61b126534a6e39a587d4"
  - id: "give-or-take-one"
    hint:
      en: "You also accept the squares next to a diagonal. On the diagonal itself, how do the two distances compare?"
      es: "También aceptas las casillas junto a una diagonal. En la propia diagonal, ¿cómo son entre sí las dos distancias?"
    fingerprint: "2448db402bffc9ef1ae7c2aa16b901bd4beae6647dd7c83c33b7a43ccd0ab6b7"
  - id: "at-least-as-many-files"
    hint:
      en: "You say true whenever the pawn is at least as many files as ranks away. On a diagonal, neither distance is the larger."
      es: "Respondes true siempre que el peón está al menos a tantas columnas como filas. En una diagonal, ninguna distancia es mayor que la otra."
    fingerprint: "b25a7ebc17e8cef53a831753c8f27106c4612bb611f2b827d54aa90018d3ba64"
  - id: "at-least-as-many-ranks"
    hint:
      en: "You say true whenever the pawn is at least as many ranks as files away. On a diagonal, neither distance is the larger."
      es: "Respondes true siempre que el peón está al menos a tantas filas como columnas. En una diagonal, ninguna distancia es mayor que la otra."
    fingerprint: "a91a1bd8c77481c5e4dde75e891dd6fb2dfae811d9eb7a717690f1f94ba4d103"
  - id: "answer-inverted"
    hint:
      en: "Every answer is the opposite of the right one. Look for a `!=` in place of `==`, or for true and false swapped."
      es: "Todas tus respuestas son la contraria de la correcta. Busca un `!=` en lugar de `==`, o true y false intercambiados."
    fingerprint: "2bdb95b5f1d1762f0f4dd915ce1636356273bdc91e046a2b5b18139958d83e03"
