//! Shows a long text a screen at a time.

use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

/// Tried in turn, unless `PAGER` names one. With these flags, the text stays once `less` has ended.
/// Windows' own `more.com` is not among them, as it does not read UTF-8.
const DEFAULT_PAGERS: [&str; 2] = ["less -FX", "more"];

/// Hands `text` to the user's pager, and says whether there was one.
pub fn show(text: &str) -> bool {
    match env::var("PAGER") {
        Ok(chosen) => page(&chosen, text),
        Err(_) => DEFAULT_PAGERS.iter().any(|pager| page(pager, text)),
    }
}

fn page(pager: &str, text: &str) -> bool {
    let mut words = pager.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    // Without a locale, `less` would show each accent as a code.
    command.args(words).env("LESSCHARSET", "utf-8");
    // A `less` that `PAGER` names would show bold text as codes too.
    command.env("LESS", env::var("LESS").unwrap_or_default() + " -R");
    let Ok(mut child) = command.stdin(Stdio::piped()).spawn() else {
        return false;
    };
    if let Some(mut input) = child.stdin.take() {
        // The reader may quit before the end.
        let _ = input.write_all(text.as_bytes());
    }
    child.wait().is_ok()
}
