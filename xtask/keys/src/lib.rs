//! What `generate` and `verify` do with a kata's key. It holds no solution itself.
//!
//! Two programs are built on this. `xtask` handles each key that is only plain files, and
//! `answer-key` each one that has a module, which has to be compiled.

pub mod generated;
mod golf;
mod hint;
mod mistake_file;
pub mod output;
pub mod translation;
mod trial;
pub mod writer;

use kata_harness::course::{Course, layout};

/// Whether a kata's key has a module, and so needs the `answer-key` program.
pub fn has_module(course: &Course, kata: &str) -> bool {
    // Rust takes a module from either place.
    let beside_folder = format!("{}.rs", layout::key(kata));
    course.path(&layout::key_module(kata)).is_file() || course.path(&beside_folder).is_file()
}
