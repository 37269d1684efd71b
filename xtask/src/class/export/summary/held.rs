//! The marks that wait for the teacher, and the rows of `adjustments.csv` that settle them.

use crate::class::mark::evidence::Ruling;
use crate::class::mark::gradebook::Gradebook;

/// One student's mark in one assignment or kata.
pub struct Case {
    pub student: String,
    pub reason: String,
    /// Each way to settle it, and its row.
    pub rows: Vec<(&'static str, String)>,
}

/// `assignment` is the one that the whole book is for, if there is one.
pub fn all(book: &Gradebook, assignment: Option<&str>, is_term: bool) -> Vec<Case> {
    let mut cases = Vec::new();
    for line in &book.lines {
        let student = &line.entry.label;
        for (index, mark) in line.marks.iter().enumerate() {
            let Some(mark) = mark else {
                continue;
            };
            let assignment = if is_term {
                Some(book.items[index].name)
            } else {
                assignment
            };
            let mut doubts = Vec::from_iter(mark.doubts());
            let reasons = Vec::from_iter(doubts.iter().map(|held| held.reason()));
            // An assignment is settled as a whole.
            doubts.truncate(if assignment.is_some() { 1 } else { usize::MAX });
            for held in doubts {
                let (item, [without, with], reason) = match assignment {
                    Some(name) => (name, held.totals, format!("{name}, {}", reasons.join("; "))),
                    None => (held.kata.as_str(), held.scores, held.reason()),
                };
                cases.push(Case {
                    student: student.clone(),
                    reason: format!("{reason} ({with} points if it counts, {without} if not)"),
                    rows: vec![
                        ("to count it", row(student, item, Ruling::Accept)),
                        ("not to", row(student, item, Ruling::Reject)),
                    ],
                });
            }
            if let Some(name) = assignment.filter(|_| mark.by_hand.is_awaited) {
                cases.push(Case {
                    student: student.clone(),
                    reason: format!(
                        "{name}, to mark by hand: give a row with points in the column add"
                    ),
                    rows: Vec::new(),
                });
            }
        }
    }
    // What is in doubt matters more than what is only waiting.
    cases.sort_by_key(|case| case.rows.is_empty());
    cases
}

fn row(student: &str, item: &str, ruling: Ruling) -> String {
    let cells = [student, item, ruling.word()].map(str::to_owned);
    let csv = crate::class::export::results::to_csv(&vec![cells.to_vec()]).unwrap_or_default();
    String::from_utf8_lossy(&csv).trim_end().to_owned()
}
