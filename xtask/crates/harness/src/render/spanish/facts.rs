//! A sentence for each fact. None quotes a text that the solution returned.

use crate::grading::facts::{Condition, Fact, Fault};
use crate::model::language::{Language, LocalizedText};

pub fn fact(fact: &Fact) -> String {
    match fact {
        Fact::NeedsLowerCase => {
            "Acierta si las letras son minúsculas, pero llegan en mayúsculas.".into()
        }
        Fact::Always(answer) if answer.holds_no_text() => {
            format!("Responde {answer} a todas las entradas.")
        }
        Fact::Always(_) => "Responde lo mismo a todas las entradas.".into(),
        Fact::Opposite => "Cada respuesta es la contraria de la correcta.".into(),
        Fact::Ignores(what) => format!("Cambiar solo {} nunca cambia su respuesta.", words(what)),
        Fact::RightUpTo(size, most) => {
            format!("Acierta mientras {} no pasa de {most}.", words(size))
        }
        Fact::OnlyWhen {
            fault,
            conditions,
            is_exact,
        } => {
            let how = if *is_exact { "justo" } else { "solo" };
            let each: Vec<String> = conditions.iter().map(condition).collect();
            let sentence = format!("{} {how} cuando {}.", goes_wrong(*fault), each.join(", y "));
            crate::render::capitalised(&sentence)
        }
        Fact::OnlyInCases {
            fault,
            group,
            cases,
        } => {
            let each: Vec<String> = cases
                .iter()
                .map(|name| format!("\"{}\"", words(name)))
                .collect();
            format!(
                "En {group}, {} solo en {}.",
                goes_wrong(*fault),
                each.join(" y ")
            )
        }
        Fact::Says(answer) if answer.holds_no_text() => {
            format!("Todas las respuestas erróneas son {answer}.")
        }
        Fact::Says(_) => "Todas las respuestas erróneas son iguales.".into(),
        Fact::AnswersFor(argument, step) => {
            let sign = if *step > 0 { '+' } else { '-' };
            format!(
                "Cada respuesta errónea es la correcta para `{argument} {sign} {}`.",
                step.abs()
            )
        }
        Fact::OffBy(by @ 0..) => format!("Cada respuesta errónea se pasa por {by}."),
        Fact::OffBy(by) => format!(
            "Cada respuesta errónea se queda corta por {}.",
            by.unsigned_abs()
        ),
        Fact::Multiple(factor) => format!("Cada respuesta errónea es la correcta por {factor}."),
        Fact::Fraction(divisor) => {
            format!("Cada respuesta errónea es la correcta entre {divisor}.")
        }
        Fact::TooHigh => "Todas las respuestas erróneas son demasiado altas.".into(),
        Fact::TooLow => "Todas las respuestas erróneas son demasiado bajas.".into(),
        Fact::Panics(Some(line)) => format!("Cada fallo es un pánico en la línea {line}."),
        Fact::Panics(None) => "Cada fallo es un pánico.".into(),
        Fact::DoesNotPanic => "Solo falla por responder donde debería entrar en pánico.".into(),
    }
}

fn words(localized: &LocalizedText) -> &str {
    localized.get(Language::Spanish)
}

fn goes_wrong(fault: Fault) -> String {
    match fault {
        Fault::Any => "falla".into(),
        Fault::Panic => "falla con un pánico".into(),
        Fault::WrongAnswer => "responde mal".into(),
        Fault::Says(answer) => format!("dice {answer} por error"),
    }
}

fn condition(condition: &Condition) -> String {
    match condition {
        Condition::Has(property) => words(property).into(),
        Condition::Is(size, number) => format!("{} es {number}", words(size)),
        Condition::AtLeast(size, least) => format!("{} es al menos {least}", words(size)),
        Condition::Within(size, least, most) => format!("{} va de {least} a {most}", words(size)),
        Condition::AtMost(size, most) => format!("{} no pasa de {most}", words(size)),
    }
}
