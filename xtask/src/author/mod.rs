//! The commands that write and check a course.

mod adding;
mod answer_key;
pub mod generate;
pub mod handout;
pub mod import;
mod key_list;
mod lockfile;
mod modules;
pub mod new;
mod stubs;
pub mod verify;

use std::path::Path;

/// Whether an absolute `path`, which need not exist yet, is `folder` or lies in it.
fn is_inside(path: &Path, folder: &Path) -> bool {
    let existing = path.ancestors().find_map(|part| part.canonicalize().ok());
    existing
        .zip(folder.canonicalize().ok())
        .is_some_and(|(path, folder)| path.starts_with(folder))
}
