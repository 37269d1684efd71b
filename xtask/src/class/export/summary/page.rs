//! The summary as one web page, which has no scripts and loads nothing.

use kata_harness::course::layout;
use kata_harness::render::escape_markup;
use kata_harness::support::text::count;

use super::bugs::SharedBug;
use super::link::link;
use super::{Details, Headline, Katas, Summary, commits, students};
use crate::class::export::results::SUMMARY;
use crate::class::export::sources;

const TEMPLATE: &str = include_str!("../../../../templates/summary.html");
const TALLEST_PIXELS: usize = 140;
/// A longer list of students starts folded.
const MAX_UNFOLDED: usize = 20;

pub fn render(summary: &Summary) -> String {
    let mut body = "<p class=\"lead\">".to_owned();
    if let Details::Katas(katas) = &summary.details
        && let Some(assignment) = katas.assignment
    {
        body += &format!("{}: ", escape_markup(assignment));
    }
    body += &format!("{}</p>\n", summary.headline);
    body += &held(summary);
    body += &scores(summary);
    match &summary.details {
        Details::Katas(katas) => {
            body += &pass_rates(summary, katas);
            body += &mistakes(katas);
            body += &bugs(katas);
        }
        Details::Assignments(headlines) => body += &assignments(headlines),
    }
    body += &to_check(summary);
    body += &students::table(summary);
    body += &commits::section(summary);
    TEMPLATE.replace("{{body}}", &body)
}

fn held(summary: &Summary) -> String {
    let mut html = String::new();
    for case in summary.held() {
        html += &format!(
            "<p><b>{}</b>: {}",
            escape_markup(&case.student),
            escape_markup(&case.reason)
        );
        for (way, row) in &case.rows {
            html += &format!("<br>{way}: <code>{}</code>", escape_markup(row));
        }
        html += "</p>\n";
    }
    if html.is_empty() {
        return html;
    }
    format!(
        "<h2>Held</h2>\n<p>Add one row for each to <code>adjustments.csv</code>, and run <code>class</code> again.</p>\n{html}"
    )
}

fn scores(summary: &Summary) -> String {
    let mut html = "<h2>Scores</h2>\n<div class=\"histogram\">\n".to_owned();
    for bar in &summary.histogram {
        let height = TALLEST_PIXELS * bar.students / summary.tallest();
        html += &format!("<div><b>{}</b>", bar.students);
        html += &format!("<i style=\"height:{height}px\"></i>");
        html += &format!("<small>{}</small></div>\n", bar.label);
    }
    html + "</div>\n"
}

fn assignments(headlines: &[Headline]) -> String {
    let mut html = "<h2>Assignments</h2>\n<ul>\n".to_owned();
    for headline in headlines {
        let name = &headline.assignment;
        let name = if headline.has_page {
            link(&format!("{name}/{SUMMARY}"), name)
        } else {
            escape_markup(name)
        };
        html += &format!("<li>{name}: {}</li>\n", escape_markup(&headline.text));
    }
    html + "</ul>\n"
}

fn pass_rates(summary: &Summary, katas: &Katas) -> String {
    let mut html = "<h2>Pass rate by group</h2>\n<div class=\"katas\">\n".to_owned();
    for rates in &katas.pass_rates {
        html += &format!("<table><caption>{}</caption>\n", escape_markup(rates.kata));
        for bar in &rates.groups {
            let percent = summary.percent(bar);
            let drawn = format!("<span><i style=\"width:{percent}%\"></i></span>");
            html += &format!("<tr><td>{}</td>", escape_markup(&bar.label));
            html += &format!("<td class=\"rate\">{drawn}</td>");
            html += &format!("<td class=\"number\">{percent}%</td></tr>\n");
        }
        html += "</table>\n";
    }
    html + "</div>\n"
}

fn mistakes(katas: &Katas) -> String {
    let mut html = "<h2>Most common mistakes</h2>\n".to_owned();
    if katas.mistakes.is_empty() {
        html += "<p>Nobody made a mistake that has a name.</p>\n";
    }
    for mistake in &katas.mistakes {
        let id = escape_markup(mistake.id);
        let kata = escape_markup(mistake.kata);
        html += &format!("<section><h3>{id} <small>{kata}</small></h3>");
        html += &format!("<p>{}</p>", escape_markup(mistake.hint));
        html += &format!("{}</section>\n", names(&mistake.students));
    }
    html
}

fn bugs(katas: &Katas) -> String {
    if katas.bugs.is_empty() {
        return String::new();
    }
    let mut html = "<h2>Shared bugs without a name</h2>\n".to_owned();
    html += "<p>The students of each group answer every input alike. To name their bug, copy its \
             file into the course under a name of your own, write a hint at the top as a \
             <code>//!</code> comment, and run <code>cargo xtask generate</code>.</p>\n";
    for bug in &katas.bugs {
        html += &format!("<section><h3>{}</h3>", escape_markup(bug.kata));
        html += &format!("<p>{}</p>", escape_markup(&bug.unnamed.facts.join(" ")));
        html += &format!(
            "<pre>{}</pre>",
            escape_markup(&bug.unnamed.example.join("\n"))
        );
        html += &file_to_copy(bug, katas.to_top);
        html += &format!("{}</section>\n", names(&bug.students));
    }
    html
}

fn file_to_copy(bug: &SharedBug, to_top: &str) -> String {
    let folder = sources::folder(bug.kata, &bug.sample.file_stem);
    let file = format!("{folder}/{}", layout::ROOT_NAME);
    let what = if bug.unnamed.is_one_file {
        ""
    } else {
        "the folder of "
    };
    format!(
        "<p>Copy {what}{} to <code>{}/</code></p>",
        link(&format!("{to_top}{file}"), &file),
        escape_markup(&layout::mistakes(bug.kata))
    )
}

fn names(students: &[&str]) -> String {
    let names = escape_markup(&students.join("; "));
    folded(students.len(), &names)
}

/// `html` about this many students, which starts folded if they are many.
fn folded(students: usize, html: &str) -> String {
    let open = if students <= MAX_UNFOLDED {
        " open"
    } else {
        ""
    };
    let how_many = count(students, "student");
    format!("<details{open}><summary>{how_many}</summary>{html}</details>")
}

fn to_check(summary: &Summary) -> String {
    let mut paragraphs = Vec::new();
    for (student, status) in summary.to_check() {
        let (student, status) = (escape_markup(student), escape_markup(status));
        paragraphs.push(format!("<p><b>{student}</b>: {status}</p>\n"));
    }
    if paragraphs.is_empty() {
        return String::new();
    }
    let list = folded(paragraphs.len(), &paragraphs.concat());
    format!("<h2>To look into</h2>\n{list}\n")
}
