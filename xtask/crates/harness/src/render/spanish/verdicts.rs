//! The words for each status, verdict and kind of trouble.

use crate::model::budget::{Budget, MOST_FILE_BYTES, MOST_FILES, MOST_OPEN_FILES, MOST_THREADS};
use crate::model::outcome::Trouble;
use crate::model::verdict::{Status, Verdict};
use crate::render::english;

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Passed => "superada",
        Status::Failed => "falla",
        Status::NotStarted => "sin empezar",
        Status::CompileError => "no compila",
        Status::Missing => "falta",
    }
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "superado",
        Verdict::WrongAnswer => "respuesta errónea",
        Verdict::Panicked => "pánico",
        Verdict::TimedOut => "tiempo agotado",
        Verdict::OutOfMemory => "memoria agotada",
        Verdict::OutOfThreads => "demasiados hilos",
        Verdict::OutOfFiles => "demasiados archivos",
        Verdict::OutOfDisk => "disco agotado",
        Verdict::StackOverflow => "pila desbordada",
        Verdict::Exited => "salida del programa",
        Verdict::Crashed => "caída del programa",
        Verdict::CompileError => "error de compilación",
        Verdict::NotRun => "sin ejecutar",
    }
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::AnswerTooLong => "una respuesta demasiado larga para mostrarla".into(),
        Trouble::AnswerUnreadable => "una respuesta que no se puede leer".into(),
        // These words are Rust's, or the student's.
        Trouble::Panicked(_) => english::trouble(trouble),
        Trouble::CallTimedOut(limit) => format!("sin respuesta en {} s", limit.as_secs_f64()),
        Trouble::KataTimedOut(limit) => format!(
            "aquí se agotaron los {} s para todas las entradas",
            limit.as_secs_f64()
        ),
        Trouble::PrintedTooMuch(limit) => format!(
            "aquí se agotaron sus {} s, y otro tanto para imprimir",
            limit.as_secs_f64()
        ),
        Trouble::OverBudget(Budget::Threads) => {
            format!("tuvo más de {MOST_THREADS} hilos a la vez")
        }
        Trouble::OverBudget(Budget::OpenFiles) => {
            format!("tuvo más de {MOST_OPEN_FILES} archivos abiertos a la vez")
        }
        Trouble::OverBudget(Budget::Files) => {
            format!("guardó más de {MOST_FILES} archivos y carpetas")
        }
        Trouble::OverBudget(Budget::FileSize) => format!(
            "escribió un archivo de más de {} MiB",
            MOST_FILE_BYTES >> 20
        ),
        Trouble::NoRoomForStacks => "no queda sitio para la pila de otro hilo".into(),
        Trouble::OutOfMemory(bytes) => format!("pidió más de {} MiB", bytes >> 20),
        Trouble::StackOverflow => "la pila está llena".into(),
        Trouble::Exited(code) => format!("el programa salió con el código {code}"),
        Trouble::Crashed => "el programa abortó o fue detenido".into(),
    }
}
