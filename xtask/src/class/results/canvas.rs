//! `canvas.csv`: the scores as Canvas imports them. No row may change a mark that it should not.

use kata_harness::support::text;
use xtask_student::output::tell;

use super::sheet::{Sheet, note_students};
use crate::class::identity::is_same_title;
use crate::class::store::{Class, Entry, Outline};

/// Canvas looks a student up by each of these in turn, and last by name.
const IDS: [&str; 3] = ["ID", "SIS User ID", "SIS Login ID"];
const SECTION: &str = "Section";
const EXCUSED: &str = "EX";

/// `None` if the roster has nothing that Canvas identifies a student by.
pub fn sheet(class: &Class) -> Option<Sheet> {
    let ids: Vec<usize> = IDS.iter().filter_map(|id| column(class, id)).collect();
    if ids.is_empty() {
        return None;
    }
    if column(class, "ID").is_some() && !class.is_from_canvas {
        tell(
            "note: Canvas takes `ID` for its own id, and would credit whoever has that one; \
             if it is a university number, call the column `SIS User ID`",
        );
    }

    // Canvas wants exactly these columns first, and takes every later one for an assignment.
    let mut header = vec!["Student".to_owned()];
    let mut points = vec!["Points Possible".to_owned()];
    let mut leading = Vec::new();
    for title in IDS.into_iter().chain([SECTION]) {
        header.push(title.to_owned());
        points.push(String::new());
        leading.push(column(class, title));
    }
    let mut assignments = Vec::new();
    for kata in &class.katas {
        header.push(kata.name.clone());
        points.push(kata.max_score.to_string());
        assignments.push(assignment_columns(class, kata));
    }
    note_unmatched_excuses(class, &assignments);

    let mut sheet = vec![header, points];
    for entry in importable(class, &ids) {
        let mut row = vec![entry.mark.student.clone()];
        for column in &leading {
            row.push(column.map_or(String::new(), |column| entry.carried[column].clone()));
        }
        for (score, columns) in class.score_cells(entry).into_iter().zip(&assignments) {
            if columns.iter().any(|&column| is_excused(entry, column)) {
                row.push(EXCUSED.to_owned());
            } else {
                row.push(score);
            }
        }
        sheet.push(row);
    }
    Some(sheet)
}

/// The students whose rows are safe to import. A note names those whose ids are in doubt.
fn importable<'a>(class: &'a Class, ids: &[usize]) -> Vec<&'a Entry> {
    // An empty cell would erase the grade that Canvas has, so the ungraded stay out.
    let mut entries: Vec<&Entry> = class.entries.iter().collect();
    entries.retain(|entry| entry.mark.total().is_some());

    for &id in ids {
        let repeated = class.repeated_in(id);
        let is_repeated = |entry: &mut &Entry| repeated.contains(&entry.carried[id].to_lowercase());
        let left_out: Vec<&Entry> = entries.extract_if(.., is_repeated).collect();
        let title = &class.columns[id];
        let what = format!("canvas.csv leaves out those whose `{title}` is also someone else's");
        note_students(&what, &left_out);
    }

    let has_no_id = |entry: &Entry| ids.iter().all(|&id| entry.carried[id].is_empty());
    let has_namesake = |entry: &Entry| entry.label != entry.mark.student;
    let is_ambiguous = |entry: &mut &Entry| has_no_id(entry) && has_namesake(entry);
    let left_out: Vec<&Entry> = entries.extract_if(.., is_ambiguous).collect();
    let what = "canvas.csv leaves out those who share a name and have no id";
    note_students(what, &left_out);

    let mut by_name = entries.clone();
    by_name.retain(|entry| has_no_id(entry));
    note_students("Canvas can match only by name those with no id", &by_name);
    entries
}

fn column(class: &Class, wanted: &str) -> Option<usize> {
    let mut titles = class.columns.iter();
    titles.position(|title| is_same_title(title, wanted))
}

/// The roster's columns that hold what Canvas has for a kata.
fn assignment_columns(class: &Class, kata: &Outline) -> Vec<usize> {
    let mut columns = Vec::new();
    for (column, title) in class.columns.iter().enumerate() {
        let title = without_assignment_id(title);
        if is_same_title(title, &kata.name) || is_same_title(title, &kata.title) {
            columns.push(column);
        }
    }
    columns
}

/// An export calls an assignment `gap (123)`.
fn without_assignment_id(title: &str) -> &str {
    let unclosed = title.trim_end_matches([')', '）']);
    match unclosed.rsplit_once(['(', '（']) {
        Some((name, id)) if id.parse::<u64>().is_ok() => name,
        _ => title,
    }
}

/// If a kata has no column, its assignment may go by another name, and hold an `EX` that we miss.
fn note_unmatched_excuses(class: &Class, assignments: &[Vec<usize>]) {
    if assignments.iter().all(|columns| !columns.is_empty()) {
        return;
    }
    let matched = assignments.concat();
    for (column, title) in class.columns.iter().enumerate() {
        let mut entries = class.entries.iter();
        if !matched.contains(&column) && entries.any(|entry| is_excused(entry, column)) {
            tell(&format!(
                "note: the `EX` under `{}` excuses nobody in canvas.csv; \
                 if that column is a kata, give it the kata's name",
                text::one_line(title)
            ));
        }
    }
}

fn is_excused(entry: &Entry, column: usize) -> bool {
    entry.carried[column].eq_ignore_ascii_case(EXCUSED)
}
