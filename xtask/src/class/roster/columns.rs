//! What each column of a roster is for.

use super::identity::is_same_title;
use crate::class::table::{Row, Table};
use crate::git::without_credentials;

pub const STUDENT: &str = "student";
pub const REPOSITORY: &str = "repository";
pub const REF: &str = "ref";

/// What else people call the column `ref`, and the words that they put around those.
const REF_WORDS: [&str; 12] = [
    "branch", "branches", "commit", "pr", "pull", "rama", "ref", "refs", "rev", "revision", "sha",
    "tag",
];
const FILLER_WORDS: [&str; 11] = [
    "final",
    "git",
    "github",
    "hash",
    "id",
    "name",
    "number",
    "repo",
    "request",
    "student",
    "submission",
];

/// Whether a title such as `Git branch` seems meant for us, as `Branch and bound` does not.
pub fn may_mean_ref(title: &str) -> bool {
    let title = title.to_lowercase();
    let mut words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|word| !["", "or"].contains(word) && !FILLER_WORDS.contains(word));
    !words.is_empty() && words.iter().all(|word| REF_WORDS.contains(word))
}

/// Positions in a row.
pub struct Columns {
    pub name: Name,
    pub repository: usize,
    pub reference: Option<usize>,
}

/// Where a student's name is.
#[derive(Clone, Copy)]
pub enum Name {
    Whole(usize),
    Split { last: usize, first: usize },
}

impl Columns {
    /// `None` if the row is not a roster's header.
    pub fn of(header: &Row) -> Option<Self> {
        let repository = header.position(REPOSITORY)?;
        let like = |title| {
            header
                .cells
                .iter()
                .position(|cell| is_same_title(cell, title))
        };
        let name = match header.position(STUDENT) {
            Some(column) => Name::Whole(column),
            None => Name::Split {
                last: like("LastName").or_else(|| like("Surname"))?,
                first: like("FirstName")?,
            },
        };
        Some(Self {
            name,
            repository,
            reference: header.position(REF),
        })
    }

    /// The student's name. Two parts are joined as Canvas joins them: `Lopez, Ana`.
    pub fn name(&self, row: &Row) -> String {
        let mut parts = match self.name {
            Name::Whole(column) => vec![row.cell(column)],
            Name::Split { last, first } => vec![row.cell(last), row.cell(first)],
        };
        parts.retain(|part| !part.is_empty());
        without_credentials(&parts.join(", "))
    }

    /// The columns that go into the gradebook: those that hold anything, and that we do not use.
    pub fn carried(&self, table: &Table) -> Vec<usize> {
        let mut is_carried = vec![false; table.header.cells.len()];
        for row in table.rows.iter().chain([&table.header]) {
            for (cell, carried) in row.cells.iter().zip(&mut is_carried) {
                *carried |= !cell.is_empty();
            }
        }
        let columns = 0..is_carried.len();
        columns
            .filter(|&column| is_carried[column] && !self.uses(column))
            .collect()
    }

    fn uses(&self, column: usize) -> bool {
        matches!(self.name, Name::Whole(name) if name == column)
            || self.repository == column
            || self.reference == Some(column)
    }
}
