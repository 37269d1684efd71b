//! What each way that a call can fail usually means, for a beginner.

use crate::model::budget::Budget;
use crate::model::outcome::{CallFailure, PanicCause};

/// What a beginner should know about this failure, if there is anything.
pub fn help(call_failure: &CallFailure) -> Option<&'static str> {
    Some(match call_failure {
        CallFailure::AnswerTooLong | CallFailure::AnswerUnreadable => return None,
        CallFailure::Panicked(panic) => panic_help(panic.cause)?,
        CallFailure::CallTimedOut(_) | CallFailure::KataTimedOut(_) => {
            "Look for a loop whose condition never changes, recursion that never reaches its \
             base case, or a wait that never ends. Or your method is too slow, or prints a lot."
        }
        CallFailure::PrintedTooMuch(_) => {
            "Your code prints a great deal. Remove the `println!` and `dbg!` calls. If it still \
     times out then, look for a loop or a recursion that never ends."
        }
        CallFailure::OverBudget(Budget::Threads | Budget::TestTasks) => {
            "Threads outlive the call that started them. Wait for each one with `join`, or use \
     `thread::scope`, and start fewer."
        }
        CallFailure::OverBudget(Budget::OpenFiles) => {
            "A `File` stays open until it is dropped. Keep fewer of them at once."
        }
        CallFailure::OverBudget(Budget::Files | Budget::FileSize) => {
            "What your code writes adds up over all the inputs of a group. Print instead of \
     writing a log, or remove each file when you are done with it."
        }
        CallFailure::OverBudget(Budget::TestDisk) => {
            "Look for a loop that keeps writing, or that keeps making files."
        }
        CallFailure::NoRoomForStacks => {
            "A thread keeps its stack until it is joined. Ask for a smaller `stack_size`, or join \
     threads sooner."
        }
        CallFailure::OutOfMemory(_) => {
            "Something keeps growing. Look for a loop that pushes to a Vec or String and never \
             ends, or for a size that is taken straight from the input."
        }
        CallFailure::StackOverflow => {
            "A function keeps calling itself. Check that there is a base case, and that every \
             call gets closer to it. A huge local array can fill the stack too."
        }
        CallFailure::Exited(_) => "Return the answer from the function, instead of calling `exit`.",
        CallFailure::Crashed => {
            "The program died without answering. Look for a call to `abort`, or for a `drop` \
             that panics."
        }
    })
}

fn panic_help(cause: PanicCause) -> Option<&'static str> {
    Some(match cause {
        PanicCause::Todo => {
            "This input reaches a `todo!()`, which marks code that is still to be written."
        }
        PanicCause::Unimplemented => {
            "This reaches an `unimplemented!()`, which marks code that is still to be written."
        }
        PanicCause::SubtractionOverflow => {
            "A subtraction's result did not fit its type. An unsigned type, such as u8 or usize, \
             cannot go below zero: deal with this input before you subtract. A signed type must \
             be wider."
        }
        PanicCause::ShiftOverflow => {
            "The number after `<<` or `>>` must be from 0 to the type's number of bits minus 1."
        }
        PanicCause::Overflow => {
            "A result was too big for its type, or too far below zero. Use a wider type, or deal \
     with extreme inputs first."
        }
        PanicCause::BadIndex => {
            "You asked for an item past the end. Positions start at 0, so the last one is the \
             length minus 1. Check how the index is worked out for this input."
        }
        PanicCause::BadRange => {
            "A range such as `a..b` reaches past the end. Compare it with the length."
        }
        PanicCause::UnwrappedNone => {
            "`unwrap` was called on nothing: a search, `next` or `get` found no value for this \
             input. Work out why, or handle that with `match` or `if let`."
        }
        PanicCause::UnwrappedErr => {
            "`unwrap` was called on a failure, often a `parse` of text that is not a number. \
             Print what goes into it with `dbg!`."
        }
        PanicCause::DivisionByZero => {
            "The number after `/` or `%` was 0 for this input. Check for that first, or find a \
             way to say the same without dividing."
        }
        PanicCause::Other => return None,
    })
}
