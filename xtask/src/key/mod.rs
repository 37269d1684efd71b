//! What `generate` and `verify` do with a kata's key. It holds no solution itself.
//!
//! A key that is only plain files is run by this program. One with a module has to be compiled, so
//! the package `answer-key` links it with this module, and is run as a program of its own.

mod answers;
pub(crate) mod builder;
mod check;
mod definition;
mod generate;
pub(crate) mod generated;
mod golf;
mod hint;
mod mistake_file;
mod output;
mod program;
pub mod translation;
mod trial;
pub(crate) mod writer;

pub use definition::{Draft, Key, Mistake, Solver};
pub use kata_harness::model::wire::{Encode, Reader};
pub use program::main;
