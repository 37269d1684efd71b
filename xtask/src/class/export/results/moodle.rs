//! `moodle.csv`: the scores as Moodle imports them. No row may change a mark that it should not.

use super::sheet::{Sheet, complete_lines, note_students};
use crate::class::mark::gradebook::{Gradebook, Line};
use crate::class::mark::score::{Points, Score};
use crate::class::roster::identity;

/// `None` if the roster has nothing that Moodle identifies a student by.
pub fn sheet(book: &Gradebook) -> Option<Sheet> {
    let id = fullest_identifier(book)?;
    let title = &book.columns[id];
    let items = book.exported_items();
    let mut header = vec!["student".to_owned(), title.clone()];
    header.extend(items.iter().map(|&item| book.items[item].name.to_owned()));
    header.extend(["total", "feedback"].map(str::to_owned));

    let repeated = book.repeated_in(id);
    let mut sheet = vec![header];
    let mut unidentified = Vec::new();
    let mut lines = complete_lines(book, &items, "moodle.csv");
    lines.retain(|line| line.total != Score::Empty);
    for line in lines {
        let identifier = &line.entry.carried[id];
        let is_no_address = title.to_lowercase().contains("mail") && !identifier.contains('@');
        if identifier.is_empty() || is_no_address || repeated.contains(&identifier.to_lowercase()) {
            unidentified.push(line);
            continue;
        }
        let mut row = vec![line.entry.mark.student.clone(), identifier.clone()];
        row.extend(items.iter().map(|&item| cell(line.scores[item])));
        row.push(cell(total(book, line)));
        row.push(feedback(book, line));
        sheet.push(row);
    }
    let what = format!("moodle.csv leaves out those without their own `{title}`");
    note_students(&what, &unidentified);
    Some(sheet)
}

/// Moodle has one maximum for all, so an excused student gets their share of that.
fn total(book: &Gradebook, line: &Line) -> Score {
    let scores = book.items.iter().zip(&line.scores);
    let excused: u32 = scores
        .filter(|(_, score)| **score == Score::Excused)
        .map(|(item, _)| item.max_score)
        .sum();
    match line.total {
        Score::Points(points) if excused > 0 && line.max_score > 0 => {
            let factor = f64::from(line.max_score + excused) / f64::from(line.max_score);
            let hundredths = (points.hundredths as f64 * factor).round() as u64;
            Score::Points(Points { hundredths })
        }
        total => total,
    }
}

/// Moodle has no word for "excused", only this sign for "no grade".
fn cell(score: Score) -> String {
    let points = score.points();
    points.map_or("-".to_owned(), |points| points.to_string())
}

/// Moodle matches by one column, so this is the one that the fewest students lack.
fn fullest_identifier(book: &Gradebook) -> Option<usize> {
    let gaps = |&column: &usize| {
        let cells = book.lines.iter().map(|line| &line.entry.carried[column]);
        cells.filter(|cell| cell.is_empty()).count()
    };
    let candidates = identity::columns(book.columns);
    candidates.into_iter().min_by_key(gaps)
}

/// Such as `gap 40/100, echo 0/10 (graded: echo timed out)`.
fn feedback(book: &Gradebook, line: &Line) -> String {
    let mut scores = Vec::new();
    for (item, score) in book.items.iter().zip(&line.scores) {
        if let Score::Points(points) = score {
            scores.push(format!("{} {points}/{}", item.name, item.max_score));
        }
    }
    let feedback = format!("{} ({})", scores.join(", "), line.status);
    feedback.trim_start().to_owned()
}
