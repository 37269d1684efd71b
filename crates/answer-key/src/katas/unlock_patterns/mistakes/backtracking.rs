//! Searches that stop too soon, or do not leave the used dots as they found them.

use super::Function;
use super::counting::{Line, count, dot};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "never-unmarks",
        hint: "Your counts are too low, as if a dot stayed used after your search has backed out \
               of it. Whatever a call marks, is it unmarked before the next try?\n\
               es: Cuentas de menos, como si un punto siguiera usado cuando tu búsqueda ya ha \
               salido de él. ¿Desmarcas lo que marca cada llamada antes del siguiente intento?",
        function: |first, length| search(first, length, Slip::KeepsAllButTheLast),
    },
    Mistake {
        id: "last-dot-stays-marked",
        hint: "Your counts fit a search in which a dot stays used after it has backed out of \
               it. Is every mark undone, even before an early `return`?\n\
               es: Tus cuentas encajan con una búsqueda en la que un punto sigue usado tras \
               salir de él. ¿Deshaces cada marca, incluso antes de un `return`?",
        function: |first, length| search(first, length, Slip::KeepsAll),
    },
    Mistake {
        id: "unmarks-the-wrong-dot",
        hint: "Your counts fit a search that, after trying a dot, frees the one that it came \
               from. Do you unmark the same dot that you marked?\n\
               es: Tus cuentas encajan con una búsqueda que, tras probar un punto, libera aquel \
               del que venía. ¿Desmarcas el mismo que marcaste?",
        function: |first, length| search(first, length, Slip::FreesTheWrongDot),
    },
    Mistake {
        id: "unmarks-inside-the-loop",
        hint: "Your counts fit a search that frees the current dot while it is still trying what \
               may follow it. Is your unmarking inside the loop?\n\
               es: Tus cuentas encajan con una búsqueda que libera el punto actual mientras aún \
               prueba los siguientes. ¿Desmarcas dentro del bucle?",
        function: |first, length| search(first, length, Slip::FreesTooSoon),
    },
    Mistake {
        id: "never-unmarks-listed-dots",
        hint: "Your counts are too low, as if a dot stayed used after your search has backed out \
               of it. Whatever a call marks, is it unmarked before the next try?\n\
               es: Cuentas de menos, como si un punto siguiera usado cuando tu búsqueda ya ha \
               salido de él. ¿Desmarcas lo que marca cada llamada antes del siguiente intento?",
        function: |first, length| from_a_list(dot(first), length, &mut [false; 9]),
    },
    Mistake {
        id: "one-pattern-only",
        hint: "You count exactly one pattern of each length. Does a `return` end your loop \
               early, a `=` replace a `+=`, or a dot never leave the path?\n\
               es: Cuentas un solo patrón de cada longitud. ¿Un `return` corta el bucle, hay un \
               `=` en vez de `+=`, o los puntos nunca salen del camino?",
        function: |_, _| 1,
    },
    Mistake {
        id: "stops-at-the-first-used-dot",
        hint: "Your counts fit a search that gives up at the first used dot, without trying the \
               later ones. Is there a `break` or `return` where you mean `continue`?\n\
               es: Tus cuentas encajan con una búsqueda que se rinde en el primer punto usado, \
               sin probar los demás. ¿Hay un `break` o `return` donde querías `continue`?",
        function: |first, length| {
            count(first, length, |line| {
                line.is_legal() && (0..line.to).all(|dot| !line.is_used(dot))
            })
        },
    },
    Mistake {
        id: "stops-at-the-first-blocked-line",
        hint: "Your counts fit a search that gives up at the first blocked line, without trying \
               the later dots. Is there a `break` or `return` where you mean `continue`?\n\
               es: Tus cuentas encajan con una búsqueda que se rinde en la primera línea \
               bloqueada, sin probar más. ¿Hay un `break` o `return` donde querías `continue`?",
        function: |first, length| {
            count(first, length, |line| {
                let is_blocked = |to| {
                    let other = Line { to, ..*line };
                    other.is_new() && !other.is_clear()
                };
                line.is_new() && !(0..=line.to).any(is_blocked)
            })
        },
    },
];

/// What a search gets wrong on its way back.
#[derive(Clone, Copy)]
enum Slip {
    /// It unmarks nothing, and returns before it marks a pattern's last dot.
    KeepsAllButTheLast,
    /// It unmarks nothing. Forgetting only a pattern's last dot gives the same counts.
    KeepsAll,
    /// After each try it unmarks the current dot, and not the one that it tried.
    FreesTheWrongDot,
    /// It unmarks the current dot after each try, and not once at the end.
    FreesTooSoon,
}

fn search(first: char, length: usize, slip: Slip) -> u64 {
    visit(dot(first), length, &mut [false; 9], slip)
}

/// The counts depend on the order of the tries. This is reading order, which most people use.
fn visit(at: usize, left: usize, used: &mut [bool; 9], slip: Slip) -> u64 {
    if left == 1 {
        used[at] = !matches!(slip, Slip::KeepsAllButTheLast | Slip::FreesTooSoon);
        return 1;
    }
    used[at] = true;
    let mut total = 0;
    for next in 0..9 {
        if is_legal(at, next, used) {
            total += visit(next, left - 1, used, slip);
            if matches!(slip, Slip::FreesTheWrongDot | Slip::FreesTooSoon) {
                used[at] = false;
            }
        }
    }
    total
}

/// Unmarks nothing, but lists the dots that may follow before it tries any.
fn from_a_list(at: usize, left: usize, used: &mut [bool; 9]) -> u64 {
    used[at] = true;
    if left == 1 {
        return 1;
    }
    let listed: Vec<usize> = (0..9).filter(|&next| is_legal(at, next, used)).collect();
    let mut total = 0;
    for next in listed {
        total += from_a_list(next, left - 1, used);
    }
    total
}

/// As in a written table, no dot lies between a dot and itself.
fn is_legal(from: usize, to: usize, used: &[bool; 9]) -> bool {
    let middle = Line { from, to, used: 0 }.middle().filter(|_| from != to);
    !used[to] && middle.is_none_or(|dot| used[dot])
}
