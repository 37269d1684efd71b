//! The grader's own files, which `handout`, `init` and `upgrade` copy out of this checkout.
//!
//! They are chosen by listing what goes in, never what stays out, so that no stray file slips in.

pub mod earlier;
pub mod settings;

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::Course;
use kata_harness::course::layout::{self, Audience};
use kata_harness::solution::tree::{Folder, Kind, walk};
use kata_harness::support::files;

/// The content of some files, by their paths from the top of a course.
pub use kata_harness::support::files::Files;

/// What sets up a student's editor.
const EDITOR: [(&str, &str); 2] = [
    (
        ".devcontainer/devcontainer.json",
        include_str!("../../../templates/handout/devcontainer.json"),
    ),
    (
        ".vscode/settings.json",
        include_str!("../../../templates/handout/settings.json"),
    ),
];
const HANDOUT_ATTRIBUTES: &str = include_str!("../../../templates/handout/gitattributes");

/// The grader as a handout has it: what builds it, and the students' pages.
pub fn for_students(course: &Course) -> Result<Files> {
    let mut found = Files::new();
    for part in layout::PARTS
        .iter()
        .filter(|part| part.audience == Audience::Everyone)
    {
        for entry in walk(&Folder::of(course), part.path)? {
            // This also holds for a link on the way to the part.
            let was_named = part.path.starts_with(&entry.path);
            if was_named || builds_a_package(course, &entry.path) {
                add(&mut found, course, &entry.path)?;
            }
        }
    }
    for (path, content) in EDITOR {
        found.insert(path.to_owned(), content.into());
    }
    let attributes = found.entry(layout::GIT_ATTRIBUTES.to_owned()).or_default();
    attributes.extend(HANDOUT_ATTRIBUTES.bytes());
    Ok(found)
}

/// The grader as an instructor's course has it: with its tests, its manual and the key's program.
pub fn for_instructors(course: &Course) -> Result<Files> {
    let mut found = Files::new();
    for part in layout::PARTS
        .iter()
        .filter(|part| part.audience != Audience::Nobody)
    {
        for path in files_at(course.root(), part.path)? {
            add(&mut found, course, &path)?;
        }
    }
    Ok(found)
}

/// Fails unless this is a course with a whole grader in it, as a handout is not.
pub fn require_whole(course: &Course) -> Result<()> {
    ensure!(
        course.path(layout::KEY_PROGRAM).is_file() && course.path(layout::GRADER_CRATES).is_dir(),
        "{} does not have the whole of this grader to copy\n\
         help: run this in a checkout of the grader's repository, or name one with --course",
        course.root().display()
    );
    Ok(())
}

/// Adds one of the course's files to `all`, if it is there. No link is followed.
pub fn add(all: &mut Files, course: &Course, path: &str) -> Result<()> {
    for entry in walk(&Folder::of(course), path)? {
        ensure!(
            entry.kind != Kind::Other,
            "{} is a link, a pipe or a device\nhelp: replace it with the real thing",
            entry.path
        );
        all.insert(entry.path.clone(), files::read(&course.path(&entry.path))?);
    }
    Ok(())
}

/// Every file at or under `path`, dot files too. A link counts as a file.
pub fn files_at(root: &Path, path: &str) -> Result<Vec<String>> {
    let Ok(found) = root.join(path).symlink_metadata() else {
        return Ok(Vec::new());
    };
    if !found.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut paths = Vec::new();
    for inner in files::list(&root.join(path))? {
        paths.extend(files_at(root, &format!("{path}/{}", files::name(&inner)))?);
    }
    Ok(paths)
}

/// Writes the files into `folder`.
pub fn write(all: &Files, folder: &Path) -> Result<()> {
    for (path, content) in all {
        files::write(&folder.join(path), content)?;
    }
    Ok(())
}

/// Whether this is a package's manifest, source or template. Its `tests/` and any notes are not.
fn builds_a_package(course: &Course, path: &str) -> bool {
    let path = Path::new(path);
    let is_a_package = |folder: &&Path| course.root().join(folder).join(layout::MANIFEST).is_file();
    let package = path.ancestors().find(is_a_package).unwrap_or(path);
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    path == package.join(layout::MANIFEST)
        || path.starts_with(package.join("templates"))
        || (path.starts_with(package.join("src")) && is_rust)
}
