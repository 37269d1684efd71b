//! The course's own crates, which are the folders in `support/`.

use std::collections::BTreeSet;
use std::path::Path;

use super::cargo::real_path;
use crate::course::layout;
use crate::solution::compile::Builder;
use crate::support::digest::Digest;
use crate::support::error::Result;
use crate::support::files;

const MAX_FILE_BYTES: usize = 64 << 20;

/// Every file under `folder` of the course, but for dot files and what cargo has built there.
fn files_in(course: &Path, folder: &str) -> Result<Vec<String>> {
    let is_a_crate = course.join(folder).join(layout::MANIFEST).exists();
    let mut found = Vec::new();
    for path in files::list_visible(&course.join(folder))? {
        let name = files::name(&path);
        let inner = format!("{folder}/{name}");
        if path.is_symlink() || !path.is_dir() {
            found.push(inner);
        } else if !(is_a_crate && name == "target") {
            found.extend(files_in(course, &inner)?);
        }
    }
    Ok(found)
}

/// The digest of all of them.
pub(super) fn digest(course: &Path) -> Result<Digest> {
    let mut parts = Vec::new();
    for path in files_in(course, layout::SUPPORT)? {
        let content = files::read_at_most(&course.join(&path), &path, MAX_FILE_BYTES)?;
        parts.push(Digest::of([path.as_bytes(), &content]).to_string());
    }
    Ok(Digest::of(parts))
}

impl Builder {
    /// The files of the course's own crates that cargo needs for these `katas`.
    pub fn support_files(&self, katas: &[&str]) -> Result<BTreeSet<String>> {
        let mut found = BTreeSet::new();
        let support = real_path(&self.course.join(layout::SUPPORT));
        if !support.is_dir() {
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
                if let Ok(name) = path.strip_prefix(&support) {
                    let name = name.to_string_lossy().replace('\\', "/");
                    let folder = format!("{}/{name}", layout::SUPPORT);
                    found.extend(files_in(&self.course, &folder)?);
                    manifests.push(format!("{folder}/{}", layout::MANIFEST));
                }
            }
        }
        Ok(found)
    }
}
