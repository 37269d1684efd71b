//! Reads CSV as spreadsheets save it, and writes CSV that they will not run.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use kata_harness::support::files;
use kata_harness::support::text;

/// What Windows-1252 has at 0x80 to 0x9F. Everywhere else it agrees with Unicode.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// The rows under a header. Every cell is trimmed, and empty rows are left out.
pub struct Table {
    pub header: Vec<String>,
    /// Each row's line in the file, and its cells.
    pub rows: Vec<(u64, Vec<String>)>,
}

impl Table {
    /// Reads the table whose header has the `required` columns, whatever stands above it.
    pub fn read(path: &Path, required: &[&str]) -> Result<Self> {
        let bytes = files::read(path)?;
        ensure!(
            !bytes.starts_with(b"PK\x03\x04"),
            "{} is a spreadsheet or an archive\nhelp: save it as CSV",
            path.display()
        );
        let text = text::decode(&bytes).unwrap_or_else(|_| windows_1252(&bytes));
        for delimiter in *b",;\t|" {
            let mut rows = split(&text, delimiter)?.into_iter();
            let names_all = |cells: &[String]| {
                required
                    .iter()
                    .all(|name| cells.iter().any(|cell| cell.eq_ignore_ascii_case(name)))
            };
            let Some((_, header)) = rows.find(|(_, cells)| names_all(cells)) else {
                continue;
            };
            let rows: Vec<(u64, Vec<String>)> = rows.collect();
            // A stray quote swallows the rows after it, up to the next quote or the end.
            let unpaired = text.matches('"').count() % 2 == 1;
            let is_a_row =
                |line: &str| unpaired || line.split(char::from(delimiter)).count() >= header.len();
            let swallows = |cell: &String| cell.lines().skip(1).any(is_a_row);
            if let Some((line, _)) = rows.iter().find(|(_, cells)| cells.iter().any(swallows)) {
                bail!(
                    "{}:{line}: a quote is never closed\nhelp: close or remove it",
                    path.display()
                );
            }
            return Ok(Self { header, rows });
        }
        bail!(
            "{} has no header row with the columns `{}`\nhelp: start the file with `{}`",
            path.display(),
            required.join("` and `"),
            required.join(",")
        )
    }

    /// The position of the column called `name`, in any letter case.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.header
            .iter()
            .position(|cell| cell.eq_ignore_ascii_case(name))
    }
}

/// The cell in `column`, which is empty if the row is short or there is no such column.
pub fn cell(row: &[String], column: Option<usize>) -> &str {
    column
        .and_then(|column| row.get(column))
        .map_or("", String::as_str)
}

fn windows_1252(bytes: &[u8]) -> String {
    let special = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
    let text: String = bytes
        .iter()
        .map(|&byte| special(byte).unwrap_or(byte.into()))
        .collect();
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn split(text: &str, delimiter: u8) -> Result<Vec<(u64, Vec<String>)>> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record?;
        let cells: Vec<String> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push((record.position().map_or(0, csv::Position::line), cells));
        }
    }
    Ok(rows)
}

/// A cell as it is written: with `'` in front if a spreadsheet would take it for a formula.
pub fn as_text(cell: &str) -> String {
    let is_formula =
        cell.starts_with(FORMULA_STARTS) && cell != "-" && cell.parse::<i64>().is_err();
    if is_formula {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}

/// Rows as comma-separated UTF-8.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}
