//! A class given as a CSV file, with one row for each student.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Result, bail};
use encoding_rs::Encoding;
use kata_harness::output::print_stderr;
use kata_harness::support::error::Problem;
use kata_harness::support::text;

use super::columns::{self, Columns, REF, REPOSITORY, STUDENT};
use super::identity::{self, is_same_title};
use super::{Roster, Student, Work, names, quoted};
use crate::class::table::{self, Header, Row, Table, place, shown};
use crate::git::{self, is_repository, without_credentials, without_secrets_of};

/// What Canvas calls the row of maximum points under the header of its exports.
const POINTS_POSSIBLE: &str = "Points Possible";

pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Roster> {
    let header = Header {
        title: REPOSITORY,
        is_one: |row| Columns::of(row).is_some(),
    };
    let Some(table) = Table::read(path, encoding, header)? else {
        bail!(
            "{} has no header row with the columns `student` and `repository`\n\
             help: start the file with `student,repository`",
            shown(path)
        );
    };
    let columns = Columns::of(&table.header).expect("that is how the header was found");
    table.check(&[STUDENT, REPOSITORY, REF], |row| {
        let name = columns.name(row);
        let is_a_caption = name.is_empty() || name.ends_with(':');
        !is_a_caption && is_an_address(row.cell(columns.repository), path)
    })?;
    let carried = columns.carried(&table);
    let titles = carry(&table.header, &carried);

    let mut problems = Vec::new();
    for (title, &column) in titles.iter().zip(&carried) {
        let is_used = || table.rows.iter().any(|row| !row.cell(column).is_empty());
        if columns::may_mean_ref(title) && is_used() {
            let what = format!("the column {} may name the work to grade", quoted(title));
            let help = "call it `ref` to grade by it, or give it an unrelated name";
            problems.push(table.problem(&table.header, what, help));
        }
    }
    let mut students = Vec::new();
    for row in &table.rows {
        let name = columns.name(row);
        if is_canvas_heading(&name, row) {
            continue;
        }
        if name.is_empty() {
            let help = "fill it in, or delete the row";
            problems.push(table.problem(row, "the `student` cell is empty", help));
            continue;
        }
        let reference = columns.reference.map(|column| row.cell(column));
        let work = locate(row.cell(columns.repository), path);
        students.push(Student {
            line: Some(row.line),
            address: Some(git::identity(row.cell(columns.repository)))
                .filter(|address| !address.is_empty()),
            reference: reference
                .filter(|cell| !cell.is_empty())
                .map(without_credentials),
            carried: carry(row, &carried),
            ..Student::new(name, work)
        });
    }
    problems.extend(restore_ids(&mut students, &titles, path));
    names::label_namesakes(&mut students, &titles);
    problems.extend(listed_twice(&students, path));
    table::refuse(problems)?;
    note_shared_work(&students, path);

    Ok(Roster {
        columns: titles,
        students,
        is_from_canvas: is_from_canvas(&table, &columns),
    })
}

fn carry(row: &Row, carried: &[usize]) -> Vec<String> {
    let cells = carried.iter().map(|&column| row.cell(column));
    cells.map(without_credentials).collect()
}

fn line_of(student: &Student, roster: &Path) -> String {
    place(roster, student.line.unwrap_or_default())
}

/// A spreadsheet that takes an id for a quantity saves it as `1001.0`, or loses digits of it.
fn restore_ids(students: &mut [Student], titles: &[String], roster: &Path) -> Vec<Problem> {
    let mut problems = Vec::new();
    for column in identity::columns(titles) {
        for student in &mut *students {
            let id = &mut student.carried[column];
            if id.replace(',', ".").parse::<f64>().is_err() {
                continue;
            }
            if id.to_uppercase().contains("E+") {
                let what = format!("a spreadsheet has rounded the id {}", quoted(id));
                let help = "type it again, in a column that is formatted as text";
                problems.push(Problem::new(what, help).at(line_of(student, roster)));
            } else if let Some(whole) = id.strip_suffix(".0").or(id.strip_suffix(",0")) {
                *id = whole.to_owned();
            }
        }
    }
    problems
}

fn listed_twice(students: &[Student], roster: &Path) -> Vec<Problem> {
    let mut labels = HashSet::new();
    let mut problems = Vec::new();
    for student in students {
        if !labels.insert(&student.label) {
            let what = format!("{} is listed twice", quoted(&student.label));
            let help = "delete one row, or give each their own `SIS User ID` or `email`";
            problems.push(Problem::new(what, help).at(line_of(student, roster)));
        }
    }
    problems
}

/// Students who work in a pair share a repository, and both get its mark.
fn note_shared_work(students: &[Student], roster: &Path) {
    let mut owners = HashMap::new();
    for student in students {
        let source = match &student.work {
            Work::Checkout(folder) => folder.as_path(),
            Work::Repository(source) => Path::new(source),
            Work::Nowhere(_) => continue,
        };
        if let Some(other) = owners.insert((source, &student.reference), &student.label) {
            print_stderr(&format!(
                "note: {}: {} and {} have the same repository",
                line_of(student, roster),
                quoted(other),
                quoted(&student.label)
            ));
        }
    }
}

/// Under the header, Canvas says which marks are held back, and what the most points are.
fn is_canvas_heading(name: &str, row: &Row) -> bool {
    let is_held_back = |cell: &String| cell == "Muted" || cell.starts_with("Manual Posting");
    is_same_title(name, POINTS_POSSIBLE) || (name.is_empty() && row.cells.iter().any(is_held_back))
}

/// An export has a row of points, and its first titles are spelt and ordered just so.
fn is_from_canvas(table: &Table, columns: &Columns) -> bool {
    let is_points = |row: &Row| is_same_title(&columns.name(row), POINTS_POSSIBLE);
    let has_column = |title: &&str| table.header.position(title).is_some();
    let mut pairs = table.header.cells.windows(2);
    let starts_alike = pairs.any(|pair| pair == ["Student", "ID"] || pair == ["FirstName", "ID"]);
    (starts_alike && ["SIS Login ID", "Section"].iter().all(has_column))
        || table.rows.iter().any(is_points)
}

/// Whether a cell is a URL, an address for ssh, or a path that exists.
fn is_an_address(cell: &str, roster: &Path) -> bool {
    let is_remote = cell.contains("://") || (cell.contains('@') && cell.contains(':'));
    let is_local = !cell.is_empty() && roster.with_file_name(cell).exists();
    is_local || (is_remote && !cell.contains(' '))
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
    } else if repository.contains("://") && repository.matches('/').count() == 2 {
        // It may end at a comma in its password, so it is neither fetched nor shown.
        Work::Nowhere("the repository's URL has no path; quote any cell with a comma".to_owned())
    } else if repository.contains(':') && !repository.starts_with('-') {
        Work::Repository(repository.to_owned())
    } else {
        let cell = text::shorten(&without_secrets_of(repository, repository), 200);
        Work::Nowhere(format!("{cell:?} is neither a URL nor a path that exists"))
    }
}
