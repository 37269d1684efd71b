//! Finds the panic that ended a call. There can be others: caught ones, and other threads'.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, PanicHookInfo};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::channel::{self, Kind};
use super::metering;
use super::wire::Encode;

/// Enough of a message for both sides of a failed `assert_eq!`.
const MAX_CHARACTERS: usize = 200_000;
/// Ends a message that was longer. `Panic::is_cut` in the grader looks for it.
const CUT: &str = "...[cut]";

struct Panic {
    message: String,
    file: String,
    line: u32,
}

/// The latest panics of the current call.
struct Latest {
    of_the_caller: Option<Panic>,
    of_other_threads: Option<Panic>,
}

static LATEST: Mutex<Latest> = Mutex::new(Latest {
    of_the_caller: None,
    of_other_threads: None,
});

thread_local! {
    /// Whether this is the thread that calls the solution.
    static IS_CALLER: Cell<bool> = const { Cell::new(false) };
}

pub fn install_hook() {
    panic::set_hook(Box::new(|info| {
        let was_metered = metering::set(false);
        record(info);
        metering::set(was_metered);
    }));
}

pub fn begin_call() {
    IS_CALLER.set(true);
    *latest() = Latest {
        of_the_caller: None,
        of_other_threads: None,
    };
}

/// The panic behind the `payload` that a call ended with, encoded.
pub fn describe(payload: &(dyn Any + Send)) -> String {
    let message = message(payload);
    let latest = latest();
    // `join().unwrap()` and `thread::scope` only pass on that some other thread panicked.
    let passes_on = message.ends_with("Any { .. }") || message == "a scoped thread panicked";
    if passes_on && let Some(panic) = &latest.of_other_threads {
        return panic.encoded();
    }
    for panic in [&latest.of_the_caller, &latest.of_other_threads]
        .into_iter()
        .flatten()
    {
        if panic.message == message {
            return panic.encoded();
        }
    }
    // The solution has replaced our hook, or has made the payload itself.
    Panic {
        message,
        file: String::new(),
        line: 0,
    }
    .encoded()
}

fn record(info: &PanicHookInfo) {
    let panic = Panic {
        message: message(info.payload()),
        file: info.location().map_or("", |at| at.file()).to_owned(),
        line: info.location().map_or(0, |at| at.line()),
    };
    let mut latest = latest();
    let slot = if IS_CALLER.get() {
        &mut latest.of_the_caller
    } else {
        &mut latest.of_other_threads
    };
    // When a `drop` panics during a panic, Rust panics once more with these words, and aborts.
    if panic.message.starts_with("panic in a ")
        && let Some(cause) = slot
    {
        channel::send(Kind::FatalPanic, &cause.encoded());
    }
    *slot = Some(panic);
}

fn latest() -> MutexGuard<'static, Latest> {
    LATEST.lock().unwrap_or_else(PoisonError::into_inner)
}

fn message(payload: &(dyn Any + Send)) -> String {
    let whole = if let Some(text) = payload.downcast_ref::<&str>() {
        text
    } else if let Some(text) = payload.downcast_ref::<String>() {
        text.as_str()
    } else {
        "(no message)"
    };
    match whole.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}{CUT}", &whole[..end]),
        None => whole.to_owned(),
    }
}

impl Panic {
    fn encoded(&self) -> String {
        let mut wire = self.message.to_wire();
        self.file.encode(&mut wire);
        self.line.encode(&mut wire);
        wire
    }
}
