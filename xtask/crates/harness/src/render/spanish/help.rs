//! What each way that a call can fail usually means, for a beginner.

use crate::model::budget::Budget;
use crate::model::outcome::{CallFailure, PanicCause};

pub fn help(call_failure: &CallFailure) -> Option<&'static str> {
    Some(match call_failure {
        CallFailure::AnswerTooLong | CallFailure::AnswerUnreadable => return None,
        CallFailure::Panicked(panic) => panic_help(panic.cause)?,
        CallFailure::CallTimedOut(_) | CallFailure::KataTimedOut(_) => {
            "Busca un bucle cuya condición no cambie nunca, una recursión que no llegue a su caso \
             base o una espera sin fin. O tu método es muy lento, o imprime mucho."
        }
        CallFailure::PrintedTooMuch(_) => {
            "Tu código imprime muchísimo. Quita los `println!` y los `dbg!`. Si aun así agota el \
             tiempo, busca un bucle o una recursión sin fin."
        }
        CallFailure::OverBudget(Budget::Threads | Budget::TestTasks) => {
            "Los hilos duran más que la llamada que los creó. Espera a cada uno con `join`, o usa \
             `thread::scope`, y crea menos."
        }
        CallFailure::OverBudget(Budget::OpenFiles) => {
            "Un `File` sigue abierto hasta que se libera. Ten menos a la vez."
        }
        CallFailure::OverBudget(Budget::Files | Budget::FileSize) => {
            "Lo que escribe tu código se acumula en todas las entradas de un grupo. Imprime en vez \
             de llevar un registro, o borra cada archivo cuando acabes con él."
        }
        CallFailure::OverBudget(Budget::TestDisk) => {
            "Busca un bucle que no deje de escribir, o de crear archivos."
        }
        CallFailure::NoRoomForStacks => {
            "Un hilo conserva su pila hasta el `join`. Pide un `stack_size` menor, o llama antes \
             a `join`."
        }
        CallFailure::OutOfMemory(_) => {
            "Algo crece sin parar. Busca un bucle sin fin que añada a un Vec o a un String, o un \
             tamaño tomado tal cual de la entrada."
        }
        CallFailure::StackOverflow => {
            "Una función no deja de llamarse a sí misma. Comprueba que hay un caso base y que cada \
             llamada se acerca a él. Un array local enorme también llena la pila."
        }
        CallFailure::Exited(_) => {
            "Devuelve la respuesta desde la función, en vez de llamar a `exit`."
        }
        CallFailure::Crashed => {
            "El programa murió sin responder. Busca una llamada a `abort`, o un `drop` que entre \
             en pánico."
        }
    })
}

fn panic_help(cause: PanicCause) -> Option<&'static str> {
    Some(match cause {
        PanicCause::Todo => "Esta entrada llega a un `todo!()`, que marca código aún por escribir.",
        PanicCause::Unimplemented => {
            "Esto llega a un `unimplemented!()`, que marca código aún por escribir."
        }
        PanicCause::SubtractionOverflow => {
            "El resultado de una resta no cabe en su tipo. Un tipo sin signo, como u8 o usize, no \
             puede bajar de cero: trata esta entrada antes de restar. Uno con signo debe ser más \
             ancho."
        }
        PanicCause::ShiftOverflow => {
            "El número tras `<<` o `>>` debe ir de 0 al número de bits del tipo menos 1."
        }
        PanicCause::Overflow => {
            "Un resultado es demasiado grande para su tipo, o demasiado negativo. Usa un tipo más \
             ancho, o trata antes las entradas extremas."
        }
        PanicCause::BadIndex => {
            "Pides un elemento más allá del final. Las posiciones empiezan en 0, así que la última \
             es la longitud menos 1. Mira cómo se calcula el índice con esta entrada."
        }
        PanicCause::BadRange => {
            "Un rango como `a..b` llega más allá del final. Compáralo con la longitud."
        }
        PanicCause::UnwrappedNone => {
            "Se llamó a `unwrap` sin valor: una búsqueda, `next` o `get` no encontró nada con esta \
             entrada. Averigua por qué, o trátalo con `match` o `if let`."
        }
        PanicCause::UnwrappedErr => {
            "Se llamó a `unwrap` sobre un error, a menudo un `parse` de un texto que no es un \
             número. Imprime con `dbg!` lo que recibe."
        }
        PanicCause::DivisionByZero => {
            "El número tras `/` o `%` es 0 con esta entrada. Compruébalo antes, o busca cómo decir \
             lo mismo sin dividir."
        }
        PanicCause::Other => return None,
    })
}
