//! A class given as a CSV file, with one row for each student.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Result, bail};
use kata_harness::support::text;
use xtask_student::output::tell;

use super::columns::{Columns, REF, REPOSITORY, STUDENT};
use super::slips::{Slips, quoted};
use super::{Roster, Student, Work, credentials, names};
use crate::class::identity::{self, is_same_title};
use crate::class::table::{Row, Table, shown};
use crate::git::is_repository;

/// What Canvas calls the row of maximum points under the header of its exports.
const POINTS_POSSIBLE: &str = "Points Possible";

pub fn read(path: &Path) -> Result<Roster> {
    let Some(table) = Table::read(path, REPOSITORY, |row| Columns::of(row).is_some())? else {
        bail!(
            "{} has no header row with the columns `student` and `repository`\n\
             help: start the file with `student,repository`",
            shown(path)
        );
    };
    if let Some(encoding) = table.guessed_encoding {
        tell(&format!(
            "note: {} is not Unicode, and was read as {encoding}; \
             if names look wrong, save it as UTF-8",
            shown(path)
        ));
    }
    let columns = Columns::of(&table.header).expect("that is how the header was found");
    let carried = columns.carried(&table);
    let titles = carry(&table.header, &carried);

    let mut slips = Slips::new(path, &table, &columns);
    for title in &table.titles {
        slips.check_title(title);
        slips.check_lines_inside_cells(title);
    }
    check_header(&table.header, &titles, &mut slips);

    let mut students = Vec::new();
    for row in &table.rows {
        slips.check_lines_inside_cells(row);
        let name = columns.name(row);
        if is_canvas_heading(&name, row) {
            continue;
        }
        if row.cells().eq(table.header.cells()) {
            slips.note(row.line, "this row repeats the header, so it is not graded");
            continue;
        }
        slips.check_shifted_cells(row);
        if name.is_empty() {
            let help = "fill it in, or delete the row";
            slips.refuse(row.line, "the `student` cell is empty", help);
            continue;
        }
        let reference = columns.reference.map(|column| row.cell(column));
        let work = locate(row.cell(columns.repository), path);
        students.push(Student {
            line: Some(row.line),
            reference: reference
                .filter(|cell| !cell.is_empty())
                .map(credentials::hide),
            carried: carry(row, &carried),
            ..Student::new(name, work)
        });
    }
    names::label_namesakes(&mut students, &titles);
    check_repeats(&students, &mut slips);
    check_ids(&students, &titles, &mut slips);
    slips.report()?;

    Ok(Roster {
        columns: titles,
        students,
        is_from_canvas: is_from_canvas(&table, &columns),
    })
}

fn carry(row: &Row, carried: &[usize]) -> Vec<String> {
    let cells = carried.iter().map(|&column| row.cell(column));
    cells.map(credentials::hide).collect()
}

fn check_header(header: &Row, carried_titles: &[String], slips: &mut Slips) {
    slips.check_lines_inside_cells(header);
    for title in carried_titles {
        let lowercase = title.to_lowercase();
        if [STUDENT, REPOSITORY, REF].contains(&lowercase.as_str()) {
            let what = format!("there are two columns called `{title}`");
            slips.refuse(header.line, &what, "remove or rename one");
        } else if ["branch", "commit", "tag"].contains(&lowercase.as_str()) {
            let what = format!(
                "the column `{lowercase}` is only carried along; call it `ref` to grade by it"
            );
            slips.note(header.line, &what);
        }
    }
}

/// Finds the students, and the work, that are listed twice.
fn check_repeats(students: &[Student], slips: &mut Slips) {
    let mut labels = HashSet::new();
    let mut owners = HashMap::new();
    for student in students {
        let line = student.line.unwrap_or_default();
        let label = quoted(&student.label);
        if !labels.insert(&student.label) {
            let help = "delete one row, or give each their own `SIS User ID` or `email`";
            slips.refuse(line, &format!("{label} is listed twice"), help);
            continue;
        }
        let source = match &student.work {
            Work::Checkout(folder) => folder.as_path(),
            Work::Repository(source) => Path::new(source),
            Work::Nowhere(_) => continue,
        };
        if let Some(other) = owners.insert((source, &student.reference), label.clone()) {
            slips.note(
                line,
                &format!("{other} and {label} have the same repository"),
            );
        }
    }
}

/// A spreadsheet that takes an id for a quantity saves it as `1001.0` or `1.23457E+11`.
fn check_ids(students: &[Student], titles: &[String], slips: &mut Slips) {
    for column in identity::columns(titles) {
        for student in students {
            let id = &student.carried[column];
            let is_number = id.replace(',', ".").parse::<f64>().is_ok();
            if is_number && (id.contains("E+") || id.ends_with(".0")) {
                let id = quoted(id);
                let what = format!("a spreadsheet may have changed the id {id}; save ids as text");
                slips.note(student.line.unwrap_or_default(), &what);
            }
        }
    }
}

/// Under the header, Canvas says which marks are held back, and what the most points are.
fn is_canvas_heading(name: &str, row: &Row) -> bool {
    let is_held_back = |cell: &str| cell == "Muted" || cell.starts_with("Manual Posting");
    is_same_title(name, POINTS_POSSIBLE) || (name.is_empty() && row.cells().any(is_held_back))
}

fn is_from_canvas(table: &Table, columns: &Columns) -> bool {
    let has_column = |title: &&str| table.header.position(title).is_some();
    let is_points = |row: &Row| is_same_title(&columns.name(row), POINTS_POSSIBLE);
    ["ID", "SIS Login ID", "Section"].iter().all(has_column) || table.rows.iter().any(is_points)
}

/// Paths are relative to the roster. Made absolute, they cannot be taken for an option.
fn locate(repository: &str, roster: &Path) -> Work {
    let path = roster.with_file_name(repository);
    if repository.is_empty() {
        Work::Nowhere("the roster gives no repository".to_owned())
    } else if path.is_file() || is_repository(&path) {
        Work::Repository(path.display().to_string())
    } else if path.is_dir() {
        Work::Checkout(path)
    } else if repository.contains(':') && !repository.starts_with('-') {
        Work::Repository(repository.to_owned())
    } else {
        let cell = text::shorten(&credentials::hide_all(repository), 200);
        Work::Nowhere(format!("{cell:?} is neither a URL nor a path that exists"))
    }
}
