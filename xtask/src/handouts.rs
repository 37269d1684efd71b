//! Where `handout` has written, so that `class` can tell the course's commits from a student's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_harness::course::{Course, layout};
use kata_harness::support::files;

/// The folders, which may be gone by now.
pub fn remembered(course: &Course) -> Vec<PathBuf> {
    let list = fs::read(course.path(layout::HANDOUTS)).unwrap_or_default();
    serde_json::from_slice(&list).unwrap_or_default()
}

pub fn remember(course: &Course, folder: &Path) -> Result<()> {
    let mut folders = remembered(course);
    // JSON cannot hold a path that is not Unicode. `class --handout` takes one.
    if folder.to_str().is_some() && !folders.iter().any(|known| known == folder) {
        folders.push(folder.to_owned());
        files::write(
            &course.path(layout::HANDOUTS),
            serde_json::to_vec_pretty(&folders)?,
        )?;
    }
    Ok(())
}
