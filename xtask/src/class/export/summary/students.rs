//! The page's table of students, with links to their reports.

use kata_harness::render::escape_markup;

use super::link::link;
use super::{Details, Summary, commits};
use crate::class::export::results::REPORTS;
use crate::class::mark::Mark;
use crate::class::mark::gradebook::Line;

pub fn table(summary: &Summary) -> String {
    let book = summary.book;
    let mut html = "<h2>Students</h2>\n<div class=\"wide\"><table class=\"students\">\n".to_owned();
    html += "<thead><tr><th>Student</th>";
    for item in &book.items {
        html += &format!("<th class=\"number\">{}</th>", escape_markup(item.name));
    }
    html += "<th class=\"number\">Total</th><th>Status</th></tr></thead>\n";
    for (number, line) in book.lines.iter().enumerate() {
        html += &row(summary, number, line);
    }
    html + "</table></div>\n"
}

/// A term has a report for each score, and a class one for each student.
fn row(summary: &Summary, number: usize, line: &Line) -> String {
    let report = format!("{REPORTS}{}.md", line.entry.file_stem);
    let linked = |mark: Option<&Mark>, folder: &str, text: &str| match mark {
        Some(mark) if mark.has_report() => link(&format!("{folder}{report}"), text),
        _ => escape_markup(text),
    };
    let is_term = matches!(summary.details, Details::Assignments(_));
    let own_mark = line.marks[0].filter(|_| !is_term);
    let mut html = format!("<tr><td>{}</td>", linked(own_mark, "", &line.entry.label));
    for (index, item) in summary.book.items.iter().enumerate() {
        let mut cell = line.scores[index].to_string();
        if is_term {
            let mark = line.marks[index];
            let text = if mark.is_some_and(Mark::is_an_error) {
                "error"
            } else if mark.is_some_and(Mark::is_held) {
                "held"
            } else {
                &cell
            };
            cell = linked(mark, &format!("{}/", item.name), text);
        }
        html += &format!("<td class=\"number\">{cell}</td>");
    }
    let total = match line.total.points() {
        Some(points) => format!("<b>{points}</b><small>/{}</small>", line.max_score),
        None => line.total.to_string(),
    };
    let mut status = escape_markup(&line.status);
    if line
        .marks
        .iter()
        .flatten()
        .any(|mark| commits::has_any(&mark.evidence.considered))
    {
        status += &format!(" <a href=\"#commits-{number}\">commits</a>");
    }
    html + &format!("<td class=\"number\">{total}</td><td class=\"status\">{status}</td></tr>\n")
}
