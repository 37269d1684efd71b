//! What a student is offered once nothing fails.

use kata_harness::course::{Course, reference};
use kata_harness::grading::report::{KataReport, Report};
use kata_harness::model::language::Language;
use kata_harness::model::verdict::Status;

use crate::progress;
use crate::words::Line;

/// The lines that follow a report on the student's own work. A failure already ends with its own.
pub fn after(course: &Course, report: &Report, language: Language) -> String {
    let (passed, others): (Vec<&KataReport>, Vec<&KataReport>) = report
        .katas
        .iter()
        .partition(|kata| kata.status == Status::Passed);
    if others
        .iter()
        .any(|kata| kata.status != Status::NotStarted || kata.is_unfinished)
    {
        return String::new();
    }
    let newest = passed
        .iter()
        .max_by_key(|kata| progress::last_saved(course, kata.name()));
    let offers = newest
        .map(|kata| offers(course, kata, language))
        .unwrap_or_default();
    let has_passed = |name: &String| {
        passed.iter().any(|kata| kata.name() == name) || progress::has_passed(course, name)
    };
    let next = match others.first() {
        Some(kata) => Line::NextKata(kata.name(), &kata.location),
        None if course.names().iter().all(has_passed) => Line::HandIn,
        None => Line::NextList,
    };
    let gap = if offers.is_empty() { "" } else { "\n" };
    format!("{gap}{offers}\n{}\n", next.localize(language))
}

/// What there is still to learn from a kata that passes.
pub fn offers(course: &Course, kata: &KataReport, language: Language) -> String {
    let mut text = String::new();
    if matches!(reference::solution_files(course, kata.name()), Ok(Some(_))) {
        text += &format!("{}\n", Line::OfferSolution(kata.name()).localize(language));
    }
    if kata.lints.is_none() {
        text += &format!("{}\n", Line::OfferLint(kata.name()).localize(language));
    }
    text
}
