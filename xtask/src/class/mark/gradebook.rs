//! Marks as a table, with a line for each student. Its items are katas, or a term's assignments.

use std::collections::{HashMap, HashSet};

use super::Mark;
use super::score::Score;
use super::store::{Class, Entry};

pub struct Gradebook<'a> {
    /// The names of the columns that were carried from the roster.
    pub columns: &'a [String],
    pub is_from_canvas: bool,
    pub items: Vec<Item<'a>>,
    pub lines: Vec<Line<'a>>,
}

/// What one column of scores is for.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub name: &'a str,
    pub title: &'a str,
    pub max_score: u32,
    pub is_of_this_run: bool,
}

pub struct Line<'a> {
    /// Who this is.
    pub entry: &'a Entry,
    /// One for each item.
    pub scores: Vec<Score>,
    pub total: Score,
    /// The points that there were for this student.
    pub max_score: u32,
    pub status: String,
    /// Whether the teacher should look into a mark that counts in it.
    pub needs_a_look: bool,
    /// The marks that it is made from: one, or one for each assignment.
    pub marks: Vec<Option<&'a Mark>>,
}

impl<'a> Gradebook<'a> {
    /// A column for each kata.
    pub fn of_katas(class: &'a Class) -> Self {
        let items: Vec<Item> = class
            .katas
            .iter()
            .map(|kata| Item {
                name: &kata.name,
                title: &kata.title,
                max_score: kata.max_score,
                is_of_this_run: true,
            })
            .collect();
        let mut lines = Vec::new();
        for entry in &class.entries {
            let mark = &entry.mark;
            let scores: Vec<Score> = items.iter().map(|item| mark.score_in(item.name)).collect();
            let excused = items
                .iter()
                .zip(&scores)
                .filter(|(_, score)| **score == Score::Excused);
            lines.push(Line {
                entry,
                max_score: class.max_score() - excused.map(|(item, _)| item.max_score).sum::<u32>(),
                scores,
                total: mark.total(),
                status: mark.status(),
                needs_a_look: mark.needs_a_look(),
                marks: vec![Some(mark)],
            });
        }
        Self::new(class, items, lines)
    }

    /// A column for each of the `classes`, which are one or more assignments of one roster.
    pub fn of_assignments(classes: &'a [Class]) -> Self {
        let mut items = Vec::new();
        let mut students: Vec<&Entry> = Vec::new();
        let mut marks: HashMap<&str, Vec<Option<&Mark>>> = HashMap::new();
        for (index, class) in classes.iter().enumerate() {
            let name = class.assignment.as_deref().unwrap_or_default();
            items.push(Item {
                name,
                title: name,
                max_score: class.max_score(),
                is_of_this_run: true,
            });
            for entry in &class.entries {
                let theirs = marks.entry(&entry.label).or_insert_with(|| {
                    students.push(entry);
                    vec![None; classes.len()]
                });
                theirs[index] = Some(&entry.mark);
            }
        }
        let line = |entry: &'a Entry| Line::of_term(entry, &items, marks[&*entry.label].clone());
        let lines = students.into_iter().map(line).collect();
        Self::new(&classes[0], items, lines)
    }

    fn new(class: &'a Class, items: Vec<Item<'a>>, lines: Vec<Line<'a>>) -> Self {
        Self {
            columns: &class.columns,
            is_from_canvas: class.is_from_canvas,
            items,
            lines,
        }
    }

    pub fn item_names(&self) -> Vec<String> {
        self.items.iter().map(|item| item.name.to_owned()).collect()
    }

    /// The places of the items to export: those of this run in which anyone has a score.
    pub fn exported_items(&self) -> Vec<usize> {
        let of_this_run = (0..self.items.len()).filter(|&item| self.items[item].is_of_this_run);
        let has_score = |&item: &usize| {
            self.lines
                .iter()
                .any(|line| line.scores[item] != Score::Empty)
        };
        let scored: Vec<usize> = of_this_run.clone().filter(has_score).collect();
        if scored.is_empty() {
            of_this_run.collect()
        } else {
            scored
        }
    }

    /// The values, in lower case, that more than one student has in a carried column.
    pub fn repeated_in(&self, column: usize) -> HashSet<String> {
        let mut uses: HashMap<String, usize> = HashMap::new();
        for line in &self.lines {
            let value = line.entry.carried[column].to_lowercase();
            *uses.entry(value).or_default() += 1;
        }
        uses.retain(|value, count| *count > 1 && !value.is_empty());
        uses.into_keys().collect()
    }
}

impl<'a> Line<'a> {
    /// Neither an excused assignment nor one that is not due counts towards the maximum.
    fn of_term(entry: &'a Entry, items: &[Item], marks: Vec<Option<&'a Mark>>) -> Self {
        let mut scores = Vec::new();
        let mut max_score = 0;
        let mut notes = Vec::new();
        let mut counted = Vec::new();
        for (item, mark) in items.iter().zip(&marks) {
            let Some(mark) = mark.filter(|mark| !mark.is_pending()) else {
                scores.push(Score::Empty);
                continue;
            };
            counted.push(mark);
            scores.push(mark.total());
            if mark.total() != Score::Excused {
                max_score += item.max_score;
            }
            if let Some(remark) = mark.remark() {
                let has_a_total = mark.total() != Score::Empty;
                notes.push((has_a_total, format!("{} ({remark})", item.name)));
            }
        }
        let (word, total) = if counted.iter().any(|mark| mark.is_an_error()) {
            ("error", Score::Empty)
        } else if counted.iter().any(|mark| mark.is_held()) {
            ("held", Score::Empty)
        } else if scores.iter().any(|score| score.points().is_some()) {
            let points = scores.iter().filter_map(|score| score.points());
            ("graded", Score::Points(points.sum()))
        } else if scores.contains(&Score::Excused) {
            ("excused", Score::Excused)
        } else {
            ("not graded yet", Score::Empty)
        };
        // What the word is about comes right after it.
        notes.sort_by_key(|(has_a_total, _)| *has_a_total);
        let notes = Vec::from_iter(notes.into_iter().map(|(_, note)| note));
        let colon = if notes.is_empty() { "" } else { ": " };
        Self {
            entry,
            scores,
            total,
            max_score,
            status: format!("{word}{colon}{}", notes.join("; ")),
            needs_a_look: counted.iter().any(|mark| mark.needs_a_look()),
            marks,
        }
    }

    pub fn is_an_error(&self) -> bool {
        self.marks.iter().flatten().any(|mark| mark.is_an_error())
    }
}
