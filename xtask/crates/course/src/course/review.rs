//! What loads without an error, but is probably not what the course's author meant.

use std::path::{Path, PathBuf};

use super::yaml;
use super::yaml::lints::{self, Among};
use super::{Course, Kata, layout};
use crate::support::error::{Problem, Result};
use crate::support::{files, text};

/// Something in a folder of cases.
struct Found {
    path: PathBuf,
    /// The path, as messages call it.
    shown: String,
}

impl Course {
    /// The files and folders among a kata's cases that grading passes over.
    pub fn ungraded_files(&self, kata: &str, hidden: Option<&Path>) -> Result<Vec<String>> {
        let mut ungraded = Vec::new();
        for found in self.among_cases(kata, hidden)? {
            let name = files::name(&found.path);
            let folders = [layout::starter(kata), layout::package(kata)];
            let is_ours = folders.iter().any(|folder| found.path == self.path(folder));
            let is_used = layout::is_yaml(&name) || is_ours || is_a_groups_tests(&found.path)?;
            if !is_used && !is_harmless(&name) {
                ungraded.push(found.shown);
            }
        }
        Ok(ungraded)
    }

    /// The unquoted hints and names in a kata's files that YAML reads in a surprising way.
    pub fn lints(&self, kata: &Kata, hidden: Option<&Path>) -> Result<Vec<Problem>> {
        let mut problems = Vec::new();
        for file in self.among_cases(&kata.spec.name, hidden)? {
            if !layout::is_yaml(&files::name(&file.path)) {
                continue;
            }
            let text = files::read_saved(&file.path, &file.shown, yaml::MAX_BYTES)?;
            problems.extend(lints::find(&text, &file.shown, Among::Texts));
        }
        Ok(problems)
    }

    fn among_cases(&self, kata: &str, hidden: Option<&Path>) -> Result<Vec<Found>> {
        let mut found = list(&self.cases_folder(kata), &layout::cases(kata))?;
        if let Some(hidden) = hidden
            && hidden.join(kata).is_dir()
        {
            let folder = hidden.join(kata);
            found.extend(list(&folder, &folder.display().to_string())?);
        }
        Ok(found)
    }
}

fn list(folder: &Path, shown: &str) -> Result<Vec<Found>> {
    let mut found = Vec::new();
    for path in files::list_visible(folder)? {
        let shown = text::one_line(&format!("{shown}/{}", files::name(&path)));
        found.push(Found { path, shown });
    }
    Ok(found)
}

/// An author's notes, or an editor's backup.
fn is_harmless(name: &str) -> bool {
    layout::has_extension(name, &["md"]) || name.ends_with(['~', '#'])
}

/// Whether this is a Rust file that one of the groups beside it names.
fn is_a_groups_tests(path: &Path) -> Result<bool> {
    let name = files::name(path);
    let Some(folder) = path.parent().filter(|_| name.ends_with(".rs")) else {
        return Ok(false);
    };
    for other in files::list_visible(folder)? {
        // A file that cannot be read is reported by the loader.
        if layout::is_yaml(&files::name(&other))
            && let Ok(text) = files::read_saved(&other, "", yaml::MAX_BYTES)
            && text.contains(&name)
            && let Ok(group) = yaml::parse(&text)
            && group.get("tests") == Some(&yaml::Node::Text(name.clone()))
        {
            return Ok(true);
        }
    }
    Ok(false)
}
