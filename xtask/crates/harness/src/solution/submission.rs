//! Takes a kata's source files out of a checkout. Nothing else in a checkout is ever used.

use std::collections::BTreeMap;
use std::path::Path;

use super::tree::{Entry, Kind, Tree, walk};
use crate::course::WorkPaths;
use crate::model::location::Location;
use crate::model::refusal::{Reason, Refusal};
use crate::model::sources::{MAX_BYTES, MAX_FILES, MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES, Sources};
use crate::support::error::Result;

/// What a checkout holds for one kata.
#[derive(Debug, Clone, PartialEq)]
pub enum Submission {
    /// Files that can be compiled.
    Found(Sources),
    /// The file that the work starts in is not there.
    Missing,
    /// Files that break a rule.
    Refused(Refusal),
}

impl Submission {
    /// Takes the regular files under the student's paths: Rust files, or in a package any.
    pub fn take(tree: &dyn Tree, work: &WorkPaths) -> Result<Self> {
        let root = work.root.clone();
        let folder = work.paths[0].clone();
        let refuse = |reason| {
            Self::Refused(Refusal {
                reason,
                location: Some(Location::new(&root, 1)),
            })
        };

        let mut entries = Vec::new();
        for path in &work.paths {
            entries.extend(walk(tree, path)?);
        }
        let mut paths: Vec<&str> = Vec::new();
        let mut bytes = 0;
        for entry in &entries {
            let counts =
                entry.path.ends_with(".rs") || (work.takes_any_file && !is_a_backup(&entry.path));
            if is_odd(entry, counts) {
                let path = entry.path.clone();
                return Ok(refuse(Reason::OddFile { path, folder }));
            }
            if let Kind::File(size) = entry.kind
                && counts
            {
                paths.push(&entry.path);
                bytes += size;
            }
        }
        let files = paths.len();
        if !paths.contains(&root.as_str()) {
            return Ok(Self::Missing);
        } else if work.takes_any_file && (files > MAX_PACKAGE_FILES || bytes > MAX_PACKAGE_BYTES) {
            return Ok(refuse(Reason::PackageTooLarge { files, bytes }));
        } else if !work.takes_any_file && (files > MAX_FILES || bytes > MAX_BYTES) {
            return Ok(refuse(Reason::TooLarge {
                files,
                bytes,
                folder,
            }));
        }

        let mut files = BTreeMap::new();
        for (path, mut code) in paths.iter().zip(tree.read(&paths)?) {
            if path.ends_with(".rs") {
                code = with_unix_lines(code);
            }
            files.insert(path.to_string(), code);
        }
        Ok(Self::Found(Sources { root, files }))
    }
}

/// Whether an editor keeps this file beside another.
fn is_a_backup(path: &str) -> bool {
    path.ends_with(['~', '#'])
}

/// Whether an entry could be code, but is not a plain file with a plain name.
fn is_odd(entry: &Entry, counts: bool) -> bool {
    match entry.kind {
        // Such a path would mean another place on Windows, or break a list of paths.
        Kind::File(_) => counts && entry.path.contains(['\\', ':', '\n', '\r']),
        // A symlink without an extension may stand for a folder of modules.
        Kind::Other => counts || Path::new(&entry.path).extension().is_none(),
        Kind::Folder => false,
    }
}

/// The compiler reads CRLF as LF, so a Windows checkout should get the same digest.
fn with_unix_lines(code: Vec<u8>) -> Vec<u8> {
    match String::from_utf8(code) {
        Ok(text) => text.replace("\r\n", "\n").into_bytes(),
        Err(not_text) => not_text.into_bytes(),
    }
}

/// A file that would be a kata's `root` file, but for capitals, a `_` or an added extension.
pub fn near_miss(tree: &dyn Tree, root: &str) -> Result<Option<String>> {
    let plain = |name: &str| name.to_lowercase().replace(['_', ' '], "-");
    let mut path = String::new();
    for wanted in root.split('/') {
        if !path.is_empty() && tree.kind(&path)? != Some(Kind::Folder) {
            return Ok(None);
        }
        let mut names = tree.names(&path)?;
        names.retain(|name| plain(name) == plain(wanted) || plain(name) == format!("{wanted}.txt"));
        // The right name can stand beside a wrong one, with no work in it.
        names.sort_by_key(|name| name == wanted);
        let Some(name) = names.first() else {
            return Ok(None);
        };
        path = if path.is_empty() {
            name.clone()
        } else {
            format!("{path}/{name}")
        };
    }
    Ok(Some(path))
}
