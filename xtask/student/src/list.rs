//! `list`: one line for each kata.

use anyhow::Result;
use kata_harness::course::{Course, stub};
use kata_harness::grading::grade::{load_and_grade, untouched};
use kata_harness::grading::report::KataReport;
use kata_harness::model::language::Language;
use kata_harness::render::phrase::Phrase;
use kata_harness::render::terminal;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::solution::submission::Submission;

use crate::output::{Exit, say};
use crate::progress;
use crate::which::own_work;

pub fn run(course: &Course, language: Language) -> Result<Exit> {
    let builder = Builder::new(course, Trust::Trusted)?;
    let lines = course.for_each_kata(&[], None, |name| {
        let work = own_work(course, name)?;
        let spec = course.spec(name);
        let mut report = match (&spec, &work) {
            (Ok(spec), Submission::Found(sources)) if stub::is_untouched(spec, sources) => {
                untouched(&course.kata(name)?)
            }
            _ => load_and_grade(&builder, course, name, None, &work)?,
        };
        progress::note(course, &mut report);
        Ok(line(course, &report, language))
    })?;
    say(&lines.concat())?;
    Ok(Exit::Success)
}

/// A kata's name, points, status and title.
pub fn line(course: &Course, kata: &KataReport, language: Language) -> String {
    let KataReport {
        spec,
        score,
        max_score,
        ..
    } = kata;
    let width = course.names().iter().map(String::len).max().unwrap_or(0);
    let status = Phrase::Status(kata.status).say(language);
    let status = terminal::paint(kata.status, &format!("{status:13}"));
    format!(
        "{:width$}  {score:>3}/{max_score:<3}  {status}  {}\n",
        spec.name,
        spec.title.get(language)
    )
}
