//! Reads reference solutions from the answer key, which is never linked and may be absent.

use std::collections::BTreeMap;

use super::{Course, Spec, layout};
use crate::model::sources::Sources;
use crate::support::error::{Error, Result};
use crate::support::files;

/// Fails, with the reason, in a course that was handed out without its key.
pub fn require_key(course: &Course) -> Result<()> {
    if !course.path(layout::KEYS).is_dir() {
        return Err(Error::new(
            "this copy of the course has no answer key",
            "it stays with your instructor; `cargo xtask hint KATA` works without it",
        ));
    }
    Ok(())
}

/// A solution as the key keeps it, without the files that it leaves to the starter.
pub struct KeyFiles {
    /// Where its main file is, or would be if the starter's is not good enough.
    pub root: String,
    /// Each file's code, by its path in the course.
    pub files: BTreeMap<String, String>,
}

impl KeyFiles {
    /// Reads one file, which stands for `lib.rs`.
    pub fn of_file(course: &Course, path: &str) -> Result<Self> {
        let code = files::read_text(&course.path(path))?;
        Ok(Self {
            root: path.to_owned(),
            files: BTreeMap::from([(path.to_owned(), code)]),
        })
    }

    /// Reads a folder, which stands for `src/`.
    pub fn of_folder(course: &Course, folder: &str) -> Result<Self> {
        let mut found = BTreeMap::new();
        for name in course.rust_files_under(folder)? {
            let path = format!("{folder}/{name}");
            let code = files::read_text(&course.path(&path))?;
            found.insert(path, code);
        }
        Ok(Self {
            root: format!("{folder}/{}", layout::ROOT_NAME),
            files: found,
        })
    }

    /// The whole solution: these files, and those of the starter that they do not replace.
    pub fn over_starter(&self, spec: &Spec) -> Result<Sources> {
        let mut solution = Sources {
            root: self.root.clone(),
            files: BTreeMap::new(),
        };
        if let Some(starter) = &spec.starter {
            for (path, code) in &starter.files {
                let path = if *path == starter.root {
                    self.root.clone()
                } else {
                    path.replacen(starter.folder(), solution.folder(), 1)
                };
                solution.files.insert(path, code.clone());
            }
        }
        for (path, code) in &self.files {
            solution.files.insert(path.clone(), code.clone().into());
        }
        if !solution.files.contains_key(&self.root) {
            return Err(Error::new(
                format!("{} is missing", self.root),
                "write the solution's main file there",
            ));
        }
        Ok(solution)
    }
}

/// The folder `solution/` or the file `solution.rs` of a kata's key, if it has either.
pub fn solution_files(course: &Course, kata: &str) -> Result<Option<KeyFiles>> {
    let folder = KeyFiles::of_folder(course, &layout::solution_folder(kata))?;
    if !folder.files.is_empty() {
        return Ok(Some(folder));
    }
    let path = layout::solution(kata);
    if course.path(&path).symlink_metadata().is_err() {
        return Ok(None);
    }
    KeyFiles::of_file(course, &path).map(Some)
}

/// A kata's reference solution, laid over its starter.
pub fn solution(course: &Course, kata: &str) -> Result<Sources> {
    match solution_files(course, kata)? {
        Some(found) => found.over_starter(&course.spec(kata)?),
        None => Err(no_solution(kata)),
    }
}

/// The error for a kata whose key has no solution.
pub fn no_solution(kata: &str) -> Error {
    Error::new(
        format!("{kata} has no reference solution"),
        format!("its author can write one in {}", layout::solution(kata)),
    )
}
