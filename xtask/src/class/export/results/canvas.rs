//! `canvas.csv`: the scores as Canvas imports them. No row may change a mark that it should not.

use kata_harness::support::text;

use super::sheet::{Sheet, complete_lines, note, note_students};
use crate::class::mark::gradebook::{Gradebook, Item, Line};
use crate::class::mark::score::Score;
use crate::class::roster::identity::{self, is_same_title};

/// Canvas looks a student up by each of these in turn, and last by name.
const IDS: [&str; 3] = [OWN_ID, "SIS User ID", "SIS Login ID"];
const OWN_ID: &str = "ID";
const SECTION: &str = "Section";

/// `None` if the roster has nothing that Canvas identifies a student by.
pub fn sheet(book: &Gradebook) -> Option<Sheet> {
    let ids: Vec<usize> = IDS.iter().filter_map(|id| column(book, id)).collect();
    if ids.is_empty() {
        return None;
    }

    // Canvas wants exactly these columns first, and takes every later one for an assignment.
    let mut header = vec!["Student".to_owned()];
    let mut points = vec!["Points Possible".to_owned()];
    let mut leading = Vec::new();
    for title in IDS.into_iter().chain([SECTION]) {
        header.push(title.to_owned());
        points.push(String::new());
        leading.push(column(book, title));
    }
    let items = book.exported_items();
    let mut assignments = Vec::new();
    for item in items.iter().map(|&item| book.items[item]) {
        let columns = identity::grade_columns(book.columns, &[item.name, item.title]);
        // Canvas knows an assignment by the heading that its export gave it.
        let own_heading = columns.first().filter(|_| book.is_from_canvas);
        header.push(
            own_heading
                .map_or(item.name, |&column| &book.columns[column])
                .to_owned(),
        );
        points.push(item.max_score.to_string());
        assignments.push(columns);
    }
    note_unmatched_excuses(book, &assignments);

    let mut sheet = vec![header, points];
    for line in importable(book, &items, &ids) {
        let entry = line.entry;
        let mut row = vec![entry.mark.student.clone()];
        for column in &leading {
            row.push(column.map_or(String::new(), |column| entry.carried[column].clone()));
        }
        for &item in &items {
            row.push(match line.scores[item] {
                Score::Excused => identity::EXCUSED.to_owned(),
                score => score.to_string(),
            });
        }
        sheet.push(row);
    }
    Some(sheet)
}

/// The students whose rows are safe to import. A note names those whose ids are in doubt.
fn importable<'a>(book: &'a Gradebook, items: &[usize], ids: &[usize]) -> Vec<&'a Line<'a>> {
    let mut lines = complete_lines(book, items, "canvas.csv");
    for &id in ids {
        let title = &book.columns[id];
        if column(book, OWN_ID) == Some(id) {
            let is_no_number = |line: &mut &Line| {
                !line.entry.carried[id]
                    .bytes()
                    .all(|byte| byte.is_ascii_digit())
            };
            let left_out: Vec<&Line> = lines.extract_if(.., is_no_number).collect();
            let what = format!("canvas.csv leaves out those whose `{title}` is not a number");
            note_students(&what, &left_out);
        }
        let repeated = book.repeated_in(id);
        let is_repeated =
            |line: &mut &Line| repeated.contains(&line.entry.carried[id].to_lowercase());
        let left_out: Vec<&Line> = lines.extract_if(.., is_repeated).collect();
        let what = format!("canvas.csv leaves out those whose `{title}` is also someone else's");
        note_students(&what, &left_out);
    }

    // Canvas would match them by name, and may have a namesake who is not in this roster.
    let has_no_id = |line: &mut &Line| ids.iter().all(|&id| line.entry.carried[id].is_empty());
    let left_out: Vec<&Line> = lines.extract_if(.., has_no_id).collect();
    note_students("canvas.csv leaves out those with no id", &left_out);
    lines
}

fn column(book: &Gradebook, wanted: &str) -> Option<usize> {
    // In any other roster, `ID` may be a university's number, and would credit whoever has that one.
    let wanted = match wanted {
        OWN_ID if !book.is_from_canvas => "Canvas ID",
        _ => wanted,
    };
    let mut titles = book.columns.iter();
    titles.position(|title| is_same_title(title, wanted))
}

/// If an item has no column, Canvas may have it under another name, with an `EX` that we miss.
fn note_unmatched_excuses(book: &Gradebook, assignments: &[Vec<usize>]) {
    if assignments.iter().all(|columns| !columns.is_empty()) {
        return;
    }
    let columns = |item: &Item| identity::grade_columns(book.columns, &[item.name, item.title]);
    let matched: Vec<usize> = book.items.iter().flat_map(columns).collect();
    for (column, title) in book.columns.iter().enumerate() {
        let mut lines = book.lines.iter();
        if !matched.contains(&column) && lines.any(|line| is_excused(line, column)) {
            note(&format!(
                "the `EX` under `{}` excuses nobody in canvas.csv; \
                 if that column is a kata or an assignment, give it that one's name",
                text::one_line(title)
            ));
        }
    }
}

fn is_excused(line: &Line, column: usize) -> bool {
    line.entry.carried[column].eq_ignore_ascii_case(identity::EXCUSED)
}
