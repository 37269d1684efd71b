//! Tells a student where their work was found, and which files were not graded.

use kata_harness::course::layout::{self, is_within};
use kata_harness::grading::report::Report;
use kata_harness::model::language::LocalizedText;
use kata_harness::model::verdict::Status;
use kata_harness::solution::tree::{Entry, Kind};
use kata_harness::support::error::Result;

use super::upload::{Upload, normalize};
use crate::note::Note;

const ARCHIVES: [&str; 7] = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

/// The notes for a whole report.
pub fn all(report: &Report, upload: &Upload) -> Result<Vec<LocalizedText>> {
    let mut notes = Vec::new();
    let mut without_work = Vec::new();
    for kata in &report.katas {
        if kata.status != Status::Missing {
            notes.extend(taken_for(upload, kata.name()));
        }
        if matches!(kata.status, Status::Missing | Status::NotStarted) {
            without_work.push((kata.name(), kata.status));
        }
    }
    let mut statuses = report.katas.iter().map(|kata| kata.status);
    let found_nothing = statuses.all(|status| status == Status::Missing);
    notes.extend(not_graded(upload, &without_work, found_nothing)?);
    Ok(notes)
}

/// For a kata that was taken from another place than the usual one.
pub fn taken_for(upload: &Upload, kata: &str) -> Option<LocalizedText> {
    let [found] = upload.candidates(kata) else {
        return None;
    };
    let root = &upload.root_file(kata);
    Some(Note::TakenFor { found, root }.words())
}

/// Lists the files that may be meant for the `katas` without work. If there are none, and we
/// `found_nothing` at all, it lists whatever could hold work.
pub fn not_graded(
    upload: &Upload,
    katas: &[(&str, Status)],
    found_nothing: bool,
) -> Result<Option<LocalizedText>> {
    let mut roots = Vec::new();
    let mut files = Vec::new();
    for &(kata, status) in katas {
        let sources = upload.sources(kata);
        let mut strays: Vec<&Entry> = upload.files()?.iter().collect();
        strays.retain(|file| is_meant_for(kata, file, upload));
        // The sources of a kata that is not started were graded.
        strays.retain(|file| status == Status::Missing || !is_within(&file.path, &sources));
        if !strays.is_empty() {
            roots.push(upload.root_file(kata));
            files.extend(strays);
        }
    }
    if files.is_empty() && found_nothing {
        roots.extend(katas.iter().map(|(kata, _)| upload.root_file(kata)));
        files.extend(upload.files()?.iter().filter(|file| could_hold_work(file)));
    }
    let files: Vec<String> = files.iter().map(|file| file.path.clone()).collect();
    let note = Note::NotGraded {
        roots: &roots,
        files: &files,
    };
    Ok((!files.is_empty()).then(|| note.words()))
}

fn is_meant_for(kata: &str, file: &Entry, upload: &Upload) -> bool {
    let path = normalize(&file.path);
    let name = normalize(kata);
    let names_the_kata = path.split(['/', '.']).any(|part| part == name);
    (names_the_kata && could_hold_work(file)) || upload.candidates(kata).contains(&file.path)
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
