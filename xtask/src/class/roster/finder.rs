//! Finds the student whom a teacher means, by a name or an id.

use std::collections::HashMap;

use kata_harness::support::error::Problem;
use kata_harness::support::text;
use unicode_normalization::UnicodeNormalization;

use super::identity;
use super::{Roster, Student, quoted};

pub struct Finder<'a> {
    roster: &'a Roster,
    by_label: HashMap<&'a str, &'a Student>,
    /// By each name and id, made plain.
    by_any: HashMap<String, Vec<&'a Student>>,
}

impl<'a> Finder<'a> {
    pub fn new(roster: &'a Roster) -> Self {
        let identifiers = identity::columns(&roster.columns);
        let mut by_label = HashMap::new();
        let mut by_any: HashMap<String, Vec<&Student>> = HashMap::new();
        for student in &roster.students {
            by_label.insert(student.label.as_str(), student);
            let mut keys = identity::of(&student.carried, &identifiers);
            keys.extend([student.name.clone(), student.label.clone()]);
            keys.extend(student.former.iter().map(|former| former.label.clone()));
            for key in keys {
                let found = by_any.entry(plain(&key)).or_default();
                if found.last().is_none_or(|last| last.label != student.label) {
                    found.push(student);
                }
            }
        }
        Self {
            roster,
            by_label,
            by_any,
        }
    }

    pub fn find(&self, typed: &str) -> Result<&'a Student, Problem> {
        if let Some(student) = self.by_label.get(typed) {
            return Ok(student);
        }
        match self.by_any.get(&plain(typed)).map(Vec::as_slice) {
            Some([only]) => Ok(only),
            Some([first, second, ..]) => Err(Problem::new(
                format!("{} could be more than one student", quoted(typed)),
                format!(
                    "write {} or {}",
                    quoted(&first.label),
                    quoted(&second.label)
                ),
            )),
            _ => {
                let example = text::one_line(&self.roster.students[0].label);
                Err(Problem::new(
                    format!("there is no student {} in the class", quoted(typed)),
                    format!("write a name as the gradebook has it, such as `{example}`, or an id"),
                ))
            }
        }
    }
}

/// The `'` is what a gradebook puts in front of a name that looks like a formula.
/// macOS spells an accent in a folder's name as a character of its own, and a keyboard does not.
fn plain(name: &str) -> String {
    let words: Vec<&str> = name.trim_start_matches('\'').split_whitespace().collect();
    words.join(" ").to_lowercase().nfc().collect()
}
