//! What ties the records to the names in the roster and the course, which people edit.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use kata_harness::course::{Kata, layout};
use kata_harness::support::error::{Error, Result};
use serde::{Deserialize, Serialize};

use super::course_commits::CourseCommits;
use super::{AGAIN, FOLDER, LOOKS, record};
use crate::class::roster::{Former, Roster, Student};
use crate::class::table::shown;

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    /// By their label.
    students: BTreeMap<String, Known>,
    /// The katas of each assignment that has been collected, by the name that it had then.
    pub assignments: BTreeMap<String, Vec<String>>,
    /// When each run began that graded the whole class.
    pub rounds: Vec<u64>,
    /// The files under `collected/` that marks have come from.
    pub files: BTreeSet<String>,
    pub course: CourseCommits,
}

#[derive(Default, Serialize, Deserialize)]
struct Known {
    /// The last is today's.
    names: Vec<Former>,
    /// The last is today's.
    places: Vec<Place>,
}

/// Where the roster has said that a student's work is.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub address: String,
    pub reference: Option<String>,
}

impl Place {
    fn of(student: &Student) -> Option<Self> {
        Some(Self {
            address: student.address.clone()?,
            reference: student.reference.clone(),
        })
    }
}

pub fn path(out: &Path) -> PathBuf {
    out.join(FOLDER).join(LOOKS).join("index.json")
}

/// The error for a run that would have to collect anew what marks have come from.
pub fn gone(path: &Path) -> Error {
    let what = format!(
        "the saved work in {} is gone, so no mark was changed",
        shown(path)
    );
    Error::new(what, format!("restore it, or {AGAIN}"))
}

impl Index {
    pub fn read(out: &Path) -> Result<Self> {
        record::load(&path(out))
    }

    /// Also lists the records that there are by now.
    pub fn save(&mut self, out: &Path) -> Result<()> {
        for place in self.students.values().flat_map(|known| &known.places) {
            let name = format!("{LOOKS}/{}", record::folder_name(&place.address));
            let file = record::file(Path::new(&name));
            if out.join(FOLDER).join(&file).exists() {
                self.files.insert(file.to_string_lossy().replace('\\', "/"));
            }
        }
        record::save(&path(out), self)
    }

    pub fn check_files(&self, out: &Path) -> Result<()> {
        let mut paths = self.files.iter().map(|file| out.join(FOLDER).join(file));
        paths
            .find(|path| !path.exists())
            .map_or(Ok(()), |path| Err(gone(&path)))
    }

    /// A kata that is gone has most likely been renamed, and would now earn everyone 0.
    pub fn check_katas(&self, katas: &[Kata]) -> Result<()> {
        let known: HashSet<&String> = katas.iter().flat_map(|kata| kata.spec.names()).collect();
        let Some(kata) = self
            .assignments
            .values()
            .flatten()
            .find(|kata| !known.contains(kata))
        else {
            return Ok(());
        };
        Err(Error::new(
            format!("{kata} has been collected, and is no longer in the course"),
            format!(
                "if you renamed it, add `was: [{kata}]` to its kata.yaml; to drop it, keep {}/ \
                 and take it out of its assignment",
                layout::cases(kata)
            ),
        ))
    }

    /// Notes each student's place, and tells them their former names. A new name at the place of
    /// one who has left is a corrected name.
    pub fn enrol(&mut self, roster: &mut Roster) {
        let labels: HashSet<String> = roster
            .students
            .iter()
            .map(|student| student.label.clone())
            .collect();
        let mut left: HashMap<Place, String> = HashMap::new();
        for (label, known) in self
            .students
            .iter()
            .filter(|(label, _)| !labels.contains(*label))
        {
            left.extend(
                known
                    .places
                    .last()
                    .map(|place| (place.clone(), label.clone())),
            );
        }
        for student in &mut roster.students {
            let place = Place::of(student);
            let before = match place
                .as_ref()
                .filter(|_| !self.students.contains_key(&student.label))
            {
                Some(place) => left.remove(place),
                None => None,
            };
            let mut known = self
                .students
                .remove(before.as_ref().unwrap_or(&student.label))
                .unwrap_or_default();
            let name = Former {
                label: student.label.clone(),
                file_stem: student.file_stem.clone(),
            };
            known.names.retain(|former| !labels.contains(&former.label));
            student.former.clone_from(&known.names);
            known.names.push(name);
            if let Some(place) = place {
                known
                    .places
                    .retain(|earlier| earlier.address != place.address);
                known.places.push(place);
            }
            self.students.insert(student.label.clone(), known);
        }
    }

    /// Each student's places, by label: today's, and any earlier one that is nobody else's now.
    pub fn places(&self, roster: &Roster) -> HashMap<String, Vec<Place>> {
        let mut taken: HashMap<&str, Vec<&Option<String>>> = HashMap::new();
        for student in &roster.students {
            if let Some(address) = &student.address {
                taken.entry(address).or_default().push(&student.reference);
            }
        }
        let mut all = HashMap::new();
        for student in &roster.students {
            let is_anothers = |place: &Place| {
                let mut references = taken.get(place.address.as_str()).into_iter().flatten();
                references.any(|other| {
                    other.is_none() || place.reference.is_none() || **other == place.reference
                })
            };
            let mut places = self.students[&student.label].places.clone();
            places.retain(|place| {
                Some(&place.address) == student.address.as_ref() || !is_anothers(place)
            });
            places.reverse();
            all.insert(student.label.clone(), places);
        }
        all
    }
}
