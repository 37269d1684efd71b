//! What the class as a whole got right and wrong, for the terminal and for a web page.

use kata_harness::render::{english, escape_markup};
use kata_harness::support::text::{count, one_line, shorten};
use xtask_student::output;

use super::Class;
use super::marks::KataMark;

/// How many mistakes the terminal lists. The page lists them all.
const MOST_MISTAKES: usize = 8;

/// A labelled count, drawn as a bar.
struct Bar {
    label: String,
    students: usize,
}

struct SharedMistake<'a> {
    kata: &'a str,
    id: &'a str,
    hint: &'a str,
    students: Vec<&'a str>,
}

pub struct Summary<'a> {
    headline: String,
    graded: usize,
    histogram: Vec<Bar>,
    /// Each kata's name, and how many passed each of its groups.
    groups: Vec<(&'a str, Vec<Bar>)>,
    /// The commonest first.
    mistakes: Vec<SharedMistake<'a>>,
    /// The name and status of those who handed in nothing, or could not be graded.
    to_check: Vec<(&'a str, String)>,
}

impl<'a> Summary<'a> {
    pub fn of(class: &'a Class) -> Self {
        let mut totals: Vec<u32> = class.marks.iter().filter_map(|mark| mark.total()).collect();
        totals.sort_unstable();
        let (graded, most) = (totals.len(), class.max_score());
        let mut headline = format!("{graded} of {} graded", count(class.marks.len(), "student"));
        if graded > 0 {
            let median = f64::from(totals[(graded - 1) / 2] + totals[graded / 2]) / 2.0;
            headline += &format!(", median {median}/{most}");
        }
        let tenth = |total: u32| (10 * total).checked_div(most).unwrap_or(10);
        let band = |band: u32| Bar {
            label: if band == 10 {
                "100%".into()
            } else {
                format!("{}-{}%", 10 * band, 10 * band + 9)
            },
            students: totals.iter().filter(|&&total| tenth(total) == band).count(),
        };

        let mut groups = Vec::new();
        let mut mistakes = Vec::new();
        for kata in &class.katas {
            let who = |test: &dyn Fn(&KataMark) -> bool| -> Vec<&str> {
                let chosen = class
                    .marks
                    .iter()
                    .filter(|mark| mark.kata(&kata.spec.name).is_some_and(test));
                chosen.map(|mark| mark.student.as_str()).collect()
            };
            let bars = kata.groups.iter().enumerate().map(|(position, group)| Bar {
                label: english::group(&group.name, group.hidden),
                students: who(&|mark| mark.groups_passed[position]).len(),
            });
            groups.push((kata.spec.name.as_str(), bars.collect()));
            for known in kata
                .catalogue
                .iter()
                .flat_map(|catalogue| &catalogue.mistakes)
            {
                let students = who(&|mark| mark.mistake.as_ref() == Some(&known.id));
                mistakes.push(SharedMistake {
                    kata: &kata.spec.name,
                    id: &known.id,
                    hint: &known.hint,
                    students,
                });
            }
        }
        mistakes.retain(|mistake| !mistake.students.is_empty());
        mistakes.sort_by_key(|mistake| std::cmp::Reverse(mistake.students.len()));

        let to_check = class.marks.iter().filter(|mark| !mark.is_graded());
        let to_check = to_check
            .map(|mark| (mark.student.as_str(), mark.status()))
            .collect();
        Self {
            headline,
            graded,
            histogram: (0..=10).map(band).collect(),
            groups,
            mistakes,
            to_check,
        }
    }

    fn tallest(&self) -> usize {
        self.histogram
            .iter()
            .map(|bar| bar.students)
            .max()
            .unwrap_or(0)
            .max(1)
    }

    fn percent(&self, bar: &Bar) -> usize {
        100 * bar.students / self.graded.max(1)
    }

    pub fn text(&self) -> String {
        let mut lines = vec![self.headline.clone(), "\nScores".to_owned()];
        for Bar { label, students } in &self.histogram {
            lines.push(format!(
                "  {label:>6} {students:>5} {}",
                output::bar(*students, self.tallest())
            ));
        }
        for (kata, groups) in &self.groups {
            lines.push(format!("\nPass rate in {kata}"));
            let width = groups
                .iter()
                .map(|bar| bar.label.chars().count())
                .max()
                .unwrap_or(0);
            for bar in groups {
                let drawn = output::bar(bar.students, self.graded);
                lines.push(format!(
                    "  {:width$} {:>4}% {drawn}",
                    bar.label,
                    self.percent(bar)
                ));
            }
        }
        lines.extend(
            self.mistakes
                .first()
                .map(|_| "\nMost common mistakes".to_owned()),
        );
        for SharedMistake {
            kata, id, students, ..
        } in self.mistakes.iter().take(MOST_MISTAKES)
        {
            lines.push(format!(
                "  {kata}, {id}: {}",
                count(students.len(), "student")
            ));
            lines.push(format!(
                "    {}",
                shorten(&one_line(&students.join(", ")), 76)
            ));
        }
        lines.extend(self.to_check.first().map(|_| "\nTo look into".to_owned()));
        lines.extend(
            self.to_check
                .iter()
                .map(|(name, why)| format!("  {}: {why}", one_line(name))),
        );
        lines
            .iter()
            .map(|line| format!("{}\n", line.trim_end()))
            .collect()
    }

    /// One page with no scripts, that loads nothing.
    pub fn html(&self) -> String {
        let mut body = format!(
            "<p class=\"lead\">{}</p>\n<h2>Scores</h2>\n<div class=\"histogram\">\n",
            self.headline
        );
        for Bar { label, students } in &self.histogram {
            let height = 140 * students / self.tallest();
            body += &format!(
                "<div><b>{students}</b><i style=\"height:{height}px\"></i><small>{label}</small></div>\n"
            );
        }
        body += "</div>\n<h2>Pass rate by group</h2>\n<div class=\"katas\">\n";
        for (kata, groups) in &self.groups {
            body += &format!("<table><caption>{}</caption>\n", escape_markup(kata));
            for bar in groups {
                let (label, percent) = (escape_markup(&bar.label), self.percent(bar));
                body += &format!(
                    "<tr><td>{label}</td><td class=\"rate\"><span><i style=\"width:{percent}%\"></i></span></td>\
                     <td class=\"number\">{percent}%</td></tr>\n"
                );
            }
            body += "</table>\n";
        }
        body += "</div>\n<h2>Most common mistakes</h2>\n";
        if self.mistakes.is_empty() {
            body += "<p>Nobody made a mistake that has a name.</p>\n";
        }
        for SharedMistake {
            kata,
            id,
            hint,
            students,
        } in &self.mistakes
        {
            let [kata, id, hint, names] =
                [*kata, id, hint, &students.join("; ")].map(escape_markup);
            let open = if students.len() <= 20 { " open" } else { "" };
            body += &format!(
                "<section><h3>{id} <small>{kata}</small></h3><p>{hint}</p>\
                 <details{open}><summary>{}</summary>{names}</details></section>\n",
                count(students.len(), "student")
            );
        }
        if !self.to_check.is_empty() {
            body += "<h2>To look into</h2>\n";
        }
        for (name, why) in &self.to_check {
            body += &format!(
                "<p><b>{}</b>: {}</p>\n",
                escape_markup(name),
                escape_markup(why)
            );
        }
        include_str!("../../templates/summary.html").replace("{{body}}", &body)
    }
}
