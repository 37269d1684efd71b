//! Whose score has changed since the last run into the same folder.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use kata_harness::support::text;

use super::table::{Table, as_text, cell};
use super::{Class, gradebook, marks};

/// One student's scores, by the name of the kata or as `total`.
type Scores = HashMap<String, u32>;

/// The scores that were in a results folder before this run.
pub struct Earlier {
    /// By the student's name, as the gradebook spells it.
    students: HashMap<String, Scores>,
}

impl Earlier {
    pub fn read(out: &Path) -> Result<Self> {
        let Some(marks) = marks::load(out)? else {
            return Ok(Self::from_gradebook(out));
        };
        let students = marks
            .iter()
            .map(|mark| (as_text(&mark.student), scores(mark)));
        Ok(Self {
            students: students.collect(),
        })
    }

    /// A folder without stored marks has them only in its gradebook.
    fn from_gradebook(out: &Path) -> Self {
        let mut students = HashMap::new();
        if let Ok(table) = Table::read(&out.join(gradebook::FILE), &["student", "total"]) {
            for (_, row) in &table.rows {
                let mut scores = Scores::new();
                for (column, content) in table.header.iter().zip(row) {
                    if let Ok(score) = content.parse() {
                        scores.insert(column.clone(), score);
                    }
                }
                students.insert(cell(row, table.column("student")).to_owned(), scores);
            }
        }
        Self { students }
    }

    /// A line for each student whose score is different now.
    pub fn changes(&self, class: &Class) -> Vec<String> {
        let mut columns = class.kata_names();
        columns.push("total".to_owned());
        let mut lines = Vec::new();
        for mark in &class.marks {
            let Some(before) = self.students.get(&as_text(&mark.student)) else {
                continue;
            };
            let now = scores(mark);
            let mut differences = Vec::new();
            for column in &columns {
                if before.get(column) != now.get(column) {
                    differences.push(format!(
                        "{column} {} -> {}",
                        shown(before.get(column)),
                        shown(now.get(column))
                    ));
                }
            }
            if !differences.is_empty() {
                lines.push(text::one_line(&format!(
                    "{}: {}",
                    mark.student,
                    differences.join(", ")
                )));
            }
        }
        lines
    }
}

fn scores(mark: &marks::Mark) -> Scores {
    let mut scores = Scores::new();
    for kata in &mark.katas {
        scores.insert(kata.name.clone(), kata.score);
    }
    if let Some(total) = mark.total() {
        scores.insert("total".to_owned(), total);
    }
    scores
}

fn shown(score: Option<&u32>) -> String {
    score.map_or("none".to_owned(), u32::to_string)
}
