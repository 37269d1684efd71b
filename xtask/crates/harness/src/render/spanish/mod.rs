//! The Spanish for every [`Phrase`].

mod facts;
mod help;
mod rules;
mod verdicts;

use super::phrase::{Label, Phrase};
use crate::course::StyleTool;
use crate::grading::report::{Proof, Withheld};
use crate::model::difference::MatchOptions;
use crate::model::language::Language;
use verdicts::{call_failure, status, verdict};

pub(super) fn localize(phrase: Phrase) -> String {
    match phrase {
        Phrase::Status(which) => status(which).into(),
        Phrase::Verdict(which) => verdict(which).into(),
        Phrase::CallFailure(what) => call_failure(what),
        Phrase::Help(what) => help::help(what).unwrap_or_default().into(),
        Phrase::Rule(reason) => rules::rule(reason),
        Phrase::Fact(fact) => facts::fact(fact),
        Phrase::Proof(what) => proof(what),
        Phrase::MatchOptions(allowed) => match_options(allowed),
        Phrase::Label(which) => label(which).into(),

        Phrase::NotStarted(location) => format!("sin empezar, abre {location}"),
        Phrase::StillReaches { call, has_rows } => {
            let what = if has_rows { "entrada" } else { "prueba" };
            format!("compila, pero cada {what} aún llega a `{call}`")
        }
        Phrase::IsMissing(file) => format!("falta {file}"),
        Phrase::CompileErrorAt(location) => format!("no compila en {location}"),
        Phrase::VerdictIn(which, case) => format!("{} en {case}", verdict(which)),
        Phrase::StyleIn(case) => format!("estilo por corregir en {case}"),
        Phrase::VerdictAt(which, location) => format!("{} en {location}", verdict(which)),
        Phrase::OnlyHiddenFails => "pasa todos los casos visibles, pero no un grupo oculto".into(),

        Phrase::UnfinishedHelp => "Esa línea corta la llamada antes de que haya respuesta. Pon la \
            respuesta en su lugar, sin `;` detrás. Hasta entonces cuenta como sin empezar."
            .into(),
        Phrase::ResetHelp(kata) => {
            format!("En tu copia, `cargo xtask reset {kata}` vuelve a escribir la plantilla.")
        }
        Phrase::RenameHelp => {
            "La ruta debe coincidir, también en mayúsculas: cámbiale el nombre.".into()
        }
        Phrase::NotRunHelp => "Un caso anterior agotó el tiempo o terminó el programa. Arregla \
            primero ese."
            .into(),
        Phrase::BrokenTestHelp => "Tu código compila solo, pero le falta algo que usa esta \
            prueba, o lo tiene con otro tipo o sin `pub`."
            .into(),
        Phrase::Withheld(Withheld::NoBetterThanStarter) => {
            "El código de partida supera todo lo que supera el tuyo. \
            Los puntos empiezan cuando superes algo en lo que él falla."
                .into()
        }
        Phrase::Withheld(Withheld::Required(group)) => {
            format!("La kata no puntúa hasta que pase {group}.")
        }
        Phrase::Withheld(Withheld::OnlyStyle) => {
            "El estilo puntúa cuando puntúe otro grupo.".into()
        }
        Phrase::StyleHelp(StyleTool::Rustfmt, kata) => {
            format!("`cargo fmt -p {kata}` le da formato por ti.")
        }
        Phrase::StyleHelp(StyleTool::Clippy, _) => {
            "Cuentan todos los avisos, y añadir un `#[allow]` no quita ninguno.".into()
        }
        Phrase::InAnotherThread => "otro hilo entró en pánico:".into(),
        Phrase::AlsoFailing(more, names) => format!("{more} más sin pasar: {names}"),
        Phrase::NotAllowed(permission) => rules::not_allowed(permission).into(),
        Phrase::HiddenHelp => "Los casos ocultos no se muestran. Comprueba que tu solución cumple \
            el enunciado con todas las entradas que permite, también las más grandes."
            .into(),
        Phrase::GeneralHint(hint) => format!("General, no sobre tu código: {hint}"),
        Phrase::SameAs(case) => format!("Mira {case}, que falla del mismo modo."),
        Phrase::Golf(bytes) => format!("{bytes} bytes (no puntúa)."),
        Phrase::GolfPar(par) => format!("El par es {par}."),
        Phrase::GolfBest(best) => format!("Tu récord es {best}."),
        Phrase::GolfIsBest => "Es tu récord.".into(),

        Phrase::APanic => "un pánico".into(),
        Phrase::PanicWith(words) => format!("un pánico cuyo mensaje contenga {words:?}"),
        Phrase::ExpectedButGot(expected, got) => {
            format!("se esperaba {expected}, pero hubo: {got}")
        }
        Phrase::ReturnedError => "devolvió un error".into(),
        Phrase::DidNotPanic => "terminó, pero debía entrar en pánico".into(),
        Phrase::SameErrorAt(places) => format!("También en {places}:"),
        Phrase::MoreErrors(1) => "...y 1 error más.".into(),
        Phrase::MoreErrors(more) => format!("...y {more} errores más."),
        Phrase::OutputDiffers { is_text: true } => "difiere (- esperada, + la tuya)".into(),
        Phrase::OutputDiffers { is_text: false } => {
            "no es texto UTF-8 (- esperada, + la tuya)".into()
        }
        Phrase::SidesAsLines => "(- izquierda, + derecha)".into(),
        Phrase::OtherExit { expected, actual } => {
            format!("el código de salida debería ser {expected}, y es {actual}")
        }
        Phrase::StderrLacks(words) => format!("la salida de error debería contener {words:?}"),
        Phrase::NoSuchKey => "ninguna clave así".into(),
        Phrase::NothingMore => "nada más".into(),
        Phrase::Lacks { place: None, item } => format!("falta {item}"),
        Phrase::Lacks {
            place: Some(place),
            item,
        } => format!("en {place} falta {item}"),
        Phrase::HasExtra { place: None, item } => format!("sobra {item}"),
        Phrase::HasExtra {
            place: Some(place),
            item,
        } => format!("en {place} sobra {item}"),
        Phrase::FirstAt { place, expected } => {
            format!("primero en {place}: se esperaba {expected}")
        }
        Phrase::ButFound(found) => format!("y se encontró {found}"),
        Phrase::Lengths { wanted, given } => {
            format!("la longitud debería ser {wanted}, y es {given}")
        }
        Phrase::SidesDiffer { index, left, right } => {
            format!("carácter {index}, de {left} y {right}")
        }

        Phrase::Hidden(group) => format!("{group} (oculto)"),
        Phrase::GroupOk => "bien".into(),
        Phrase::GroupFailed => "falla".into(),
        Phrase::Total => "total".into(),
        Phrase::Score => "Puntuación".into(),
        Phrase::Points { score, most } => format!("{score}/{most} puntos"),
        Phrase::TableHead => "| Kata | Puntos | Resultado |".into(),
        Phrase::ReplayIt => "Para repetirlo:".into(),
        Phrase::CutShort => "El resto no cabe aquí. Ejecuta `cargo xtask grade` para verlo.".into(),
        Phrase::ClippyAdvice => "consejo de clippy (no puntúa)".into(),
        Phrase::NoClippyAdvice => "clippy no tiene consejos".into(),
        Phrase::AboutYourFiles => "Sobre tus archivos".into(),
        Phrase::IgnoredChanges => "Se ignoran, porque se corrige con la copia del curso:".into(),
        Phrase::AndMore(more) => format!("y {more} más"),
        Phrase::NotGraded => "Sin corregir".into(),
        Phrase::NotAMark => "Esto no es una nota: el corrector no pudo hacer su trabajo.".into(),
    }
}

fn label(label: Label) -> &'static str {
    match label {
        Label::Call => "llamada",
        Label::Expected => "esperado",
        Label::Because => "porque",
        Label::Actual => "obtenido",
        Label::Differs => "difiere",
        Label::Panic => "pánico",
        Label::At => "en",
        Label::Printed => "impreso",
        Label::Found => "hay",
        Label::Test => "prueba",
        Label::Command => "orden",
        Label::Stdin => "entrada",
        Label::File => "archivo",
        Label::Output => "salida",
        Label::Also => "también",
        Label::Failed => "falla",
        Label::Left => "izquierda",
        Label::Right => "derecha",
        Label::Mistake => "error",
        Label::Warning => "aviso",
        Label::Fact => "dato",
        Label::Help => "ayuda",
        Label::Hint => "pista",
        Label::Golf => "golf",
        Label::Replay => "repetir",
        Label::Trace => "traza",
    }
}

fn proof(proof: &Proof) -> String {
    let (inputs, tests) = match *proof {
        Proof::Sweep(ref proves) => return proves.get(Language::Spanish).into(),
        Proof::Cases { inputs, tests } => (inputs, tests),
    };
    let right = format!("acierta en {}", the(inputs, "entrada"));
    let passes = format!("pasa {}", the(tests, "prueba"));
    match (inputs, tests) {
        (0, 0) => "compila y se ejecuta".into(),
        (0, _) => passes,
        (_, 0) => format!("{right} de los casos"),
        (_, _) => format!("{right} y {passes}"),
    }
}

/// `la prueba`, `las 3 pruebas`. The noun is feminine.
fn the(number: usize, noun: &str) -> String {
    match number {
        1 => format!("la {noun}"),
        _ => format!("las {number} {noun}s"),
    }
}

fn match_options(match_options: MatchOptions) -> String {
    let within = format!("con una tolerancia de {:?}", match_options.tolerance);
    match (match_options.any_order, match_options.tolerance > 0.0) {
        (true, true) => format!("en cualquier orden, y {within}"),
        (true, false) => "en cualquier orden".into(),
        (false, true) => within,
        (false, false) => String::new(),
    }
}
