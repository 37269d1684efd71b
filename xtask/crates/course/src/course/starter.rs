//! `starter/`: the files that a student's `src/` starts as, in place of the derived stub.

use super::fields::Problems;
use super::{Course, layout};
use crate::model::sources::{MAX_BYTES, MAX_FILES, MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES, Sources};
use crate::support::error::{Error, Problem, Result};
use crate::support::files::{self, Files};

/// Deeper folders than this can only be a loop of symlinks.
const MAX_DEPTH: usize = 16;

impl Course {
    /// A kata's starter, if it has one, under the paths that its files get in a checkout.
    pub(super) fn starter(&self, kata: &str, problems: &Problems) -> Result<Option<Sources>> {
        let folder = layout::starter(kata);
        if !self.path(&folder).is_dir() {
            return Ok(None);
        }
        let (max_files, max_bytes) = if self.has_package(kata) {
            (MAX_PACKAGE_FILES, MAX_PACKAGE_BYTES)
        } else {
            (MAX_FILES, MAX_BYTES)
        };
        let mut starter = Sources {
            root: self.root_file(kata)?,
            files: Files::new(),
        };
        let mut bytes = 0;
        for name in self.starter_files(kata)? {
            let path = self.path(&format!("{folder}/{name}"));
            bytes += path.metadata().map_err(Error::io("read", &path))?.len();
            if bytes > max_bytes || starter.files.len() == max_files {
                let help = format!(
                    "keep it within {max_files} files and {} MiB, as a solution must be",
                    max_bytes >> 20
                );
                problems.add(Problem::new("the starter is too large", help).at(&folder));
                return Ok(Some(starter));
            }
            let place = format!("{}/{name}", layout::sources(kata));
            starter.files.insert(place, read_source(&path)?);
        }
        if !starter.files.contains_key(&starter.root) {
            let help = "put what the student's src/ starts with straight into this folder, and call its main file lib.rs or main.rs";
            problems.add(Problem::new("there is no lib.rs or main.rs", help).at(&folder));
        }
        Ok(Some(starter))
    }

    /// The file that a student's work starts in: `lib.rs` or `main.rs`. A package can have neither,
    /// and then it is the first Rust file.
    pub fn root_file(&self, kata: &str) -> Result<String> {
        let starter = layout::starter(kata);
        let has = |name: &str| self.path(&starter).join(name).exists();
        let name = if has(layout::ROOT_NAME) {
            None
        } else if has("main.rs") {
            Some("main.rs".to_owned())
        } else if self.has_package(kata) {
            self.rust_files_under(&starter)?.into_iter().next()
        } else {
            None
        };
        let name = name.as_deref().unwrap_or(layout::ROOT_NAME);
        Ok(format!("{}/{name}", layout::sources(kata)))
    }

    /// The starter's files, by their paths from its folder. Only a package has any but Rust files.
    pub fn starter_files(&self, kata: &str) -> Result<Vec<String>> {
        if self.has_package(kata) {
            self.files_under(&layout::starter(kata))
        } else {
            self.rust_files_under(&layout::starter(kata))
        }
    }

    /// The `.rs` files in one of the course's folders, by their paths from there.
    pub fn rust_files_under(&self, folder: &str) -> Result<Vec<String>> {
        let mut found = self.files_under(folder)?;
        found.retain(|name| name.ends_with(".rs"));
        Ok(found)
    }

    /// The same for files of any kind, but for dot files, debris and what Cargo has built there.
    pub fn files_under(&self, folder: &str) -> Result<Vec<String>> {
        let mut found = Vec::new();
        let mut to_visit = vec![String::new()];
        while let Some(inner) = to_visit.pop() {
            for path in files::list_visible(&self.path(folder).join(&inner))? {
                let name = format!("{inner}{}", files::name(&path));
                let is_built =
                    path.ends_with("target") && path.with_file_name(layout::MANIFEST).exists();
                if path.is_dir() && !is_built && name.matches('/').count() < MAX_DEPTH {
                    to_visit.push(format!("{name}/"));
                } else if path.is_file() {
                    found.push(name);
                }
            }
        }
        found.sort();
        Ok(found)
    }
}

/// A Rust file with `\n` line ends, or any other as it is.
pub(super) fn read_source(path: &std::path::Path) -> Result<Vec<u8>> {
    if files::name(path).ends_with(".rs") {
        return Ok(files::read_text(path)?.into_bytes());
    }
    files::read_at_most(path, &path.display().to_string(), files::MAX_TEXT_BYTES)
}
