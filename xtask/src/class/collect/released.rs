//! What the second release saved: for each assignment and student, the work at the end of each day.
//!
//! It has no commit dates, so it stands as it is for the days that it has closed.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use kata_harness::course::{Kata, Spec};
use kata_harness::model::language::LocalizedText;
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::{Error, Result};
use kata_harness::support::files;
use serde::Deserialize;

use super::version::Saved;
use super::{AGAIN, FOLDER, LOOKS, record};
use crate::class::mark::Flag;
use crate::class::roster::{Roster, Student, Work};
use crate::git::without_secrets_of;

/// One student's work on one assignment.
#[derive(Default, Deserialize)]
pub struct Collection {
    /// Where it came from, as [`source_of`] gives it.
    source: String,
    /// The ends of the days that were over when they were collected.
    pub closed: Vec<u64>,
    /// The earliest first.
    pub versions: Vec<Day>,
    /// Whether the repository had newer work than all of those.
    pub has_newer_work: bool,
    pub flags: Vec<Flag>,
}

/// The work as it stood at one time.
#[derive(Deserialize)]
pub struct Day {
    /// The end of its day; or when it was collected, if that day was not over.
    pub until: u64,
    pub commit: Option<String>,
    pub notes: Vec<LocalizedText>,
    pub ignored_changes: Vec<String>,
    pub has_other_work: bool,
    katas: BTreeMap<String, Saved>,
}

/// All such files of a results folder.
#[derive(Default)]
pub struct Released {
    pub files: Vec<File>,
    /// For each student's label, the places of theirs in `files`.
    owned: HashMap<String, Vec<usize>>,
}

pub struct File {
    pub path: PathBuf,
    /// The assignment's name at the time.
    pub assignment: String,
    /// Empty if it is damaged.
    pub katas: Vec<String>,
    pub is_anyones: bool,
}

/// What told a student's repository and ref from another.
fn source_of(student: &Student) -> String {
    let place = match &student.work {
        Work::Repository(url) if !Path::new(url).is_absolute() => without_secrets_of(url, url),
        Work::Repository(path) => files::name(Path::new(path)),
        Work::Checkout(folder) => files::name(folder),
        Work::Nowhere(_) => files::name(Path::new(student.address.as_deref().unwrap_or_default())),
    };
    match &student.reference {
        Some(reference) => format!("{place} {reference}"),
        None => place,
    }
}

impl Released {
    /// A file is of the student whose name it has, unless just one other has its source now.
    pub fn read(out: &Path, roster: &Roster) -> Result<Self> {
        let mut by_stem: HashMap<&str, &Student> = HashMap::new();
        let mut by_source: HashMap<String, Vec<&Student>> = HashMap::new();
        for student in &roster.students {
            by_stem.extend(
                student
                    .former
                    .iter()
                    .map(|former| (former.file_stem.as_str(), student)),
            );
            by_stem.insert(&student.file_stem, student);
            by_source
                .entry(source_of(student))
                .or_default()
                .push(student);
        }
        let mut released = Self::default();
        for folder in files::list_visible(&out.join(FOLDER))? {
            if !folder.is_dir() || folder.ends_with(LOOKS) {
                continue;
            }
            for path in files::list_visible(&folder)? {
                let name = files::name(&path);
                let Some(stem) = name.strip_suffix(".json") else {
                    continue;
                };
                let collection: Collection = record::load(&path).unwrap_or_default();
                let owner = match by_source.get(&collection.source).map(Vec::as_slice) {
                    Some([only]) => Some(only),
                    _ => by_stem.get(stem),
                };
                if let Some(student) = owner {
                    let own = released.owned.entry(student.label.clone()).or_default();
                    // The file with their own name comes first.
                    own.insert(
                        if stem == student.file_stem {
                            0
                        } else {
                            own.len()
                        },
                        released.files.len(),
                    );
                }
                let katas = collection
                    .versions
                    .first()
                    .map(|day| day.katas.keys().cloned().collect());
                released.files.push(File {
                    assignment: files::name(&folder),
                    katas: katas.unwrap_or_default(),
                    is_anyones: owner.is_some(),
                    path,
                });
            }
        }
        Ok(released)
    }

    /// A student's work on the `assignment` that has these `katas`, which may be none.
    pub fn of(&self, student: &Student, assignment: &str, katas: &[Kata]) -> Result<Collection> {
        let is_for_it = |file: &&File| match file.katas.as_slice() {
            [] => file.assignment == assignment,
            saved => katas
                .iter()
                .flat_map(|kata| kata.spec.names())
                .any(|name| saved.contains(name)),
        };
        let own = self.owned.get(&student.label).into_iter().flatten();
        let Some(file) = own.map(|&index| &self.files[index]).find(is_for_it) else {
            return Ok(Collection::default());
        };
        let mut collection: Collection = record::load(&file.path)?;
        for Kata { spec, .. } in katas {
            if !spec.names().any(|name| file.katas.contains(name)) {
                let what = format!(
                    "{} was not in this assignment when it was collected",
                    spec.name
                );
                return Err(Error::new(what, AGAIN));
            }
        }
        if collection.source != source_of(student) && !matches!(student.work, Work::Nowhere(_)) {
            collection.flags.push(Flag::OtherSource);
        }
        Ok(collection)
    }
}

impl Collection {
    /// Whether no later look has a say in the work up to `end`.
    pub fn has_closed(&self, end: u64) -> bool {
        self.closed.iter().any(|&closed| end <= closed)
    }
}

impl Day {
    pub fn submission(&self, spec: &Spec) -> Submission {
        let saved = spec.names().find_map(|name| self.katas.get_key_value(name));
        saved.map_or(Submission::Missing, |(name, saved)| {
            saved.submission(name, spec)
        })
    }
}
