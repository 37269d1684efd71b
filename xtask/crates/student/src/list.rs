//! `list`: one line for each kata, under its assignment.

use anyhow::Result;
use kata_harness::course::{Course, Term, stub};
use kata_harness::grading::grade::{load_and_grade, untouched};
use kata_harness::grading::report::KataReport;
use kata_harness::model::language::Language;
use kata_harness::output::{Exit, print_stdout};
use kata_harness::render::phrase::Phrase;
use kata_harness::render::terminal;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::solution::submission::Submission;

use crate::hand_in::Repository;
use crate::progress;
use crate::which::own_work;
use crate::words::Line;

pub fn run(course: &Course, language: Language) -> Result<Exit> {
    let term = course.term()?;
    let builder = Builder::new(course, Trust::Trusted)?;
    let reports = course.for_each_kata(&[], None, |name| {
        let work = own_work(course, name)?;
        let spec = course.spec(name);
        let mut report = match (&spec, &work) {
            (Ok(spec), Submission::Found(sources)) if stub::is_untouched(spec, sources) => {
                untouched(&course.kata(name)?)
            }
            _ => load_and_grade(&builder, course, name, None, &work)?,
        };
        progress::remember(course, &mut report);
        Ok(report)
    })?;
    let repository = Repository::read(course);
    let listed = |report: &KataReport| Listed {
        kata: report.name().to_owned(),
        line: line(course, report, repository.as_ref(), language),
    };
    let lines = Vec::from_iter(reports.iter().map(listed));
    print_stdout(&arrange(&lines, term.as_ref(), language))?;
    print_stdout(&advice(&reports, repository.as_ref(), language))?;
    Ok(Exit::Success)
}

/// What is left to do to hand in the katas that are started, if git can say.
pub fn advice<'a>(
    reports: impl IntoIterator<Item = &'a KataReport>,
    repository: Option<&Repository>,
    language: Language,
) -> String {
    let started = reports.into_iter().filter(|kata| !kata.is_untouched());
    match repository.and_then(|repository| repository.least(started.map(KataReport::name))) {
        Some(stage) => format!("\n{}\n", Line::HandIn(stage).localize(language)),
        None => String::new(),
    }
}

/// One kata's line.
pub struct Listed {
    pub kata: String,
    pub line: String,
}

/// The lines, with each assignment and its deadline above its katas.
pub fn arrange(lines: &[Listed], term: Option<&Term>, language: Language) -> String {
    let lines_in = |assignment: Option<&str>| -> String {
        let assignment_of = |listed: &Listed| Some(&*term?.assignment_of(&listed.kata)?.name);
        let inside = lines
            .iter()
            .filter(|listed| assignment_of(listed) == assignment);
        inside.map(|listed| listed.line.as_str()).collect()
    };
    let others = lines_in(None);
    let Some(term) = term else {
        return others;
    };
    let mut sections = Vec::new();
    if term.late_days > 0 {
        sections.push(Line::FreeDays(term.late_days).localize(language) + "\n");
    }
    for assignment in &term.assignments {
        let due = with_zone(&assignment.due, term);
        let mut heading = Line::Due(&assignment.name, &due).localize(language) + "\n";
        if let Some(late) = assignment.late.filter(|late| late.days > 0) {
            heading += &(Line::LateWork(late).localize(language) + "\n");
        }
        if assignment.by_hand > 0 {
            heading += &(Line::ByHand(assignment.by_hand).localize(language) + "\n");
        }
        sections.push(heading + &lines_in(Some(&assignment.name)));
    }
    if !others.is_empty() {
        sections.push(format!(
            "{}\n{others}",
            Line::NoAssignment.localize(language)
        ));
    }
    sections.join("\n")
}

/// A time, followed by the course's zone unless it has its own.
fn with_zone(due: &str, term: &Term) -> String {
    let after_the_hour = due.split_once(':').map_or("", |(_, rest)| rest);
    let has_no_zone = after_the_hour
        .chars()
        .all(|c| c.is_ascii_digit() || c == ':');
    match &term.timezone {
        Some(zone) if has_no_zone => format!("{due} {zone}"),
        _ => due.to_owned(),
    }
}

/// A kata's name, points, status and title, and whether it is handed in.
pub fn line(
    course: &Course,
    kata: &KataReport,
    repository: Option<&Repository>,
    language: Language,
) -> String {
    let KataReport {
        spec,
        score,
        max_score,
        ..
    } = kata;
    let width = course.names().iter().map(String::len).max().unwrap_or(0);
    let status = Phrase::Status(kata.status).localize(language);
    let status = terminal::paint(kata.status, &format!("{status:13}"));
    let stage = repository
        .filter(|_| !kata.is_untouched())
        .map(|repository| Line::Stage(repository.stage(&spec.name)).localize(language))
        .map_or(String::new(), |stage| format!(" ({stage})"));
    format!(
        "{:width$}  {score:>3}/{max_score:<3}  {status}  {}{stage}\n",
        spec.name,
        spec.title.get(language)
    )
}
