//! Subtractions and divisions that do not do what was meant.

use super::{Function, by_gap, place};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "saturating-subtraction",
        hint: "You say true whenever the pawn is above and right of the bishop, on a diagonal or \
               not. A negative difference probably becomes 0, as with `saturating_sub`.\n\
               es: Respondes true siempre que el peón está arriba y a la derecha del alfil, en \
               diagonal o no. Quizá una diferencia negativa se queda en 0, como con \
               `saturating_sub`.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files.min(0) == ranks.min(0)),
    },
    Mistake {
        id: "saturating-subtraction-reversed",
        hint: "You say true whenever the pawn is below and left of the bishop, on a diagonal or \
               not. A negative difference probably becomes 0, as with `saturating_sub`.\n\
               es: Respondes true siempre que el peón está abajo y a la izquierda del alfil, en \
               diagonal o no. Quizá una diferencia negativa se queda en 0, como con \
               `saturating_sub`.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files.max(0) == ranks.max(0)),
    },
    Mistake {
        id: "exact-slope-divides-by-zero",
        hint: "Everything is right, except that your code panics when the pieces share a file. \
               Do you divide by a difference that can be 0?\n\
               es: Todo está bien, salvo que tu código entra en pánico si las piezas comparten \
               columna. ¿Divides entre una diferencia que puede ser 0?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                ranks % files == 0 && (ranks / files).abs() == 1
            })
        },
    },
    Mistake {
        id: "exact-inverse-slope-divides-by-zero",
        hint: "Everything is right, except that your code panics when the pieces share a rank. \
               Do you divide by a difference that can be 0?\n\
               es: Todo está bien, salvo que tu código entra en pánico si las piezas comparten \
               fila. ¿Divides entre una diferencia que puede ser 0?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                files % ranks == 0 && (files / ranks).abs() == 1
            })
        },
    },
    Mistake {
        id: "positive-slope",
        hint: "Your bishop misses every falling diagonal (\\), and takes some pawns that are \
               only near a rising one. If you divide: a slope can be negative, and 3 / 2 is 1.\n\
               es: Tu alfil no ve las diagonales que bajan (\\), y captura peones que solo están \
               cerca de una que sube. Si divides: hay pendientes negativas, y 3 / 2 es 1.",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                files != 0 && ranks / files == 1
            })
        },
    },
    Mistake {
        id: "positive-inverse-slope",
        hint: "Your bishop misses every falling diagonal (\\), and takes some pawns that are \
               only near a rising one. If you divide: a slope can be negative, and 3 / 2 is 1.\n\
               es: Tu alfil no ve las diagonales que bajan (\\), y captura peones que solo están \
               cerca de una que sube. Si divides: hay pendientes negativas, y 3 / 2 es 1.",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                ranks != 0 && files / ranks == 1
            })
        },
    },
    Mistake {
        id: "positive-slope-divides-by-zero",
        hint: "Your code panics when the pieces share a file, and misses the falling diagonals \
               (\\). Can you compare without dividing?\n\
               es: Tu código entra en pánico si las piezas comparten columna, y no ve las \
               diagonales que bajan (\\). ¿Puedes comparar sin dividir?",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| ranks / files == 1),
    },
    Mistake {
        id: "positive-inverse-slope-divides-by-zero",
        hint: "Your code panics when the pieces share a rank, and misses the falling diagonals \
               (\\). Can you compare without dividing?\n\
               es: Tu código entra en pánico si las piezas comparten fila, y no ve las \
               diagonales que bajan (\\). ¿Puedes comparar sin dividir?",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files / ranks == 1),
    },
    Mistake {
        id: "unsigned-file-minus-rank",
        hint: "Your code panics for some squares above the diagonal A1-H8. If you subtract a \
               square's file and rank, the result must be able to go negative.\n\
               es: Tu código entra en pánico con casillas por encima de la diagonal A1-H8. Si \
               restas la columna y la fila de una casilla, el resultado puede ser negativo.",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            unsigned(a - b) == unsigned(c - d) || a + b == c + d
        },
    },
    Mistake {
        id: "unsigned-file-minus-rank-last",
        hint: "Your code panics for some squares above the diagonal A1-H8. If you subtract a \
               square's file and rank, the result must be able to go negative.\n\
               es: Tu código entra en pánico con casillas por encima de la diagonal A1-H8. Si \
               restas la columna y la fila de una casilla, el resultado puede ser negativo.",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            a + b == c + d || unsigned(a - b) == unsigned(c - d)
        },
    },
    Mistake {
        id: "unsigned-rank-minus-file",
        hint: "Your code panics for some squares below the diagonal A1-H8. If you subtract a \
               square's file and rank, the result must be able to go negative.\n\
               es: Tu código entra en pánico con casillas por debajo de la diagonal A1-H8. Si \
               restas la columna y la fila de una casilla, el resultado puede ser negativo.",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            unsigned(b - a) == unsigned(d - c) || a + b == c + d
        },
    },
    Mistake {
        id: "unsigned-rank-minus-file-last",
        hint: "Your code panics for some squares below the diagonal A1-H8. If you subtract a \
               square's file and rank, the result must be able to go negative.\n\
               es: Tu código entra en pánico con casillas por debajo de la diagonal A1-H8. Si \
               restas la columna y la fila de una casilla, el resultado puede ser negativo.",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            a + b == c + d || unsigned(b - a) == unsigned(d - c)
        },
    },
];

/// Panics where a subtraction of unsigned numbers would.
fn unsigned(difference: i32) -> u32 {
    u32::try_from(difference).expect("the difference is not negative")
}
