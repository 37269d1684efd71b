//! Looks through a checkout, which may be a folder or a commit, without following any symlink.

use std::io::ErrorKind;
use std::path::PathBuf;

use crate::course::Course;
use crate::support::error::{Error, Result};
use crate::support::files;

/// How many files and folders of any kind one walk looks at.
const MAX_ENTRIES: usize = 2000;
const MAX_PATH_LENGTH: usize = 200;

/// What is at a path.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// A regular file of this many bytes.
    File(u64),
    /// A folder.
    Folder,
    /// A symbolic link, a device, a submodule: nothing that we follow.
    Other,
}

/// A path in a checkout, and what is there.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// From the top of the checkout, with `/`.
    pub path: String,
    /// What it is.
    pub kind: Kind,
}

/// A checkout: a folder on disk, or a commit. Paths start at its top and use `/`.
pub trait Tree {
    /// What is at `path`, if anything.
    fn kind(&self, path: &str) -> Result<Option<Kind>>;

    /// The names in `folder`, in order. The top is `""`.
    fn names(&self, folder: &str) -> Result<Vec<String>>;

    /// The contents of regular files.
    fn read(&self, paths: &[&str]) -> Result<Vec<Vec<u8>>>;
}

/// A checkout on disk.
#[derive(Debug, Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// The course's own checkout.
    pub fn of(course: &Course) -> Self {
        Self(course.root().to_owned())
    }
}

impl Tree for Folder {
    fn kind(&self, path: &str) -> Result<Option<Kind>> {
        // This stands for a name that is not Unicode, and so cannot be opened again by it.
        if path.contains(char::REPLACEMENT_CHARACTER) {
            return Ok(Some(Kind::Other));
        }
        let path = self.0.join(path);
        match path.symlink_metadata() {
            Ok(found) if found.is_file() => Ok(Some(Kind::File(found.len()))),
            Ok(found) if found.is_dir() => Ok(Some(Kind::Folder)),
            Ok(_) => Ok(Some(Kind::Other)),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::io("read", &path)(cause)),
        }
    }

    fn names(&self, folder: &str) -> Result<Vec<String>> {
        let paths = files::list(&self.0.join(folder))?;
        Ok(paths.iter().map(|path| files::name(path)).collect())
    }

    fn read(&self, paths: &[&str]) -> Result<Vec<Vec<u8>>> {
        paths
            .iter()
            .map(|path| files::read(&self.0.join(path)))
            .collect()
    }
}

/// Everything at or under `path` but the folders, dot files and debris.
///
/// What it will not look into, because it is a link or too big, comes back as [`Kind::Other`].
pub fn walk(tree: &dyn Tree, path: &str) -> Result<Vec<Entry>> {
    // The folders on the way there must not be links either.
    for (slash, _) in path.match_indices('/') {
        let parent = &path[..slash];
        match tree.kind(parent)? {
            Some(Kind::Folder) => {}
            Some(Kind::Other) => return Ok(vec![not_followed(parent)]),
            Some(Kind::File(_)) | None => return Ok(Vec::new()),
        }
    }
    let mut to_visit = vec![path.to_owned()];
    let mut found = Vec::new();
    let mut visited = 0;
    while let Some(next) = to_visit.pop() {
        visited += 1;
        if visited > MAX_ENTRIES {
            return Ok(vec![not_followed(path)]);
        }
        match tree.kind(&next)? {
            // An editor's temporary file may be gone by now.
            None => {}
            Some(_) if next.len() > MAX_PATH_LENGTH => found.push(not_followed(&next)),
            Some(Kind::Folder) => {
                for name in tree.names(&next)?.iter().rev() {
                    if files::is_visible(name) {
                        to_visit.push(format!("{next}/{name}"));
                    }
                }
            }
            Some(kind) => found.push(Entry { path: next, kind }),
        }
    }
    Ok(found)
}

fn not_followed(path: &str) -> Entry {
    Entry {
        path: path.to_owned(),
        kind: Kind::Other,
    }
}
