//! Calls one of the tests that were compiled into a worker.

use std::process::{ExitCode, Termination};

use super::metering;
use super::wire::{Encode, Reader};

/// The macros that decide a test, under a path that a solution cannot take over.
pub use std::{assert, assert_eq, assert_ne, format, matches, panic, unreachable, vec};

/// `bool`, under such a path too.
pub type Bool = bool;

/// A test's id, and the function that runs it.
pub struct Test(pub &'static str, pub fn() -> bool);

/// Runs the test whose id is the question. The reply is sent only if its body returns.
pub fn answer(question: &mut Reader, reply: &mut String, tests: &[Test]) {
    let id = question.word().unwrap_or_default();
    let Test(_, run) = tests
        .iter()
        .find(|test| test.0 == id)
        .expect("a test that was listed");
    metering::set(true);
    let succeeded = run();
    metering::set(false);
    succeeded.encode(reply);
}

/// Whether a test returned `()` or `Ok`. This prints an `Err`.
pub fn succeeded(returned: impl Termination) -> bool {
    returned.report() == ExitCode::SUCCESS
}
