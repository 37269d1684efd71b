//! Has Cargo build a kata: its tests and programs, or a function that uses crates.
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
//! | Which programs and tests there are | `targets.rs`; `listing.rs`, by `expansion.rs` |
//! | Building them, without those that do not compile | `rounds.rs`, `pruning.rs` |
//! | What comes of it | `package.rs` for tests and programs, cached by `kept.rs`; `function.rs` for a worker |
//! | Asking rustfmt and clippy | `style.rs`, without the student's `suppressions.rs` |

mod assembly;
mod base;
mod build;
mod command;
mod confined;
mod expansion;
mod folders;
mod function;
mod guards;
mod kept;
mod listing;
mod manifest;
mod messages;
mod metadata;
mod package;
mod pruning;
mod rounds;
mod runtime;
mod style;
mod support;
mod suppressions;
mod targets;
mod workspace;

pub use expansion::Test;
pub use metadata::{Target, TargetKind};
pub use package::{BuiltPackage, TestOutcome};

use crate::course::Spec;

/// Whether the function that a kata's data cases call needs more than `rustc` alone gives it.
pub fn builds_the_function(spec: &Spec) -> bool {
    spec.signature.is_some() && (spec.may_have_dependencies() || !spec.allow.is_empty())
}
