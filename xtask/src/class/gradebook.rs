//! `gradebook.csv`, and its twin for Canvas.

use std::path::Path;

use anyhow::Result;
use kata_harness::support::error::Error;
use kata_harness::support::files;

use super::Class;
use super::marks::Mark;
use super::table::{self, cell};

pub const FILE: &str = "gradebook.csv";
pub const CANVAS_FILE: &str = "canvas.csv";
const LAST_COLUMNS: [&str; 4] = ["total", "max", "status", "commit"];

/// Writes the gradebooks.
pub fn write(class: &Class, out: &Path) -> Result<()> {
    let path = out.join(FILE);
    let csv = table::to_csv(rows(class))?;
    // The old one may hold marks that this run could not fetch, or the instructor's own edits.
    if let Ok(old) = files::read(&path)
        && old != csv
    {
        files::write(&out.join("gradebook.previous.csv"), old)?;
    }
    files::write(&path, csv)?;
    let canvas = out.join(CANVAS_FILE);
    if let Some(rows) = canvas_rows(class) {
        files::write(&canvas, table::to_csv(rows)?)?;
    } else if canvas.exists() {
        // One from an earlier run would look ready to upload, with old scores.
        std::fs::remove_file(&canvas).map_err(Error::io("remove", &canvas))?;
    }
    Ok(())
}

/// One cell for each kata: empty if the student could not be graded.
fn scores(class: &Class, mark: &Mark) -> Vec<String> {
    let mut cells = Vec::new();
    for kata in &class.katas {
        let score = mark
            .kata(&kata.spec.name)
            .map(|kata| kata.score.to_string());
        cells.push(score.unwrap_or_default());
    }
    cells
}

fn header(class: &Class) -> Vec<String> {
    let mut ours = class.kata_names();
    ours.extend(LAST_COLUMNS.map(str::to_owned));
    let mut header = vec!["student".to_owned()];
    for name in &class.roster.columns {
        let clashes = ours.iter().any(|column| column.eq_ignore_ascii_case(name));
        header.push(if clashes {
            format!("roster {name}")
        } else {
            name.clone()
        });
    }
    header.extend(ours);
    header
}

fn rows(class: &Class) -> Vec<Vec<String>> {
    let mut rows = vec![header(class)];
    for (student, mark) in class.students() {
        let mut row = vec![student.name.clone()];
        row.extend(student.carried.clone());
        row.extend(scores(class, mark));
        row.push(
            mark.total()
                .map(|total| total.to_string())
                .unwrap_or_default(),
        );
        row.push(class.max_score().to_string());
        row.push(mark.status());
        row.push(mark.commit.clone().unwrap_or_default());
        rows.push(row);
    }
    rows
}

/// Canvas wants exactly these columns first, and takes every later one for an assignment.
fn canvas_rows(class: &Class) -> Option<Vec<Vec<String>>> {
    let names = ["ID", "SIS User ID", "SIS Login ID", "Section"];
    let carried = &class.roster.columns;
    let columns = names.map(|name| {
        carried
            .iter()
            .position(|title| title.eq_ignore_ascii_case(name))
    });
    let identifies_students = columns[..3].iter().any(Option::is_some);
    if !identifies_students {
        return None;
    }
    let mut header = vec!["Student".to_owned()];
    header.extend(names.map(str::to_owned));
    header.extend(class.kata_names());
    let mut rows = vec![header];
    for (student, mark) in class.students() {
        // An empty cell would erase the grade that Canvas has, so the ungraded stay out.
        if mark.total().is_some() {
            let mut row = vec![student.name.clone()];
            row.extend(columns.map(|column| cell(&student.carried, column).to_owned()));
            row.extend(scores(class, mark));
            rows.push(row);
        }
    }
    Some(rows)
}
