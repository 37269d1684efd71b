//! `solution`: prints the reference solution to a student who has earned or insisted on it.

use anyhow::Result;
use kata_harness::course::Course;
use kata_harness::grading::grade::load_and_grade;
use kata_harness::model::language::Language;
use kata_harness::model::verdict::Status;
use kata_harness::solution::compile::{Builder, Trust};

use crate::which::own_work;
use crate::words::Line;
use kata_harness::course::reference::{self, KeyFiles};
use kata_harness::output::{Exit, print_stderr, print_stdout};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
    /// Print it even though yours does not pass yet
    #[arg(long)]
    force: bool,
}

pub fn run(course: &Course, args: Args, language: Language) -> Result<Exit> {
    let name = course.resolve(&args.kata)?;
    reference::require_key(course)?;
    let Some(solution) = reference::solution_files(course, name)? else {
        return Err(reference::no_solution(name).into());
    };
    if !args.force && !passes(course, name)? {
        print_stderr(&Line::WouldSpoil(name).localize(language));
        return Ok(Exit::Failure);
    }
    print_stdout(&listing(&solution))?;
    Ok(Exit::Success)
}

/// A lone main file as it is. Otherwise each file, under the path that a student would give it.
fn listing(solution: &KeyFiles) -> String {
    if let [only] = &solution.files[..]
        && only.path == solution.root
    {
        return only.code.clone();
    }
    let mut parts = Vec::new();
    for file in &solution.files {
        parts.push(format!(
            "// ---- {} ----\n{}\n",
            file.place,
            file.code.trim_end()
        ));
    }
    parts.join("\n")
}

fn passes(course: &Course, name: &str) -> Result<bool> {
    let builder = Builder::new(course, Trust::Trusted)?;
    let report = load_and_grade(&builder, course, name, None, &own_work(course, name)?)?;
    Ok(report.status == Status::Passed)
}
