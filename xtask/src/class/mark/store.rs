//! A graded class, as data. It is stored in `marks.json`, and the sheets and the summary derive from it.

use std::collections::HashMap;

use kata_harness::course::Kata;
use kata_harness::model::language::Language;
use kata_harness::render::group_name;
use serde::{Deserialize, Serialize};

use super::{Mark, SubmissionStatus};
use crate::class::roster::{Former, Roster};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Class {
    format: u32,
    /// The assignment that these marks are for, if any.
    pub assignment: Option<String>,
    pub katas: Vec<Outline>,
    /// The points that the teacher gives by hand, beside the katas'.
    #[serde(default)]
    pub by_hand: u32,
    /// The names of the columns that were carried from the roster.
    pub columns: Vec<String>,
    /// Whether the roster began as an export from Canvas.
    pub is_from_canvas: bool,
    /// In the roster's order.
    pub entries: Vec<Entry>,
}

/// What the results need to know about a kata.
#[derive(Serialize, Deserialize)]
pub struct Outline {
    pub name: String,
    pub title: String,
    pub max_score: u32,
    /// Each group's name, as reports show it.
    pub groups: Vec<String>,
    pub mistakes: Vec<KnownMistake>,
}

#[derive(Serialize, Deserialize)]
pub struct KnownMistake {
    pub id: String,
    pub hint: String,
}

/// One student.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// The name, followed by an id if someone else has the same name.
    pub label: String,
    /// The name of their reports and of their folder of sources.
    #[serde(default)]
    pub file_stem: String,
    /// Their line in the roster, if that was a file.
    pub line: Option<usize>,
    /// One cell for each of the class's `columns`.
    pub carried: Vec<String>,
    pub mark: Mark,
    /// The names that they have had.
    #[serde(skip)]
    pub former: Vec<Former>,
}

impl Class {
    /// The roster's students, none of whom has a mark yet.
    pub fn new(katas: &[Kata], assignment: Option<&str>, roster: &Roster) -> Self {
        let mut entries = Vec::new();
        for student in &roster.students {
            entries.push(Entry {
                label: student.label.clone(),
                file_stem: student.file_stem.clone(),
                line: student.line,
                former: student.former.clone(),
                carried: student.carried.clone(),
                mark: Mark::without_work(&student.name, SubmissionStatus::NotGradedYet),
            });
        }
        Self {
            format: FORMAT,
            assignment: assignment.map(str::to_owned),
            katas: katas.iter().map(Outline::of).collect(),
            by_hand: 0,
            columns: roster.columns.clone(),
            is_from_canvas: roster.is_from_canvas,
            entries,
        }
    }

    /// Gives these students, by their label, these marks.
    pub fn set_marks(&mut self, mut marks: HashMap<String, Mark>) {
        for entry in &mut self.entries {
            if let Some(mark) = marks.remove(&entry.label) {
                entry.mark = mark;
            }
        }
    }

    /// Takes over every mark of an `earlier` run, also of those who have left the roster since.
    pub fn keep_marks_of(&mut self, earlier: Self) {
        let mut places: HashMap<String, usize> = HashMap::new();
        for (place, entry) in self.entries.iter().enumerate() {
            places.extend(
                entry
                    .former
                    .iter()
                    .map(|former| (former.label.clone(), place)),
            );
            places.insert(entry.label.clone(), place);
        }
        for mut entry in earlier.entries {
            if let Some(&place) = places.get(&entry.label) {
                let own = &mut self.entries[place].mark;
                entry.mark.student.clone_from(&own.student);
                *own = entry.mark;
                continue;
            }
            let cell = |title: &String| {
                let column = earlier.columns.iter().position(|old| old == title);
                column.map_or(String::new(), |column| entry.carried[column].clone())
            };
            entry.carried = self.columns.iter().map(cell).collect();
            entry.line = None;
            self.entries.push(entry);
        }
    }

    /// Whether its marks are out of the same points as `other`'s, and so can stand beside them.
    pub fn is_on_the_scale_of(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&Outline, &Outline)| {
            one.name == other.name && one.max_score == other.max_score && one.groups == other.groups
        };
        self.assignment.is_some() == other.assignment.is_some()
            && self.katas.len() == other.katas.len()
            && self.katas.iter().zip(&other.katas).all(is_same)
    }

    /// `None` if the bytes are damaged, someone else's, or from a later version.
    pub fn from_json(bytes: &[u8]) -> Option<Self> {
        let class: Self = serde_json::from_slice(bytes).ok()?;
        (class.format == FORMAT).then_some(class)
    }

    pub fn max_score(&self) -> u32 {
        self.katas.iter().map(|kata| kata.max_score).sum::<u32>() + self.by_hand
    }

    /// Whether any hidden group went into these marks.
    pub fn has_hidden_groups(&self) -> bool {
        let ending = group_name("", true, Language::English);
        self.katas
            .iter()
            .flat_map(|kata| &kata.groups)
            .any(|group| group.ends_with(&ending))
    }
}

impl Outline {
    fn of(kata: &Kata) -> Self {
        let mut groups = Vec::new();
        for group in &kata.groups {
            groups.push(group_name(&group.name, group.hidden, Language::English));
        }
        let mut mistakes = Vec::new();
        if let Some(catalogue) = &kata.catalogue {
            for known in &catalogue.mistakes {
                mistakes.push(KnownMistake {
                    id: known.id.clone(),
                    hint: known.hint.english.clone(),
                });
            }
        }
        Self {
            name: kata.spec.name.clone(),
            title: kata.spec.title.english.clone(),
            max_score: kata.max_score(),
            groups,
            mistakes,
        }
    }
}
