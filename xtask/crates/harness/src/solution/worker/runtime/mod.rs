//! The part of a worker that is the same for every kata. It runs beside the student's code, so
//! it is never trusted and never told an answer.
//!
//! The grader embeds this folder and compiles it once per toolchain, with only `std` and `wire`.

// An allocator, and interposing on the C library, need `unsafe`.
#![allow(unsafe_code)]

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod budgets;
pub mod channel;
pub mod memory;
pub mod metering;
mod panics;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use super::wire::{self, Reader};
use channel::Kind;

/// The same everywhere, though each system gives its main thread another size.
const STACK_BYTES: usize = 16 << 20;

/// What the grader tells a worker before the questions.
struct Settings {
    /// Starts each of our messages.
    marker: String,
    memory_bytes: isize,
    /// How many threads the solution may have at once.
    threads: usize,
    /// How many files and folders it may keep.
    files: usize,
    /// How long it waits for one of its threads to end, when it wants one more.
    thread_timeout: Duration,
    /// How much of what one call prints the grader will show.
    printed_bytes: usize,
}

static SETTINGS: OnceLock<Settings> = OnceLock::new();

/// Reads the whole request from stdin, then answers each question in it with `call`.
///
/// `call` writes into a buffer of ours, which leaves less to compile with each solution.
/// Reading first leaves stdin at EOF for the student's code.
pub fn serve(call: fn(&mut Reader, &mut String)) {
    metering::set(false);
    #[cfg(target_os = "linux")]
    end_with_the_grader();
    let request: &str = io::read_to_string(io::stdin()).expect("a request").leak();
    let mut request = Reader(request);
    let settings = SETTINGS.get_or_init(|| Settings {
        marker: request.argument(),
        memory_bytes: request.argument(),
        threads: request.argument(),
        files: request.argument(),
        thread_timeout: Duration::from_millis(request.argument()),
        printed_bytes: request.argument(),
    });
    panics::install_hook();

    let answer_all = move || {
        metering::set(false);
        memory::set_budget(settings.memory_bytes);
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        budgets::start();
        channel::send(Kind::Ready, "");
        while let Some(question) = request.word() {
            answer(call, question);
        }
    };
    let calls = thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(answer_all);
    let _ = calls.expect("a thread for the calls").join();
}

/// Asks Linux to kill this process when the thread that started it ends.
#[cfg(target_os = "linux")]
fn end_with_the_grader() {
    use std::ffi::{c_int, c_ulong};
    unsafe extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
    }
    const PR_SET_PDEATHSIG: c_int = 1;
    const SIGKILL: c_ulong = 9;
    // SAFETY: this option takes one number, and no pointers.
    unsafe { prctl(PR_SET_PDEATHSIG, SIGKILL) };
}

fn answer(call: fn(&mut Reader, &mut String), question: &str) {
    let mut reply = String::new();
    panics::begin_call();
    memory::begin_call();
    let returned =
        panic::catch_unwind(AssertUnwindSafe(|| call(&mut Reader(question), &mut reply)));
    metering::set(false);
    match &returned {
        Ok(()) => channel::send(Kind::Answer, &reply),
        Err(payload) => channel::send(Kind::Panic, &panics::describe(payload.as_ref())),
    }
    // A panic's payload was made by the solution, which gets its memory back.
    metering::set(true);
    drop(returned);
    memory::end_call();
}
