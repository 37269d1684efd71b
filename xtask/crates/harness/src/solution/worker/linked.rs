//! A worker that is a second process of this program, for functions that are linked into it.
//!
//! An answer key's are. They get a kata's time limits, but none of the runtime's budgets.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::{env, thread};

use super::{Program, REQUEST_SETTINGS, Worker};
use crate::course::Limits;
use crate::model::wire::Reader;
use crate::os::cancel::Cancel;
use crate::support::error::{Error, Result};
use crate::support::files::Scratch;

/// As much as the runtime gives a solution.
const STACK_BYTES: usize = 16 << 20;

/// A worker that starts this program with `arguments`, which must lead it to [`serve`].
pub fn worker(arguments: Vec<String>, limits: Limits, home: Scratch) -> Result<Worker> {
    let path = env::current_exe().map_err(Error::io("find", Path::new("this program")))?;
    let program = Program {
        path,
        arguments,
        libraries: home.path().to_owned(),
        home,
        own_paths: Vec::new(),
        sandbox: None,
    };
    Ok(Worker::new(program, limits, Cancel::default()))
}

/// Answers the request on standard input with the function that `find` gives.
pub fn serve<F>(find: impl FnOnce() -> F + Send + 'static) -> io::Result<()>
where
    F: Fn(&mut Reader) -> String,
{
    let request = io::read_to_string(io::stdin())?;
    let answer_all = move || {
        let function = find();
        // A known mistake may panic on every row, and only the fact counts.
        panic::set_hook(Box::new(|_| {}));
        let mut words = Reader(&request);
        let marker = words.word().unwrap_or_default();
        for _ in 1..REQUEST_SETTINGS {
            words.word();
        }
        send(marker, b'R', "")?;
        while let Some(question) = words.word() {
            match panic::catch_unwind(AssertUnwindSafe(|| function(&mut Reader(question)))) {
                Ok(answer) => send(marker, b'A', &answer)?,
                Err(_) => send(marker, b'P', "")?,
            }
        }
        Ok(())
    };
    let calls = thread::Builder::new().stack_size(STACK_BYTES);
    calls.spawn(answer_all)?.join().expect("panics are caught")
}

/// Writes one message, as `protocol.rs` reads it.
fn send(marker: &str, kind: u8, body: &str) -> io::Result<()> {
    let length = (body.len() as u64).to_le_bytes();
    io::stdout().flush()?;
    io::stderr().write_all(&[marker.as_bytes(), &[kind], &length, body.as_bytes()].concat())
}
