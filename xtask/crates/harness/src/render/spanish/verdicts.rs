//! The words for each status, verdict and way that a call can fail.

use crate::model::budget::{self, Budget, MAX_FILE_BYTES, MAX_FILES, MAX_OPEN_FILES, MAX_THREADS};
use crate::model::outcome::CallFailure;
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

pub fn call_failure(call_failure: &CallFailure) -> String {
    match call_failure {
        CallFailure::AnswerTooLong => "una respuesta demasiado larga para mostrarla".into(),
        CallFailure::AnswerUnreadable => "una respuesta que no se puede leer".into(),
        // These words are Rust's, or the student's.
        CallFailure::Panicked(_) => english::call_failure(call_failure),
        CallFailure::CallTimedOut(limit) => format!("sin respuesta en {} s", limit.as_secs_f64()),
        CallFailure::KataTimedOut(limit) => format!(
            "aquí se agotaron los {} s para todas las entradas",
            limit.as_secs_f64()
        ),
        CallFailure::PrintedTooMuch(limit) => format!(
            "aquí se agotaron sus {} s, y otro tanto para imprimir",
            limit.as_secs_f64()
        ),
        CallFailure::OverBudget(Budget::Threads) => {
            format!("tuvo más de {MAX_THREADS} hilos a la vez")
        }
        CallFailure::OverBudget(Budget::OpenFiles) => {
            format!("tuvo más de {MAX_OPEN_FILES} archivos abiertos a la vez")
        }
        CallFailure::OverBudget(Budget::Files) => {
            format!("guardó más de {MAX_FILES} archivos y carpetas")
        }
        CallFailure::OverBudget(Budget::FileSize) => {
            format!("escribió un archivo de más de {} MiB", MAX_FILE_BYTES >> 20)
        }
        CallFailure::OverBudget(Budget::TestTasks) => {
            format!(
                "tuvo más de {} hilos y procesos a la vez",
                budget::MAX_TEST_TASKS
            )
        }
        CallFailure::OverBudget(Budget::TestDisk) => format!(
            "escribió más de {} archivos, o más de {} MiB",
            budget::MAX_TEST_FILES,
            budget::MAX_TEST_DISK_BYTES >> 20
        ),
        CallFailure::NoRoomForStacks => "no queda sitio para la pila de otro hilo".into(),
        CallFailure::OutOfMemory(bytes) => format!("pidió más de {} MiB", bytes >> 20),
        CallFailure::StackOverflow => "la pila está llena".into(),
        CallFailure::Exited(code) => format!("el programa salió con el código {code}"),
        CallFailure::Crashed => "el programa abortó o fue detenido".into(),
    }
}
