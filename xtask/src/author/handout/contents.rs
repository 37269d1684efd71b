//! What goes into a handout.
//!
//! Files are chosen by listing what goes in, never what stays out, so that a stray solution or a
//! folder of hidden cases cannot slip in.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, Term, layout, stub};
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::solution::tree::{Folder, Kind, walk};
use kata_harness::support::files;
use serde_json::json;

use super::Release;

/// What is copied out of a folder of the grader's.
const EXTENSIONS: [&str; 7] = ["rs", "toml", "md", "yaml", "yml", "txt", "html"];
const README: &str = include_str!("../../../templates/handout.md");

/// Writes all of it into an empty `folder`.
pub fn write(course: &Course, release: &Release, folder: &Path) -> Result<()> {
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
    for path in Builder::new(course, Trust::Trusted)?.support_files(&names)? {
        copy(course, &path, folder)?;
    }
    if let Some(term) = &release.term {
        files::write(&folder.join(layout::TERM), term_yaml(term))?;
    }
    files::write(&folder.join("README.md"), README)?;
    Ok(())
}

/// The file is written anew, since the course's own has later assignments, and comments on them.
fn term_yaml(term: &Term) -> String {
    let mut yaml = String::new();
    if let Some(zone) = &term.timezone {
        yaml += &format!("timezone: {}\n", json!(zone));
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

/// Copies a file as it is, or a folder's files with one of the [`EXTENSIONS`], if it exists.
fn copy(course: &Course, path: &str, handout: &Path) -> Result<()> {
    for entry in walk(&Folder::of(course), path)? {
        // This also holds for a link on the way to `path`.
        let was_named = path.starts_with(&entry.path);
        let is_in = |folder: &&str| Path::new(&entry.path).starts_with(folder);
        let is_a_test = layout::OWN_TESTS.iter().any(is_in);
        if was_named || (layout::has_extension(&entry.path, &EXTENSIONS) && !is_a_test) {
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
