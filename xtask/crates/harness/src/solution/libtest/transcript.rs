//! Reads what one run of libtest wrote. It touches no file, clock or process.

use memchr::memmem;

use crate::model::location::Location;
use crate::model::outcome::{CallFailure, Panic};
use crate::solution::worker::protocol::{Decoder, Message, Printed};
use crate::support::text::without_colours;

/// Enough of a message for both sides of a failed `assert_eq!`.
const MAX_MESSAGE_CHARACTERS: usize = 200_000;

/// What one test did.
#[derive(Debug)]
pub struct TestRun {
    /// How it ended.
    pub ending: Ending,
    /// The panic that it ended with, if there was one.
    pub panic: Option<Panic>,
    /// A panic of another thread, which the test went on without.
    pub other_panic: Option<Panic>,
    /// The start of what it printed.
    pub printed: Vec<u8>,
    /// The end of that.
    pub last_words: String,
}

/// How a test ended.
#[derive(Debug, PartialEq)]
pub enum Ending {
    /// libtest says that it passed.
    Passed,
    /// libtest says that it failed.
    Failed,
    /// The process died or was stopped first.
    Died(CallFailure),
}

impl TestRun {
    /// What kept libtest from a verdict, if anything did.
    pub fn call_failure(&self) -> Option<&CallFailure> {
        match &self.ending {
            Ending::Died(call_failure) => Some(call_failure),
            Ending::Passed | Ending::Failed => None,
        }
    }

    /// Whether it did not pass, and these `words` are in its panic or in what it printed.
    pub fn failed_with(&self, words: &str) -> bool {
        let message = self.panic.as_ref().map_or("", |panic| &panic.message);
        let texts = [
            message.as_bytes(),
            &self.printed,
            self.last_words.as_bytes(),
        ];
        let has_words = |text: &[u8]| memmem::find(text, words.as_bytes()).is_some();
        self.ending != Ending::Passed && texts.into_iter().any(has_words)
    }
}

/// The output of one run so far. It keeps a fixed amount, however much there is.
pub struct Transcript {
    decoder: Decoder,
    /// The name of the test, and so of its thread.
    test: String,
    /// How libtest starts the line on a failure. It writes this at once, so nothing can split it.
    failure_line: String,
    /// The last bytes of output, in which that line may have begun.
    tail: Vec<u8>,
    has_begun: bool,
    has_failed: bool,
    has_ended: bool,
    printed: Printed,
    own_panic: Option<Panic>,
    other_threads_panic: Option<Panic>,
    /// The panic after which Rust aborted, as it does if a `drop` panics during another.
    fatal_panic: Option<Panic>,
}

impl Transcript {
    pub fn new(marker: &str, test: &str) -> Self {
        Self {
            decoder: Decoder::new(marker),
            test: test.to_owned(),
            failure_line: format!("{test} --- "),
            tail: Vec::new(),
            has_begun: false,
            has_failed: false,
            has_ended: false,
            printed: Printed::default(),
            own_panic: None,
            other_threads_panic: None,
            fatal_panic: None,
        }
    }

    /// Whether the first sentinel has run.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn printed_bytes(&self) -> u64 {
        self.printed.bytes + self.decoder.printed_bytes()
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.tail.extend_from_slice(bytes);
        self.has_failed |= memmem::find(&self.tail, self.failure_line.as_bytes()).is_some();
        let searched = self.tail.len().saturating_sub(self.failure_line.len());
        self.tail.drain(..searched);

        self.decoder.feed(bytes);
        while let Some((message, printed)) = self.decoder.next_message() {
            if self.has_begun && !self.has_ended {
                self.printed.append(&printed);
            }
            match message {
                Message::Ready => self.has_begun = true,
                Message::Answer(_) => self.has_ended = true,
                Message::Panic(body) => self.note_panic(&body),
                // Nothing after such a message can be read, so the test cannot pass.
                _ => {
                    self.decoder = Decoder::new(&crate::support::digest::random_token());
                    return;
                }
            }
        }
    }

    fn note_panic(&mut self, body: &str) {
        let mut parts = body.splitn(4, '\n');
        let mut next = || parts.next().unwrap_or_default();
        let (thread, file, line, message) = (next(), next(), next(), next());
        let mut message = without_colours(message);
        if let Some((end, _)) = message.char_indices().nth(MAX_MESSAGE_CHARACTERS) {
            message.replace_range(end.., Panic::CUT);
        }
        let slot = if thread == self.test {
            &mut self.own_panic
        } else {
            &mut self.other_threads_panic
        };
        if message.starts_with("panic in a ") {
            self.fatal_panic = slot.clone();
        }
        let location = Location::new(file, line.parse().unwrap_or_default());
        *slot = Some(Panic::new(message, Some(location)));
    }

    /// What it all comes to, given how the process ended.
    pub fn finish(mut self, end: CallFailure, memory_bytes: u64) -> TestRun {
        if !self.has_ended {
            self.printed.append(&self.decoder.finish());
        }
        let ending = match end {
            _ if self.has_ended && self.has_failed => Ending::Failed,
            CallFailure::Exited(0) if self.has_ended => Ending::Passed,
            CallFailure::Crashed => Ending::Died(match self.fatal_panic.take() {
                Some(panic) => CallFailure::Panicked(panic),
                None => self.printed.take_cause_of_abort(memory_bytes),
            }),
            end => Ending::Died(end),
        };

        // libtest writes a dot after the first sentinel, and a dot or a line after the real test.
        self.printed.cut_at(&format!(" 1/3\n{}", self.failure_line));
        let mut printed = self
            .printed
            .start
            .strip_prefix(b".")
            .unwrap_or(&self.printed.start);
        if ending == Ending::Passed {
            printed = printed.strip_suffix(b".").unwrap_or(printed);
        }
        // `join().unwrap()` and `thread::scope` only pass on that some other thread panicked.
        let passes_on = |panic: &Panic| {
            panic.message.ends_with("Any { .. }") || panic.message == "a scoped thread panicked"
        };
        let panic = match self.own_panic {
            Some(own) if passes_on(&own) => self.other_threads_panic.take().or(Some(own)),
            None if ending == Ending::Failed => self.other_threads_panic.take(),
            own => own,
        };
        let is_the_cause_of_death = matches!(ending, Ending::Died(CallFailure::Panicked(_)));
        TestRun {
            ending,
            panic,
            other_panic: self.other_threads_panic.filter(|_| !is_the_cause_of_death),
            printed: printed.to_vec(),
            last_words: String::from_utf8_lossy(&self.printed.end).into_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(kind: char, body: &str) -> String {
        format!(
            "\u{1}secret{kind}{}\0\0\0\0\0\0\0{body}",
            body.len() as u8 as char
        )
    }

    #[test]
    fn a_pass_needs_our_last_test_no_failure_and_a_clean_end() {
        let (begin, end) = (frame('R', ""), frame('A', ""));
        let exited = |code| Ending::Died(CallFailure::Exited(code));
        for (output, code, ending, printed) in [
            (
                format!("{begin}.FAILED.{end}."),
                0,
                Ending::Passed,
                "FAILED",
            ),
            (
                format!("{begin}.ok 1/3\nt --- FAILED\n{end}"),
                101,
                Ending::Failed,
                "ok",
            ),
            // Another thread has printed into libtest's line, and has called `exit(0)` in time.
            (
                format!("{begin}. 1/3\nt --- ok\nFAILED\n.{end}"),
                0,
                Ending::Failed,
                "",
            ),
            (
                format!("{begin}.test result: ok"),
                0,
                exited(0),
                "test result: ok",
            ),
            (format!("{begin}..{end}."), 3, exited(3), "."),
        ] {
            let mut transcript = Transcript::new("\u{1}secret", "t");
            output
                .as_bytes()
                .chunks(3)
                .for_each(|chunk| transcript.feed(chunk));
            let run = transcript.finish(CallFailure::Exited(code), 0);
            assert_eq!(
                (run.ending, &*run.printed),
                (ending, printed.as_bytes()),
                "{output:?}"
            );
        }
    }
}
