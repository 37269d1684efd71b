//! `gradebook.csv`, its twin for Canvas, and what changed since the last run.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use kata_harness::error::Error;
use kata_harness::{files, text};

use super::Class;
use super::table::{self, Table, as_text, cell};

pub const FILE: &str = "gradebook.csv";
pub const CANVAS_FILE: &str = "canvas.csv";
const LAST_COLUMNS: [&str; 4] = ["total", "max", "status", "commit"];

/// Writes the gradebooks, and returns a line for each student whose score has changed.
pub fn write(class: &Class, out: &Path) -> Result<Vec<String>> {
    let path = out.join(FILE);
    let rows = rows(class);
    let changes = Table::read(&path, &["student", "total"]).map(|old| changes(class, &old, &rows));
    let csv = table::to_csv(rows)?;
    // The old one may hold marks that this run could not fetch, or the instructor's own edits.
    if let Some(old) = files::read(&path).ok().filter(|old| *old != csv) {
        files::write(&out.join("gradebook.previous.csv"), old)?;
    }
    files::write(&path, csv)?;
    let canvas = out.join(CANVAS_FILE);
    match canvas_rows(class) {
        Some(rows) => files::write(&canvas, table::to_csv(rows)?)?,
        // One from an earlier run would look ready to upload, with old scores.
        None if canvas.exists() => {
            std::fs::remove_file(&canvas).map_err(Error::io("remove", &canvas))?
        }
        None => {}
    }
    Ok(changes.unwrap_or_default())
}

fn kata_names(class: &Class) -> Vec<String> {
    class
        .katas
        .iter()
        .map(|kata| kata.spec.name.clone())
        .collect()
}

/// One cell for each kata: empty if the student could not be graded.
fn scores(class: &Class, student: usize) -> Vec<String> {
    match &class.marks[student].katas {
        Some(katas) => katas.iter().map(|kata| kata.score.to_string()).collect(),
        None => vec![String::new(); class.katas.len()],
    }
}

fn rows(class: &Class) -> Vec<Vec<String>> {
    let ours = [kata_names(class), LAST_COLUMNS.map(str::to_owned).into()].concat();
    let carried = class.roster.columns.iter().map(|name| {
        let clashes = ours.iter().any(|column| column.eq_ignore_ascii_case(name));
        if clashes {
            format!("roster {name}")
        } else {
            name.clone()
        }
    });
    let mut rows = vec![[vec!["student".to_owned()], carried.collect(), ours.clone()].concat()];
    for (index, (student, mark)) in class.students().enumerate() {
        let last = vec![
            mark.total()
                .map(|total| total.to_string())
                .unwrap_or_default(),
            class.max_score().to_string(),
            mark.status.to_string(),
            mark.commit.clone().unwrap_or_default(),
        ];
        rows.push(
            [
                vec![student.name.clone()],
                student.carried.clone(),
                scores(class, index),
                last,
            ]
            .concat(),
        );
    }
    rows
}

/// Canvas wants exactly these columns first, and takes every later one for an assignment.
fn canvas_rows(class: &Class) -> Option<Vec<Vec<String>>> {
    let names = ["ID", "SIS User ID", "SIS Login ID", "Section"];
    let columns = names.map(|name| {
        class
            .roster
            .columns
            .iter()
            .position(|it| it.eq_ignore_ascii_case(name))
    });
    columns[..3].iter().flatten().next()?;
    let mut rows = vec![
        [
            vec!["Student".into()],
            names.map(String::from).into(),
            kata_names(class),
        ]
        .concat(),
    ];
    // An empty cell would erase the grade that Canvas has, so those who were not graded stay out.
    for (index, (student, _)) in class
        .students()
        .enumerate()
        .filter(|(_, it)| it.1.katas.is_some())
    {
        let identity = columns.map(|column| cell(&student.carried, column).to_owned());
        rows.push(
            [
                vec![student.name.clone()],
                identity.into(),
                scores(class, index),
            ]
            .concat(),
        );
    }
    Some(rows)
}

fn changes(class: &Class, old: &Table, rows: &[Vec<String>]) -> Vec<String> {
    let name = old.column("student");
    let old_rows: HashMap<&str, &Vec<String>> = old
        .rows
        .iter()
        .map(|(_, it)| (cell(it, name), it))
        .collect();
    let first_score = 1 + class.roster.columns.len();
    let mut lines = Vec::new();
    for row in &rows[1..] {
        let Some(before) = old_rows.get(as_text(&row[0]).as_str()) else {
            continue;
        };
        let differences: Vec<String> = (first_score..=first_score + class.katas.len())
            .map(|column| {
                (
                    &rows[0][column],
                    cell(before, old.column(&rows[0][column])),
                    &row[column],
                )
            })
            .filter(|(_, was, now)| was != now)
            .map(|(column, was, now)| format!("{column} {} -> {}", or_none(was), or_none(now)))
            .collect();
        if !differences.is_empty() {
            lines.push(text::one_line(&format!(
                "{}: {}",
                row[0],
                differences.join(", ")
            )));
        }
    }
    lines
}

fn or_none(score: &str) -> &str {
    if score.is_empty() { "none" } else { score }
}
