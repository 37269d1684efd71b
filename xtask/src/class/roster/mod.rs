//! Who is in the class, and where each one's work is. Nobody is left out without a word.

mod columns;
mod file;
mod finder;
mod folder;
pub mod identity;
mod names;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use encoding_rs::Encoding;
use kata_harness::support::text;
use serde::{Deserialize, Serialize};

use super::table::shown;
pub use finder::Finder;

pub struct Roster {
    /// The names of the columns that are carried into the gradebook.
    pub columns: Vec<String>,
    pub students: Vec<Student>,
    /// Whether it began as an export from Canvas, so that its `ID` is Canvas's own.
    pub is_from_canvas: bool,
}

pub struct Student {
    pub name: String,
    /// The name, followed by an id if someone else has the same name.
    pub label: String,
    /// The name of their report files. It is safe on every system, and nobody else's.
    pub file_stem: String,
    /// Their line in the roster, if that is a file.
    pub line: Option<usize>,
    pub work: Work,
    /// What their work is filed under: a URL without credentials, or a path from the roster's folder.
    pub address: Option<String>,
    /// The labels and file stems that they have had in these results.
    pub former: Vec<Former>,
    /// A branch, commit or other ref.
    pub reference: Option<String>,
    /// One cell for each of the roster's `columns`.
    pub carried: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Former {
    pub label: String,
    pub file_stem: String,
}

pub enum Work {
    /// A folder, graded as it is unless a ref or a deadline asks for a commit.
    Checkout(PathBuf),
    /// A git URL or absolute path.
    Repository(String),
    /// Why there is nothing to fetch.
    Nowhere(String),
}

impl Roster {
    /// Reads a roster file, or a folder with one checkout for each student. `out` is no student.
    pub fn read(path: &Path, out: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        let path = &std::path::absolute(path)?;
        let mut roster = if path.is_dir() {
            folder::read(path, out)?
        } else {
            file::read(path, encoding)?
        };
        ensure!(
            !roster.students.is_empty(),
            "there are no students in {}\nhelp: give each a row in the roster, or a folder",
            shown(path)
        );
        names::give_file_stems(&mut roster.students);
        Ok(roster)
    }

    /// The labels of those who share their work with someone on an earlier row.
    pub fn partners(&self) -> HashSet<&str> {
        let mut seen = HashSet::new();
        let mut students = Vec::from_iter(&self.students);
        students.retain(|student| !seen.insert((&student.address, &student.reference)));
        students
            .iter()
            .map(|student| student.label.as_str())
            .collect()
    }

    /// Where the students' work is on this machine.
    pub fn local_work(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for student in &self.students {
            match &student.work {
                Work::Checkout(folder) => paths.push(folder.clone()),
                Work::Repository(source) if Path::new(source).is_absolute() => {
                    paths.push(source.into());
                }
                Work::Repository(_) | Work::Nowhere(_) => {}
            }
        }
        paths
    }
}

impl Student {
    /// In a folder of checkouts, the name is the address too, since that folder can move.
    fn new(name: String, work: Work) -> Self {
        Self {
            label: name.clone(),
            address: Some(name.clone()),
            former: Vec::new(),
            name,
            file_stem: String::new(),
            line: None,
            work,
            reference: None,
            carried: Vec::new(),
        }
    }
}

/// A name as messages show it.
fn quoted(name: &str) -> String {
    format!("{:?}", text::shorten(name, 80))
}
