//! Reads the keyboard. A terminal sends Home as `ESC [ H` and F2 as `ESC O Q`: those are keys of
//! their own, and not the letters `H` and `Q`.
//!
//! `console::Term::read_key` will not do: it passes on the last letter of F2 and of Ctrl-Home, and
//! reads nothing when the output is piped.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::Sender;
use std::thread;

use super::Event;

const ESCAPE: u8 = 0x1b;

/// Sends each plain key that is typed, from a thread of its own.
pub fn forward(wake: Sender<Event>) {
    thread::spawn(move || {
        let mut state = State::Plain;
        let mut buffer = [0; 1024];
        loop {
            let length = match io::stdin().read(&mut buffer) {
                Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(length) => length,
            };
            for key in state.plain_keys(&buffer[..length]) {
                if wake.send(Event::Key(key)).is_err() {
                    return;
                }
            }
        }
    });
}

/// What the bytes so far have begun.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Plain,
    /// A letter that comes together with an escape was typed with Alt.
    Escape,
    /// An escape came alone: the Esc key, or the start of a sequence on a slow line.
    LoneEscape,
    /// `ESC [` or `ESC O`. Numbers may follow, and then one last character.
    Sequence,
}

impl State {
    /// The plain keys among some bytes that arrived together.
    fn plain_keys(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut keys = Vec::new();
        for &byte in bytes {
            *self = match (*self, byte) {
                (_, ESCAPE) => Self::Escape,
                (Self::Escape | Self::LoneEscape, b'[' | b'O') => Self::Sequence,
                (Self::Sequence, b'0'..=b'?' | b'[') => Self::Sequence,
                (Self::Escape | Self::Sequence, _) => Self::Plain,
                (Self::Plain | Self::LoneEscape, _) => {
                    keys.push(byte);
                    Self::Plain
                }
            };
        }
        if *self == Self::Escape {
            *self = Self::LoneEscape;
        }
        keys
    }
}

#[test]
fn only_plain_keys_get_through() {
    // A space stands for a pause.
    for (typed, plain) in [
        ("\x1b[Hn", "n"),
        ("\x1bOH\x1bOQ\x1b[1;5H\x1b[15~\x1b[[A\x1b[7$l", "l"),
        ("\x1bh\x1b\x1b[Hn", "n"),
        ("\x1b [ 1;2 H n", "n"),
        ("\x1b q", "q"),
        ("[H", "[H"),
    ] {
        let mut state = State::Plain;
        let mut keys = Vec::new();
        for burst in typed.split(' ') {
            keys.extend(state.plain_keys(burst.as_bytes()));
        }
        assert_eq!(keys, plain.as_bytes(), "{typed:?}");
    }
}
