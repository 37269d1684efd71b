//! `gradebook.csv`: every student, with every column. Programs read it, so its shape is fixed.

use super::sheet::Sheet;
use crate::class::store::Class;

const LAST_COLUMNS: [&str; 4] = ["total", "max", "status", "commit"];

pub fn sheet(class: &Class) -> Sheet {
    let mut sheet = vec![header(class)];
    for entry in &class.entries {
        let mark = &entry.mark;
        let total = mark.total().map(|total| total.to_string());
        let mut row = vec![mark.student.clone()];
        row.extend(entry.carried.clone());
        row.extend(class.score_cells(entry));
        row.push(total.unwrap_or_default());
        row.push(class.max_score().to_string());
        row.push(mark.status());
        row.push(mark.commit.clone().unwrap_or_default());
        sheet.push(row);
    }
    sheet
}

fn header(class: &Class) -> Vec<String> {
    let mut ours = class.kata_names();
    ours.extend(LAST_COLUMNS.map(str::to_owned));
    let mut header = vec!["student".to_owned()];
    for name in &class.columns {
        if ours.iter().any(|column| column.eq_ignore_ascii_case(name)) {
            header.push(format!("roster {name}"));
        } else {
            header.push(name.clone());
        }
    }
    header.extend(ours);
    header
}
