//! `adjustments.csv`: the marks that the teacher has set. We read that file, and never change it.

use std::collections::HashMap;
use std::path::Path;

use kata_harness::course::Term;
use kata_harness::support::error::{Error, Problem, Result};
use kata_harness::support::{files, text};

use crate::class::roster::{Finder, Roster};
use crate::class::score::{Points, Score};
use crate::class::store::Class;
use crate::class::table::{Row, Table, place, shown};

pub const FILE: &str = "adjustments.csv";
const HEADER: &str = "student,assignment,mark,note";

/// For each assignment, the marks that are set, by the student's label.
pub struct Adjustments(Vec<HashMap<String, Score>>);

/// Positions in a row.
struct Columns {
    student: usize,
    assignment: usize,
    mark: usize,
}

/// Leaves an empty file in `out`, for the teacher to fill in.
pub fn create_if_absent(out: &Path) -> Result<()> {
    if out.join(FILE).symlink_metadata().is_ok() {
        return Ok(());
    }
    files::write(&out.join(FILE), format!("{HEADER}\n"))
}

impl Adjustments {
    pub fn read(out: &Path, roster: &Roster, term: &Term) -> Result<Self> {
        let mut all = vec![HashMap::new(); term.assignments.len()];
        let path = out.join(FILE);
        if !path.metadata().is_ok_and(|file| file.len() > 0) {
            return Ok(Self(all));
        }
        let Some(table) = Table::read(&path, "assignment", |row| Columns::of(row).is_some())?
        else {
            let what = format!("{} has no header row with its columns", shown(&path));
            return Err(Error::new(what, format!("start the file with `{HEADER}`")));
        };
        let columns = Columns::of(&table.header).expect("that is how the header was found");
        let finder = Finder::new(roster);
        let mut problems = Vec::new();
        let mut add = |row: &Row| -> Result<(), Problem> {
            let student = finder.find(row.cell(columns.student))?;
            let index = term.position(row.cell(columns.assignment))?;
            let mark = mark(row, columns.mark, table.delimiter)?;
            if all[index].insert(student.label.clone(), mark).is_some() {
                let what = "an earlier row is for the same student and assignment";
                return Err(Problem::new(what, "keep only one of them"));
            }
            Ok(())
        };
        // A row without a mark is only a note, and one above the header may be a title.
        let has_mark = |row: &&Row| !row.cell(columns.mark).is_empty();
        for row in table.titles.iter().chain(&table.rows).filter(has_mark) {
            if let Err(problem) = add(row) {
                problems.push(problem.at(place(&path, row.line)));
            }
        }
        if !problems.is_empty() {
            return Err(Error::Problems(problems));
        }
        Ok(Self(all))
    }

    /// Adjusts the marks of one assignment. Returns a note for each that may be a slip.
    pub fn apply(&self, assignment: usize, class: &mut Class) -> Vec<String> {
        let most = class.max_score();
        let mut notes = Vec::new();
        for entry in &mut class.entries {
            entry.mark.adjusted = self.0[assignment].get(&entry.label).copied();
            if let Some(Score::Points(points)) = entry.mark.adjusted
                && points > most.into()
            {
                let student = text::one_line(&entry.label);
                notes.push(format!(
                    "note: {FILE} gives {student} {points} out of {most}"
                ));
            }
        }
        notes
    }
}

impl Columns {
    fn of(header: &Row) -> Option<Self> {
        Some(Self {
            student: header.position("student")?,
            assignment: header.position("assignment")?,
            mark: header.position("mark")?,
        })
    }
}

fn mark(row: &Row, column: usize, delimiter: char) -> Result<Score, Problem> {
    let cell = row.cell(column);
    if ["excused", "ex"].contains(&cell.to_lowercase().as_str()) {
        return Ok(Score::Excused);
    }
    let Some(points) = Points::parse(cell) else {
        return Err(Problem::new(
            format!(
                "`{}` is not a mark",
                text::shorten(&text::one_line(cell), 60)
            ),
            "write a number of points with at most two decimals, such as 87.5, or `excused`",
        ));
    };
    let next = row.typed.get(column + 1).unwrap_or_default();
    if delimiter == ',' && !next.is_empty() && Points::parse(&format!("{cell},{next}")).is_some() {
        return Err(Problem::new(
            format!("`{cell},{next}` could be one mark, or a mark and a note"),
            format!("write `{cell}.{next}`, or put a word in the note"),
        ));
    }
    Ok(Score::Points(points))
}
