//! The two tests that run before and after the real one. The grader adds this text to each file
//! of tests, as a module whose name no solution can spell.
//!
//! It is compiled in any edition and under any lints, and the solution may have replaced the
//! prelude or even `std`. So it names everything by a path from a crate of its own.

extern crate std as lib;

static MARKER: lib::sync::OnceLock<lib::string::String> = lib::sync::OnceLock::new();

/// Takes the marker from stdin before any of the student's code has run, and reports each panic.
pub(super) fn begin() {
    let mut marker = lib::string::String::new();
    lib::mem::drop(lib::io::stdin().read_line(&mut marker));
    lib::mem::drop(MARKER.set(marker));
    lib::panic::set_hook(lib::boxed::Box::new(report));
    send(b'R', &[]);
}

/// Shows that libtest has got past the real test.
pub(super) fn end() {
    send(b'A', &[]);
}

fn report(panic: &lib::panic::PanicHookInfo<'_>) {
    let payload = panic.payload();
    let message = match payload.downcast_ref::<lib::string::String>() {
        lib::option::Option::Some(text) => text.as_str(),
        lib::option::Option::None => payload.downcast_ref().copied().unwrap_or("(no message)"),
    };
    let thread = lib::thread::current();
    let place = panic.location().unwrap_or(lib::panic::Location::caller());
    let place = lib::format!("\n{}\n{}\n", place.file(), place.line());
    send(b'P', &[thread.name().unwrap_or(""), &place, message]);
}

/// Writes one message, as `protocol.rs` reads it. With both streams locked, no thread prints into it.
fn send(kind: u8, parts: &[&str]) {
    let mut length = 0;
    for part in parts {
        length += part.len() as u64;
    }
    let mut stdout = lib::io::stdout().lock();
    lib::mem::drop(lib::io::Write::flush(&mut stdout));
    let mut stderr = lib::io::stderr().lock();
    let mut write = |bytes: &[u8]| lib::mem::drop(lib::io::Write::write_all(&mut stderr, bytes));
    if let lib::option::Option::Some(marker) = MARKER.get() {
        write(marker.as_bytes());
        write(&[kind]);
        write(&length.to_le_bytes());
        for part in parts {
            write(part.as_bytes());
        }
    }
}
