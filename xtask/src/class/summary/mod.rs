//! What the class as a whole got right and wrong. This counts; `text` and `page` show the counts.

pub mod page;
pub mod text;

use std::cmp::Reverse;

use kata_harness::support::text::count;

use super::marks::KataMark;
use super::store::{Class, Outline};

pub struct Summary<'a> {
    headline: String,
    /// How many students have a score.
    graded: usize,
    histogram: Vec<Bar>,
    pass_rates: Vec<PassRates<'a>>,
    /// The commonest first.
    mistakes: Vec<SharedMistake<'a>>,
    to_check: Vec<ToCheck<'a>>,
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

/// Someone who handed in nothing, or could not be graded.
struct ToCheck<'a> {
    student: &'a str,
    status: String,
}

impl<'a> Summary<'a> {
    pub fn of(class: &'a Class) -> Self {
        let mut totals = Vec::new();
        let mut to_check = Vec::new();
        for entry in &class.entries {
            totals.extend(entry.mark.total());
            if !entry.mark.is_graded() {
                to_check.push(ToCheck {
                    student: &entry.label,
                    status: entry.mark.status(),
                });
            }
        }
        totals.sort_unstable();

        let mut pass_rates = Vec::new();
        let mut mistakes = Vec::new();
        for kata in &class.katas {
            pass_rates.push(pass_rates_in(class, kata));
            mistakes.extend(mistakes_in(class, kata));
        }
        mistakes.sort_by_key(|mistake| Reverse(mistake.students.len()));

        Self {
            headline: headline(class, &totals),
            graded: totals.len(),
            histogram: histogram(&totals, class.max_score()),
            pass_rates,
            mistakes,
            to_check,
        }
    }

    /// The histogram's largest count, and at least 1 so that it can divide.
    fn tallest(&self) -> usize {
        let counts = self.histogram.iter().map(|bar| bar.students);
        counts.fold(1, usize::max)
    }

    fn percent(&self, bar: &Bar) -> usize {
        100 * bar.students / self.graded.max(1)
    }
}

fn headline(class: &Class, sorted_totals: &[u32]) -> String {
    let graded = sorted_totals.len();
    let students = count(class.entries.len(), "student");
    if graded == 0 {
        return format!("0 of {students} graded");
    }
    let middle_two = sorted_totals[(graded - 1) / 2] + sorted_totals[graded / 2];
    let median = f64::from(middle_two) / 2.0;
    let most = class.max_score();
    format!("{graded} of {students} graded, median {median}/{most}")
}

/// A bar for each tenth of the points, and one for full marks.
fn histogram(totals: &[u32], most: u32) -> Vec<Bar> {
    let tenth_of = |total: u32| (10 * total).checked_div(most).unwrap_or(10);
    let mut bars = Vec::new();
    for tenth in 0..=10 {
        let label = match tenth {
            10 => "100%".to_owned(),
            _ => format!("{}-{}%", 10 * tenth, 10 * tenth + 9),
        };
        let in_band = totals.iter().filter(|&&total| tenth_of(total) == tenth);
        let students = in_band.count();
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
