//! Finds a course and loads its `cases/` folder. Bad files give every problem, never a panic.

pub mod board;
mod catalogue;
mod data;
mod fields;
mod group;

pub mod features;
mod kata;
pub mod layout;
mod literal;
mod load;
mod match_options;
mod package;
mod program;
mod reasons;
pub mod reference;
mod review;
mod spec;
mod starter;
pub mod stub;
mod style;
mod term;
mod test_file;
#[cfg(test)]
mod tests;
mod yaml;

use std::path::{Path, PathBuf};

pub use catalogue::{Catalogue, Coverage, Fingerprint, Mistake};
pub use data::{Case, DataCases, Row, question};
pub use group::{Group, GroupKind};
pub use kata::{Kata, Passes};
pub use literal::typed_input;
pub use package::{Package, WorkPaths};
pub use program::{ProgramCase, ProgramCases, ProgramInput};
pub use reasons::Reason;
pub use spec::{Limits, Spec};
pub use style::{StyleConfig, StyleTool};
pub use term::{Assignment, Late, Term};
pub use test_file::TestFile;

use crate::support::error::{Error, Problem, Result};
use crate::support::{files, text};

/// A folder with `cases/` in it.
#[derive(Debug, Clone)]
pub struct Course {
    root: PathBuf,
    names: Vec<String>,
}

impl Course {
    /// The course in `folder`.
    pub fn at(folder: &Path) -> Result<Self> {
        let root = std::path::absolute(folder).map_err(Error::io("find", folder))?;
        let mut names = Vec::new();
        for path in files::list_visible(&root.join(layout::CASES))? {
            if path.is_dir() {
                names.push(files::name(&path));
            }
        }
        if names.is_empty() && !layout::is_workspace(&root) {
            return Err(Error::new(
                format!(
                    "{} is not a course: it has no katas under cases/",
                    folder.display()
                ),
                "go to the course's folder, or name it with --course DIR",
            ));
        }
        Ok(Self { root, names })
    }

    /// The course that the current folder is in.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().map_err(Error::io("find", Path::new(".")))?;
        for folder in here.ancestors() {
            let katas = files::list(&folder.join(layout::CASES)).unwrap_or_default();
            if katas.iter().any(|kata| kata.join("kata.yaml").exists())
                || layout::is_workspace(folder)
            {
                return Self::at(folder);
            }
        }
        Self::at(&here)
    }

    /// `KATA_CACHE_DIR`, or else a folder under the course's `target/`.
    pub fn cache_folder(&self) -> PathBuf {
        match std::env::var_os("KATA_CACHE_DIR") {
            Some(chosen) if !chosen.is_empty() => PathBuf::from(chosen),
            _ => self.path(layout::CACHE),
        }
    }

    /// The course's folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where one of the paths from [`layout`] is in this course.
    pub fn path(&self, path: &str) -> PathBuf {
        let mut whole = self.root.clone();
        whole.extend(Path::new(path));
        whole
    }

    /// The katas' names, in alphabetical order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The folder that holds a kata's case files.
    pub fn cases_folder(&self, name: &str) -> PathBuf {
        self.path(&layout::cases(name))
    }

    /// The kata that someone meant: any letter case, and `_` for `-`.
    pub fn resolve(&self, typed: &str) -> Result<&str, Problem> {
        if let Ok(index) = self.names.binary_search_by(|name| name.as_str().cmp(typed)) {
            return Ok(&self.names[index]);
        }
        let plain = |name: &str| name.to_lowercase().replace('_', "-");
        // Tab completion gives the kata's whole folder.
        let wanted = plain(&files::name(Path::new(typed)));
        match self.names.iter().find(|name| plain(name) == wanted) {
            Some(name) => Ok(name),
            None => Err(Problem::new(
                format!("there is no kata called `{}`", text::one_line(typed)),
                text::suggest(&plain(typed), &self.names),
            )),
        }
    }
}
