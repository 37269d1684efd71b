//! Wrong solutions to `bishop-pawn`, each with the hint that its author needs.

mod arithmetic;
mod comparing;
mod directions;
mod edges;
mod reading;

use super::{Function, gap, place};
use crate::key::Mistake;

pub fn all() -> Vec<Mistake<Function>> {
    [
        GEOMETRY,
        directions::MISTAKES,
        edges::MISTAKES,
        reading::MISTAKES,
        arithmetic::MISTAKES,
        comparing::MISTAKES,
    ]
    .concat()
}

/// Applies `rule` to how many files to the right and ranks up the pawn is.
fn by_gap(bishop: &str, pawn: &str, rule: fn(i32, i32) -> bool) -> bool {
    let (files, ranks) = gap(bishop, pawn);
    rule(files, ranks)
}

/// Wrong ideas of what a diagonal is.
const GEOMETRY: &[Mistake<Function>] = &[
    Mistake {
        id: "one-diagonal",
        hint: "A bishop stands on two diagonals. Your code finds the one that rises to the right \
               (/), but not the one that falls (\\).\n\
               es: El alfil está en dos diagonales. Tu código encuentra la que sube hacia la \
               derecha (/), pero no la que baja (\\).",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files == ranks
        },
    },
    Mistake {
        id: "one-diagonal-falling",
        hint: "A bishop stands on two diagonals. Your code finds the one that falls to the right \
               (\\), but not the one that rises (/).\n\
               es: El alfil está en dos diagonales. Tu código encuentra la que baja hacia la \
               derecha (\\), pero no la que sube (/).",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files == -ranks
        },
    },
    Mistake {
        id: "only-to-the-right",
        hint: "Your bishop only captures towards file H. Look for a sign that was kept, or for \
               two directions that are never tried.\n\
               es: Tu alfil solo captura hacia la columna H. Busca un signo que se haya quedado, \
               o dos direcciones que nunca se prueban.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files == ranks.abs()
        },
    },
    Mistake {
        id: "only-to-the-left",
        hint: "Your bishop only captures towards file A. Look for a sign that was kept, or for \
               two directions that are never tried.\n\
               es: Tu alfil solo captura hacia la columna A. Busca un signo que se haya quedado, \
               o dos direcciones que nunca se prueban.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            -files == ranks.abs()
        },
    },
    Mistake {
        id: "only-upwards",
        hint: "Your bishop only captures towards rank 8. Unlike a pawn, a bishop may also move \
               backwards.\n\
               es: Tu alfil solo captura hacia la fila 8. A diferencia del peón, el alfil \
               también retrocede.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files.abs() == ranks
        },
    },
    Mistake {
        id: "only-downwards",
        hint: "Your bishop only captures towards rank 1. A bishop moves up the board as well as \
               down.\n\
               es: Tu alfil solo captura hacia la fila 1. El alfil puede subir, además de bajar.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files.abs() == -ranks
        },
    },
    Mistake {
        id: "same-colour",
        hint: "A bishop stays on its colour, but it cannot reach every square of that colour in \
               one move.\n\
               es: El alfil no cambia de color, pero no llega a todas las casillas de ese color \
               en una jugada.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (files + ranks) % 2 == 0
        },
    },
    Mistake {
        id: "same-colour-other-file",
        hint: "Being on the same colour and on another file is not enough: some of those squares \
               take a bishop two moves.\n\
               es: No basta con estar en el mismo color y en otra columna: a algunas de esas \
               casillas se llega en dos jugadas.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (files + ranks) % 2 == 0 && files != 0
        },
    },
    Mistake {
        id: "same-colour-off-the-lines",
        hint: "Being on the same colour, on another file and on another rank is not enough: some \
               of those squares take two moves.\n\
               es: No basta con el mismo color, otra columna y otra fila: a algunas de esas \
               casillas se llega en dos jugadas.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (files + ranks) % 2 == 0 && files != 0 && ranks != 0
        },
    },
    Mistake {
        id: "anything-off-the-lines",
        hint: "Ruling out the same file and the same rank leaves more than the diagonals. Think \
               of where a knight lands.\n\
               es: Al descartar la misma columna y la misma fila no quedan solo las diagonales. \
               Piensa en dónde cae un caballo.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files != 0 && ranks != 0
        },
    },
    Mistake {
        id: "queen",
        hint: "Your piece also moves along files and ranks, as a queen does. A bishop keeps to \
               the diagonals.\n\
               es: Tu pieza también va por columnas y filas, como la dama. El alfil solo va en \
               diagonal.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files == 0 || ranks == 0 || files.abs() == ranks.abs()
        },
    },
    Mistake {
        id: "one-step",
        hint: "Your bishop only reaches the squares next to it. It may slide any distance.\n\
               es: Tu alfil solo llega a las casillas vecinas. Puede avanzar cualquier \
               distancia.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files.abs() == 1 && ranks.abs() == 1
        },
    },
    Mistake {
        id: "rounded-slope",
        hint: "Dividing integers drops the remainder, so 3 / 2 is 1, and a line that is nearly \
               diagonal looks diagonal.\n\
               es: La división entera descarta el resto: 3 / 2 es 1, y una línea casi diagonal \
               parece diagonal.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files != 0 && (ranks / files).abs() == 1
        },
    },
    Mistake {
        id: "rounded-inverse-slope",
        hint: "Dividing integers drops the remainder, so 3 / 2 is 1, and a line that is nearly \
               diagonal looks diagonal.\n\
               es: La división entera descarta el resto: 3 / 2 es 1, y una línea casi diagonal \
               parece diagonal.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            ranks != 0 && (files / ranks).abs() == 1
        },
    },
    Mistake {
        id: "slope-divides-by-zero",
        hint: "A slope does not exist for two squares on one file, and dividing integers rounds. \
               Can you compare without dividing?\n\
               es: Dos casillas de una columna no tienen pendiente, y la división entera \
               redondea. ¿Puedes comparar sin dividir?",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (ranks / files).abs() == 1
        },
    },
    Mistake {
        id: "inverse-slope-divides-by-zero",
        hint: "Your ratio does not exist for two squares on one rank, and dividing integers \
               rounds. Can you compare without dividing?\n\
               es: Tu cociente no existe para dos casillas de una fila, y la división entera \
               redondea. ¿Puedes comparar sin dividir?",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (files / ranks).abs() == 1
        },
    },
    Mistake {
        id: "packed-in-base-ten",
        hint: "Packing a square into one number hides the board's edges: your diagonals leave at \
               one side and come back at the other.\n\
               es: Guardar una casilla en un solo número oculta los bordes: tus diagonales salen \
               por un lado y vuelven por el otro.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            let difference = 10 * files + ranks;
            difference % 9 == 0 || difference % 11 == 0
        },
    },
    Mistake {
        id: "flat-index",
        hint: "Numbering the squares 0 to 63 hides the board's edges: steps of 7 or 9 leave at \
               one side and come back at the other.\n\
               es: Numerar las casillas de 0 a 63 oculta los bordes: los pasos de 7 o 9 salen \
               por un lado y vuelven por el otro.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            let difference = 8 * ranks + files;
            difference % 7 == 0 || difference % 9 == 0
        },
    },
    Mistake {
        id: "mirrored-diagonals",
        hint: "Dropping the sign of each square's own file-minus-rank confuses a diagonal with \
               its mirror image across A1-H8.\n\
               es: Quitar el signo a la columna menos la fila de cada casilla confunde una \
               diagonal con su reflejo respecto a A1-H8.",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            (a - b).abs() == (c - d).abs() || a + b == c + d
        },
    },
    Mistake {
        id: "unsigned-subtraction",
        hint: "Your subtraction only works while the bishop is above and to the right of the \
               pawn. Either piece can have the larger coordinate.\n\
               es: Tu resta solo funciona con el alfil arriba y a la derecha del peón. \
               Cualquiera de los dos puede tener la coordenada mayor.",
        function: |bishop, pawn| {
            let (bishop, pawn) = (bishop.as_bytes(), pawn.as_bytes());
            bishop[0] - pawn[0] == bishop[1] - pawn[1]
        },
    },
    Mistake {
        id: "unsigned-subtraction-reversed",
        hint: "Your subtraction only works while the pawn is above and to the right of the \
               bishop. Either piece can have the larger coordinate.\n\
               es: Tu resta solo funciona con el peón arriba y a la derecha del alfil. \
               Cualquiera de los dos puede tener la coordenada mayor.",
        function: |bishop, pawn| {
            let (bishop, pawn) = (bishop.as_bytes(), pawn.as_bytes());
            pawn[0] - bishop[0] == pawn[1] - bishop[1]
        },
    },
];
