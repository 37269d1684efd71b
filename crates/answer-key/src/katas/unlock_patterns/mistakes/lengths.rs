//! The right search, for the wrong length.

use super::Function;
use super::counting::right;
use super::dots::start_left_out;
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "length-counts-lines",
        hint: "The length counts dots, not the lines between them. The first dot alone is \
               already a pattern.\n\
               es: La longitud cuenta puntos, no las líneas entre ellos. El primer punto ya es \
               un patrón por sí solo.",
        function: |first, length| {
            if length == 0 {
                0
            } else {
                right(first, length + 1)
            }
        },
    },
    Mistake {
        id: "length-counts-lines-from-zero",
        hint: "The length counts dots, not the lines between them, so the first dot counts too.\n\
               es: La longitud cuenta puntos, no las líneas entre ellos, así que el primero \
               también cuenta.",
        function: |first, length| right(first, length + 1),
    },
    Mistake {
        id: "shorter-patterns-counted",
        hint: "You also count the shorter patterns on the way. Only those of exactly the given \
               length are wanted.\n\
               es: También cuentas los patrones más cortos del camino. Solo valen los que tienen \
               justo la longitud pedida.",
        function: |first, length| match length {
            1..=9 => (1..=length).map(|dots| right(first, dots)).sum(),
            _ => 0,
        },
    },
    Mistake {
        id: "shorter-patterns-counted-past-nine",
        hint: "You also count the shorter patterns on the way. Only those of exactly the given \
               length are wanted.\n\
               es: También cuentas los patrones más cortos del camino. Solo valen los que tienen \
               justo la longitud pedida.",
        function: |first, length| (1..=length.min(9)).map(|dots| right(first, dots)).sum(),
    },
    Mistake {
        id: "length-nine-rejected",
        hint: "A pattern may use every dot. Check the edge of the range of lengths that you \
               accept.\n\
               es: Un patrón puede usar todos los puntos. Revisa el extremo del rango de \
               longitudes que aceptas.",
        function: |first, length| if length >= 9 { 0 } else { right(first, length) },
    },
    Mistake {
        id: "length-zero-gives-one",
        hint: "Everything is right but the shortest length. Can a pattern with no dots start at \
               a dot?\n\
               es: Todo está bien salvo la longitud más corta. ¿Puede un patrón sin puntos \
               empezar en un punto?",
        function: |first, length| right(first, length.max(1)),
    },
    Mistake {
        id: "length-zero-overflows",
        hint: "Everything is right but a length of 0, which panics. It has no patterns: answer \
               it before you subtract, index or recurse.\n\
               es: Todo está bien salvo la longitud 0, que provoca un pánico. No tiene patrones: \
               respóndela antes de restar, indexar o hacer la llamada recursiva.",
        function: |first, length| right(first, length - 1 + 1),
    },
    Mistake {
        id: "short-patterns-rejected",
        hint: "A real phone wants at least four dots, but this kata counts shorter patterns too.\n\
               es: Un teléfono real pide al menos cuatro puntos, pero esta kata cuenta también \
               los patrones más cortos.",
        function: |first, length| if length < 4 { 0 } else { right(first, length) },
    },
    Mistake {
        id: "length-counts-lines-after-one",
        hint: "From length 2 on, you give the count for one dot more. The length counts dots, \
               and the first dot is one of them.\n\
               es: Desde la longitud 2, das la cuenta de un punto más. La longitud cuenta \
               puntos, y el primero es uno de ellos.",
        function: |first, length| match length {
            0 | 1 => right(first, length),
            _ => right(first, length + 1),
        },
    },
    Mistake {
        id: "one-dot-short",
        hint: "Each length gets the count for one dot fewer. Is the first dot counted twice, or \
               1 subtracted twice?\n\
               es: Cada longitud recibe la cuenta de un punto menos. ¿Cuentas dos veces el \
               primer punto, o restas 1 dos veces?",
        function: |first, length| match length {
            2..=9 => right(first, length - 1),
            _ => 0,
        },
    },
    Mistake {
        id: "one-dot-short-past-nine",
        hint: "Each length gets the count for one dot fewer. Is the first dot counted twice, or \
               1 subtracted twice?\n\
               es: Cada longitud recibe la cuenta de un punto menos. ¿Cuentas dos veces el \
               primer punto, o restas 1 dos veces?",
        function: |first, length| right(first, length.saturating_sub(1)),
    },
    Mistake {
        id: "one-dot-short-after-one",
        hint: "From length 2 on, you give the count for one dot fewer. Is the first dot counted \
               twice, or 1 subtracted twice?\n\
               es: Desde la longitud 2, das la cuenta de un punto menos. ¿Cuentas dos veces el \
               primer punto, o restas 1 dos veces?",
        function: |first, length| match length {
            2..=9 => right(first, length - 1),
            _ => right(first, length),
        },
    },
    Mistake {
        id: "one-dot-short-overflows",
        hint: "Length 1 panics, and longer ones get the count for one dot fewer. Is the first \
               dot counted twice, or 1 subtracted twice?\n\
               es: La longitud 1 provoca un pánico, y las demás reciben la cuenta de un punto \
               menos. ¿Cuentas dos veces el primero, o restas 1 dos veces?",
        function: |first, length| match length {
            1..=9 => right(first, length - 2 + 1),
            _ => 0,
        },
    },
    Mistake {
        id: "only-length-one",
        hint: "Length 1 is right, but you find no longer pattern. Does the length that you pass \
               on change with each dot, and is each result added up?\n\
               es: La longitud 1 está bien, pero no encuentras patrones más largos. ¿Cambia con \
               cada punto la longitud que pasas, y sumas cada resultado?",
        function: |_, length| u64::from(length == 1),
    },
    Mistake {
        id: "length-one-rejected",
        hint: "Everything is right but length 1. The first dot alone is already a pattern.\n\
               es: Todo está bien salvo la longitud 1. El primer punto ya es un patrón por sí \
               solo.",
        function: |first, length| if length == 1 { 0 } else { right(first, length) },
    },
    Mistake {
        id: "shorter-patterns-counted-from-two",
        hint: "You also count the shorter patterns on the way. Only those of exactly the given \
               length are wanted.\n\
               es: También cuentas los patrones más cortos del camino. Solo valen los que tienen \
               justo la longitud pedida.",
        function: |first, length| match length {
            2..=9 => (2..=length).map(|dots| right(first, dots)).sum(),
            _ => right(first, length),
        },
    },
    Mistake {
        id: "shorter-patterns-counted-zero-overflows",
        hint: "You also count the shorter patterns on the way, and length 0 panics. Only those \
               of exactly the given length are wanted.\n\
               es: También cuentas los patrones más cortos, y la longitud 0 provoca un pánico. \
               Solo valen los de la longitud pedida.",
        function: |first, length| {
            (0..=(length - 1).min(8))
                .map(|lines| right(first, lines + 1))
                .sum()
        },
    },
    Mistake {
        id: "long-lengths-cut-to-nine",
        hint: "For length 10 you give the count for 9. No pattern has more dots than the keypad.\n\
               es: Para la longitud 10 das la cuenta de 9. Ningún patrón tiene más puntos que el \
               teclado.",
        function: |first, length| right(first, length.min(9)),
    },
    Mistake {
        id: "long-lengths-panic",
        hint: "Lengths up to 9 are right, but 10 panics. Any length may be asked for; there are \
               just no patterns that long.\n\
               es: Hasta la longitud 9 aciertas, pero 10 provoca un pánico. Se puede pedir \
               cualquier longitud; solo que no hay patrones tan largos.",
        function: |first, length| {
            assert!(length <= 9);
            right(first, length)
        },
    },
    Mistake {
        id: "impossible-lengths-panic",
        hint: "Lengths 1 to 9 are right, but 0 and 10 panic. Any length may be asked for; for \
               those there are just no patterns.\n\
               es: De 1 a 9 aciertas, pero 0 y 10 provocan un pánico. Se puede pedir cualquier \
               longitud; solo que para esas no hay patrones.",
        function: |first, length| {
            assert!((1..=9).contains(&length));
            right(first, length)
        },
    },
    Mistake {
        id: "panics-before-the-first-line",
        hint: "Every length from 1 to 9 panics, even 1, which needs no line. Read the panic. If \
               it comes from turning the letter into a number: `first_point` is upper case.\n\
               es: Toda longitud de 1 a 9 provoca un pánico, incluso 1, que no tiene líneas. Lee \
               el mensaje. Si ocurre al convertir la letra en número: `first_point` llega en \
               mayúscula.",
        function: |_, length| {
            assert!(!(1..=9).contains(&length));
            0
        },
    },
    Mistake {
        id: "start-left-out-from-zero",
        hint: "Your counts fit patterns whose first dot is neither counted nor marked as used. \
               Is it in your path before the search starts?\n\
               es: Tus cuentas encajan con patrones cuyo primer punto ni se cuenta ni queda \
               usado. ¿Está en tu camino antes de empezar a buscar?",
        function: start_left_out,
    },
    Mistake {
        id: "one-dot-short-zero-overflows",
        hint: "Length 0 panics, and the others get the count for one dot fewer. Is the first dot \
               counted twice, or 1 subtracted once too often?\n\
               es: La longitud 0 provoca un pánico, y las demás reciben la cuenta de un punto \
               menos. ¿Cuentas dos veces el primero, o restas 1 de más?",
        function: |first, length| right(first, length - 1),
    },
    Mistake {
        id: "shorter-patterns-counted-without-end",
        hint: "You also count the shorter patterns on the way, and at length 0 every pattern. \
               Only those of exactly the given length are wanted.\n\
               es: También cuentas los patrones más cortos, y con longitud 0, todos. Solo valen \
               los que tienen justo la longitud pedida.",
        function: |first, length| {
            let longest = if length == 0 { 9 } else { length.min(9) };
            (1..=longest).map(|dots| right(first, dots)).sum()
        },
    },
];
