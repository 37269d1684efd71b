//! Writes and removes generated files. What a person wrote or edited is never lost.
//!
//! A header says what a file is meant to be, and anyone can copy one. Only this checkout's record
//! says that a file is as `generate` left it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::output::{note_backups, print_stderr};
use kata_harness::support::files;
use kata_harness::support::ledger::{self, Backups, Ledger};

/// Starts every generated file under `cases/`.
pub const HEADER: &str =
    "# Written by `cargo xtask generate` from crates/answer-key. Do not edit.\n";
/// Starts every generated file of hidden cases.
pub const HIDDEN_HEADER: &str =
    "# Hidden cases, replaced by each `cargo xtask generate --seed`. Do not edit or publish.\n";

/// A file as it should be.
pub struct File {
    /// Where it belongs.
    pub path: PathBuf,
    /// Its whole text.
    pub content: String,
}

impl File {
    /// Whether it is already so on disk, however it was saved.
    pub fn is_current(&self) -> bool {
        read(&self.path).is_some_and(|old| old == self.content)
    }
}

/// Whether this is a file that starts with `header`.
pub fn starts_with(path: &Path, header: &str) -> bool {
    read(path).is_some_and(|text| text.starts_with(header))
}

/// Whether this is the generated `mistakes.yaml` of a kata without a sweep.
pub fn is_catalogue_of_cases(path: &Path) -> bool {
    read(path).is_some_and(|text| text.starts_with(HEADER) && text.contains("\ncases_digest:"))
}

fn read(path: &Path) -> Option<String> {
    files::read_saved(path, &files::name(path), files::MAX_TEXT_BYTES).ok()
}

/// Whether the file is exactly what `generate` last wrote there, in this checkout.
pub fn is_ours(course: &Course, path: &Path) -> bool {
    open_ledger(course).is_ours(&name(course, path))
}

/// What to say of a group that has a header, but is neither ours nor one that the key makes.
pub fn kept_group(path: &Path) -> String {
    format!(
        "{} starts like a generated file, but the key does not make it, and it is graded; \
         delete its first line if the cases are yours, or else the file",
        files::name(path)
    )
}

/// Writes nothing if that would replace a file that does not start with `header`.
pub fn write_all(course: &Course, all: &[File], header: &str) -> Result<()> {
    for file in all.iter().filter(|file| file.path.exists()) {
        ensure!(
            read(&file.path).is_some_and(|old| old.is_empty() || old.starts_with(header)),
            "{} does not start with the generator's own comment, so it was left alone\n\
             help: rename or delete it, then generate again",
            file.path.display()
        );
    }
    let ledger = open_ledger(course);
    for file in all {
        let name = name(course, &file.path);
        if file.is_current() {
            // It stays as it was saved, and is ours from now on.
            ledger.claim(&name, &files::read(&file.path)?);
        } else {
            ledger.write(&name, &file.content)?;
            print_stderr(&format!("wrote {}", file.path.display()));
        }
    }
    close_ledger(course, &ledger)
}

/// Removes a generated file, and says so.
pub fn remove(course: &Course, path: &Path) -> Result<()> {
    let ledger = open_ledger(course);
    ledger.remove(&name(course, path))?;
    print_stderr(&format!("removed {}", path.display()));
    close_ledger(course, &ledger)
}

fn open_ledger(course: &Course) -> Ledger {
    let digests = ledger::load(&course.path(layout::GENERATED_RECORD));
    let backups = ledger::unused_folder(&course.path(layout::BACKUPS).join("generate"));
    Ledger::new(course.root(), digests, Backups::Inside(backups))
}

fn close_ledger(course: &Course, ledger: &Ledger) -> Result<()> {
    note_backups(ledger);
    Ok(ledger.save(&course.path(layout::GENERATED_RECORD))?)
}

/// Hidden cases may lie outside the course, and then go by their whole path.
fn name(course: &Course, path: &Path) -> String {
    let inside = path.strip_prefix(course.root()).unwrap_or(path);
    inside.display().to_string()
}
