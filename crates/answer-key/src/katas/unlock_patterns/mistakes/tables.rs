//! Tables of the lines that pass over a dot, with entries missing.

use super::counting::count;
use super::{Function, Known};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "blockers-one-way",
        hint: "Your counts fit lines that are blocked one way only: A to C, but not C to A. If \
               you list the pairs, does each work in both directions?\n\
               es: Tus cuentas encajan con líneas bloqueadas en un solo sentido: de A a C, pero \
               no de C a A. Si enumeras los pares, ¿vale cada uno en ambos?",
        function: |first, length| with_open(first, length, "CA FD IG GA HB IC IA GC"),
    },
    Mistake {
        id: "blockers-one-way-backwards",
        hint: "Your counts fit lines that are blocked one way only: C to A, but not A to C. If \
               you list the pairs, does each work in both directions?\n\
               es: Tus cuentas encajan con líneas bloqueadas en un solo sentido: de C a A, pero \
               no de A a C. Si enumeras los pares, ¿vale cada uno en ambos?",
        function: |first, length| with_open(first, length, "AC DF GI AG BH CI AI CG"),
    },
    Mistake {
        id: "blockers-one-way-from-g",
        hint: "Your counts fit lines that are blocked one way only: A to C, but not C to A. If \
               you list the pairs, does each work in both directions?\n\
               es: Tus cuentas encajan con líneas bloqueadas en un solo sentido: de A a C, pero \
               no de C a A. Si enumeras los pares, ¿vale cada uno en ambos?",
        function: |first, length| with_open(first, length, "CA FD IG GA HB IC IA CG"),
    },
    Mistake {
        id: "middle-cross-open",
        hint: "Your counts fit lines that pass over an unused dot between B and H, and between D \
               and F. Is every such pair of dots covered?\n\
               es: Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre B y H, \
               y entre D y F. ¿Cubres todos esos pares?",
        function: |first, length| with_open(first, length, "BH HB DF FD"),
    },
    Mistake {
        id: "columns-open",
        hint: "Your counts fit lines that pass over an unused dot along every column. Is every \
               such pair of dots covered?\n\
               es: Tus cuentas encajan con líneas que pasan sobre un punto sin usar en todas las \
               columnas. ¿Cubres todos esos pares?",
        function: |first, length| with_open(first, length, "AG GA BH HB CI IC"),
    },
    Mistake {
        id: "rows-open",
        hint: "Your counts fit lines that pass over an unused dot along every row. Is every such \
               pair of dots covered?\n\
               es: Tus cuentas encajan con líneas que pasan sobre un punto sin usar en todas las \
               filas. ¿Cubres todos esos pares?",
        function: |first, length| with_open(first, length, "AC CA DF FD GI IG"),
    },
    Mistake {
        id: "outer-columns-open",
        hint: "Your counts fit lines that pass over an unused dot between A and G, and between C \
               and I. Is every such pair of dots covered?\n\
               es: Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre A y G, \
               y entre C e I. ¿Cubres todos esos pares?",
        function: |first, length| with_open(first, length, "AG GA CI IC"),
    },
    Mistake {
        id: "outer-rows-open",
        hint: "Your counts fit lines that pass over an unused dot between A and C, and between G \
               and I. Is every such pair of dots covered?\n\
               es: Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre A y C, \
               y entre G e I. ¿Cubres todos esos pares?",
        function: |first, length| with_open(first, length, "AC CA GI IG"),
    },
    Mistake {
        id: "only-rows-block",
        hint: "Your counts fit lines that pass over an unused dot along columns and diagonals. \
               Is every such pair of dots covered?\n\
               es: Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las \
               columnas y las diagonales. ¿Cubres todos esos pares?",
        function: |first, length| with_open(first, length, "AG GA BH HB CI IC AI IA CG GC"),
    },
    Mistake {
        id: "only-columns-block",
        hint: "Your counts fit lines that pass over an unused dot along rows and diagonals. Is \
               every such pair of dots covered?\n\
               es: Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las filas \
               y las diagonales. ¿Cubres todos esos pares?",
        function: |first, length| with_open(first, length, "AC CA DF FD GI IG AI IA CG GC"),
    },
    Mistake {
        id: "only-diagonals-block",
        hint: "Your counts fit lines that pass over an unused dot along rows and columns. Is \
               every such pair of dots covered?\n\
               es: Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las filas \
               y las columnas. ¿Cubres todos esos pares?",
        function: |first, length| with_open(first, length, "AC CA DF FD GI IG AG GA BH HB CI IC"),
    },
    Mistake {
        id: "blockers-need-a-positive-gap",
        hint: "Your counts fit lines that are only blocked when they go right or down. A \
               difference of rows or columns can be negative too.\n\
               es: Tus cuentas encajan con líneas que solo se bloquean hacia la derecha o hacia \
               abajo. Una diferencia de filas o columnas también puede ser negativa.",
        function: |first, length| with_open(first, length, "CA FD IG GA HB IC IA CG GC"),
    },
    Mistake {
        id: "blockers-need-a-negative-gap",
        hint: "Your counts fit lines that are only blocked when they go left or up. A difference \
               of rows or columns can be negative too.\n\
               es: Tus cuentas encajan con líneas que solo se bloquean hacia la izquierda o \
               hacia arriba. Una diferencia de filas o columnas también puede ser negativa.",
        function: |first, length| with_open(first, length, "AC DF GI AG BH CI AI CG GC"),
    },
];

/// The lines that pass over a dot, with that dot in the middle.
const LINES: [&str; 8] = ["ABC", "DEF", "GHI", "ADG", "BEH", "CFI", "AEI", "CEG"];

/// A mistake for each line that a table can leave out, in one direction or in both.
pub fn single_omissions() -> Vec<Known> {
    let mut all = Vec::new();
    for line in LINES {
        let (one, middle, other) = (&line[..1], &line[1..2], &line[2..]);
        let and = if other == "I" { "e" } else { "y" };
        all.push(omission(
            format!("open-between-{one}-and-{other}"),
            format!(
                "Your counts fit a line between {one} and {other} that is never blocked, though \
                 {middle} lies on it. Is that pair missing from your rule, or mistyped?\n\
                 es: Tus cuentas encajan con una línea entre {one} {and} {other} que nunca se bloquea, \
                 aunque pasa por {middle}. ¿Falta ese par en tu regla, o tiene una errata?"
            ),
            format!("{one}{other} {other}{one}"),
        ));
        for (from, to) in [(one, other), (other, one)] {
            all.push(omission(
                format!("open-from-{from}-to-{to}"),
                format!(
                    "Your counts fit a line from {from} to {to} that {middle} never blocks, though it \
                     blocks the way back. Is that direction missing, or mistyped?\n\
                     es: Tus cuentas encajan con una línea de {from} a {to} que {middle} nunca bloquea, \
                     aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
                ),
                format!("{from}{to}"),
            ));
        }
    }
    all
}

fn omission(id: String, hint: String, open: String) -> Known {
    let counter = move |first, length| with_open(first, length, &open);
    Known::new(&id.to_lowercase(), &hint, counter)
}

/// Counts as if nothing lay on the `open` lines. In `"AC CA"`, both directions of one are.
fn with_open(first: char, length: usize, open: &str) -> u64 {
    let mut is_open = [[false; 9]; 9];
    for line in open.split(' ').map(str::as_bytes) {
        is_open[usize::from(line[0] - b'A')][usize::from(line[1] - b'A')] = true;
    }
    count(first, length, |line| {
        line.is_legal() || (line.is_new() && is_open[line.from][line.to])
    })
}
