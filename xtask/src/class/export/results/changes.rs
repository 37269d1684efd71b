//! Whose score has changed since the last run into the same folder, and who is no longer there.

use std::collections::HashMap;
use std::path::Path;

use super::sheet::as_text;
use crate::class::mark::gradebook::Gradebook;
use crate::class::roster::identity;
use crate::class::table::{Header, Table};

const TOTAL: &str = "total";

/// One student in one run.
struct Record {
    /// As the gradebook spells it.
    name: String,
    label: String,
    /// What tells them from others of that name.
    ids: Vec<String>,
    /// By the name of the kata or assignment, or as `total`. Empty ones are left out.
    scores: HashMap<String, String>,
}

/// The scores that were in a results folder before this run.
pub struct Earlier {
    records: Vec<Record>,
}

/// One line for each student.
pub struct Changes {
    pub changed: Vec<String>,
    pub dropped: Vec<String>,
}

impl Earlier {
    pub fn from_book(book: &Gradebook) -> Self {
        Self {
            records: records(book),
        }
    }

    /// A gradebook that cannot be read gives nothing to compare with. It is still backed up.
    pub fn from_gradebook(path: &Path) -> Self {
        let mut records = Vec::new();
        let header = Header {
            title: TOTAL,
            is_one: |row| row.position("student").is_some() && row.position(TOTAL).is_some(),
        };
        let Ok(Some(table)) = Table::read(path, None, header) else {
            return Self { records };
        };
        let titles = &table.header.cells;
        let name_column = table.header.position("student").unwrap_or_default();
        let identifiers = identity::columns(titles);
        for row in &table.rows {
            let mut scores = HashMap::new();
            for (title, cell) in titles.iter().zip(&row.cells) {
                if !cell.is_empty() {
                    scores.insert(title.clone(), cell.clone());
                }
            }
            records.push(Record {
                name: row.cell(name_column).to_owned(),
                label: row.cell(name_column).to_owned(),
                ids: identity::of(&row.cells, &identifiers),
                scores,
            });
        }
        Self { records }
    }

    pub fn changes(&self, book: &Gradebook) -> Changes {
        let mut columns = book.item_names();
        columns.push(TOTAL.to_owned());
        let now = records(book);
        let now_by_name = by_name(&now);
        let before_by_name = by_name(&self.records);

        let mut changed = Vec::new();
        let mut dropped = Vec::new();
        for before in &self.records {
            let name = before.name.as_str();
            let candidates = now_by_name.get(name).map_or(&[][..], Vec::as_slice);
            let is_only_one = candidates.len() == 1 && before_by_name[name].len() == 1;
            let is_same = |after: &&&Record| is_only_one || before.has_ids_of(after);
            let Some(after) = candidates.iter().find(is_same) else {
                dropped.push(format!("{}: total {}", before.label, before.shown(TOTAL)));
                continue;
            };
            let differences = differences(before, after, &columns);
            if !differences.is_empty() {
                changed.push(format!("{}: {}", after.label, differences.join(", ")));
            }
        }
        Changes { changed, dropped }
    }
}

impl Record {
    fn shown(&self, column: &str) -> &str {
        self.scores.get(column).map_or("none", String::as_str)
    }

    /// Whether one has all the ids of the other, since a roster can gain or lose a column.
    fn has_ids_of(&self, other: &Self) -> bool {
        let covers = |more: &Self, fewer: &Self| {
            !fewer.ids.is_empty() && fewer.ids.iter().all(|id| more.ids.contains(id))
        };
        covers(self, other) || covers(other, self)
    }
}

fn records(book: &Gradebook) -> Vec<Record> {
    let identifiers = identity::columns(book.columns);
    let mut records = Vec::new();
    for line in &book.lines {
        let entry = line.entry;
        let mut scores = HashMap::from([(TOTAL.to_owned(), line.total.to_string())]);
        for (item, score) in book.items.iter().zip(&line.scores) {
            scores.insert(item.name.to_owned(), score.to_string());
        }
        scores.retain(|_, score| !score.is_empty());
        records.push(Record {
            name: as_text(&entry.mark.student).trim().to_owned(),
            label: entry.label.clone(),
            ids: identity::of(&entry.carried, &identifiers),
            scores,
        });
    }
    records
}

fn by_name(records: &[Record]) -> HashMap<&str, Vec<&Record>> {
    let mut by_name: HashMap<&str, Vec<&Record>> = HashMap::new();
    for record in records {
        by_name.entry(&record.name).or_default().push(record);
    }
    by_name
}

fn differences(before: &Record, after: &Record, columns: &[String]) -> Vec<String> {
    let mut differences = Vec::new();
    for column in columns {
        let (old, new) = (before.shown(column), after.shown(column));
        if old != new {
            differences.push(format!("{column} {old} -> {new}"));
        }
    }
    differences
}
