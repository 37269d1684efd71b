//! `starter/`: the files that a student's `src/` starts as, in place of the derived stub.

use std::collections::BTreeMap;

use super::fields::Problems;
use super::{Course, layout};
use crate::model::sources::{MAX_BYTES, MAX_FILES, Sources};
use crate::support::error::{Error, Problem, Result};
use crate::support::files;

/// Deeper folders than this can only be a loop of symlinks.
const MAX_DEPTH: usize = 16;

impl Course {
    /// A kata's starter, if it has one, under the paths that its files get in a checkout.
    pub(super) fn starter(&self, kata: &str, problems: &Problems) -> Result<Option<Sources>> {
        let folder = layout::starter(kata);
        if !self.path(&folder).is_dir() {
            return Ok(None);
        }
        let mut starter = Sources {
            root: layout::root_file(kata),
            files: BTreeMap::new(),
        };
        let mut bytes = 0;
        for name in self.rust_files_under(&folder)? {
            let path = self.path(&format!("{folder}/{name}"));
            bytes += path.metadata().map_err(Error::io("read", &path))?.len();
            if bytes > MAX_BYTES || starter.files.len() == MAX_FILES {
                let help = format!(
                    "keep it within {MAX_FILES} files and {} MiB, as a solution must be",
                    MAX_BYTES >> 20
                );
                problems.add(Problem::new("the starter is too large", help).at(&folder));
                return Ok(Some(starter));
            }
            let code = files::read_text(&path)?;
            starter.files.insert(
                format!("{}/{name}", layout::sources(kata)),
                code.into_bytes(),
            );
        }
        if !starter.files.contains_key(&starter.root) {
            let help = "put what the student's src/ starts with straight into this folder, and call its main file lib.rs";
            problems.add(Problem::new("there is no lib.rs", help).at(&folder));
        }
        Ok(Some(starter))
    }

    /// The `.rs` files in one of the course's folders, by their paths from there.
    pub fn rust_files_under(&self, folder: &str) -> Result<Vec<String>> {
        let mut found = Vec::new();
        let mut to_visit = vec![String::new()];
        while let Some(inner) = to_visit.pop() {
            for path in files::list_visible(&self.path(folder).join(&inner))? {
                let name = format!("{inner}{}", files::name(&path));
                if path.is_dir() && name.matches('/').count() < MAX_DEPTH {
                    to_visit.push(format!("{name}/"));
                } else if path.is_file() && name.ends_with(".rs") {
                    found.push(name);
                }
            }
        }
        found.sort();
        Ok(found)
    }
}
