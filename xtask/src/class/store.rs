//! A graded class, as data. It is stored in `marks.json`, and every other output derives from it.

use std::collections::{HashMap, HashSet};

use kata_harness::course::Kata;
use kata_harness::model::language::Language;
use kata_harness::render::group_name;
use serde::{Deserialize, Serialize};

use super::marks::Mark;
use super::roster::Roster;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Class {
    format: u32,
    pub katas: Vec<Outline>,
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
    /// Their line in the roster, if that was a file.
    pub line: Option<usize>,
    /// One cell for each of the class's `columns`.
    pub carried: Vec<String>,
    pub mark: Mark,
}

impl Class {
    /// `marks` has one for each of the roster's students, in their order.
    pub fn new(katas: &[Kata], roster: Roster, marks: Vec<Mark>) -> Self {
        let mut entries = Vec::new();
        for (student, mark) in roster.students.into_iter().zip(marks) {
            entries.push(Entry {
                label: student.label,
                line: student.line,
                carried: student.carried,
                mark,
            });
        }
        Self {
            format: FORMAT,
            katas: katas.iter().map(Outline::of).collect(),
            columns: roster.columns,
            is_from_canvas: roster.is_from_canvas,
            entries,
        }
    }

    /// `None` if the bytes are damaged, someone else's, or from a later version.
    pub fn from_json(bytes: &[u8]) -> Option<Self> {
        let class: Self = serde_json::from_slice(bytes).ok()?;
        (class.format == FORMAT).then_some(class)
    }

    pub fn kata_names(&self) -> Vec<String> {
        self.katas.iter().map(|kata| kata.name.clone()).collect()
    }

    pub fn max_score(&self) -> u32 {
        self.katas.iter().map(|kata| kata.max_score).sum()
    }

    /// One cell for each kata: empty if the student could not be graded.
    pub fn score_cells(&self, entry: &Entry) -> Vec<String> {
        let mut cells = Vec::new();
        for kata in &self.katas {
            let mark = entry.mark.kata(&kata.name);
            cells.push(mark.map_or(String::new(), |mark| mark.score.to_string()));
        }
        cells
    }

    /// The values, in lower case, that more than one student has in a carried column.
    pub fn repeated_in(&self, column: usize) -> HashSet<String> {
        let mut uses: HashMap<String, usize> = HashMap::new();
        for entry in &self.entries {
            let value = entry.carried[column].to_lowercase();
            *uses.entry(value).or_default() += 1;
        }
        uses.retain(|value, count| *count > 1 && !value.is_empty());
        uses.into_keys().collect()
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
