//! The wrong dots are tried, or taken to be used.

use super::Function;
use super::counting::{count, count_from, dot, right};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "dots-repeat",
        hint: "Your patterns come back to dots that they have already used. Each dot may appear \
               only once.\n\
               es: Tus patrones vuelven a puntos que ya han usado. Cada punto solo puede \
               aparecer una vez.",
        function: |first, length| {
            count(first, length, |line| {
                line.from != line.to && line.is_clear()
            })
        },
    },
    Mistake {
        id: "dots-repeat-in-place",
        hint: "Your counts fit patterns that use a dot again, even twice in a row. Do you check \
               that the next dot is unused?\n\
               es: Tus cuentas encajan con patrones que repiten un punto, incluso dos veces \
               seguidas. ¿Compruebas que el siguiente esté sin usar?",
        function: |first, length| {
            count(first, length, |line| {
                line.from == line.to || line.is_clear()
            })
        },
    },
    Mistake {
        id: "nothing-marked",
        hint: "Your counts fit a search in which no dot ever counts as used. Do you mark dots, \
               and does the next call see the marks?\n\
               es: Tus cuentas encajan con una búsqueda en la que ningún punto queda usado. \
               ¿Marcas los puntos, y ve las marcas la llamada siguiente?",
        function: |first, length| {
            count(first, length, |line| {
                line.from == line.to || line.middle().is_none()
            })
        },
    },
    Mistake {
        id: "nothing-marked-but-moves-on",
        hint: "Your counts fit a search in which no dot ever counts as used. Do you mark dots, \
               and does the next call see the marks?\n\
               es: Tus cuentas encajan con una búsqueda en la que ningún punto queda usado. \
               ¿Marcas los puntos, y ve las marcas la llamada siguiente?",
        function: |first, length| count(first, length, |line| line.middle().is_none()),
    },
    Mistake {
        id: "only-the-start-marked",
        hint: "Your counts fit a search in which only the first dot counts as used. Do you mark \
               the others, and does the next call see the marks?\n\
               es: Tus cuentas encajan con una búsqueda en la que solo queda usado el primer \
               punto. ¿Marcas los demás, y lo ve la llamada siguiente?",
        function: |first, length| {
            count(first, length, |line| {
                line.to != dot(first)
                    && (line.from == line.to
                        || line.middle().is_none_or(|middle| middle == dot(first)))
            })
        },
    },
    Mistake {
        id: "never-reaches-i",
        hint: "Your counts fit lines that never end at I. Check the range of dots that you try: \
               `a..b` leaves out `b`.\n\
               es: Tus cuentas encajan con líneas que nunca llegan a I. Revisa el rango de \
               puntos que pruebas: `a..b` no incluye `b`.",
        function: |first, length| count(first, length, |line| line.is_legal() && line.to != 8),
    },
    Mistake {
        id: "never-reaches-a",
        hint: "Your counts fit lines that never end at A. Check the range of dots that you try: \
               do they start at 0 or at 1?\n\
               es: Tus cuentas encajan con líneas que nunca llegan a A. Revisa el rango de \
               puntos que pruebas: ¿empiezan en 0 o en 1?",
        function: |first, length| count(first, length, |line| line.is_legal() && line.to != 0),
    },
    Mistake {
        id: "two-by-two",
        hint: "Your counts fit lines that only end at A, B, D or E. Check your ranges of rows \
               and columns: `a..b` leaves out `b`.\n\
               es: Tus cuentas encajan con líneas que solo llegan a A, B, D o E. Revisa tus \
               rangos de filas y columnas: `a..b` no incluye `b`.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() && line.to / 3 < 2 && line.to % 3 < 2
            })
        },
    },
    Mistake {
        id: "every-start-a-corner",
        hint: "Every start gets the counts of a corner. Print the dot that your search starts \
               from, and mind that the letters come in upper case.\n\
               es: Todos los inicios reciben las cuentas de una esquina. Imprime el punto donde \
               empieza tu búsqueda; las letras llegan en mayúsculas.",
        function: |_, length| right('A', length),
    },
    Mistake {
        id: "all-starts-added",
        hint: "You add up the patterns from all nine dots. Only those that start at \
               `first_point` are wanted.\n\
               es: Sumas los patrones de los nueve puntos. Solo valen los que empiezan en \
               `first_point`.",
        function: |_, length| ('A'..='I').map(|first| right(first, length)).sum(),
    },
    Mistake {
        id: "start-one-too-far",
        hint: "Each start gets the counts of the next letter, and I panics. Is A numbered 1 in \
               one place, and 0 in another?\n\
               es: Cada inicio recibe las cuentas de la letra siguiente, e I provoca un pánico. \
               ¿A es el 1 en un sitio y el 0 en otro?",
        function: |first, length| right(next_letter(first), length),
    },
    Mistake {
        id: "start-one-too-far-after-one-dot",
        hint: "Each start gets the counts of the next letter, and I panics. Is A numbered 1 in \
               one place, and 0 in another?\n\
               es: Cada inicio recibe las cuentas de la letra siguiente, e I provoca un pánico. \
               ¿A es el 1 en un sitio y el 0 en otro?",
        function: |first, length| {
            if length == 1 {
                1
            } else {
                right(next_letter(first), length)
            }
        },
    },
    Mistake {
        id: "only-the-start-marked-but-moves-on",
        hint: "Your counts fit a search in which only the first dot counts as used. Do you mark \
               the others, and does the next call see the marks?\n\
               es: Tus cuentas encajan con una búsqueda en la que solo queda usado el primer \
               punto. ¿Marcas los demás, y lo ve la llamada siguiente?",
        function: |first, length| {
            count(first, length, |line| {
                line.to != dot(first) && line.middle().is_none_or(|middle| middle == dot(first))
            })
        },
    },
    Mistake {
        id: "start-left-out",
        hint: "Your counts fit patterns whose first dot is neither counted nor marked as used. \
               Is it in your path before the search starts?\n\
               es: Tus cuentas encajan con patrones cuyo primer punto ni se cuenta ni queda \
               usado. ¿Está en tu camino antes de empezar a buscar?",
        function: start_left_out,
    },
];

/// These find patterns of 10 dots too, as the first dot can be used twice.
pub const UNMARKED_START: &[Mistake<Function>] = &[
    Mistake {
        id: "start-not-marked",
        hint: "Your counts fit patterns that may come back to their first dot. Is that dot \
               marked as used before the search starts?\n\
               es: Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo \
               marcas como usado antes de empezar a buscar?",
        function: |first, length| {
            count_from(dot(first), 0, length, |line| {
                line.is_legal() || (line.is_new() && line.from == line.to)
            })
        },
    },
    Mistake {
        id: "start-not-marked-but-moves-on",
        hint: "Your counts fit patterns that may come back to their first dot. Is that dot \
               marked as used before the search starts?\n\
               es: Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo \
               marcas como usado antes de empezar a buscar?",
        function: |first, length| count_from(dot(first), 0, length, |line| line.is_legal()),
    },
];

fn next_letter(letter: char) -> char {
    (letter..='I').nth(1).expect("there is no dot after I")
}

pub fn start_left_out(first: char, length: usize) -> u64 {
    if length > 9 {
        return 0;
    }
    count_from(dot(first), 0, length + 1, |line| {
        line.is_legal() || (line.is_new() && line.from == line.to)
    })
}
