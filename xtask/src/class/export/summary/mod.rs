//! What the class as a whole got right and wrong. This counts; `text` and `page` show the counts.

mod bugs;
mod commits;
mod held;
mod link;
pub mod page;
mod students;
pub mod text;

use std::cmp::Reverse;

use kata_harness::support::text::count;

use crate::class::mark::KataMark;
use crate::class::mark::gradebook::Gradebook;
use crate::class::mark::score::Points;
use crate::class::mark::store::{Class, Outline};
use bugs::SharedBug;

pub struct Summary<'a> {
    pub headline: String,
    book: &'a Gradebook<'a>,
    histogram: Vec<Bar>,
    details: Details<'a>,
}

/// What a summary has beside the scores.
enum Details<'a> {
    Katas(Katas<'a>),
    Assignments(Vec<Headline>),
}

struct Katas<'a> {
    assignment: Option<&'a str>,
    pass_rates: Vec<PassRates<'a>>,
    /// The commonest first.
    mistakes: Vec<SharedMistake<'a>>,
    /// The commonest first.
    bugs: Vec<SharedBug<'a>>,
    /// The way from this summary's folder to the top of the results.
    to_top: &'a str,
}

/// How one assignment of a term went.
pub struct Headline {
    pub assignment: String,
    pub text: String,
    /// Whether it has a summary of its own.
    pub has_page: bool,
}

/// A labelled count, drawn as a bar.
struct Bar {
    label: String,
    students: usize,
}

/// How many passed each group of a kata.
struct PassRates<'a> {
    kata: &'a str,
    groups: Vec<Bar>,
}

struct SharedMistake<'a> {
    kata: &'a str,
    id: &'a str,
    hint: &'a str,
    students: Vec<&'a str>,
}

impl<'a> Summary<'a> {
    /// `book` is that of `class`.
    pub fn of_class(book: &'a Gradebook, class: &'a Class, to_top: &'a str) -> Self {
        let mut katas = Katas {
            assignment: class.assignment.as_deref(),
            pass_rates: Vec::new(),
            mistakes: Vec::new(),
            bugs: Vec::new(),
            to_top,
        };
        for kata in &class.katas {
            katas.pass_rates.push(pass_rates_in(class, kata));
            katas.mistakes.extend(mistakes_in(class, kata));
            katas.bugs.extend(bugs::shared_in(class, &kata.name));
        }
        katas
            .mistakes
            .sort_by_key(|mistake| Reverse(mistake.students.len()));
        katas.bugs.sort_by_key(|bug| Reverse(bug.students.len()));
        Self::new(book, Details::Katas(katas))
    }

    pub fn of_term(book: &'a Gradebook, headlines: Vec<Headline>) -> Self {
        Self::new(book, Details::Assignments(headlines))
    }

    fn new(book: &'a Gradebook, details: Details<'a>) -> Self {
        let mut totals: Vec<Points> = book
            .lines
            .iter()
            .filter_map(|line| line.total.points())
            .collect();
        totals.sort_unstable();
        Self {
            headline: headline(book, &totals),
            book,
            histogram: histogram(book),
            details,
        }
    }

    fn held(&self) -> Vec<held::Case> {
        match &self.details {
            Details::Katas(katas) => held::all(self.book, katas.assignment, false),
            Details::Assignments(_) => held::all(self.book, None, true),
        }
    }

    /// The label and status of each student whom the teacher should look into.
    fn to_check(&self) -> impl Iterator<Item = (&str, &str)> {
        let lines = self.book.lines.iter().filter(|line| line.needs_a_look);
        lines.map(|line| (line.entry.label.as_str(), line.status.as_str()))
    }

    /// The histogram's largest count, and at least 1 so that it can divide.
    fn tallest(&self) -> usize {
        let counts = self.histogram.iter().map(|bar| bar.students);
        counts.fold(1, usize::max)
    }

    fn percent(&self, bar: &Bar) -> usize {
        100 * bar.students / self.with_work().max(1)
    }

    /// How many students' katas were graded, which a mark set by the teacher does not change.
    fn with_work(&self) -> usize {
        let marks = self.book.lines.iter().map(|line| &line.entry.mark);
        marks.filter(|mark| !mark.katas.is_empty()).count()
    }
}

fn headline(book: &Gradebook, sorted_totals: &[Points]) -> String {
    let graded = sorted_totals.len();
    let students = count(book.lines.len(), "student");
    if graded == 0 {
        return format!("0 of {students} graded");
    }
    let middle_two =
        sorted_totals[(graded - 1) / 2].hundredths + sorted_totals[graded / 2].hundredths;
    let median = Points {
        hundredths: middle_two / 2,
    };
    let most = book
        .lines
        .iter()
        .map(|line| line.max_score)
        .fold(0, u32::max);
    format!("{graded} of {students} graded, median {median}/{most}")
}

/// A bar for each tenth of the points, and one for full marks.
fn histogram(book: &Gradebook) -> Vec<Bar> {
    let mut tenths = Vec::new();
    for line in &book.lines {
        if let Some(total) = line.total.points() {
            let tenth = total.hundredths.checked_div(10 * u64::from(line.max_score));
            tenths.push(tenth.map_or(10, |tenth| tenth.min(10)));
        }
    }
    let mut bars = Vec::new();
    for tenth in 0..=10 {
        let label = match tenth {
            10 => "100%".to_owned(),
            _ => format!("{}-{}%", 10 * tenth, 10 * tenth + 9),
        };
        let students = tenths.iter().filter(|&&theirs| theirs == tenth).count();
        bars.push(Bar { label, students });
    }
    bars
}

fn pass_rates_in<'a>(class: &Class, kata: &'a Outline) -> PassRates<'a> {
    let mut groups = Vec::new();
    for (position, label) in kata.groups.iter().enumerate() {
        let passed = who(class, kata, |mark| mark.groups_passed[position]);
        groups.push(Bar {
            label: label.clone(),
            students: passed.len(),
        });
    }
    PassRates {
        kata: &kata.name,
        groups,
    }
}

/// The kata's known mistakes that anyone made.
fn mistakes_in<'a>(class: &'a Class, kata: &'a Outline) -> Vec<SharedMistake<'a>> {
    let mut mistakes = Vec::new();
    for known in &kata.mistakes {
        let students = who(class, kata, |mark| mark.mistake.as_ref() == Some(&known.id));
        if !students.is_empty() {
            mistakes.push(SharedMistake {
                kata: &kata.name,
                id: &known.id,
                hint: &known.hint,
                students,
            });
        }
    }
    mistakes
}

/// The students whose mark for `kata` passes the test.
fn who<'a>(class: &'a Class, kata: &Outline, test: impl Fn(&KataMark) -> bool) -> Vec<&'a str> {
    let mut students = Vec::new();
    for entry in &class.entries {
        if entry.mark.kata(&kata.name).is_some_and(&test) {
            students.push(entry.label.as_str());
        }
    }
    students
}
