//! Writes the accepted katas into the course: all of them, or none.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use kata_harness::course::{Course, layout};
use kata_harness::os::interrupt::Postponed;
use kata_harness::support::files;

use super::Files;
use super::crates::Support;
use super::draft::Draft;
use crate::author::lockfile;

pub fn install(course: &Course, drafts: &[Draft], support: &Support) -> Result<()> {
    if drafts.is_empty() {
        return Ok(());
    }
    let lockfile_path = course.path(layout::LOCK_FILE);
    let old_lockfile = files::read(&lockfile_path)?;
    let mut new_folders = vec![layout::SUPPORT.to_owned()];
    new_folders.extend(support.keys().map(|name| layout::support(name)));
    new_folders.extend(drafts.iter().flat_map(Draft::folders));
    new_folders.retain(|folder| course.path(folder).symlink_metadata().is_err());

    let interruption = Postponed::begin();
    let write_all = || -> Result<()> {
        for (name, copy) in support {
            write_support(course.root(), name, copy)?;
        }
        for draft in drafts {
            interruption.check()?;
            write_kata(course.root(), draft)?;
        }
        lockfile::update(course.root(), &interruption)
    };
    let written = write_all();
    if written.is_err() {
        for folder in new_folders {
            let _ = fs::remove_dir_all(course.path(&folder));
        }
        files::write(&lockfile_path, old_lockfile)?;
    }
    written.context("nothing was imported")
}

pub fn write_kata(root: &Path, draft: &Draft) -> Result<()> {
    for (path, content) in draft.files() {
        files::write(&root.join(path), content)?;
    }
    Ok(())
}

pub fn write_support(root: &Path, name: &str, copy: &Files) -> Result<()> {
    let folder = root.join(layout::support(name));
    for (path, content) in copy {
        files::write(&folder.join(path), content)?;
    }
    Ok(())
}
