//! What follows a report on the student's own work: what to do next, and whether it is handed in.

use kata_harness::course::{Course, reference};
use kata_harness::grading::report::{KataReport, Report};
use kata_harness::model::language::Language;
use kata_harness::model::verdict::Status;

use crate::hand_in::{Repository, Stage};
use crate::progress;
use crate::words::Line;

/// The lines that follow a report. A failure already ends with what to do about it.
pub fn after(
    course: &Course,
    report: &Report,
    repository: Option<&Repository>,
    language: Language,
) -> String {
    let started = report.katas.iter().filter(|kata| !kata.is_untouched());
    let reminder =
        match repository.and_then(|repository| repository.least(started.map(KataReport::name))) {
            Some(stage @ (Stage::Uncommitted | Stage::Unpushed)) => {
                Line::NotHandedIn(stage).localize(language) + "\n"
            }
            Some(Stage::Pushed) | None => String::new(),
        };
    let (passed, others): (Vec<&KataReport>, Vec<&KataReport>) = report
        .katas
        .iter()
        .partition(|kata| kata.status == Status::Passed);
    if !others.iter().all(|kata| kata.is_untouched()) {
        let gap = if reminder.is_empty() { "" } else { "\n" };
        return format!("{gap}{reminder}");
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
    let go_on = |line: Line| format!("{reminder}{}\n", line.localize(language));
    let next = match others.first() {
        Some(kata) => {
            let place = kata.of_starter.as_deref().unwrap_or(kata);
            go_on(Line::NextKata(kata.name(), &place.location))
        }
        None if course.names().iter().all(has_passed) => all_pass(course, repository, language),
        None => go_on(Line::NextList),
    };
    let gap = if offers.is_empty() { "" } else { "\n" };
    format!("{gap}{offers}\n{next}")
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

/// What to say once every kata passes. Without a repository to ask, it names all the steps.
pub fn all_pass(course: &Course, repository: Option<&Repository>, language: Language) -> String {
    let katas = course.names().iter().map(String::as_str);
    let stage = repository.and_then(|repository| repository.least(katas));
    let steps = Line::HandIn(stage.unwrap_or(Stage::Uncommitted));
    format!(
        "{} {}\n{}\n",
        Line::AllPass.localize(language),
        steps.localize(language),
        Line::MoreExercises.localize(language)
    )
}
