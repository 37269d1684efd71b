//! Reads reference solutions from the answer key, which is never linked and may be absent.

use std::collections::BTreeMap;

use super::{Course, Spec, layout};
use crate::model::sources::Sources;
use crate::support::error::{Error, Result};
use crate::support::files;

/// Whether this is the instructor's course, and no handout.
pub fn has_key(course: &Course) -> bool {
    course.path(layout::KEYS).is_dir()
}

/// Fails, with the reason, in a course that was handed out without its key.
pub fn require_key(course: &Course) -> Result<()> {
    if !has_key(course) {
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
    /// Each file.
    pub files: Vec<KeyFile>,
}

/// One file of such a solution.
pub struct KeyFile {
    /// Its path in the course.
    pub path: String,
    /// The path that a student would give it.
    pub place: String,
    /// Its content.
    pub code: String,
}

impl KeyFiles {
    /// Reads one file, which stands for the one that a student's work starts in.
    pub fn of_file(course: &Course, kata: &str, path: &str) -> Result<Self> {
        let file = KeyFile {
            path: path.to_owned(),
            place: course.root_file(kata)?,
            code: files::read_text(&course.path(path))?,
        };
        Ok(Self {
            root: path.to_owned(),
            files: vec![file],
        })
    }

    /// Reads a folder, which stands for `src/`.
    pub fn of_folder(course: &Course, kata: &str, folder: &str) -> Result<Self> {
        let sources = layout::sources(kata);
        Ok(Self {
            root: course.root_file(kata)?.replacen(&sources, folder, 1),
            files: read_folder(course, kata, folder, &sources)?,
        })
    }

    /// The whole solution: these files, and those of the starter that they do not replace.
    ///
    /// Messages name the key's own files, unless the kata is a package, whose layout has to stay.
    pub fn over_starter(&self, spec: &Spec) -> Result<Sources> {
        if let (Some(starter), Some(_)) = (&spec.starter, &spec.package) {
            let mut solution = starter.clone();
            for file in &self.files {
                let code = file.code.clone().into();
                solution.files.insert(file.place.clone(), code);
            }
            return Ok(solution);
        }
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
        for file in &self.files {
            let code = file.code.clone().into();
            solution.files.insert(file.path.clone(), code);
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

/// The files in the key's `folder`, which stands for `place`.
fn read_folder(course: &Course, kata: &str, folder: &str, place: &str) -> Result<Vec<KeyFile>> {
    let mut found = Vec::new();
    for name in course.files_under(folder)? {
        if name.ends_with(".rs") || course.has_package(kata) {
            let path = format!("{folder}/{name}");
            found.push(KeyFile {
                code: files::read_text(&course.path(&path))?,
                place: format!("{place}/{name}"),
                path,
            });
        }
    }
    Ok(found)
}

/// The folder `solution/` or the file `solution.rs` of a kata's key, with its `package/`.
pub fn solution_files(course: &Course, kata: &str) -> Result<Option<KeyFiles>> {
    let mut solution = KeyFiles::of_folder(course, kata, &layout::solution_folder(kata))?;
    let path = layout::solution(kata);
    if solution.files.is_empty() && course.path(&path).symlink_metadata().is_ok() {
        solution = KeyFiles::of_file(course, kata, &path)?;
    }
    let (package, place) = (layout::solution_package(kata), layout::kata_crate(kata));
    solution
        .files
        .extend(read_folder(course, kata, &package, &place)?);
    Ok((!solution.files.is_empty()).then_some(solution))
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
