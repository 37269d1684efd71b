//! Tells a student where their work was found, and which files were not graded.

use std::collections::HashSet;

use kata_harness::course::layout::{self, is_within};
use kata_harness::model::language::LocalizedText;
use kata_harness::model::verdict::Status;
use kata_harness::solution::tree::{Entry, Kind};
use kata_harness::support::error::Result;
use serde::{Deserialize, Serialize};

use super::upload::{Upload, normalize};
use crate::note::Note;

const MAIN: &str = "main.rs";
const ARCHIVES: [&str; 7] = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

/// Where one kata's work was found, and what else could be meant as that.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Whereabouts {
    /// Where its root file belongs.
    root: String,
    /// Where that was, if it was taken from another place.
    found: Option<String>,
    /// The files that may be meant for it, and were not taken.
    strays: Vec<String>,
    /// If it is missing, every file that could hold work, and is in no kata.
    others: Vec<String>,
}

impl Whereabouts {
    /// Only for a kata that is missing or not started is the upload searched.
    pub fn of(upload: &Upload, kata: &str, status: Status) -> Result<Self> {
        let mut whereabouts = Self {
            root: upload.root_file(kata),
            ..Self::default()
        };
        if let [found] = upload.candidates(kata) {
            whereabouts.found = Some(found.clone());
        }
        if !has_no_work(status) {
            return Ok(whereabouts);
        }
        let sources = upload.sources(kata);
        for file in upload.files()? {
            // The sources of a kata that is not started were graded.
            let was_graded = status != Status::Missing
                && is_within(&file.path, &sources)
                && (file.path != format!("{sources}/{MAIN}") || whereabouts.root.ends_with(MAIN));
            if is_meant_for(kata, file, upload) && !was_graded {
                whereabouts.strays.push(file.path.clone());
            }
            if status == Status::Missing && could_hold_work(file) && !upload.is_in_a_kata(file) {
                whereabouts.others.push(file.path.clone());
            }
        }
        Ok(whereabouts)
    }

    /// Says that it was taken from another place, if it was.
    pub fn taken_for(&self) -> Option<LocalizedText> {
        let (found, root) = (self.found.as_ref()?, &self.root);
        Some(Note::TakenFor { found, root }.words())
    }
}

fn has_no_work(status: Status) -> bool {
    matches!(status, Status::Missing | Status::NotStarted)
}

/// The notes for a whole report.
pub fn all(katas: &[(Status, Whereabouts)]) -> Vec<LocalizedText> {
    let found = katas
        .iter()
        .filter(|(status, _)| *status != Status::Missing);
    let mut notes: Vec<LocalizedText> = found.filter_map(|(_, kata)| kata.taken_for()).collect();
    let found_nothing = katas.iter().all(|(status, _)| *status == Status::Missing);
    notes.extend(not_graded(katas, found_nothing));
    notes
}

/// Lists the files that may be meant for the `katas` without work. If there are none, and we
/// `found_nothing` at all, it lists whatever could hold work.
pub fn not_graded(katas: &[(Status, Whereabouts)], found_nothing: bool) -> Option<LocalizedText> {
    let mut roots = Vec::new();
    let mut files = Vec::new();
    for (status, kata) in katas {
        if has_no_work(*status) && !kata.strays.is_empty() {
            roots.push(kata.root.clone());
            files.extend(kata.strays.clone());
        }
    }
    if files.is_empty() && found_nothing {
        roots.extend(katas.iter().map(|(_, kata)| kata.root.clone()));
        // Where there was no commit to search, another note says so.
        roots.retain(|root| !root.is_empty());
        files.clone_from(&katas.first()?.1.others);
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.clone()));
    let note = Note::NotGraded {
        roots: &roots,
        files: &files,
    };
    (!roots.is_empty()).then(|| note.words())
}

fn is_meant_for(kata: &str, file: &Entry, upload: &Upload) -> bool {
    let path = normalize(&file.path);
    let name = normalize(kata);
    let names_the_kata = path.split(['/', '.']).any(|part| part == name);
    let is_at_the_top = [layout::ROOT_NAME, MAIN].contains(&path.trim_start_matches("src/"))
        && !is_within(&file.path, &upload.sources(kata));
    (names_the_kata && could_hold_work(file))
        || (is_at_the_top && upload.is_in_place())
        || upload.candidates(kata).contains(&file.path)
}

/// A Rust file, an archive, a link or a submodule. An editor may have added an extension of its
/// own, as in `lib.rs.txt`.
fn could_hold_work(file: &Entry) -> bool {
    let path = file.path.to_lowercase();
    let is_rust = path.ends_with(".rs") || path.contains(".rs.");
    let is_the_courses = path
        .split('/')
        .rev()
        .skip(1)
        .any(|part| part == layout::CASES);
    !is_the_courses
        && (is_rust || file.kind == Kind::Other || layout::has_extension(&path, &ARCHIVES))
}
