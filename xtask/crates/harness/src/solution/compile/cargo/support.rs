//! The course's own crates, which are the folders in `support/`.

use std::collections::BTreeSet;

use super::metadata::real_path;
use crate::course::{Course, layout};
use crate::solution::compile::Builder;
use crate::support::error::Result;
use crate::support::files::{self, Files};

const MAX_FILE_BYTES: usize = 64 << 20;

/// Every file of those crates, by its path in the course.
pub fn read(course: &Course) -> Result<Files> {
    let mut found = Files::new();
    for name in course.files_under(layout::SUPPORT)? {
        let path = format!("{}/{name}", layout::SUPPORT);
        let content = files::read_at_most(&course.path(&path), &path, MAX_FILE_BYTES)?;
        found.insert(path, content);
    }
    Ok(found)
}

impl Builder {
    /// The files of the course's own crates that cargo needs for these `katas`.
    pub fn support_files(&self, katas: &[&str]) -> Result<BTreeSet<String>> {
        let mut found = BTreeSet::new();
        let top = real_path(self.course.root());
        if !top.join(layout::SUPPORT).is_dir() {
            return Ok(found);
        }
        let mut seen = BTreeSet::new();
        let mut manifests: Vec<String> = katas.iter().map(|kata| layout::manifest(kata)).collect();
        while let Some(manifest) = manifests.pop() {
            if !seen.insert(manifest.clone()) {
                continue;
            }
            for dependency in self.read_package(&manifest)?.dependencies {
                let path = real_path(&dependency.path.unwrap_or_default());
                let Ok(folder) = path.strip_prefix(&top) else {
                    continue;
                };
                let folder = folder.to_string_lossy().replace('\\', "/");
                if layout::is_within(&folder, layout::SUPPORT) {
                    let names = self.course.files_under(&folder)?;
                    found.extend(names.iter().map(|name| format!("{folder}/{name}")));
                } else if !layout::is_within(&folder, layout::CRATES) {
                    continue;
                }
                manifests.push(format!("{folder}/{}", layout::MANIFEST));
            }
        }
        Ok(found)
    }
}
