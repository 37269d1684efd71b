//! `adjustments.csv`: the marks that the teacher has set. We read that file, and never change it.

use std::collections::HashMap;
use std::path::Path;

use encoding_rs::Encoding;
use kata_harness::course::Term;
use kata_harness::support::error::{Error, Problem, Result};
use kata_harness::support::{files, text};

use crate::class::mark::score::{Points, Score};
use crate::class::mark::store::Class;
use crate::class::roster::{Finder, Roster};
use crate::class::table::{self, Header, Row, Table, shown};

const FILE: &str = "adjustments.csv";
const HEADER: &str = "student,assignment,mark,note";

/// For each assignment, the marks that are set, by the student's label.
pub struct Adjustments(Vec<HashMap<String, Score>>);

/// Positions in a row.
struct Columns {
    student: usize,
    assignment: usize,
    mark: usize,
    note: Option<usize>,
}

/// Leaves an empty file in `out`, for the teacher to fill in.
pub fn create_if_absent(out: &Path) -> Result<()> {
    if out.join(FILE).symlink_metadata().is_ok() {
        return Ok(());
    }
    files::write(&out.join(FILE), format!("{HEADER}\n"))
}

/// Refuses marks that were set by hand, in a run that has no assignments to apply them to.
pub fn require_none(out: &Path, encoding: Option<&'static Encoding>) -> Result<()> {
    match read_table(out, encoding)? {
        Some(table) if !table.rows.is_empty() => Err(Error::new(
            format!(
                "{} is for assignments, which this run does not grade",
                shown(&out.join(FILE))
            ),
            "give another --out, or move that file away",
        )),
        _ => Ok(()),
    }
}

/// `None` if there is no such file, or nothing in it.
fn read_table(out: &Path, encoding: Option<&'static Encoding>) -> Result<Option<Table>> {
    let path = out.join(FILE);
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    let header = Header {
        title: "assignment",
        is_one: |row| Columns::of(row).is_some(),
    };
    let Some(table) = Table::read(&path, encoding, header)? else {
        let what = format!("{} has no header row with its columns", shown(&path));
        return Err(Error::new(what, format!("start the file with `{HEADER}`")));
    };
    Ok(Some(table))
}

impl Adjustments {
    pub fn read(
        out: &Path,
        encoding: Option<&'static Encoding>,
        roster: &Roster,
        term: &Term,
    ) -> Result<Self> {
        let mut all = vec![HashMap::new(); term.assignments.len()];
        let Some(table) = read_table(out, encoding)? else {
            return Ok(Self(all));
        };
        let columns = Columns::of(&table.header).expect("that is how the header was found");
        let finder = Finder::new(roster);
        table.check(&["student", "assignment", "mark"], |row| {
            finder.find(row.cell(columns.student)).is_ok() && row.filled_width() > 1
        })?;
        let mut add = |row: &Row| -> Result<(), Problem> {
            let student = finder.find(row.cell(columns.student))?;
            let index = term.position(row.cell(columns.assignment))?;
            if let Some(mark) = columns.mark(row, table.delimiter)?
                && all[index].insert(student.label.clone(), mark).is_some()
            {
                let what = "an earlier row is for the same student and assignment";
                return Err(Problem::new(what, "keep only one of them"));
            }
            Ok(())
        };
        let mut problems = Vec::new();
        for row in &table.rows {
            if let Err(problem) = add(row) {
                problems.push(table.problem(row, problem.what, &problem.help));
            }
        }
        table::refuse(problems)?;
        Ok(Self(all))
    }

    /// Adjusts the marks of one assignment. Returns a note for each that is above the maximum.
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
            note: header.position("note"),
        })
    }

    /// `None` for a row that is only a note.
    fn mark(&self, row: &Row, delimiter: char) -> Result<Option<Score>, Problem> {
        let cell = row.cell(self.mark);
        if cell.is_empty() {
            let note = self.note.map_or("", |column| row.cell(column));
            let start = note.split([' ', '/']).next().unwrap_or_default();
            if score(start.trim_end_matches([',', '.', ':'])).is_some() {
                let what = "the `mark` is empty, and the `note` starts with one";
                return Err(Problem::new(
                    what,
                    "move it under `mark`, or reword the note",
                ));
            }
            return Ok(None);
        }
        let Some(score) = score(cell) else {
            return Err(Problem::new(
                format!(
                    "`{}` is not a mark",
                    text::shorten(&text::one_line(cell), 60)
                ),
                "write a number of points with at most two decimals, such as 87.5, or `excused`",
            ));
        };
        let next = row.cell(self.mark + 1);
        if delimiter == ','
            && !next.is_empty()
            && Points::parse(&format!("{cell},{next}")).is_some()
        {
            return Err(Problem::new(
                format!("`{cell},{next}` could be one mark, or a mark and a note"),
                format!("write `{cell}.{next}`, or put a word in the note"),
            ));
        }
        Ok(Some(score))
    }
}

fn score(cell: &str) -> Option<Score> {
    if ["excused", "ex"].contains(&cell.to_lowercase().as_str()) {
        return Some(Score::Excused);
    }
    Points::parse(cell).map(Score::Points)
}
