//! The Spanish for every [`Line`].

use kata_harness::support::text::count;

use super::{COMMIT, Key, Line, PUSH};
use crate::hand_in::Stage;

const PULL_REQUEST: &str =
    "Si aún no tienes un pull request, ábrelo desde la página de tu fork en GitHub.";

pub fn localize(line: Line) -> String {
    match line {
        Line::NextKata(kata, location) => {
            format!("Ahora: lee el enunciado con `cargo xtask show {kata}`,\ny abre {location}")
        }
        Line::NextList => "Ahora: `cargo xtask list` muestra las katas que quedan".into(),
        Line::OfferSolution(kata) => {
            format!("Compara con la nuestra:  cargo xtask solution {kata}")
        }
        Line::OfferLint(kata) => {
            format!("Consejos de estilo:      cargo xtask grade {kata} --lint")
        }
        Line::AllPass => "Has superado todas las katas.".into(),
        Line::MoreExercises => {
            "Para seguir, añade ejercicios con `import`: lo explica docs/students.es.md.".into()
        }
        Line::HandIn(Stage::Uncommitted) => {
            format!("Para entregar tu trabajo:\n{COMMIT}\n{PUSH}\n{PULL_REQUEST}")
        }
        Line::HandIn(Stage::Unpushed) => {
            format!("Ya has hecho commit. Para entregar:\n{PUSH}\n{PULL_REQUEST}")
        }
        Line::HandIn(Stage::Pushed) => format!("Tu trabajo está subido.\n{PULL_REQUEST}"),
        Line::NotHandedIn(stage) => format!(
            "Tu trabajo está {}. `cargo xtask list` dice cómo entregarlo.",
            localize(Line::Stage(stage))
        ),
        Line::StillGrading => "Corrigiendo el resto...".into(),

        Line::Due(assignment, time) => format!("{assignment}, hasta el {time}"),
        Line::LateWork(late) => format!(
            "Entregar tarde resta un {}% por día, y se admite durante {}.",
            late.percent_per_day,
            count(late.days as usize, "día")
        ),
        Line::FreeDays(days) => format!("Días de retraso que no restan, en todo el curso: {days}."),
        Line::ByHand(points) => format!("Tu docente da hasta {points} más a mano."),
        Line::NoAssignment => "Fuera de las entregas".into(),
        Line::Stage(Stage::Uncommitted) => "sin commit".into(),
        Line::Stage(Stage::Unpushed) => "sin subir".into(),
        Line::Stage(Stage::Pushed) => "subido".into(),

        Line::NoHints(kata) => format!("{kata} no tiene pistas."),
        Line::HintNumber(number, all) => format!("Pista {number}/{all}"),
        Line::AskAgain => "Pide otra para ver la siguiente.".into(),
        Line::AlreadyTheStub(file) => format!("{file} ya es la plantilla."),
        Line::SavedIn(folder) => format!("Tu trabajo está guardado en {folder}"),
        Line::StubAgain(file) => format!("{file} vuelve a ser la plantilla."),
        Line::PrintingCut(bytes) => {
            format!("nota: solo se muestran los primeros {bytes} bytes que imprimió")
        }
        Line::WouldSpoil(kata) => format!(
            "Aún no has superado {kata}, y ver la solución te la estropearía.\n\
             ayuda: prueba `cargo xtask hint {kata}`, o añade --force para verla igual"
        ),

        Line::Grading(kata) => format!("corrigiendo {kata}..."),
        Line::NotGradedYet => "aún sin corregir".into(),
        Line::EachSaveIsGraded => {
            "Pulsa s para leer el enunciado. Cada vez que guardes se corrige aquí.".into()
        }
        Line::PressForNext => "Pulsa n para pasar a la siguiente kata.".into(),
        Line::Tracing => "Trazando... La primera vez tarda un poco.".into(),
        Line::Progress {
            score,
            max_score,
            passed,
            katas,
        } => {
            format!("{score}/{max_score} puntos, {passed} de {katas} katas superadas")
        }
        Line::ProgressSoFar {
            score,
            max_score,
            left,
        } => format!(
            "{score}/{max_score} por ahora, corrigiendo {}...",
            count(left, "kata")
        ),
        Line::TypeANumber(typed) => {
            format!("Para abrir una kata, escribe su número y pulsa Intro: {typed}")
        }
        Line::ConfirmReset(kata) => format!(
            "¿Empezar {kata} de nuevo? Se guarda una copia de tu trabajo.\nPulsa y para confirmar."
        ),
        Line::Page(number, all) => format!("-- página {number} de {all}: espacio para seguir --"),
        Line::Key(which) => key(which).into(),
    }
}

fn key(key: Key) -> &'static str {
    match key {
        Key::Hint => "pista",
        Key::Task => "enunciado",
        Key::Trace => "traza",
        Key::List => "lista",
        Key::Next => "siguiente",
        Key::Reset => "reiniciar",
        Key::Quit => "salir",
    }
}
