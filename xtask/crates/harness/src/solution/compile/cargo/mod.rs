//! Has Cargo build a kata: its tests, or a function that uses crates.
//!
//! Cargo works in a workspace of ours, under the cache. Of a submission, only the student's own
//! paths go into it.
//!
//! | Step | Files |
//! |---|---|
//! | The workspace, with the dependencies built once | `base.rs`, `manifest.rs`, `support.rs`, `runtime.rs` |
//! | A copy of it for one build | `workspace.rs`, `folders.rs` |
//! | The files of the package there | `assembly.rs`, with the `guards.rs` that tests get |
//! | Calling Cargo | `command.rs` and `confined.rs`; `metadata.rs` and `messages.rs` read it; and `build.rs` to say whose fault a failure is |
//! | Which tests there are | `listing.rs` |
//! | Building them, without those that do not compile | `rounds.rs`, `pruning.rs` |
//! | What comes of it | `program.rs` for tests, `function.rs` for a worker |
//! | Asking rustfmt and clippy | `style.rs`, without the student's `suppressions.rs` |

mod assembly;
mod base;
mod build;
mod command;
mod confined;
mod folders;
mod function;
mod guards;
mod listing;
mod manifest;
mod messages;
mod metadata;
mod program;
mod pruning;
mod rounds;
mod runtime;
mod style;
mod support;
mod suppressions;
mod workspace;

pub use listing::Test;
pub use metadata::{Target, TargetKind};
pub use program::{TestOutcome, TestProgram};

use crate::course::Spec;

/// Whether the function that a kata's data cases call needs more than `rustc` alone gives it.
pub fn builds_the_function(spec: &Spec) -> bool {
    spec.signature.is_some() && (spec.may_have_dependencies() || !spec.allow.is_empty())
}
