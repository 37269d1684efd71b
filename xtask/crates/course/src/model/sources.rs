//! The text of a solution.

use std::collections::BTreeMap;

use super::location::Location;
use super::tokens;
use crate::support::digest::Digest;

/// How many files a solution may have.
pub const MAX_FILES: usize = 100;
/// How large they may be together.
pub const MAX_BYTES: u64 = 1 << 20;
/// How many files of any kind it may have, in a kata with a package of its own.
pub const MAX_PACKAGE_FILES: usize = 1000;
/// How large those may be together.
pub const MAX_PACKAGE_BYTES: u64 = 16 << 20;

/// The files of one solution.
#[derive(Debug, Clone, PartialEq)]
pub struct Sources {
    /// The path of the crate's root file.
    pub root: String,
    /// Each file's content, by the path that messages call it.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Sources {
    /// A solution that is a single file.
    pub fn single(path: &str, code: &str) -> Self {
        Self {
            root: path.to_owned(),
            files: BTreeMap::from([(path.to_owned(), code.into())]),
        }
    }

    /// The content of the root file.
    pub fn root_code(&self) -> &[u8] {
        &self.files[&self.root]
    }

    /// Its `src/`, or the folder that stands for that.
    pub fn folder(&self) -> &str {
        if let Some(at) = self.root.find("/src/bin/") {
            return &self.root[..at + "/src".len()];
        }
        self.root.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// The digest of the paths and contents.
    pub fn digest(&self) -> Digest {
        let mut parts: Vec<&[u8]> = Vec::new();
        for (path, code) in &self.files {
            parts.push(path.as_bytes());
            parts.push(code);
        }
        Digest::of(parts)
    }

    /// Whether these are the same files with the same code, apart from layout and comments.
    pub fn is_same_code_as(&self, other: &Self) -> bool {
        let same = |(mine, theirs): (&Vec<u8>, &Vec<u8>)| {
            tokens::same_code(
                &String::from_utf8_lossy(mine),
                &String::from_utf8_lossy(theirs),
            )
        };
        self.files.keys().eq(other.files.keys())
            && self.files.values().zip(other.files.values()).all(same)
    }

    /// The first line that is marked as still to do; failing that, the top of the root file.
    pub fn locate_todo(&self) -> Location {
        for (path, code) in &self.files {
            for (number, line) in (1..).zip(String::from_utf8_lossy(code).lines()) {
                if line.contains("todo!") || line.contains("TODO") {
                    return Location::new(path, number);
                }
            }
        }
        Location::new(&self.root, 1)
    }

    /// Where a function seems to be defined; failing that, the top of the root file.
    pub fn locate(&self, function: &str) -> Location {
        let definition = format!("fn {function}");
        for (path, code) in &self.files {
            for (number, line) in (1..).zip(String::from_utf8_lossy(code).lines()) {
                if let Some((before, after)) = line.split_once(&definition)
                    && !before.contains("//")
                    && after.starts_with(['(', '<', ' '])
                {
                    return Location::new(path, number);
                }
            }
        }
        Location::new(&self.root, 1)
    }
}
