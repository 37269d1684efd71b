//! What a command gives back: its text and its exit.

use std::env;
use std::io::{self, IsTerminal, Write};

use crate::support::error::{Error, Result};
use crate::support::ledger::Ledger;
use crate::support::text;

/// How many of one run's backups are named.
const MAX_BACKUPS_LISTED: usize = 10;

/// How a command that could do its job went. Not being able to is an error, and exit code 2.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Exit {
    /// Nothing failed.
    Success,
    /// Something lost points.
    Failure,
}

impl Exit {
    /// `Success` if all is `good`.
    pub fn success_if(good: bool) -> Self {
        if good { Self::Success } else { Self::Failure }
    }
}

/// Decides whether output has colour. Every program calls this before it prints.
pub fn set_up_colour() {
    crate::os::enable_escape_codes();
    // `colored` knows `NO_COLOR` and `CLICOLOR_FORCE`, but not `TERM`.
    if term_forbids_colour() {
        colored::control::set_override(false);
    }
}

/// Whether `TERM` is `dumb`, and `CLICOLOR_FORCE` does not overrule that.
pub fn term_forbids_colour() -> bool {
    is_term_dumb() && env::var_os("CLICOLOR_FORCE").is_none_or(|value| value == "0")
}

/// Whether `stream` is a terminal that can be redrawn, or handed to a pager.
pub fn is_smart_terminal(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && !is_term_dumb()
}

fn is_term_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Writes to stdout. Unlike `print!`, it does not panic when a pager or `head` stops reading.
pub fn print_stdout(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::new(
            format!("cannot write to standard output: {cause}"),
            "check where it is redirected to",
        )),
        _ => Ok(()),
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic on a broken pipe.
pub fn print_stderr(line: &str) {
    print_stderr_raw(&crate::render::defuse(&format!("{line}\n")));
}

/// Like [`print_stderr`], without a trailing newline.
pub fn print_stderr_raw(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Shows what a solution has printed, each stream on its own, in whole lines.
pub fn pass_on(stdout: &[u8], stderr: &str) {
    let in_lines = |text: String| {
        text.lines()
            .flat_map(|line| [line, "\n"])
            .collect::<String>()
    };
    let _ = print_stdout(&in_lines(text::printable_bytes(stdout)));
    print_stderr_raw(&in_lines(text::printable(stderr)));
}

/// Says where the `ledger` has put the files that it found edited, or had not written.
pub fn note_backups(ledger: &Ledger) {
    let backups = ledger.take_backups();
    for backup in backups.iter().take(MAX_BACKUPS_LISTED) {
        print_stderr(&text::one_line(&format!(
            "note: the {} that was there may hold someone's work, so it is kept as {}",
            backup.name,
            backup.path.display()
        )));
    }
    if backups.len() > MAX_BACKUPS_LISTED {
        let others = text::count(backups.len() - MAX_BACKUPS_LISTED, "more file");
        print_stderr(&format!("note: and {others} likewise"));
    }
}

/// `part` of `whole` as a row of up to 30 `#`.
pub fn bar(part: usize, whole: usize) -> String {
    // It is empty only at nothing, and full only at all.
    let least = part.min(1);
    "#".repeat((30 * part / whole.max(1)).max(least))
}
