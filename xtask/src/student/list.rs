//! `list`: one line for each kata.

use anyhow::Result;
use kata_harness::build::{Builder, Trust};
use kata_harness::course::{Course, Kata};
use kata_harness::grade::grade;
use kata_harness::parallel;
use kata_harness::render::terminal::paint;
use kata_harness::report::KataReport;

use crate::{Exit, say};

pub fn run(course: &Course) -> Result<Exit> {
    let katas = course.katas(&[], None)?;
    let builder = Builder::new(course, Trust::Trusted)?;
    let one = |kata: &Kata| -> Result<String> {
        let report = grade(&builder, kata, &super::submission(course, &kata.spec)?)?;
        Ok(line(course, &report))
    };
    let lines = parallel::map(&katas, parallel::cores(), one);
    say(&lines.into_iter().collect::<Result<String>>()?)?;
    Ok(Exit::Success)
}

/// A kata's name, points, status and title.
pub fn line(course: &Course, kata: &KataReport) -> String {
    let KataReport {
        name,
        score,
        max_score,
        status,
        spec,
        ..
    } = kata;
    let width = course.names().iter().map(String::len).max().unwrap_or(0);
    let status = paint(*status, &format!("{status:13}"));
    format!(
        "{name:width$}  {score:>3}/{max_score:<3}  {status}  {}\n",
        spec.title
    )
}
