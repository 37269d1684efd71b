//! The grader behind `cargo xtask grade` and `cargo test -p KATA`.
//!
//! # What is promised
//!
//! [`test_kata`], and nothing else. The modules are public for this workspace's own commands and
//! for you to read, and change with any release. Other programs use the command line and its JSON.
//!
//! # A tour
//!
//! The code is in layers. Each imports only from those before it.
//!
//! | Layer | Job | Start at |
//! |---|---|---|
//! | [`support`] | Errors, files, digests, text | [`support::error::Error`] |
//! | [`os`] | Processes, limits, the terminal | [`os::process::Child`] |
//! | [`model`] | Types, values, outcomes, verdicts | [`model::outcome::Outcome`] |
//! | [`course`] | Where things are, and loading `cases/` | [`course::Course`] |
//! | [`solution`] | Taking, compiling and running a student's code | [`solution::compile::Builder`] |
//! | [`grading`] | Judging, and the report | [`grading::grade::grade`] |
//! | [`render`] | The words, and each format | [`render::explain::kata`] |
//! | [`output`] | Printing, and how a command ends | [`output::print_stdout`] |
//!
//! Grading one kata goes through them like this:
//!
//! 1. [`course::Course::kata`] loads its cases.
//! 2. [`solution::submission::Submission::take`] reads the student's `.rs` files.
//! 3. [`solution::compile::Builder::build`] compiles them into a [`solution::worker::Worker`].
//! 4. [`solution::worker::Worker::ask`] starts that program, and sends it the inputs.
//! 5. [`grading::judge::Judge`] compares each answer with the right one.
//! 6. [`render::terminal::render`] turns the [`grading::report::Report`] into text.

pub mod grading;
pub mod os;
pub mod output;
pub mod render;
pub mod solution;
mod trials;

#[doc(inline)]
pub use kata_course::{course, model, support};
pub use trials::test_kata;
