//! Squares that are turned into the wrong numbers.

use super::{Function, by_gap, place};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "files-all-alike",
        hint: "You answer true exactly when the pieces share a rank, as if the letters made no \
               difference. Print the number that you get for each: they come in upper case.\n\
               es: Respondes true justo cuando las piezas comparten fila, como si las letras \
               dieran igual. Imprime el número que sacas de cada una: llegan en mayúsculas.",
        function: |bishop, pawn| by_gap(bishop, pawn, |_, ranks| ranks == 0),
    },
    Mistake {
        id: "ranks-all-alike",
        hint: "You answer true exactly when the pieces share a file, as if the digits made no \
               difference. Print the number that you get for each rank.\n\
               es: Respondes true justo cuando las piezas comparten columna, como si los dígitos \
               dieran igual. Imprime el número que sacas de cada fila.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, _| files == 0),
    },
    Mistake {
        id: "own-file-and-rank",
        hint: "You seem to compare each square's letter with its own digit. What matters is how \
               far apart the two letters are, and the two digits.\n\
               es: Parece que comparas la letra de cada casilla con su propio dígito. Lo que \
               importa es cuánto distan las dos letras, y los dos dígitos.",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            (a - b).abs() == (c - d).abs()
        },
    },
    Mistake {
        id: "own-file-and-rank-from-one",
        hint: "You seem to compare each square's letter with its own digit. What matters is how \
               far apart the two letters are, and the two digits.\n\
               es: Parece que comparas la letra de cada casilla con su propio dígito. Lo que \
               importa es cuánto distan las dos letras, y los dos dígitos.",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            (a - b - 1).abs() == (c - d - 1).abs()
        },
    },
    Mistake {
        id: "diagonals-one-rank-low",
        hint: "Your diagonals are all one rank too low. Do you turn both squares into numbers in \
               the same way?\n\
               es: Todas tus diagonales quedan una fila más abajo. ¿Conviertes las dos casillas \
               en números de la misma forma?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                files.abs() == (ranks + 1).abs()
            })
        },
    },
    Mistake {
        id: "diagonals-one-rank-high",
        hint: "Your diagonals are all one rank too high. Do you turn both squares into numbers \
               in the same way?\n\
               es: Todas tus diagonales quedan una fila más arriba. ¿Conviertes las dos casillas \
               en números de la misma forma?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                files.abs() == (ranks - 1).abs()
            })
        },
    },
    Mistake {
        id: "diagonals-one-file-left",
        hint: "Your diagonals are all one file too far left. Do you turn both squares into \
               numbers in the same way?\n\
               es: Todas tus diagonales quedan una columna más a la izquierda. ¿Conviertes las \
               dos casillas en números de la misma forma?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                (files + 1).abs() == ranks.abs()
            })
        },
    },
    Mistake {
        id: "diagonals-one-file-right",
        hint: "Your diagonals are all one file too far right. Do you turn both squares into \
               numbers in the same way?\n\
               es: Todas tus diagonales quedan una columna más a la derecha. ¿Conviertes las dos \
               casillas en números de la misma forma?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                (files - 1).abs() == ranks.abs()
            })
        },
    },
    Mistake {
        id: "h-read-as-a",
        hint: "Your answers are those of a board where file H is file A. Does every letter, the \
               last too, get a number of its own?\n\
               es: Respondes como si la columna H fuera la A. ¿Cada letra, también la última, \
               recibe su propio número?",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            (a % 7 - c % 7).abs() == (b - d).abs()
        },
    },
    Mistake {
        id: "h-read-as-before-a",
        hint: "Your answers are those of a board where file H lies just left of A. Does the last \
               letter fall through to a default?\n\
               es: Respondes como si la columna H estuviera justo a la izquierda de la A. ¿La \
               última letra acaba en un caso por defecto?",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            ((a + 1) % 8 - (c + 1) % 8).abs() == (b - d).abs()
        },
    },
];
