//! Plain-language help for the ways in which a call can end without an answer.

use crate::report::Verdict;

/// A part of a panic's message, and what that panic means.
const PANICS: &[(&str, &str)] = &[
    (
        "subtract with overflow",
        "A subtraction went below zero, which unsigned types such as u8 and usize cannot hold. \
         Deal with this input before you subtract, or use a signed type.",
    ),
    (
        "with overflow",
        "A result was too big for its type. Use a wider type, or deal with extreme inputs first.",
    ),
    (
        "index out of bounds",
        "You asked for an item past the end. Positions start at 0, so the last one is the length \
         minus 1. Check how the index is worked out for this input.",
    ),
    ("out of range for", SLICE),
    ("is out of bounds", SLICE),
    (
        "on a `None` value",
        "`unwrap` was called on nothing: a search, `next` or `get` found no value for this \
         input. Work out why, or handle that with `match` or `if let`.",
    ),
    (
        "on an `Err` value",
        "`unwrap` was called on a failure, often a `parse` of text that is not a number. Print \
         what goes into it with `dbg!`.",
    ),
    ("divide by zero", DIVISION),
    ("divisor of zero", DIVISION),
    (
        "not yet implemented",
        "This input reaches a `todo!()`, which marks code that is still to be written.",
    ),
];

const SLICE: &str = "A range such as `a..b` reaches past the end. Compare it with the length.";
const DIVISION: &str = "The number after `/` or `%` was 0 for this input. Check for that first, \
                        or find a way to say the same without dividing.";

/// What a beginner should know about this verdict, if there is anything.
pub fn help(verdict: Verdict, message: &str) -> Option<&'static str> {
    Some(match verdict {
        Verdict::Passed | Verdict::WrongAnswer | Verdict::NotRun => return None,
        Verdict::Panicked => PANICS.iter().find(|(part, _)| message.contains(part))?.1,
        Verdict::TimedOut => {
            "Look for a loop whose condition never changes, recursion that never reaches its \
             base case, or a wait that never ends. A lot of printing is slow too."
        }
        Verdict::OutOfMemory => {
            "Something keeps growing. Look for a loop that pushes to a Vec or String and never \
             ends, or for a size that is taken straight from the input."
        }
        Verdict::StackOverflow => {
            "A function keeps calling itself. Check that there is a base case, and that every \
             call gets closer to it. A huge local array can fill the stack too."
        }
        Verdict::Exited => "Return the answer from the function, instead of calling `exit`.",
        Verdict::Crashed => {
            "The program died without answering. Look for a call to `abort`, or for a `drop` \
             that panics."
        }
    })
}
