//! Takes a kata's source files out of a checkout. Nothing else in a checkout is ever used.

use std::collections::BTreeMap;
use std::path::Path;

use super::tree::{Entry, Kind, Tree, walk};
use crate::course::layout;
use crate::model::location::Location;
use crate::model::refusal::{Reason, Refusal};
use crate::model::sources::{MAX_BYTES, MAX_FILES, Sources};
use crate::support::error::Result;

/// What a checkout holds for one kata.
#[derive(Debug, Clone, PartialEq)]
pub enum Submission {
    /// Files that can be compiled.
    Found(Sources),
    /// No `src/lib.rs`.
    Missing,
    /// Files that break a rule.
    Refused(Refusal),
}

impl Submission {
    /// Takes the regular `.rs` files under the kata's `src/`.
    pub fn take(tree: &dyn Tree, kata: &str) -> Result<Self> {
        let folder = layout::sources(kata);
        let root = layout::root_file(kata);
        let refuse = |reason| {
            Self::Refused(Refusal {
                reason,
                location: Some(Location::new(&root, 1)),
            })
        };

        let entries = walk(tree, &folder)?;
        let mut paths: Vec<&str> = Vec::new();
        let mut bytes = 0;
        for entry in &entries {
            if is_odd(entry) {
                let path = entry.path.clone();
                return Ok(refuse(Reason::OddFile { path, folder }));
            }
            if let Kind::File(size) = entry.kind
                && entry.path.ends_with(".rs")
            {
                paths.push(&entry.path);
                bytes += size;
            }
        }
        if !paths.contains(&root.as_str()) {
            return Ok(Self::Missing);
        }
        if paths.len() > MAX_FILES || bytes > MAX_BYTES {
            return Ok(refuse(Reason::TooLarge {
                files: paths.len(),
                bytes,
                folder,
            }));
        }

        let mut files = BTreeMap::new();
        for (path, code) in paths.iter().zip(tree.read(&paths)?) {
            files.insert(path.to_string(), with_unix_lines(code));
        }
        Ok(Self::Found(Sources { root, files }))
    }
}

/// Whether an entry could be code, but is not a plain file with a plain name.
fn is_odd(entry: &Entry) -> bool {
    let is_rust = entry.path.ends_with(".rs");
    match entry.kind {
        // Such a path would mean another place on Windows, or break a list of paths.
        Kind::File(_) => is_rust && entry.path.contains(['\\', ':', '\n', '\r']),
        // A symlink without an extension may stand for a folder of modules.
        Kind::Other => is_rust || Path::new(&entry.path).extension().is_none(),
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

/// A file that would be the kata's root file, but for capitals, a `_` or an added extension.
pub fn near_miss(tree: &dyn Tree, kata: &str) -> Result<Option<String>> {
    let plain = |name: &str| name.to_lowercase().replace(['_', ' '], "-");
    let mut path = String::new();
    for wanted in layout::root_file(kata).split('/') {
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
