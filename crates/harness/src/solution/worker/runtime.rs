//! The part of a worker that is the same for every kata. It runs beside the student's code, so
//! it is never trusted and never told an answer.
//!
//! The grader embeds this file and compiles it once per toolchain, with only `std` and `wire`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::{ptr, thread};

use super::wire::{Encode, Reader};

/// The same everywhere, though each system gives its main thread another size.
const STACK_BYTES: usize = 16 << 20;

/// Where and why the current call first panicked, encoded.
static PANIC: Mutex<Option<String>> = Mutex::new(None);

/// How many more bytes may be allocated.
static MEMORY_LEFT: AtomicIsize = AtomicIsize::new(isize::MAX / 2);

/// Reads the whole request from stdin, then answers each question in it with `call`.
///
/// `call` writes into a buffer of ours, which leaves less to compile with each solution.
/// Reading first leaves stdin at its end for the student's code.
pub fn serve(call: fn(&mut Reader, &mut String)) {
    let request: &str = io::read_to_string(io::stdin()).expect("a request").leak();
    let mut request = Reader(request);
    let marker: String = request.argument();
    let memory: isize = request.argument();

    panic::set_hook(Box::new(|info| {
        let payload = info.payload();
        let message = payload.downcast_ref::<&str>().copied();
        let message = message.or(payload.downcast_ref::<String>().map(String::as_str));
        let mut wire = message.unwrap_or("(no message)").to_wire();
        info.location().map(|at| at.file()).encode(&mut wire);
        info.location().map(|at| at.line()).encode(&mut wire);
        PANIC
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert(wire);
    }));

    let answer_all = move || {
        MEMORY_LEFT.store(memory, Relaxed);
        send(&marker, b'R', "");
        while let Some(question) = request.word() {
            let mut answer = String::new();
            let call = AssertUnwindSafe(|| call(&mut Reader(question), &mut answer));
            let returned = panic::catch_unwind(call);
            let panic = PANIC.lock().unwrap_or_else(PoisonError::into_inner).take();
            match returned {
                Ok(()) => send(&marker, b'A', &answer),
                Err(_) => send(&marker, b'P', &panic.unwrap_or_default()),
            }
        }
    };
    let calls = thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(answer_all);
    let _ = calls.expect("a thread for the calls").join();
}

/// One message to the grader: the marker, a letter for its kind, a length and the body.
pub fn frame(marker: &str, kind: u8, body: &str) -> Vec<u8> {
    let length = (body.len() as u64).to_le_bytes();
    [marker.as_bytes(), &[kind], &length, body.as_bytes()].concat()
}

fn send(marker: &str, kind: u8, body: &str) {
    // Both streams are one pipe. With both locked, no other thread can print into the frame.
    let (mut stdout, mut stderr) = (io::stdout().lock(), io::stderr().lock());
    let _ = stdout.flush();
    if stderr.write_all(&frame(marker, kind, body)).is_err() {
        std::process::exit(1);
    }
}

/// The system's allocator with a cap, which makes the memory limit the same on every system.
pub struct Capped;

impl Capped {
    fn spend(bytes: isize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        let affordable = MEMORY_LEFT.fetch_sub(bytes, Relaxed) >= bytes;
        let memory = if affordable {
            allocate()
        } else {
            ptr::null_mut()
        };
        if memory.is_null() {
            MEMORY_LEFT.fetch_add(bytes, Relaxed);
        }
        memory
    }
}

// SAFETY: each method hands its arguments to `System` unchanged, or reports failure with null.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller's promises are the ones that `System` needs.
        Self::spend(layout.size() as isize, || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        Self::spend(layout.size() as isize, || unsafe {
            System.alloc_zeroed(layout)
        })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let growth = size as isize - layout.size() as isize;
        // SAFETY: as in `alloc`.
        Self::spend(growth, || unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        MEMORY_LEFT.fetch_add(layout.size() as isize, Relaxed);
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}
