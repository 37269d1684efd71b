//! Wrong rules for which line may come next.

use super::Function;
use super::counting::{CENTRE, count};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "any-dot-may-follow",
        hint: "You let any unused dot come next. Draw the line from A to C: what lies on it?\n\
               es: Dejas que siga cualquier punto sin usar. Traza la línea de A a C: ¿qué hay en \
               ella?",
        function: |first, length| count(first, length, |line| line.is_new()),
    },
    Mistake {
        id: "never-passes-over",
        hint: "A dot in the way does not block for ever. What changes once that dot is part of \
               the pattern?\n\
               es: Un punto en medio no bloquea para siempre. ¿Qué cambia cuando ese punto ya \
               está en el patrón?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.middle().is_none()
            })
        },
    },
    Mistake {
        id: "blocker-inverted",
        hint: "Your lines pass over unused dots and stop at used ones. Read the rule about \
               passing over a dot again.\n\
               es: Tus líneas pasan sobre los puntos sin usar y se frenan en los usados. Relee \
               la regla de pasar por encima.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.middle().is_none_or(|dot| !line.is_used(dot))
            })
        },
    },
    Mistake {
        id: "no-knight-moves",
        hint: "A line need not be level, upright or at 45 degrees. Is there any dot on the line \
               from A to F?\n\
               es: Una línea no tiene que ser horizontal, vertical ni de 45 grados. ¿Hay algún \
               punto en la que va de A a F?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() && line.rows() * line.columns() != 2
            })
        },
    },
    Mistake {
        id: "only-touching-dots",
        hint: "You only join dots that touch. A line may be longer than that, as long as no \
               unused dot lies on it.\n\
               es: Solo unes puntos vecinos. Una línea puede ser más larga, si no hay en ella un \
               punto sin usar.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.rows() <= 1 && line.columns() <= 1
            })
        },
    },
    Mistake {
        id: "only-the-centre-blocks",
        hint: "E is not the only dot that can be in the way. Look along the edges of the keypad.\n\
               es: E no es el único punto que puede estar en medio. Mira los bordes del teclado.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() || (line.is_new() && line.middle() != Some(CENTRE))
            })
        },
    },
    Mistake {
        id: "centre-never-blocks",
        hint: "The dots on the edges block lines as they should, but E never does. Which lines \
               go through it?\n\
               es: Los puntos de los bordes bloquean como deben, pero E nunca. ¿Qué líneas pasan \
               por él?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() || (line.is_new() && line.middle() == Some(CENTRE))
            })
        },
    },
    Mistake {
        id: "long-diagonals-open",
        hint: "Level and upright lines are blocked as they should be. What lies between two \
               opposite corners?\n\
               es: Las líneas horizontales y verticales se bloquean bien. ¿Qué hay entre dos \
               esquinas opuestas?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() || (line.is_new() && line.rows() * line.columns() == 4)
            })
        },
    },
    Mistake {
        id: "blocker-is-the-average",
        hint: "The average of two dots' numbers is not always a dot between them. Try it for C \
               and E, and look at the keypad.\n\
               es: La media de los números de dos puntos no siempre es un punto entre ellos. \
               Prueba con C y E, y mira el teclado.",
        function: |first, length| {
            count(first, length, |line| {
                let sum = line.from + line.to;
                line.is_new() && (sum % 2 == 1 || line.is_used(sum / 2))
            })
        },
    },
    Mistake {
        id: "only-level-and-upright-steps",
        hint: "You only step up, down, left and right. A line may go at any angle, as from A to \
               E or from A to F.\n\
               es: Solo avanzas arriba, abajo, a la izquierda y a la derecha. Una línea puede ir \
               en cualquier ángulo, como de A a E o de A a F.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.rows() + line.columns() == 1
            })
        },
    },
    Mistake {
        id: "no-knight-moves-and-no-blockers",
        hint: "You allow every level, upright and 45-degree line, and no other. But B is in the \
               way from A to C, and nothing is from A to F.\n\
               es: Admites toda línea horizontal, vertical o de 45 grados, y ninguna más. Pero \
               de A a C está B en medio, y de A a F no hay nada.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.rows() * line.columns() != 2
            })
        },
    },
    Mistake {
        id: "knight-moves-blocked",
        hint: "You block some lines that pass over no dot, such as A to F. If you halve to find \
               the middle, it is only a dot when row and column both come out whole.\n\
               es: Bloqueas líneas que no pasan por ningún punto, como de A a F. Si divides para \
               hallar el medio, solo es un punto cuando fila y columna salen enteras.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new()
                    && (line.rows().max(line.columns()) < 2 || line.is_used(line.rounded_middle()))
            })
        },
    },
    Mistake {
        id: "either-gap-even",
        hint: "You block some lines that pass over no dot, such as B to A. If you halve to find \
               the middle, it is only a dot when row and column both come out whole.\n\
               es: Bloqueas líneas que no pasan por ningún punto, como de B a A. Si divides para \
               hallar el medio, solo es un punto cuando fila y columna salen enteras.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new()
                    && (line.rows() * line.columns() == 1 || line.is_used(line.rounded_middle()))
            })
        },
    },
    Mistake {
        id: "middle-always-rounded",
        hint: "You block some lines that pass over no dot, such as E to A. If you halve to find \
               the middle, it is only a dot when row and column both come out whole.\n\
               es: Bloqueas líneas que no pasan por ningún punto, como de E a A. Si divides para \
               hallar el medio, solo es un punto cuando fila y columna salen enteras.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.is_used(line.rounded_middle())
            })
        },
    },
    Mistake {
        id: "middle-rounded-unless-an-end",
        hint: "You block some lines that pass over no dot, such as B to D. If you halve to find \
               the middle, it is only a dot when row and column both come out whole.\n\
               es: Bloqueas líneas que no pasan por ningún punto, como de B a D. Si divides para \
               hallar el medio, solo es un punto cuando fila y columna salen enteras.",
        function: |first, length| {
            count(first, length, |line| {
                let middle = line.rounded_middle();
                line.is_new() && (middle == line.to || line.is_used(middle))
            })
        },
    },
    Mistake {
        id: "sum-of-gaps-even",
        hint: "You block some lines that pass over no dot, such as E to A. If you halve to find \
               the middle, it is only a dot when row and column both come out whole.\n\
               es: Bloqueas líneas que no pasan por ningún punto, como de E a A. Si divides para \
               hallar el medio, solo es un punto cuando fila y columna salen enteras.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new()
                    && ((line.rows() + line.columns()) % 2 == 1
                        || line.is_used(line.rounded_middle()))
            })
        },
    },
    Mistake {
        id: "average-always-checked",
        hint: "You block some lines that pass over no dot, such as B to A. The average of two \
               dots' numbers is not always a dot between them.\n\
               es: Bloqueas líneas que no pasan por ningún punto, como de B a A. La media de dos \
               números de punto no siempre es un punto entre ellos.",
        function: |first, length| {
            count(first, length, |line| {
                line.is_new() && line.is_used((line.from + line.to) / 2)
            })
        },
    },
];
