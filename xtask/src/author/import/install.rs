//! Writes the accepted katas into the course: all of them, or none.

use std::path::Path;

use anyhow::{Context, Result};
use kata_harness::course::reference::has_key;
use kata_harness::course::{Course, layout};
use kata_harness::support::files::{self, Files};

use super::crates::Support;
use super::draft::Draft;
use super::profile;
use crate::author::adding;

pub fn install(course: &Course, drafts: &[Draft], support: &Support) -> Result<()> {
    if drafts.is_empty() {
        return Ok(());
    }
    let names: Vec<&str> = drafts.iter().map(|draft| draft.name.as_str()).collect();
    let mut folders = vec![layout::SUPPORT.to_owned()];
    folders.extend(support.keys().map(|name| layout::support(name)));
    folders.extend(names.iter().flat_map(|name| layout::kata_folders(name)));

    let written = adding::all_or_none(course, &names, folders, |interruption| {
        for (name, copy) in support {
            write_support(course.root(), name, copy)?;
        }
        for draft in drafts {
            interruption.check()?;
            for (path, content) in draft.files() {
                // A handout has no place for solutions.
                if has_key(course) || !layout::is_within(&path, layout::KEYS) {
                    files::write(&course.path(&path), content)?;
                }
            }
            profile::write(&course.path(layout::MANIFEST), &draft.name, &draft.profile)?;
        }
        Ok(())
    });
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
