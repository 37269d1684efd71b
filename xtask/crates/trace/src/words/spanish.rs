//! The phrases in Spanish.

use super::Phrase;
use crate::case::Reason;

pub fn localize(phrase: Phrase) -> String {
    match phrase {
        Phrase::NothingToRun { kata } => format!(
            "ningún caso de {kata} ejecuta su código, así que no hay nada que seguir\n\
             ayuda: compruébala con `cargo xtask grade {kata}`"
        ),
        Phrase::NothingRecorded => "nota: no llamó a ninguna función tuya que se pueda seguir.".into(),
        Phrase::Heading(Reason::Typed) => "Tu entrada:".into(),
        Phrase::Heading(Reason::SmallestFailure) => "Fallo más pequeño:".into(),
        Phrase::Heading(Reason::NothingFails) => "Todos los casos pasan. El primero:".into(),
        Phrase::Heading(Reason::First) => "El primer caso:".into(),
        Phrase::ShouldGive(answer) => format!("debería dar {answer}"),
        Phrase::Returns(value) => format!("devuelve {value}"),
        Phrase::TakesArm(pattern) => format!("toma la rama `{pattern}`"),
        Phrase::PanicsHere => "aquí entra en pánico".into(),
        Phrase::Iteration(number) => format!("vuelta {number}"),
        Phrase::Called => "llamada".into(),
        Phrase::InnerIterations(1) => "un bucle de 1 vuelta".into(),
        Phrase::InnerIterations(iterations) => format!("un bucle de {iterations} vueltas"),
        Phrase::MoreIterations(iterations) => more(iterations, "vuelta"),
        Phrase::MoreCalls(calls) => more(calls, "llamada"),
        Phrase::CallsDeeper(calls) => format!("{}, cada una dentro de la anterior", more(calls, "llamada")),
        Phrase::MoreLines(lines) => more(lines, "línea"),
        Phrase::NotRecorded => "y sigue, con demasiados pasos para registrarlos".into(),
        Phrase::OtherThread => "En otro hilo:".into(),
        Phrase::MoreThreads(threads) => more(threads, "hilo"),
        Phrase::Printed => "Imprimió:".into(),
        Phrase::Answer => "respuesta:".into(),
        Phrase::Expected => "esperada:".into(),
        Phrase::Right => "(correcta)".into(),
        Phrase::NoCaseHasIt => "no se sabe, porque ningún caso tiene esta entrada".into(),
        Phrase::Uninstrumented(parts) => {
            format!("nota: este código se ejecuta como siempre, pero no se puede seguir: {parts}")
        }
        Phrase::CannotTrace => {
            "nota: esta solución no se puede seguir, así que solo se muestra su respuesta. \
             `dbg!(valor)` imprime un valor."
                .into()
        }
        Phrase::EndedDifferently => {
            "nota: la ejecución seguida terminó de otra forma, porque es más lenta o porque el código \
             varía de una vez a otra. La respuesta es la de una ejecución normal."
                .into()
        }
    }
}

fn more(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural} más")
}
