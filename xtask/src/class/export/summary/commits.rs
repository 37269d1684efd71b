//! Each student's versions that were considered, which answers "my work was on time".

use kata_harness::render::escape_markup;

use super::{Details, Summary};
use crate::class::mark::evidence::Considered;

const TITLES: [&str; 7] = [
    "Kata",
    "Branch",
    "Commit",
    "Committed",
    "First seen",
    "Score",
    "Outcome",
];

pub fn section(summary: &Summary) -> String {
    let mut html = String::new();
    for (number, line) in summary.book.lines.iter().enumerate() {
        let mut tables = String::new();
        for (index, mark) in line.marks.iter().enumerate() {
            let Some(evidence) = mark
                .map(|mark| &mark.evidence)
                .filter(|evidence| has_any(&evidence.considered))
            else {
                continue;
            };
            let mut caption = Vec::new();
            if matches!(summary.details, Details::Assignments(_)) {
                caption.push(summary.book.items[index].name.to_owned());
            }
            caption.extend(
                evidence
                    .deadline
                    .iter()
                    .map(|deadline| format!("due {deadline}")),
            );
            tables += &format!(
                "<table class=\"students\"><caption>{}</caption>\n<tr>",
                escape_markup(&caption.join(", "))
            );
            tables.extend(TITLES.map(|title| format!("<th>{title}</th>")));
            tables += "</tr>\n";
            tables.extend(evidence.considered.iter().map(row));
            tables += "</table>\n";
        }
        if !tables.is_empty() {
            let label = escape_markup(&line.entry.label);
            html += &format!(
                "<details><summary>{label}</summary><div class=\"wide\" id=\"commits-{number}\">\n{tables}</div></details>\n"
            );
        }
    }
    if html.is_empty() {
        return html;
    }
    format!(
        "<h2>Commits</h2>\n<p>The last commit of each branch by each deadline, and any later work. \
         The one in bold counts. \"First seen\" is when this folder's grading first found it: a commit \
         that was not there at an earlier run counts as made after that run, whatever its date.</p>\n{html}"
    )
}

/// Whether there is more to show than one folder.
pub fn has_any(considered: &[Considered]) -> bool {
    considered
        .iter()
        .any(|version| version.commit.is_some() || !version.is_counted)
}

fn row(version: &Considered) -> String {
    let cells = [
        version.kata.clone(),
        version.branch.clone().unwrap_or("files on disk".to_owned()),
        format!("{:.8}", version.commit.as_deref().unwrap_or_default()),
        version.date.clone().unwrap_or_default(),
        version.first_seen.clone(),
        version
            .score
            .map_or("not graded".to_owned(), |score| score.to_string()),
    ];
    let cells: String = cells
        .iter()
        .map(|cell| format!("<td>{}</td>", escape_markup(cell)))
        .collect();
    let (class, counts) = if version.is_counted {
        (" class=\"counts\"", "counts: ")
    } else {
        ("", "")
    };
    format!(
        "<tr{class}>{cells}<td class=\"status\">{counts}{}</td></tr>\n",
        escape_markup(&version.remark)
    )
}
