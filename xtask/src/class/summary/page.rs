//! The summary as one web page, which has no scripts and loads nothing.

use kata_harness::render::escape_markup;
use kata_harness::support::text::count;

use super::Summary;

const TEMPLATE: &str = include_str!("../../../templates/summary.html");
const TALLEST_PIXELS: usize = 140;
/// A longer list of students starts folded.
const MOST_UNFOLDED: usize = 20;

pub fn render(summary: &Summary) -> String {
    let mut body = format!("<p class=\"lead\">{}</p>\n", summary.headline);
    body += &scores(summary);
    body += &pass_rates(summary);
    body += &mistakes(summary);
    body += &to_check(summary);
    TEMPLATE.replace("{{body}}", &body)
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

fn pass_rates(summary: &Summary) -> String {
    let mut html = "<h2>Pass rate by group</h2>\n<div class=\"katas\">\n".to_owned();
    for rates in &summary.pass_rates {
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

fn mistakes(summary: &Summary) -> String {
    let mut html = "<h2>Most common mistakes</h2>\n".to_owned();
    if summary.mistakes.is_empty() {
        html += "<p>Nobody made a mistake that has a name.</p>\n";
    }
    for mistake in &summary.mistakes {
        let id = escape_markup(mistake.id);
        let kata = escape_markup(mistake.kata);
        let names = escape_markup(&mistake.students.join("; "));
        let how_many = count(mistake.students.len(), "student");
        let is_short = mistake.students.len() <= MOST_UNFOLDED;
        let open = if is_short { " open" } else { "" };
        html += &format!("<section><h3>{id} <small>{kata}</small></h3>");
        html += &format!("<p>{}</p>", escape_markup(mistake.hint));
        html += &format!("<details{open}><summary>{how_many}</summary>{names}</details>");
        html += "</section>\n";
    }
    html
}

fn to_check(summary: &Summary) -> String {
    if summary.to_check.is_empty() {
        return String::new();
    }
    let mut html = "<h2>To look into</h2>\n".to_owned();
    for case in &summary.to_check {
        let student = escape_markup(case.student);
        let status = escape_markup(&case.status);
        html += &format!("<p><b>{student}</b>: {status}</p>\n");
    }
    html
}
