//! `gradebook.csv`: every student, with every column. Programs read it, so its shape is fixed.

use super::sheet::Sheet;
use crate::class::mark::gradebook::{Gradebook, Line};
use crate::class::mark::store::Class;

/// A column for each kata.
pub fn of_class(class: &Class) -> Sheet {
    let mut last_titles = vec!["commit"];
    if class.assignment.is_some() {
        last_titles.extend(["late_days", "penalty"]);
    }
    sheet(&Gradebook::of_katas(class), &last_titles, |line| {
        let mark = &line.entry.mark;
        let mut cells = vec![mark.commit.clone().unwrap_or_default()];
        if !mark.katas.is_empty() {
            cells.push(mark.timing.late_days.to_string());
            cells.push(mark.timing.penalty.to_string());
        }
        cells.resize(last_titles.len(), String::new());
        cells
    })
}

/// A column for each assignment.
pub fn of_term(book: &Gradebook) -> Sheet {
    sheet(book, &[], |_| Vec::new())
}

fn sheet(
    book: &Gradebook,
    last_titles: &[&str],
    last_cells: impl Fn(&Line) -> Vec<String>,
) -> Sheet {
    let mut sheet = vec![header(book, last_titles)];
    for line in &book.lines {
        let mut row = vec![line.entry.mark.student.clone()];
        row.extend(line.entry.carried.clone());
        row.extend(line.scores.iter().map(ToString::to_string));
        row.push(line.total.to_string());
        row.push(line.max_score.to_string());
        row.push(line.status.clone());
        row.extend(last_cells(line));
        sheet.push(row);
    }
    sheet
}

fn header(book: &Gradebook, last_titles: &[&str]) -> Vec<String> {
    let mut ours = book.item_names();
    for title in ["total", "max", "status"].iter().chain(last_titles) {
        ours.push(title.to_string());
    }
    let mut header = vec!["student".to_owned()];
    for name in book.columns {
        if ours.iter().any(|column| column.eq_ignore_ascii_case(name)) {
            header.push(format!("roster {name}"));
        } else {
            header.push(name.clone());
        }
    }
    header.extend(ours);
    header
}
