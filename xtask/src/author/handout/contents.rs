//! What goes into a handout.
//!
//! Files are chosen by listing what goes in, never what stays out, so that a stray solution or a
//! folder of hidden cases cannot slip in.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, Term, layout, stub};
use kata_harness::solution::compile::Builder;
use kata_harness::solution::tree::{Folder, Kind, walk};
use kata_harness::support::files;
use serde_json::json;

use super::Release;

const README: &str = include_str!("../../../templates/handout.md");

/// Writes all of it into an empty `folder`.
pub fn write(course: &Course, builder: &Builder, release: &Release, folder: &Path) -> Result<()> {
    for part in layout::PARTS.iter().filter(|part| part.handed_out) {
        copy(course, part.path, folder)?;
    }
    let mut names = Vec::new();
    for kata in &release.katas {
        names.push(kata.spec.name.as_str());
        for path in course.kata_files(kata)? {
            copy(course, &path, folder)?;
        }
        for (path, code) in stub::sources(&kata.spec).files {
            files::write(&folder.join(path), code)?;
        }
    }
    for path in builder.support_files(&names)? {
        copy(course, &path, folder)?;
    }
    if let Some(term) = &release.term {
        files::write(&folder.join(layout::TERM), term_yaml(term))?;
    }
    files::write(&folder.join("README.md"), README)?;
    Ok(())
}

/// The files in the released katas' own folders that the handout in `folder` did not get.
pub fn left_out(course: &Course, release: &Release, folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for kata in &release.katas {
        let name = &kata.spec.name;
        for own in [layout::cases(name), layout::kata_crate(name)] {
            let entries = walk(&Folder::of(course), &own)?;
            paths.extend(entries.into_iter().map(|entry| entry.path));
        }
    }
    paths.retain(|path| !folder.join(path).exists());
    Ok(paths)
}

/// The file is written anew, since the course's own has later assignments, and comments on them.
fn term_yaml(term: &Term) -> String {
    let mut yaml = String::new();
    if let Some(zone) = &term.timezone {
        yaml += &format!("timezone: {}\n", json!(zone));
    }
    if !term.practice.is_empty() {
        yaml += &format!("practice: {}\n", json!(term.practice));
    }
    yaml += "assignments:\n";
    for assignment in &term.assignments {
        yaml += &format!("  - name: {}\n", json!(assignment.name));
        yaml += &format!("    katas: {}\n", json!(assignment.katas));
        yaml += &format!("    due: {}\n", json!(assignment.due));
        if let Some(late) = assignment.late {
            let (percent, days) = (late.percent_per_day, late.days);
            yaml += &format!("    late: {{ percent_per_day: {percent}, days: {days} }}\n");
        }
    }
    yaml
}

/// Copies a file, or what builds the packages in a folder of the grader's, if it exists.
fn copy(course: &Course, path: &str, handout: &Path) -> Result<()> {
    for entry in walk(&Folder::of(course), path)? {
        // This also holds for a link on the way to `path`.
        let was_named = path.starts_with(&entry.path);
        if was_named || builds_a_package(course, &entry.path) {
            ensure!(
                entry.kind != Kind::Other,
                "{} is a link, a pipe or a device\nhelp: replace it with the real thing",
                entry.path
            );
            let content = files::read(&course.path(&entry.path))?;
            files::write(&handout.join(&entry.path), content)?;
        }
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
