//! Finds an exercise's statement, solution or starter in the folder that its option names.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_harness::support::error::Error;
use kata_harness::support::files;

use super::exercise::{Exercise, is_rust, tidy};
use super::statement;

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Statement,
    /// A solution or a starter.
    Code,
}

impl Wanted {
    fn extension(self) -> &'static str {
        match self {
            Self::Statement => "md",
            Self::Code => "rs",
        }
    }

    fn is_at(self, path: &Path) -> bool {
        match self {
            Self::Statement if path.is_dir() => !statement::pages_in(path).is_empty(),
            Self::Statement => path.is_file() && files::name(path).ends_with(".md"),
            Self::Code if path.is_dir() => {
                ["src", "lib.rs", "main.rs"]
                    .iter()
                    .any(|name| path.join(name).exists())
                    || files::read_text(&path.join("Cargo.toml"))
                        .is_ok_and(|text| text.contains("[package]"))
            }
            Self::Code => is_rust(path),
        }
    }
}

pub struct Counterparts {
    given: PathBuf,
    wanted: Wanted,
    /// Whether there is one exercise, so that `given` can be its counterpart.
    is_single: bool,
    /// All that is under `given`, by its name without an extension.
    by_name: HashMap<String, Vec<PathBuf>>,
}

impl Counterparts {
    pub fn new(given: &Path, wanted: Wanted, is_single: bool) -> Result<Self> {
        ensure!(
            is_single || !given.is_file(),
            "{} is one file, and there are several exercises\n\
             help: name a folder that has one for each",
            given.display()
        );
        let given = given.canonicalize().map_err(Error::io("read", given))?;
        let mut by_name: HashMap<String, Vec<PathBuf>> = HashMap::new();
        let mut to_visit = vec![given.clone()];
        while let Some(folder) = to_visit.pop() {
            if !folder.is_dir() || folder.ends_with("target") {
                continue;
            }
            for path in files::list_visible(&folder)? {
                by_name.entry(stem(&path)).or_default().push(path.clone());
                if !path.is_symlink() {
                    to_visit.push(path);
                }
            }
        }
        Ok(Self {
            given,
            wanted,
            is_single,
            by_name,
        })
    }

    pub fn find(&self, exercise: &Exercise) -> Result<Option<PathBuf>> {
        let is_itself = self.is_single && (self.given.is_file() || self.wanted.is_at(&self.given));
        // A folder of pages can be one statement or many, but a crate is one version.
        if is_itself && self.wanted == Wanted::Code {
            return Ok(Some(self.given.clone()));
        }
        let found = match self.by_path(exercise) {
            Some(path) => Some(path),
            None => self.by_name(exercise)?,
        };
        ensure!(
            found.is_some() || is_itself || !self.is_single,
            "{} has nothing for it\nhelp: name the .{} file itself",
            self.given.display(),
            self.wanted.extension()
        );
        Ok(found.or(is_itself.then(|| self.given.clone())))
    }

    /// The one whose path from the given folder is the longest end of the exercise's path.
    fn by_path(&self, exercise: &Exercise) -> Option<PathBuf> {
        // A root or a drive would take the place of the given folder.
        let is_a_name = |part: &Component| matches!(part, Component::Normal(_));
        let parts: Vec<Component> = exercise.path.components().filter(is_a_name).collect();
        for start in 0..parts.len() {
            let end = PathBuf::from_iter(&parts[start..]);
            let same = self.given.join(end);
            for path in [
                same.with_extension(self.wanted.extension()),
                same.with_extension(""),
                same,
            ] {
                if self.fits(&path, exercise) {
                    return Some(path);
                }
            }
        }
        None
    }

    fn by_name(&self, exercise: &Exercise) -> Result<Option<PathBuf>> {
        for name in [stem(&exercise.path), tidy(&exercise.name)] {
            let mut found = self.by_name.get(&name).cloned().unwrap_or_default();
            found.retain(|path| self.fits(path, exercise));
            match &found[..] {
                [] => {}
                [only] => return Ok(Some(only.clone())),
                [first, second, ..] => bail!(
                    "both {} and {} have its name\nhelp: import it alone, and name the right one",
                    first.display(),
                    second.display()
                ),
            }
        }
        Ok(None)
    }

    fn fits(&self, path: &Path, exercise: &Exercise) -> bool {
        !path.starts_with(&exercise.path) && self.wanted.is_at(path)
    }
}

fn stem(path: &Path) -> String {
    tidy(&files::name(&path.with_extension("")))
}
