//! Tells a student where their work was found, or what was found in its place.

use crate::note::Note;
use kata_harness::course::layout;
use kata_harness::grading::report::{KataReport, Report};
use kata_harness::model::language::{Language, LocalizedText};
use kata_harness::model::verdict::Status;
use kata_harness::render::phrase::Phrase;
use kata_harness::solution::tree::{Entry, Kind, Tree};
use kata_harness::support::error::Result;
use kata_harness::support::text::shorten;

use super::places::{Places, is_in_crate_of};
use super::search::{self, loosely};

const MAX_NAMED: usize = 5;
const ARCHIVES: [&str; 7] = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

/// The notes for a whole report.
pub fn all(report: &Report, tree: &dyn Tree, places: &Places) -> Result<Vec<LocalizedText>> {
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
    let files = search::search(tree)?.files;
    notes.extend(missing(&files, places, &missing_katas));
    if notes.is_empty() && missing_katas.len() == report.katas.len() {
        notes.extend(other_crates(&files).or_else(|| found_instead(&files)));
    }
    Ok(notes)
}

/// For a kata that was taken from another place than the usual one.
pub fn moved(places: &Places, kata: &str) -> Option<LocalizedText> {
    let [found] = places.candidates(kata) else {
        return None;
    };
    let root = layout::root_file(kata);
    let found = &shorten(found, 200);
    Some(Note::TakenFor { found, root: &root }.words())
}

/// For each kata that is not started, any other copy of its crate, where the work may have gone.
fn copies(report: &Report, tree: &dyn Tree, places: &Places) -> Result<Vec<LocalizedText>> {
    let mut katas: Vec<&KataReport> = report.katas.iter().collect();
    katas.retain(|kata| kata.status == Status::NotStarted);
    katas.retain(|kata| places.candidates(kata.name()).is_empty());
    if katas.is_empty() {
        return Ok(Vec::new());
    }
    let files = search::search(tree)?.files;
    let mut notes = Vec::new();
    for kata in katas {
        let root = layout::root_file(kata.name());
        let mut copies: Vec<&String> = files.iter().map(|file| &file.path).collect();
        copies.retain(|path| **path != root && is_in_crate_of(path, kata.name()));
        if !copies.is_empty() {
            notes.push(
                Note::OnlyGraded {
                    root: &root,
                    copies: &list(&copies),
                }
                .words(),
            );
        }
    }
    Ok(notes)
}

/// For each of the missing `katas`, which of the `files` look as if they were meant for it.
pub fn missing(files: &[Entry], places: &Places, katas: &[&str]) -> Vec<LocalizedText> {
    let mut notes = Vec::new();
    for kata in katas {
        let root = layout::root_file(kata);
        let candidates = places.candidates(kata);
        if candidates.len() > 1 {
            notes.push(
                Note::Ambiguous {
                    root: &root,
                    candidates: &list(candidates),
                }
                .words(),
            );
            continue;
        }
        let mut alike = Vec::new();
        for file in files {
            let path = loosely(&file.path);
            if is_rust(&path) && path.split(['/', '.']).any(|part| part == loosely(kata)) {
                alike.push(&file.path);
            }
        }
        if !alike.is_empty() {
            notes.push(
                Note::Misplaced {
                    root: &root,
                    alike: &list(&alike),
                }
                .words(),
            );
        }
    }
    notes
}

/// For a checkout of the right shape, such as a fork that lacks the latest assignment.
fn other_crates(files: &[Entry]) -> Option<LocalizedText> {
    let mut roots = Vec::new();
    for file in files {
        let name = file.path.split('/').nth(1).unwrap_or_default();
        if file.path == layout::root_file(name) {
            roots.push(&file.path);
        }
    }
    if roots.is_empty() {
        return None;
    }
    let found = &list(&roots);
    Some(Note::OtherCrates { found }.words())
}

/// For a checkout with no trace of any kata: whatever could hold work all the same.
fn found_instead(files: &[Entry]) -> Option<LocalizedText> {
    let mut found = Vec::new();
    for file in files {
        let path = shorten(&file.path, 200);
        let described = |english: &str, spanish: &str| {
            LocalizedText::both(format!("{path} ({english})"), format!("{path} ({spanish})"))
        };
        if file.kind == Kind::Other {
            found.push(described(
                "a link or a submodule",
                "un enlace o un submódulo",
            ));
        } else if layout::has_extension(&file.path, &ARCHIVES) {
            found.push(described(
                "an archive, which is not opened",
                "un archivo comprimido, que no se abre",
            ));
        } else if is_rust(&loosely(&file.path)) {
            found.push(LocalizedText::english(path));
        }
    }
    if found.is_empty() {
        return None;
    }
    Some(
        Note::NoKata {
            found: &join(&found),
        }
        .words(),
    )
}

/// An editor may have added an extension of its own, as in `lib.rs.txt`.
fn is_rust(path: &str) -> bool {
    path.ends_with(".rs") || path.contains(".rs.")
}

fn list(paths: &[impl AsRef<str>]) -> LocalizedText {
    let shown = |path| LocalizedText::english(shorten(AsRef::as_ref(path), 200));
    join(&paths.iter().map(shown).collect::<Vec<LocalizedText>>())
}

fn join(items: &[LocalizedText]) -> LocalizedText {
    let localize = |language: Language| {
        let first = items.iter().take(MAX_NAMED);
        let mut shown: Vec<String> = first.map(|item| item.get(language).to_owned()).collect();
        if items.len() > MAX_NAMED {
            shown.push(Phrase::AndMore(items.len() - MAX_NAMED).localize(language));
        }
        shown.join(", ")
    };
    LocalizedText::both(localize(Language::English), localize(Language::Spanish))
}
