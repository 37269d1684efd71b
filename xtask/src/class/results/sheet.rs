//! Writes CSV that a spreadsheet will not run, and that cannot steer a terminal.

use anyhow::Result;
use kata_harness::support::text;
use xtask_student::output::tell;

use crate::class::store::Entry;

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

/// Says `what` about some students, if there are any, and names each with their line.
pub fn note_students(what: &str, entries: &[&Entry]) {
    if entries.is_empty() {
        return;
    }
    tell(&format!("note: {}:", text::one_line(what)));
    for entry in entries {
        let label = text::one_line(&entry.label);
        match entry.line {
            Some(line) => tell(&format!("  {label}, on line {line} of the roster")),
            None => tell(&format!("  {label}")),
        }
    }
}
