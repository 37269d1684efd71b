//! Sends messages to the grader, on the pipe that the solution also prints to.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{SETTINGS, metering};

/// How many bytes the current call has printed, where the system lets us count them.
pub static PRINTED: AtomicUsize = AtomicUsize::new(0);

/// What a message says. `protocol.rs` reads these letters.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Kind {
    Ready = b'R',
    Answer = b'A',
    Panic = b'P',
    /// A panic after which the process aborts.
    FatalPanic = b'F',
    /// The machine refused something that was within the solution's budget.
    Shortage = b'S',
    TooManyThreads = b'T',
    TooManyOpenFiles = b'O',
    TooManyFiles = b'D',
    /// The stacks of the solution's threads fill its memory.
    NoRoomForStack = b'M',
}

/// One message to the grader: the marker, a letter for its kind, a length and the body.
pub fn frame(marker: &str, kind: u8, body: &str) -> Vec<u8> {
    let length = (body.len() as u64).to_le_bytes();
    [marker.as_bytes(), &[kind], &length, body.as_bytes()].concat()
}

/// Ends a call with this message.
pub fn send(kind: Kind, body: &str) {
    let Some(settings) = SETTINGS.get() else {
        return;
    };
    // Both streams are one pipe. With both locked, no other thread can print into the frame.
    let mut stdout = io::stdout().lock();
    let mut stderr = io::stderr().lock();
    let _ = stdout.flush();
    if stderr
        .write_all(&frame(&settings.marker, kind as u8, body))
        .is_err()
    {
        std::process::exit(1);
    }
    PRINTED.store(0, Relaxed);
}

/// Ends the process with this message. It allocates nothing, as there may be no memory left.
pub fn give_up(kind: Kind) -> ! {
    metering::set(false);
    if let Some(settings) = SETTINGS.get() {
        let marker = settings.marker.as_bytes();
        let mut frame = [0; 64];
        frame[..marker.len()].copy_from_slice(marker);
        frame[marker.len()] = kind as u8;
        // The zeros that follow are the length of an empty body.
        let _ = io::stderr().write_all(&frame[..marker.len() + 1 + 8]);
    }
    std::process::abort()
}
