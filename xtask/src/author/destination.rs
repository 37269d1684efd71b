//! The folder that `handout`, `init` or `upgrade` writes to.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::support::error::Error;
use kata_harness::support::files::{self, Scratch};
use kata_harness::support::ledger::Ledger;

/// Whether an absolute `path`, which need not exist yet, is `folder` or lies in it.
pub fn is_inside(path: &Path, folder: &Path) -> bool {
    let existing = path.ancestors().find_map(|part| part.canonicalize().ok());
    existing
        .zip(folder.canonicalize().ok())
        .is_some_and(|(path, folder)| path.starts_with(folder))
}

/// Whether there is nothing at `target` that could be lost.
pub fn is_vacant(target: &Path) -> Result<bool> {
    Ok(!target.is_file() && files::list(target)?.is_empty())
}

/// Refuses an absolute `target` that overlaps the files that it is made from.
pub fn check_outside(course: &Course, target: &Path) -> Result<()> {
    let own_folders = [
        layout::CASES,
        layout::CRATES,
        layout::GRADER,
        layout::SUPPORT,
    ];
    let is_in = |part: &&str| is_inside(target, &course.root().join(part));
    ensure!(
        !own_folders.iter().any(is_in) && !is_inside(course.root(), target),
        "{} is inside the course's own files\nhelp: name a folder outside the course",
        target.display()
    );
    Ok(())
}

/// A folder to fill first, so that neither a failure nor Ctrl-C leaves half of `target`.
pub fn draft_for(target: &Path) -> Result<Scratch> {
    let next_door = target.ancestors().skip(1).find(|folder| folder.is_dir());
    Ok(Scratch::inside(next_door.unwrap_or(target))?)
}

pub fn move_into(draft: &Path, target: &Path) -> Result<()> {
    files::create_folder(target)?;
    for path in files::list(draft)? {
        fs::rename(&path, target.join(files::name(&path))).map_err(Error::io("move", &path))?;
    }
    Ok(())
}

/// Removes a file, and the folders that this leaves empty: cargo would take one for a crate.
pub fn remove(target: &Ledger, name: &str) -> Result<()> {
    target.remove(name)?;
    for folder in target.path(name).ancestors().skip(1) {
        if fs::remove_dir(folder).is_err() {
            break;
        }
    }
    Ok(())
}
