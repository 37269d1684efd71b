//! Checks the files of a handout, before any is published, for what students must not get.

use std::path::Path;

use anyhow::Result;
use kata_harness::course::reference;
use kata_harness::course::{Course, Group, Kata, layout, stub};
use kata_harness::grading::grade::run_starter;
use kata_harness::model::verdict::Status;
use kata_harness::solution::compile::Builder;
use kata_harness::support::error::Problem;
use kata_harness::support::files;

use crate::author::modules;
use crate::key::writer::HIDDEN_HEADER;

/// What is wrong with the `paths` of the handout in `draft` that are this kata's, or in `support/`.
pub fn find(course: &Course, kata: &Kata, draft: &Path, paths: &[&str]) -> Result<Vec<Problem>> {
    let solution = solution_code(course, kata)?;
    let mut problems = modules::undeclared_starter_files(course, kata)?;
    for &path in paths {
        let text = String::from_utf8_lossy(&files::read(&draft.join(path))?).into_owned();
        let code = without_layout(&text);
        if let Some((key_file, _)) = solution.iter().find(|(_, part)| code.contains(part)) {
            let what = format!("this holds the solution in {key_file}");
            let help = "take the solution out of it; only the key is never handed out";
            problems.push(Problem::new(what, help).at(path));
        } else if text.contains(HIDDEN_HEADER.trim_end()) {
            let help = "move it out of cases/, or delete its first line if students may see it";
            problems.push(Problem::new("these are hidden cases", help).at(path));
        }
    }
    Ok(problems)
}

/// With no key to compare it with, a starter that passes every case has to be taken for the solution.
pub fn solved_starter(course: &Course, builder: &Builder, kata: &Kata) -> Result<Option<Problem>> {
    let name = &kata.spec.name;
    let mut files = kata.groups.iter().map(Group::test_file);
    let only_builds = files.all(|file| file.is_some_and(|file| file.only_builds));
    if only_builds || !solution_code(course, kata)?.is_empty() {
        return Ok(None);
    }
    let report = run_starter(builder, kata)?;
    let is_solved = report.is_some_and(|report| report.status == Status::Passed);
    let help = format!(
        "move the solution to {}, and leave a task here",
        layout::solution(name)
    );
    let problem = Problem::new("the starter passes every case, so it is a solution", help);
    Ok(is_solved.then(|| problem.at(layout::starter(name))))
}

/// Each file of the key's solution that students do not start with, and its code.
fn solution_code(course: &Course, kata: &Kata) -> Result<Vec<(String, String)>> {
    let mut parts = Vec::new();
    let Some(key) = reference::solution_files(course, &kata.spec.name)? else {
        return Ok(parts);
    };
    let starter = stub::sources(&kata.spec);
    for file in key.files {
        let given = starter
            .files
            .get(&file.place)
            .map_or(&[][..], Vec::as_slice);
        let code = without_layout(&file.code);
        // A task can be to delete something, and a file can be a mere list of modules.
        if code.contains('{') && !without_layout(&String::from_utf8_lossy(given)).contains(&code) {
            parts.push((file.path, code));
        }
    }
    Ok(parts)
}

/// A text without its spaces and its lines of comment. It need not be Rust: a statement is not.
fn without_layout(text: &str) -> String {
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    lines.flat_map(str::split_whitespace).collect()
}
