//! Bishops that go in too few directions, or in too many.

use super::{Function, by_gap, gap};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "never-up-right",
        hint: "Your bishop captures in three directions, but never up and to the right. One of \
               your four cases is probably missing, or has a wrong sign.\n\
               es: Tu alfil captura en tres direcciones, pero nunca hacia arriba a la derecha. \
               Quizá falta uno de tus cuatro casos, o tiene mal un signo.",
        function: |bishop, pawn| direction(bishop, pawn).is_some_and(|way| way != (1, 1)),
    },
    Mistake {
        id: "never-up-left",
        hint: "Your bishop captures in three directions, but never up and to the left. One of \
               your four cases is probably missing, or has a wrong sign.\n\
               es: Tu alfil captura en tres direcciones, pero nunca hacia arriba a la izquierda. \
               Quizá falta uno de tus cuatro casos, o tiene mal un signo.",
        function: |bishop, pawn| direction(bishop, pawn).is_some_and(|way| way != (-1, 1)),
    },
    Mistake {
        id: "never-down-right",
        hint: "Your bishop captures in three directions, but never down and to the right. One of \
               your four cases is probably missing, or has a wrong sign.\n\
               es: Tu alfil captura en tres direcciones, pero nunca hacia abajo a la derecha. \
               Quizá falta uno de tus cuatro casos, o tiene mal un signo.",
        function: |bishop, pawn| direction(bishop, pawn).is_some_and(|way| way != (1, -1)),
    },
    Mistake {
        id: "never-down-left",
        hint: "Your bishop captures in three directions, but never down and to the left. One of \
               your four cases is probably missing, or has a wrong sign.\n\
               es: Tu alfil captura en tres direcciones, pero nunca hacia abajo a la izquierda. \
               Quizá falta uno de tus cuatro casos, o tiene mal un signo.",
        function: |bishop, pawn| direction(bishop, pawn).is_some_and(|way| way != (-1, -1)),
    },
    Mistake {
        id: "only-up-right",
        hint: "Your bishop only captures up and to the right. It has four directions. If you \
               loop over them, does each get its turn, starting from the bishop?\n\
               es: Tu alfil solo captura hacia arriba a la derecha. Tiene cuatro direcciones. Si \
               las recorres, ¿le toca a cada una, empezando en el alfil?",
        function: |bishop, pawn| direction(bishop, pawn) == Some((1, 1)),
    },
    Mistake {
        id: "only-up-left",
        hint: "Your bishop only captures up and to the left. It has four directions, so files \
               and ranks can each go up or down.\n\
               es: Tu alfil solo captura hacia arriba a la izquierda. Tiene cuatro direcciones: \
               la columna y la fila pueden crecer o decrecer.",
        function: |bishop, pawn| direction(bishop, pawn) == Some((-1, 1)),
    },
    Mistake {
        id: "only-down-right",
        hint: "Your bishop only captures down and to the right. It has four directions, so files \
               and ranks can each go up or down.\n\
               es: Tu alfil solo captura hacia abajo a la derecha. Tiene cuatro direcciones: la \
               columna y la fila pueden crecer o decrecer.",
        function: |bishop, pawn| direction(bishop, pawn) == Some((1, -1)),
    },
    Mistake {
        id: "only-down-left",
        hint: "Your bishop only captures down and to the left. It has four directions, so files \
               and ranks can each go up or down.\n\
               es: Tu alfil solo captura hacia abajo a la izquierda. Tiene cuatro direcciones: \
               la columna y la fila pueden crecer o decrecer.",
        function: |bishop, pawn| direction(bishop, pawn) == Some((-1, -1)),
    },
    Mistake {
        id: "rook",
        hint: "Your piece moves along files and ranks, as a rook does. A bishop changes both at \
               once.\n\
               es: Tu pieza va por columnas y filas, como la torre. El alfil cambia las dos a la \
               vez.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files == 0 || ranks == 0),
    },
    Mistake {
        id: "also-along-the-file",
        hint: "The diagonals are right, but your bishop also captures straight up and down its \
               file.\n\
               es: Las diagonales están bien, pero tu alfil también captura en vertical, por su \
               columna.",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                files == 0 || files.abs() == ranks.abs()
            })
        },
    },
    Mistake {
        id: "also-along-the-rank",
        hint: "The diagonals are right, but your bishop also captures sideways along its rank.\n\
               es: Las diagonales están bien, pero tu alfil también captura en horizontal, por \
               su fila.",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                ranks == 0 || files.abs() == ranks.abs()
            })
        },
    },
    Mistake {
        id: "king",
        hint: "Your piece takes whatever touches it, as a king does. A bishop keeps to the \
               diagonals, at any distance.\n\
               es: Tu pieza captura todo lo que toca, como el rey. El alfil solo va en diagonal, \
               a cualquier distancia.",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                files.abs() <= 1 && ranks.abs() <= 1
            })
        },
    },
    Mistake {
        id: "captures-as-a-pawn",
        hint: "Your piece captures one step diagonally upwards, as a pawn does. It is the bishop \
               that moves: any distance, up or down.\n\
               es: Tu pieza captura un paso en diagonal hacia arriba, como un peón. Quien mueve \
               es el alfil: cualquier distancia, arriba o abajo.",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| files.abs() == 1 && ranks == 1)
        },
    },
    Mistake {
        id: "one-step-up-right",
        hint: "Your bishop only captures one step up and to the right. It slides any distance, \
               in four directions.\n\
               es: Tu alfil solo captura un paso hacia arriba a la derecha. Avanza cualquier \
               distancia, en cuatro direcciones.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files == 1 && ranks == 1),
    },
    Mistake {
        id: "one-step-down-left",
        hint: "Your bishop only captures one step down and to the left. It slides any distance, \
               in four directions.\n\
               es: Tu alfil solo captura un paso hacia abajo a la izquierda. Avanza cualquier \
               distancia, en cuatro direcciones.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files == -1 && ranks == -1),
    },
];

/// One step of the way to the pawn, in files and ranks, if it is on a diagonal.
fn direction(bishop: &str, pawn: &str) -> Option<(i32, i32)> {
    let (files, ranks) = gap(bishop, pawn);
    (files.abs() == ranks.abs()).then_some((files.signum(), ranks.signum()))
}
