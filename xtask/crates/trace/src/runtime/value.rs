//! Turns a value into text, if its type has `Debug`.
//!
//! This is autoref specialization: Rust prefers a method that needs no extra `&`.
//! So `(&Borrowed(&x)).kata_text()` finds
//! [`WithDebug`] where it applies, and [`WithoutDebug`] for every other type.

use std::any::type_name;
use std::fmt::{self, Debug, Write};

use super::recorder;

/// More than this would not fit on the screen, and a large value must cost no more than a small.
const MAX_BYTES: usize = 200;

/// A value on its way to the log.
pub struct Borrowed<'a, T: ?Sized>(pub &'a T);

/// For values that can be shown.
pub trait WithDebug {
    /// `b` for a value made of bytes or `v` for any other, and then its `{:?}`.
    fn kata_text(&self) -> String;
}

impl<T: Debug + ?Sized> WithDebug for Borrowed<'_, T> {
    fn kata_text(&self) -> String {
        // An `impl` for `u8` alone would make the compiler infer `u8` for `let total = 0`.
        describe(&self.0, type_name::<T>())
    }
}

/// For values that cannot be shown.
pub trait WithoutDebug {
    /// What stands for the value.
    fn kata_text(&self) -> String {
        String::from("v<no Debug>")
    }
}

impl<T: ?Sized> WithoutDebug for &Borrowed<'_, T> {}

fn describe(value: &dyn Debug, type_name: &str) -> String {
    let bare = type_name.trim_start_matches('&').trim_start_matches("mut ");
    let is_bytes =
        matches!(bare, "u8" | "[u8]" | "alloc::vec::Vec<u8>") || bare.starts_with("[u8;");
    let mut text = Bounded(String::from(if is_bytes { "b" } else { "v" }));
    // The student's own `Debug` may call functions that have probes.
    let was_enabled = recorder::set_enabled(false);
    if write!(text, "{value:?}").is_err() {
        text.0.push('…');
    }
    recorder::set_enabled(was_enabled);
    text.0
}

/// One field of the log. Its error stops the formatting, even of a value that contains itself.
struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            if self.0.len() >= MAX_BYTES {
                return Err(fmt::Error);
            }
            let is_separator = letter == '\t' || letter == '\n';
            self.0.push(if is_separator { ' ' } else { letter });
        }
        Ok(())
    }
}
