//! Tells a student where their work was found, or what was found in its place.

use kata_harness::course::layout;
use kata_harness::grading::report::{KataReport, Report};
use kata_harness::model::verdict::Status;
use kata_harness::solution::tree::{Entry, Kind, Tree};
use kata_harness::support::error::Result;
use kata_harness::support::text::shorten;

use super::places::{Places, is_in_crate_of};
use super::search::{self, loosely};

const MOST_NAMED: usize = 5;
const ARCHIVES: [&str; 7] = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

/// The notes for a whole report.
pub fn all(report: &Report, tree: &dyn Tree, places: &Places) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    let mut missing_katas = Vec::new();
    for kata in &report.katas {
        if kata.status == Status::Missing {
            missing_katas.push(kata.name());
        } else {
            notes.extend(moved(places, kata.name()));
        }
    }
    notes.extend(copies(report, tree, places)?);
    if missing_katas.is_empty() {
        return Ok(notes);
    }
    notes.extend(missing(tree, places, &missing_katas)?);
    if notes.is_empty() && missing_katas.len() == report.katas.len() {
        notes.extend(found_instead(&search::files(tree)?));
    }
    Ok(notes)
}

/// For a kata that was taken from another place than the usual one.
pub fn moved(places: &Places, kata: &str) -> Option<String> {
    let [found] = places.candidates(kata) else {
        return None;
    };
    let root = layout::root_file(kata);
    Some(format!("{} was taken for {root}.", list(&[found])))
}

/// For each kata that is not started, any other copy of its crate, where the work may have gone.
fn copies(report: &Report, tree: &dyn Tree, places: &Places) -> Result<Vec<String>> {
    let mut katas: Vec<&KataReport> = report.katas.iter().collect();
    katas.retain(|kata| kata.status == Status::NotStarted);
    katas.retain(|kata| places.candidates(kata.name()).is_empty());
    if katas.is_empty() {
        return Ok(Vec::new());
    }
    let files = search::files(tree)?;
    let mut notes = Vec::new();
    for kata in katas {
        let root = layout::root_file(kata.name());
        let mut copies: Vec<&String> = files.iter().map(|file| &file.path).collect();
        copies.retain(|path| **path != root && is_in_crate_of(path, kata.name()));
        if !copies.is_empty() {
            notes.push(format!("Only {root} is graded, not {}.", list(&copies)));
        }
    }
    Ok(notes)
}

/// For each of the missing `katas`, what looks as if it was meant for it.
pub fn missing(tree: &dyn Tree, places: &Places, katas: &[&str]) -> Result<Vec<String>> {
    let files = search::files(tree)?;
    let mut notes = Vec::new();
    for kata in katas {
        let root = layout::root_file(kata);
        let candidates = places.candidates(kata);
        if candidates.len() > 1 {
            notes.push(format!(
                "More than one file could be {root}, so none was graded: {}. Hand in only one.",
                list(candidates)
            ));
            continue;
        }
        let mut alike = Vec::new();
        for file in &files {
            let path = loosely(&file.path);
            if is_rust(&path) && path.split(['/', '.']).any(|part| part == loosely(kata)) {
                alike.push(&file.path);
            }
        }
        if !alike.is_empty() {
            notes.push(format!(
                "There is no {root}, but there is {}. The path must match exactly, capitals too: \
                 rename or move your work.",
                list(&alike)
            ));
        }
    }
    Ok(notes)
}

/// For a checkout with no trace of any kata: whatever could hold work all the same.
fn found_instead(files: &[Entry]) -> Option<String> {
    let mut found = Vec::new();
    for file in files {
        let path = &file.path;
        if file.kind == Kind::Other {
            found.push(format!("{path} (a link or a submodule)"));
        } else if layout::has_extension(path, &ARCHIVES) {
            found.push(format!("{path} (an archive, which is not opened)"));
        } else if is_rust(&loosely(path)) {
            found.push(path.clone());
        }
    }
    if found.is_empty() {
        return None;
    }
    Some(format!(
        "No kata was found, only {}. Hand in the folder that has {}/ in it.",
        list(&found),
        layout::CRATES
    ))
}

/// An editor may have added an extension of its own, as in `lib.rs.txt`.
fn is_rust(path: &str) -> bool {
    path.ends_with(".rs") || path.contains(".rs.")
}

fn list(paths: &[impl AsRef<str>]) -> String {
    let mut shown = Vec::new();
    for path in paths.iter().take(MOST_NAMED) {
        shown.push(shorten(path.as_ref(), 200));
    }
    if paths.len() > MOST_NAMED {
        shown.push(format!("and {} more", paths.len() - MOST_NAMED));
    }
    shown.join(", ")
}
