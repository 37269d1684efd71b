//! Writes CSV that a spreadsheet will not run, and that cannot steer a terminal.

use std::collections::BTreeSet;
use std::sync::Mutex;

use anyhow::Result;
use kata_harness::output::print_stderr;
use kata_harness::support::text;

use crate::class::mark::gradebook::{Gradebook, Line};
use crate::class::mark::score::Score;

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\t'];

/// A header, and the rows under it.
pub type Sheet = Vec<Vec<String>>;

/// A cell as it is written: with `'` in front if a spreadsheet would take it for a formula.
pub fn as_text(cell: &str) -> String {
    let cell = text::printable(cell);
    let is_number = cell == "-" || cell.parse::<i64>().is_ok();
    if cell.starts_with(FORMULA_STARTS) && !is_number {
        format!("'{cell}")
    } else {
        cell
    }
}

/// Comma-separated UTF-8.
pub fn to_csv(sheet: &Sheet) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in sheet {
        writer.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// Tells the teacher something, only once: each assignment's sheets would repeat it.
pub fn note(text: &str) {
    static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut told = TOLD.lock().expect("telling does not panic");
    if told.insert(text.to_owned()) {
        print_stderr(&format!("note: {text}"));
    }
}

/// Says `what` about some students, if there are any, and names each with their line.
pub fn note_students(what: &str, lines: &[&Line]) {
    if lines.is_empty() {
        return;
    }
    let mut text = format!("{}:", text::one_line(what));
    for entry in lines.iter().map(|line| line.entry) {
        text += &format!("\n  {}", text::one_line(&entry.label));
        if let Some(number) = entry.line {
            text += &format!(", on line {number} of the roster");
        }
    }
    note(&text);
}

/// The students who have a score in all these `items`. An empty cell would erase the grade that the
/// other system has, so the rest stay out of the `file`.
pub fn complete_lines<'a>(book: &'a Gradebook, items: &[usize], file: &str) -> Vec<&'a Line<'a>> {
    let empty_cells = |line: &Line| {
        items
            .iter()
            .filter(|&&item| line.scores[item] == Score::Empty)
            .count()
    };
    let (complete, mut others): (Vec<&Line>, Vec<&Line>) =
        book.lines.iter().partition(|line| empty_cells(line) == 0);
    others.retain(|line| empty_cells(line) < items.len());
    let what = format!(
        "{file} leaves out those who lack some of its marks; an assignment's own has theirs"
    );
    note_students(&what, &others);
    complete.into_iter().filter(|_| !items.is_empty()).collect()
}
