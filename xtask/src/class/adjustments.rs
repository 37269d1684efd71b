//! `adjustments.csv`: the marks, points and comments that the teacher gives. We read that file, and never change it.

use std::collections::HashMap;
use std::path::Path;

use encoding_rs::Encoding;
use kata_harness::course::Kata;
use kata_harness::support::error::{Error, Problem, Result};
use kata_harness::support::{files, text};

use crate::class::mark::ByHand;
use crate::class::mark::evidence::Ruling;
use crate::class::mark::score::{Addition, Points, Score};
use crate::class::mark::store::Class;
use crate::class::roster::{Finder, Roster, identity};
use crate::class::table::{self, Header, Row, Table, shown};

const FILE: &str = "adjustments.csv";
const HEADER: &str = "student,assignment,mark,note,add,comment";

/// For each assignment, or each kata of a course that has none, by the student's label.
pub struct Adjustments(Vec<HashMap<String, Adjustment>>);

/// All that the rows say of one mark.
#[derive(Clone, Default)]
pub struct Adjustment {
    pub mark: Option<Score>,
    pub ruling: Option<Ruling>,
    pub added: Option<Addition>,
    comments: Vec<String>,
}

/// What the column `assignment` can name.
pub struct Items<'a> {
    /// What Canvas may call each.
    pub titles: Vec<Vec<&'a str>>,
    /// The place of the one that someone meant.
    pub position: &'a dyn Fn(&str) -> Result<usize, Problem>,
    pub are_assignments: bool,
}

/// Positions in a row.
struct Columns {
    student: usize,
    assignment: usize,
    mark: Option<usize>,
    add: Option<usize>,
    comment: Option<usize>,
    note: Option<usize>,
}

/// Leaves an empty file in `out`, for the teacher to fill in.
pub fn create_if_absent(out: &Path) -> Result<()> {
    if out.join(FILE).symlink_metadata().is_ok() {
        return Ok(());
    }
    files::write(&out.join(FILE), format!("{HEADER}\n"))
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
    /// An `EX` in the roster's export from Canvas excuses too, unless a row gives a `mark`.
    pub fn read(
        out: &Path,
        encoding: Option<&'static Encoding>,
        roster: &Roster,
        items: &Items,
    ) -> Result<Self> {
        let mut all = Self(vec![HashMap::new(); items.titles.len()]);
        if let Some(table) = read_table(out, encoding)? {
            all.add_rows(&table, roster, items)?;
        }
        for (titles, adjustments) in items.titles.iter().zip(&mut all.0) {
            for column in identity::grade_columns(&roster.columns, titles) {
                for student in &roster.students {
                    if student.carried[column].eq_ignore_ascii_case(identity::EXCUSED) {
                        let adjustment = adjustments.entry(student.label.clone()).or_default();
                        adjustment.mark.get_or_insert(Score::Excused);
                    }
                }
            }
        }
        Ok(all)
    }

    fn add_rows(&mut self, table: &Table, roster: &Roster, items: &Items) -> Result<()> {
        let columns = Columns::of(&table.header).expect("that is how the header was found");
        let finder = Finder::new(roster);
        table.check(
            &["student", "assignment", "mark", "add", "comment"],
            |row| finder.find(row.cell(columns.student)).is_ok() && row.filled_width() > 1,
        )?;
        let mut add_row = |row: &Row| -> Result<(), Problem> {
            let student = finder.find(row.cell(columns.student))?;
            let index = (items.position)(row.cell(columns.assignment))?;
            let new = columns.read(row, table.delimiter)?;
            let all = self.0[index].entry(student.label.clone()).or_default();
            if new.fills_mark() && all.fills_mark() {
                let what = "an earlier row is for the same student and assignment";
                return Err(Problem::new(what, "keep only one `mark`"));
            } else if !items.are_assignments && (new.added.is_some() || !new.comments.is_empty()) {
                let what = "`add` and `comment` are for assignments, which this run does not grade";
                return Err(Problem::new(what, "give the kata a `mark`"));
            }
            all.mark = all.mark.or(new.mark);
            all.ruling = all.ruling.or(new.ruling);
            if let Some(added) = new.added {
                all.added.get_or_insert_default().hundredths += added.hundredths;
            }
            all.comments.extend(new.comments);
            Ok(())
        };
        let mut problems = Vec::new();
        for row in &table.rows {
            if let Err(problem) = add_row(row) {
                problems.push(table.problem(row, problem.what, &problem.help));
            }
        }
        table::refuse(problems)
    }

    pub fn of(&self, item: usize, label: &str) -> Adjustment {
        self.0[item].get(label).cloned().unwrap_or_default()
    }

    /// Adjusts the marks of one assignment. Returns a note for each that is above the maximum.
    pub fn apply(&self, assignment: usize, class: &mut Class) -> Vec<String> {
        let most = class.max_score();
        let mut notes = Vec::new();
        for entry in &mut class.entries {
            let Adjustment {
                mark,
                added,
                comments,
                ..
            } = self.of(assignment, &entry.label);
            let is_open = mark.is_none() && added.is_none() && !entry.mark.timing.is_preview;
            entry.mark.adjusted = mark;
            entry.mark.by_hand = ByHand {
                is_awaited: class.by_hand > 0 && is_open && entry.mark.has_work(),
                added,
                comments,
            };
            notes.extend(note_excess(&entry.label, entry.mark.total(), most));
        }
        notes
    }

    /// The same for each kata, in a course that has no assignments.
    pub fn apply_to_katas(&self, katas: &[Kata], class: &mut Class) -> Vec<String> {
        let mut notes = Vec::new();
        for entry in &mut class.entries {
            for (index, kata) in katas.iter().enumerate() {
                let mark = self.of(index, &entry.label).mark;
                match entry.mark.katas.get_mut(index) {
                    Some(graded) => graded.adjusted = mark,
                    None => notes.extend(mark.map(|_| {
                        let (student, kata) = (text::one_line(&entry.label), &kata.spec.name);
                        format!("note: the row of {FILE} for {student} and {kata} waits until their work can be graded")
                    })),
                }
                notes.extend(
                    mark.and_then(|mark| note_excess(&entry.label, mark, kata.max_score())),
                );
            }
        }
        notes
    }
}

fn note_excess(label: &str, score: Score, most: u32) -> Option<String> {
    let points = score.points().filter(|points| *points > most.into())?;
    let student = text::one_line(label);
    Some(format!(
        "note: {FILE} gives {student} {points} out of {most}"
    ))
}

impl Adjustment {
    fn fills_mark(&self) -> bool {
        self.mark.is_some() || self.ruling.is_some()
    }
}

impl Columns {
    fn of(header: &Row) -> Option<Self> {
        let columns = Self {
            student: header.position("student")?,
            assignment: header.position("assignment")?,
            mark: header.position("mark"),
            add: header.position("add"),
            comment: header.position("comment"),
            note: header.position("note"),
        };
        columns
            .mark
            .or(columns.add)
            .or(columns.comment)
            .map(|_| columns)
    }

    fn read(&self, row: &Row, delimiter: char) -> Result<Adjustment, Problem> {
        let cell = |column: Option<usize>| {
            column
                .map(|column| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        let quoted = |cell: &str| text::shorten(&text::one_line(cell), 60);
        let mut adjustment = Adjustment::default();
        adjustment
            .comments
            .extend(cell(self.comment).map(str::to_owned));
        let is_it = |ruling: &Ruling| {
            cell(self.mark).is_some_and(|mark| mark.eq_ignore_ascii_case(ruling.word()))
        };
        adjustment.ruling = [Ruling::Accept, Ruling::Reject].into_iter().find(is_it);
        if let Some(mark) = cell(self.mark).filter(|_| adjustment.ruling.is_none()) {
            let help = match Addition::parse(mark) {
                Some(_) => "to add or take away points, put it in a column `add`",
                None => {
                    "write a number of points with at most two decimals, such as 87.5, or `excused`"
                }
            };
            let what = || format!("`{}` is not a mark", quoted(mark));
            adjustment.mark = Some(score(mark).ok_or_else(|| Problem::new(what(), help))?);
        }
        if let Some(added) = cell(self.add) {
            let help = "write a number of points with at most two decimals, such as 17 or -2.5";
            let what = || format!("`{}` cannot be added", quoted(added));
            // A spreadsheet needs the `'` in order to keep a sign.
            let parsed = Addition::parse(added.trim_start_matches('\''));
            adjustment.added = Some(parsed.ok_or_else(|| Problem::new(what(), help))?);
        }
        for column in [self.mark, self.add]
            .into_iter()
            .flatten()
            .filter(|_| delimiter == ',')
        {
            let (number, next) = (row.cell(column), row.cell(column + 1));
            let is_a_pair = [self.mark, self.add].contains(&Some(column + 1));
            if !is_a_pair
                && !next.is_empty()
                && Addition::parse(&format!("{number},{next}")).is_some()
            {
                return Err(Problem::new(
                    format!("`{number},{next}` could be one mark, or a mark and a note"),
                    format!("write `{number}.{next}`, or put a word in the note"),
                ));
            }
        }
        if !adjustment.fills_mark() && adjustment.added.is_none() {
            let start = cell(self.note)
                .unwrap_or_default()
                .split([' ', '/'])
                .next()
                .unwrap_or_default();
            let start = start.trim_end_matches([',', '.', ':']);
            if score(start).is_some() || Addition::parse(start).is_some() {
                let what = "the `mark` is empty, and the `note` starts with one";
                return Err(Problem::new(
                    what,
                    "move it under `mark` or `add`, or reword the note",
                ));
            }
        }
        Ok(adjustment)
    }
}

fn score(cell: &str) -> Option<Score> {
    if ["excused", "ex"].contains(&cell.to_lowercase().as_str()) {
        return Some(Score::Excused);
    }
    Points::parse(cell).map(Score::Points)
}
