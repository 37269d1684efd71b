//! The right two distances, compared in the wrong way.

use super::{Function, by_gap};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "same-remainder",
        hint: "You seem to compare whether the two distances are odd or even. Many squares of \
               the same colour take a bishop two moves.\n\
               es: Parece que comparas si las dos distancias son pares o impares. A muchas \
               casillas del mismo color se llega en dos jugadas.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files % 2 == ranks % 2),
    },
    Mistake {
        id: "files-a-multiple",
        hint: "You accept a pawn when its distance in files is a multiple of that in ranks. \
               On a diagonal, how do the two compare?\n\
               es: Aceptas el peón si su distancia en columnas es múltiplo de la distancia en \
               filas. En una diagonal, ¿cómo son entre sí?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                ranks != 0 && files % ranks == 0
            })
        },
    },
    Mistake {
        id: "ranks-a-multiple",
        hint: "You accept a pawn when its distance in ranks is a multiple of that in files. \
               On a diagonal, how do the two compare?\n\
               es: Aceptas el peón si su distancia en filas es múltiplo de la distancia en \
               columnas. En una diagonal, ¿cómo son entre sí?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                files != 0 && ranks % files == 0
            })
        },
    },
    Mistake {
        id: "files-a-multiple-of-zero",
        hint: "You accept a pawn when its distance in files is a multiple of that in ranks, and \
               panic on a shared rank. Can you compare without `%`?\n\
               es: Aceptas el peón si su distancia en columnas es múltiplo de la otra, y una \
               misma fila provoca un pánico. ¿Puedes comparar sin `%`?",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files % ranks == 0),
    },
    Mistake {
        id: "ranks-a-multiple-of-zero",
        hint: "You accept a pawn when its distance in ranks is a multiple of that in files, and \
               panic on a shared file. Can you compare without `%`?\n\
               es: Aceptas el peón si su distancia en filas es múltiplo de la otra, y una \
               misma columna provoca un pánico. ¿Puedes comparar sin `%`?",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| ranks % files == 0),
    },
    Mistake {
        id: "give-or-take-one",
        hint: "You also accept the squares next to a diagonal. On the diagonal itself, how do \
               the two distances compare?\n\
               es: También aceptas las casillas junto a una diagonal. En la propia diagonal, \
               ¿cómo son entre sí las dos distancias?",
        function: |bishop, pawn| {
            by_gap(bishop, pawn, |files, ranks| {
                (files.abs() - ranks.abs()).abs() <= 1
            })
        },
    },
    Mistake {
        id: "at-least-as-many-files",
        hint: "You say true whenever the pawn is at least as many files as ranks away. On a \
               diagonal, neither distance is the larger.\n\
               es: Respondes true siempre que el peón está al menos a tantas columnas como \
               filas. En una diagonal, ninguna distancia es mayor que la otra.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files.abs() >= ranks.abs()),
    },
    Mistake {
        id: "at-least-as-many-ranks",
        hint: "You say true whenever the pawn is at least as many ranks as files away. On a \
               diagonal, neither distance is the larger.\n\
               es: Respondes true siempre que el peón está al menos a tantas filas como \
               columnas. En una diagonal, ninguna distancia es mayor que la otra.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files.abs() <= ranks.abs()),
    },
    Mistake {
        id: "answer-inverted",
        hint: "Every answer is the opposite of the right one. Look for a `!=` in place of `==`, \
               or for true and false swapped.\n\
               es: Todas tus respuestas son la contraria de la correcta. Busca un `!=` en lugar \
               de `==`, o true y false intercambiados.",
        function: |bishop, pawn| by_gap(bishop, pawn, |files, ranks| files.abs() != ranks.abs()),
    },
];
