//! The words for each status, verdict, refusal and kind of trouble.
//!
//! Every `match` here is exhaustive, so a new verdict does not compile until it has its words.

use super::assertion::Sides;
use crate::grading::pattern::Pattern;
use crate::grading::report::{Proof, TestFault};
use crate::model::budget::{self, Budget, MOST_FILE_BYTES, MOST_OPEN_FILES, MOST_THREADS};
use crate::model::difference::{self, Difference};
use crate::model::outcome::{Panic, PanicCause, Trouble};
use crate::model::refusal::{Mismatch, Reason, UnknownCrate};
use crate::model::sources::{MOST_BYTES, MOST_FILES};
use crate::model::value::Value;
use crate::model::verdict::{Status, Verdict};
use crate::solution::compile::COMPILER_CAPS;
use crate::support::text::{count, one_line, printable, shorten, wrap};

/// Stands above the files that a student changed to no effect.
pub const IGNORED_CHANGES: &str = "Ignored, because grading uses the course's own copy:";
/// The help for a case that was not run.
pub const NOT_RUN_HELP: &str =
    "An earlier case timed out or ended the program. Fix that one first.";
/// The help for a test that does not compile.
pub const BROKEN_TEST_HELP: &str = "Your code compiles alone, but lacks something that this test \
                                    uses, or has it with another type or without `pub`.";
/// The help for a kata that fails only in a hidden group.
pub const HIDDEN_HELP: &str = "Hidden cases are not shown. Check that your solution follows the \
                               statement for every input that it allows, the largest ones included.";

/// A kata's result.
pub fn status(status: Status) -> &'static str {
    match status {
        Status::Passed => "passed",
        Status::Failed => "failed",
        Status::NotStarted => "not started",
        Status::CompileError => "compile error",
        Status::Missing => "missing",
    }
}

/// A case's result.
pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::Panicked => "panicked",
        Verdict::TimedOut => "timed out",
        Verdict::OutOfMemory => "out of memory",
        Verdict::OutOfThreads => "out of threads",
        Verdict::OutOfFiles => "out of files",
        Verdict::OutOfDisk => "out of disk",
        Verdict::StackOverflow => "stack overflow",
        Verdict::Exited => "exited",
        Verdict::Crashed => "crashed",
        Verdict::CompileError => "compile error",
        Verdict::NotRun => "not run",
    }
}

/// A group's name, marked if it is hidden.
pub fn group(name: &str, hidden: bool) -> String {
    if hidden {
        format!("{name} (hidden)")
    } else {
        name.to_owned()
    }
}

/// What a pass shows.
pub fn proof(proof: &Proof) -> String {
    match proof {
        Proof::Sweep(proves) => proves.clone(),
        Proof::Cases {
            inputs: 0,
            tests: 0,
        } => "it compiles and runs".to_owned(),
        Proof::Cases { inputs: 0, tests } => format!("passes the {}", count(*tests, "test")),
        Proof::Cases { inputs, tests: 0 } => {
            format!("right on the {} in the cases", count(*inputs, "input"))
        }
        Proof::Cases { inputs, tests } => {
            format!(
                "right on the {} and passes the {}",
                count(*inputs, "input"),
                count(*tests, "test")
            )
        }
    }
}

/// What every failure has in common.
pub fn pattern(pattern: &Pattern) -> &'static str {
    match pattern {
        Pattern::Says(Value::Bool(true)) => "It only ever errs by saying true.",
        Pattern::Says(Value::Bool(false)) => "It only ever errs by saying false.",
        Pattern::Says(_) => "Every wrong answer is the same value.",
        Pattern::TooHigh => "Every wrong answer is too high.",
        Pattern::TooLow => "Every wrong answer is too low.",
        Pattern::Panics => "Every failure is a panic.",
    }
}

/// Where an answer first differs from the expected one, and the lengths of both.
pub fn difference(expected: &Value, actual: &Value) -> Vec<String> {
    let found = Difference::between(expected, actual);
    let (Some(expected_length), Some(actual_length)) =
        (difference::length(expected), difference::length(actual))
    else {
        return Vec::new();
    };
    let path: String = found
        .path
        .iter()
        .map(|index| format!("[{index}]"))
        .collect();
    let there = |value: Option<Value>| match value {
        Some(value) => shorten(&value.to_string(), 44),
        None => "nothing more".to_owned(),
    };
    vec![
        format!("first at {path}: expected {}", there(found.expected)),
        format!("but found {}", there(found.actual)),
        format!("the length should be {expected_length}, and is {actual_length}"),
    ]
}

/// What happened in place of an answer. For a panic, that is the student's own text.
pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::AnswerTooLong => "an answer too long to show".to_owned(),
        Trouble::AnswerUnreadable => "an answer that cannot be read".to_owned(),
        Trouble::Panicked(panic) => printable(&shorten(&panic.message, 1000)),
        Trouble::CallTimedOut(limit) => format!("no answer within {} s", limit.as_secs_f64()),
        Trouble::KataTimedOut(limit) => {
            format!(
                "the {} s for all inputs together ran out here",
                limit.as_secs_f64()
            )
        }
        Trouble::PrintedTooMuch(limit) => {
            let seconds = limit.as_secs_f64();
            format!("its {seconds} s ran out here, and as much again for printing")
        }
        Trouble::OverBudget(Budget::Threads) => format!("had over {MOST_THREADS} threads at once"),
        Trouble::OverBudget(Budget::OpenFiles) => {
            format!("had over {MOST_OPEN_FILES} files open at once")
        }
        Trouble::OverBudget(Budget::Files) => {
            format!("kept over {} files and folders", budget::MOST_FILES)
        }
        Trouble::OverBudget(Budget::FileSize) => {
            format!("wrote a file of over {} MiB", MOST_FILE_BYTES >> 20)
        }
        Trouble::NoRoomForStacks => "there is no room for one more thread's stack".to_owned(),
        Trouble::OutOfMemory(bytes) => format!("asked for over {} MiB", bytes >> 20),
        Trouble::StackOverflow => "the stack is full".to_owned(),
        Trouble::Exited(code) => format!("the program exited with code {code}"),
        Trouble::Crashed => "the program aborted or was killed".to_owned(),
    }
}

/// Why a test failed.
pub fn test_fault(fault: &TestFault) -> String {
    let message = |panic: &Panic| trouble(&Trouble::Panicked(panic.clone()));
    match fault {
        TestFault::DoesNotCompile(why) => refusal(&why.reason),
        TestFault::Assertion(panic) => message(panic),
        TestFault::ReturnedError => "it returned an error".to_owned(),
        TestFault::DidNotPanic => "it returned, but should have panicked".to_owned(),
        TestFault::OtherPanic { wanted, panic } => format!(
            "expected {}, but got: {}",
            panic_with(wanted),
            message(panic)
        ),
        TestFault::Trouble(what) => trouble(what),
    }
}

/// The panic that a test asks for.
pub fn panic_with(words: &str) -> String {
    format!("a panic whose message contains {:?}", shorten(words, 200))
}

/// Where the two sides of an assertion first differ, and how long they are.
pub(super) fn sides_differ(sides: &Sides, index: usize) -> String {
    let left = sides.left.chars().count();
    let right = sides.right.chars().count();
    format!("character {index}, of {left} and {right}")
}

/// What a beginner should know about this trouble, if there is anything.
pub fn help(trouble: &Trouble) -> Option<&'static str> {
    Some(match trouble {
        Trouble::AnswerTooLong | Trouble::AnswerUnreadable => return None,
        Trouble::Panicked(panic) => panic_help(panic.cause)?,
        Trouble::CallTimedOut(_) | Trouble::KataTimedOut(_) => {
            "Look for a loop whose condition never changes, recursion that never reaches its \
             base case, or a wait that never ends. A lot of printing is slow too."
        }
        Trouble::PrintedTooMuch(_) => {
            "Your code prints a great deal. Remove the `println!` and `dbg!` calls. If it still \
     times out then, look for a loop or a recursion that never ends."
        }
        Trouble::OverBudget(Budget::Threads) => {
            "Threads outlive the call that started them. Wait for each one with `join`, or use \
     `thread::scope`, and start fewer."
        }
        Trouble::OverBudget(Budget::OpenFiles) => {
            "A `File` stays open until it is dropped. Keep fewer of them at once."
        }
        Trouble::OverBudget(Budget::Files | Budget::FileSize) => {
            "What your code writes adds up over all the inputs of a group. Print instead of \
     writing a log, or remove each file when you are done with it."
        }
        Trouble::NoRoomForStacks => {
            "A thread keeps its stack until it is joined. Ask for a smaller `stack_size`, or join \
     threads sooner."
        }
        Trouble::OutOfMemory(_) => {
            "Something keeps growing. Look for a loop that pushes to a Vec or String and never \
             ends, or for a size that is taken straight from the input."
        }
        Trouble::StackOverflow => {
            "A function keeps calling itself. Check that there is a base case, and that every \
             call gets closer to it. A huge local array can fill the stack too."
        }
        Trouble::Exited(_) => "Return the answer from the function, instead of calling `exit`.",
        Trouble::Crashed => {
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

/// The rule that a solution breaks, if any, and then the compiler's words or other code.
pub fn refusal(reason: &Reason) -> String {
    let rule = rule(reason);
    let lines: Vec<String> = rule.lines().flat_map(|line| wrap(line, 78)).collect();
    let quoted = shorten(&printable(&quoted(reason)), 6000);
    format!("{}\n\n{quoted}", lines.join("\n"))
        .trim()
        .to_owned()
}

fn allowed_crates(UnknownCrate { name, allowed }: &UnknownCrate) -> String {
    if allowed.is_empty() {
        return format!(
            "Solutions may use only the standard library, so `{name}` cannot be an outside \
             crate, whatever Cargo.toml says."
        );
    }
    format!(
        "Solutions to this kata may use only the standard library and `{}`, so `{name}` cannot \
         be another crate, whatever Cargo.toml says.",
        allowed.join("`, `")
    )
}

fn rule(reason: &Reason) -> String {
    match reason {
        Reason::Errors {
            unknown_crate: None,
            ..
        } => String::new(),
        Reason::Errors {
            unknown_crate: Some(unknown),
            ..
        } => allowed_crates(unknown),
        Reason::ReadsEnvironment(_) => {
            "Solutions are compiled with no environment variables, not even \
                                        cargo's. Write the value in place of `env!`."
                .to_owned()
        }
        Reason::NotUtf8 { path, is_utf16 } => {
            let encoding = if *is_utf16 {
                "UTF-16"
            } else {
                "an older encoding, such as Windows-1252"
            };
            format!(
                "{} is saved in {encoding}, and Rust reads only UTF-8. Save it again as UTF-8.",
                one_line(path)
            )
        }
        Reason::MisnamedFile { path, wanted } => format!(
            "A module's file must have exactly the module's name. Rename {} to {}.",
            one_line(path),
            one_line(wanted)
        ),
        Reason::Unsafe(_) => "Solutions must be safe Rust: `unsafe` is not allowed.".to_owned(),
        Reason::ReadsOutside(folder) => format!(
            "Solutions may read only their own `.rs` files under {folder}/ while compiling. \
             Remove the `include!`, `include_str!`, `include_bytes!` or `#[path]` that names \
             another file."
        ),
        Reason::NoPlaceForTests(path) => {
            format!(
                "These tests are compiled inside {path}. Keep that file, and the `mod` line that names it."
            )
        }
        Reason::OwnAllocator => "Solutions may not set a `#[global_allocator]`: the grader \
                                 counts memory with its own."
            .to_owned(),
        Reason::CompilerGaveUp(_) => format!(
            "The compiler gave up on this solution. It may use {} s of CPU time and {} MiB, and \
             write {} MiB. Look for a huge array, or a constant or macro that never ends.",
            COMPILER_CAPS.cpu.as_secs(),
            COMPILER_CAPS.memory >> 20,
            COMPILER_CAPS.file_size >> 20,
        ),
        Reason::WrongFunction {
            mismatch,
            name,
            root,
            ..
        } => wrong_function(*mismatch, name, root),
        Reason::OddFile { path, folder } => {
            let path = one_line(path);
            format!(
                "{path} is a link, oddly named or too big to search.\n{}",
                size_rule(folder)
            )
        }
        Reason::TooLarge {
            files,
            bytes,
            folder,
        } => {
            format!(
                "There are {files} files, of {bytes} bytes in all.\n{}",
                size_rule(folder)
            )
        }
    }
}

fn wrong_function(mismatch: Mismatch, name: &str, root: &str) -> String {
    match mismatch {
        Mismatch::Absent => format!("There is no function `{name}` in {root}. It needs this one:"),
        Mismatch::Private => format!("`{name}` is private. It must start with `pub`:"),
        Mismatch::Types => {
            format!("The parameters or the return type of `{name}` have changed. They must be:")
        }
    }
}

fn size_rule(folder: &str) -> String {
    format!(
        "A submission is at most {MOST_FILES} regular `.rs` files under {folder}/, of {} MiB in \
         all. Links are not followed.",
        MOST_BYTES >> 20
    )
}

fn quoted(reason: &Reason) -> String {
    match reason {
        Reason::Errors {
            quoted, more: 0, ..
        } => quoted.clone(),
        Reason::Errors { quoted, more, .. } => {
            format!("{quoted}...and {}.", count(*more, "more error"))
        }
        Reason::Unsafe(code) | Reason::ReadsEnvironment(code) | Reason::CompilerGaveUp(code) => {
            code.clone()
        }
        Reason::WrongFunction { signature, .. } => format!("pub {signature}"),
        Reason::ReadsOutside(_)
        | Reason::NotUtf8 { .. }
        | Reason::MisnamedFile { .. }
        | Reason::NoPlaceForTests(_)
        | Reason::OwnAllocator
        | Reason::OddFile { .. }
        | Reason::TooLarge { .. } => String::new(),
    }
}
