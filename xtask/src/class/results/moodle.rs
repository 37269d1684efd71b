//! `moodle.csv`: the scores as Moodle imports them. No row may change a mark that it should not.

use super::sheet::{Sheet, note_students};
use crate::class::identity;
use crate::class::store::{Class, Entry};

/// `None` if the roster has nothing that Moodle identifies a student by.
pub fn sheet(class: &Class) -> Option<Sheet> {
    let id = fullest_identifier(class)?;
    let title = &class.columns[id];
    let mut header = vec!["student".to_owned(), title.clone()];
    header.extend(class.kata_names());
    header.extend(["total", "feedback"].map(str::to_owned));

    let repeated = class.repeated_in(id);
    let mut sheet = vec![header];
    let mut unidentified = Vec::new();
    for entry in &class.entries {
        // An empty cell would erase the grade that Moodle has, so the ungraded stay out.
        let Some(total) = entry.mark.total() else {
            continue;
        };
        let identifier = &entry.carried[id];
        if identifier.is_empty() || repeated.contains(&identifier.to_lowercase()) {
            unidentified.push(entry);
            continue;
        }
        let mut row = vec![entry.mark.student.clone(), identifier.clone()];
        row.extend(class.score_cells(entry));
        row.push(total.to_string());
        row.push(feedback(class, entry));
        sheet.push(row);
    }
    let what = format!("moodle.csv leaves out those without their own `{title}`");
    note_students(&what, &unidentified);
    Some(sheet)
}

/// Moodle matches by one column, so this is the one that the fewest students lack.
fn fullest_identifier(class: &Class) -> Option<usize> {
    let gaps = |&column: &usize| {
        let entries = class.entries.iter();
        entries
            .filter(|entry| entry.carried[column].is_empty())
            .count()
    };
    let candidates = identity::columns(&class.columns);
    candidates.into_iter().min_by_key(gaps)
}

/// Such as `gap 40/100, echo 0/10 (graded: echo timed out)`.
fn feedback(class: &Class, entry: &Entry) -> String {
    let mut scores = Vec::new();
    for (kata, score) in class.katas.iter().zip(class.score_cells(entry)) {
        scores.push(format!("{} {score}/{}", kata.name, kata.max_score));
    }
    format!("{} ({})", scores.join(", "), entry.mark.status())
}
