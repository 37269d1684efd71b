//! Writes a workspace's folders so that Cargo builds only what has changed.

use std::fs;
use std::path::Path;

use crate::course::layout;
use crate::os;
use crate::support::error::{Error, Result};
use crate::support::files::{self, Files};

/// Makes `folder` under `root` hold exactly those of the `wanted` files that belong there. A file
/// that is right keeps its time, so Cargo leaves it alone.
///
/// A student's code may have written there, so no link is followed.
pub fn sync(root: &Path, folder: &str, wanted: &Files) -> Result<()> {
    let mut right = Vec::new();
    let mut to_visit = vec![folder.to_owned()];
    while let Some(path) = to_visit.pop() {
        let whole = root.join(&path);
        let Ok(found) = whole.symlink_metadata() else {
            continue;
        };
        let prefix = format!("{path}/");
        let next = wanted.range(prefix.clone()..).next();
        let is_right = |content: &Vec<u8>| {
            found.is_file()
                && found.len() == content.len() as u64
                && fs::read(&whole).is_ok_and(|found| found == *content)
        };
        if found.is_dir() && next.is_some_and(|(next, _)| next.starts_with(&prefix)) {
            for inner in files::list(&whole)? {
                match inner.file_name().and_then(|name| name.to_str()) {
                    Some(name) => to_visit.push(format!("{prefix}{name}")),
                    None => files::remove_all(&inner)?,
                }
            }
        } else if wanted.get(&path).is_some_and(is_right) {
            right.push(path);
        } else {
            files::remove_all(&whole)?;
        }
    }
    right.sort();
    for (path, content) in wanted {
        if layout::is_within(path, folder) && right.binary_search(path).is_err() {
            files::write(&root.join(path), content)?;
        }
    }
    Ok(())
}

/// Copies with each file's time, by which Cargo knows that it need not build again.
pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    files::create_folder(to)?;
    for path in files::list(from)? {
        let copy = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy_folder(&path, &copy)?;
            continue;
        }
        let copy_with_time = || {
            fs::copy(&path, &copy)?;
            os::open_to_set_time(&copy)?.set_modified(path.metadata()?.modified()?)
        };
        copy_with_time().map_err(Error::io("copy", &path))?;
    }
    Ok(())
}
