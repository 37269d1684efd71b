//! Separates a worker's messages from what the student's code prints.
//!
//! Both arrive on one pipe, which is how we know which call printed what. A message starts with
//! a random marker, so printing cannot imitate one. Nothing here may trust the bytes, or keep
//! more than a fixed amount of them.

use std::sync::atomic::{AtomicUsize, Ordering};

use memchr::memmem::Finder;

use crate::model::budget::Budget;
use crate::model::outcome::CallFailure;

/// How much of the start of a call's printing is kept.
static PRINTED_START: AtomicUsize = AtomicUsize::new(4096);
/// How much of its end is kept: that is where Rust's runtime says why it is aborting.
const PRINTED_END: usize = 512;
/// The longest body that is kept. No case file can hold an answer this long.
const MAX_BODY_BYTES: usize = 32 << 20;

/// How many bytes of what a solution prints are kept.
pub fn printed_limit() -> usize {
    PRINTED_START.load(Ordering::Relaxed)
}

/// Keeps as much as anyone could read, from now on. It is for a command that runs one case.
pub fn keep_all_printing() {
    PRINTED_START.store(16 << 20, Ordering::Relaxed);
}

/// What a worker says.
#[derive(Debug, PartialEq)]
pub enum Message {
    /// It has started, and no student code has run yet.
    Ready,
    /// A call returned this encoded value.
    Answer(String),
    /// A call panicked, with this encoded message and location.
    Panic(String),
    /// The same, and the process is about to abort.
    FatalPanic(String),
    /// The machine refused it something that was within its budget.
    Shortage,
    /// It has used up a budget.
    OverBudget(Budget),
    /// It has no room for one more thread's stack.
    NoRoomForStack,
    /// It is about to send more than we keep.
    Oversized,
    /// Something that no worker would say.
    Garbled,
}

/// What one call printed.
#[derive(Debug, Default, PartialEq)]
pub struct Printed {
    /// The first bytes.
    pub start: Vec<u8>,
    /// The last bytes, which may repeat some of `start`.
    pub end: Vec<u8>,
    /// How many bytes there were in all.
    pub bytes: u64,
}

impl Printed {
    /// Why a process aborted after printing this. Rust's runtime says so, and those words are cut,
    /// as they are not the student's.
    pub fn take_cause_of_abort(&mut self, memory_bytes: u64) -> CallFailure {
        let last_words = String::from_utf8_lossy(&self.end);
        if last_words.contains("has overflowed its stack") {
            self.cut_at("\nthread '");
            CallFailure::StackOverflow
        } else if last_words.contains("memory allocation of ") {
            self.cut_at("memory allocation of ");
            CallFailure::OutOfMemory(memory_bytes)
        } else {
            CallFailure::Crashed
        }
    }

    /// Drops `text`, and all that follows it.
    pub fn cut_at(&mut self, text: &str) {
        if let Some(start) = memchr::memmem::find(&self.start, text.as_bytes()) {
            self.start.truncate(start);
        }
    }

    /// Adds what was printed next.
    pub fn append(&mut self, more: &Self) {
        let bytes = self.bytes + more.bytes;
        self.extend(&more.start);
        if more.bytes > more.start.len() as u64 {
            self.end.clone_from(&more.end);
        }
        self.bytes = bytes;
    }

    fn extend(&mut self, bytes: &[u8]) {
        if bytes.is_empty() {
            return;
        }
        self.bytes += bytes.len() as u64;
        let capacity = printed_limit() - self.start.len();
        self.start
            .extend_from_slice(&bytes[..bytes.len().min(capacity)]);
        self.end
            .extend_from_slice(&bytes[bytes.len().saturating_sub(PRINTED_END)..]);
        self.end.drain(..self.end.len().saturating_sub(PRINTED_END));
    }
}

/// Turns a worker's output, however it is cut into pieces, into messages.
pub struct Decoder {
    marker: Finder<'static>,
    buffer: Vec<u8>,
    used: usize,
    printed: Printed,
}

impl Decoder {
    /// A decoder for messages that start with `marker`.
    pub fn new(marker: &str) -> Self {
        let marker = Finder::new(marker).into_owned();
        Self {
            marker,
            buffer: Vec::new(),
            used: 0,
            printed: Printed::default(),
        }
    }

    /// Adds the next piece of output.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.buffer.drain(..self.used);
        self.used = 0;
        self.buffer.extend_from_slice(bytes);
    }

    /// The next whole message, with what was printed since the one before.
    pub fn next_message(&mut self) -> Option<(Message, Printed)> {
        let marker = self.marker.needle();
        let unread = &self.buffer[self.used..];
        let found = if unread.starts_with(marker) {
            Some(0)
        } else {
            self.marker.find(unread)
        };
        let Some(start) = found else {
            // The last bytes may still be the start of a marker.
            let surely_printed = unread.len().saturating_sub(marker.len());
            self.printed.extend(&unread[..surely_printed]);
            self.used += surely_printed;
            return None;
        };
        self.printed.extend(&unread[..start]);
        self.used += start;

        // Each `?` below waits for more of the message to arrive.
        let (&kind, rest) = unread[start + marker.len()..].split_first()?;
        let (length, rest) = rest.split_first_chunk::<8>()?;
        let length = u64::from_le_bytes(*length);
        if length > MAX_BODY_BYTES as u64 {
            return Some((Message::Oversized, std::mem::take(&mut self.printed)));
        }
        let (body, rest) = rest.split_at_checked(length as usize)?;
        let message = match (kind, str::from_utf8(body)) {
            (b'R', Ok("")) => Message::Ready,
            (b'A', Ok(body)) => Message::Answer(body.to_owned()),
            (b'P', Ok(body)) => Message::Panic(body.to_owned()),
            (b'F', Ok(body)) => Message::FatalPanic(body.to_owned()),
            (b'S', Ok("")) => Message::Shortage,
            (b'T', Ok("")) => Message::OverBudget(Budget::Threads),
            (b'O', Ok("")) => Message::OverBudget(Budget::OpenFiles),
            (b'D', Ok("")) => Message::OverBudget(Budget::Files),
            (b'M', Ok("")) => Message::NoRoomForStack,
            _ => Message::Garbled,
        };
        self.used = self.buffer.len() - rest.len();
        Some((message, std::mem::take(&mut self.printed)))
    }

    /// How many bytes have been printed since the last message.
    pub fn printed_bytes(&self) -> u64 {
        self.printed.bytes
    }

    /// What was printed after the last message.
    pub fn finish(&mut self) -> Printed {
        let unread = &self.buffer[self.used..];
        // An unfinished message is not printing.
        self.printed
            .extend(&unread[..self.marker.find(unread).unwrap_or(unread.len())]);
        std::mem::take(&mut self.printed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::worker::runtime::channel::frame;
    use fastrand::Rng;

    const MARKER: &str = "\u{1}0123456789abcdef";

    /// Random bytes, rich in the beginnings of markers.
    fn noise(rng: &mut Rng) -> Vec<u8> {
        let mut bytes = Vec::new();
        for _ in 0..rng.usize(0..4) {
            bytes.extend(&MARKER.as_bytes()[..rng.usize(0..MARKER.len())]);
            bytes.extend((0..rng.usize(1..30)).map(|_| rng.u8(128..)));
        }
        bytes
    }

    #[test]
    fn messages_and_printing_survive_any_chunking() {
        for seed in 0..500 {
            let mut rng = Rng::with_seed(seed);
            let (mut stream, mut sent) = (Vec::new(), Vec::new());
            for _ in 0..rng.usize(0..8) {
                let printed = noise(&mut rng);
                let mut body: String = (0..rng.usize(0..9)).map(|_| rng.char(..)).collect();
                if rng.bool() {
                    body += MARKER;
                }
                stream.extend(&printed);
                stream.extend(frame(MARKER, b'A', &body));
                sent.push((Message::Answer(body), printed));
            }
            let last_words = noise(&mut rng);
            stream.extend(&last_words);

            let (mut decoder, mut received) = (Decoder::new(MARKER), Vec::new());
            for chunk in stream.chunks(rng.usize(1..60)) {
                decoder.feed(chunk);
                while let Some((message, printed)) = decoder.next_message() {
                    received.push((message, printed.start));
                }
            }
            assert_eq!(received, sent, "seed {seed}");
            assert_eq!(decoder.finish().start, last_words, "seed {seed}");
        }
    }

    #[test]
    fn endless_printing_keeps_memory_flat() {
        let mut decoder = Decoder::new(MARKER);
        for _ in 0..1000 {
            decoder.feed(&[b'x'; 10_000]);
            assert_eq!(decoder.next_message(), None);
            assert!(decoder.buffer.len() <= 10_000 + MARKER.len());
        }
        let printed = decoder.finish();
        assert_eq!(
            (printed.start.len(), printed.end.len()),
            (printed_limit(), PRINTED_END)
        );
    }

    #[test]
    fn bad_frames_are_named() {
        let huge = [MARKER.as_bytes(), b"A", &u64::MAX.to_le_bytes()].concat();
        for (bytes, expected) in [
            (frame(MARKER, b'?', ""), Message::Garbled),
            (huge, Message::Oversized),
        ] {
            let mut decoder = Decoder::new(MARKER);
            decoder.feed(&bytes);
            assert_eq!(decoder.next_message().unwrap().0, expected);
        }
    }
}
