//! The roster's columns such as `extension week-1`, which give a student a later deadline.

use std::collections::HashMap;
use std::path::Path;

use kata_harness::course::Assignment;
use kata_harness::output::print_stderr;
use kata_harness::support::error::{Error, Problem, Result};
use kata_harness::support::text;

use crate::class::roster::identity::is_same_title;
use crate::class::roster::{Roster, Student};
use crate::class::table::{place, shown};
use crate::deadline::Deadline;
use crate::schedule::Schedule;

/// A column with one of these in its title is surely meant for extensions.
const WORDS: [&str; 6] = [
    "extended",
    "extension",
    "extensions",
    "extensión",
    "extention",
    "prórroga",
];
/// So is one that is called just this, with or without an assignment's name.
const TITLES: [&str; 6] = [
    "deadline",
    "due",
    "due date",
    "ext",
    "extra days",
    "late days",
];
const MAX_DAYS: u32 = 365;

/// For each assignment, the deadlines that differ from its own, by the student's label.
pub struct Extensions(Vec<HashMap<String, Deadline>>);

impl Extensions {
    /// `path` is the roster's.
    pub fn read(roster: &Roster, path: &Path, schedule: &Schedule) -> Result<Self> {
        let mut extensions = vec![HashMap::new(); schedule.deadlines.len()];
        let mut problems = Vec::new();
        let mut seen = Vec::new();
        for (column, title) in roster.columns.iter().enumerate() {
            let title_as_shown = format!("`{}`", text::one_line(title));
            let index = match assignment_of(title, schedule, &seen) {
                Ok(None) => continue,
                Ok(Some(index)) => index,
                Err(problem) => {
                    problems.push(problem.at(title_as_shown).at(shown(path)));
                    continue;
                }
            };
            seen.push(index);
            for student in &roster.students {
                let cell = &student.carried[column];
                if matches!(cell.as_str(), "" | "-") {
                    continue;
                }
                let line = place(path, student.line.unwrap_or_default());
                let due = &schedule.deadlines[index];
                match extended(due, cell) {
                    // It is no error, as the assignment's own deadline may have been moved past it.
                    Ok(early) if early.seconds < due.seconds => print_stderr(&format!(
                        "note: {line}: {title_as_shown} is before the deadline, {due}, so it extends nothing"
                    )),
                    Ok(deadline) => drop(extensions[index].insert(student.label.clone(), deadline)),
                    Err(problem) => problems.push(problem.at(&title_as_shown).at(line)),
                }
            }
        }
        if !problems.is_empty() {
            return Err(Error::Problems(problems));
        }
        Ok(Self(extensions))
    }

    pub fn deadline(&self, student: &Student, assignment: usize) -> Option<&Deadline> {
        self.0[assignment].get(&student.label)
    }
}

/// Refuses extensions in a run that has one deadline for all, and no assignment to extend.
pub fn require_none(roster: &Roster, path: &Path) -> Result<()> {
    for (column, title) in roster.columns.iter().enumerate() {
        let has_one = |student: &Student| !matches!(&*student.carried[column], "" | "-");
        if may_mean_extension(title, &[]) && roster.students.iter().any(has_one) {
            let what = format!(
                "`{}` may hold extensions, and --before gives none",
                text::one_line(title)
            );
            let help = "make the deadline an assignment, or remove that column";
            return Err(Problem::new(what, help).at(shown(path)).into());
        }
    }
    Ok(())
}

fn may_mean_extension(title: &str, assignments: &[Assignment]) -> bool {
    let plain = title.to_lowercase();
    let mut words = plain.split(|c: char| !c.is_alphabetic());
    let names = assignments.iter().map(|one| one.name.as_str()).chain([""]);
    let mut titles = names
        .flat_map(|name| TITLES.map(|known| [format!("{known} {name}"), format!("{name} {known}")]))
        .flatten();
    words.any(|word| WORDS.contains(&word)) || titles.any(|known| is_same_title(&known, title))
}

/// `None` if the column is not about extensions. A misspelt one must not cost anyone their marks.
fn assignment_of(
    title: &str,
    schedule: &Schedule,
    seen: &[usize],
) -> Result<Option<usize>, Problem> {
    let plain = title.to_lowercase();
    let names = schedule.term.assignments.iter().map(|one| &one.name);
    let titles: Vec<String> = names.map(|name| format!("extension {name}")).collect();
    let exact = titles
        .iter()
        .position(|known| known.to_lowercase() == plain);
    match exact.or_else(|| titles.iter().position(|known| is_same_title(known, title))) {
        Some(index) if seen.contains(&index) => Err(Problem::new(
            "there are two columns for this assignment's extensions",
            "merge them",
        )),
        Some(index) => Ok(Some(index)),
        None if may_mean_extension(title, &schedule.term.assignments) => Err(Problem::new(
            "this column names no assignment",
            format!("if it holds extensions, {}", text::suggest(&plain, &titles)),
        )),
        None => Ok(None),
    }
}

/// `cell` is a number of days, such as `2` or `2 days`, or a time.
fn extended(due: &Deadline, cell: &str) -> Result<Deadline, Problem> {
    if cell.contains(':') {
        return Deadline::read(cell, Some(due.zone()));
    }
    let plain = cell.to_lowercase();
    let number = plain
        .split_once('d')
        .map_or(plain.as_str(), |(number, unit)| {
            if ["", "ay", "ays", "ía", "ías"].contains(&unit) {
                number
            } else {
                ""
            }
        });
    match number.trim().trim_end_matches(".0").parse() {
        Ok(days @ 0..=MAX_DAYS) => Ok(due.after_days(days)),
        _ => Err(Problem::new(
            format!(
                "`{}` is not an extension",
                text::shorten(&text::one_line(cell), 60)
            ),
            format!(
                "write a whole number of days up to {MAX_DAYS}, or a time like `2026-12-01 23:59`"
            ),
        )),
    }
}
