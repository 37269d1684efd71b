//! What is wrong with a kata's files, as far as reading them shows.

use anyhow::Result;
use kata_harness::course::{Course, Kata, Spec, layout};
use kata_harness::model::expectation::{Expectation, common_answer};
use kata_harness::support::{files, text};

use xtask_student::package::working_copy;

use super::{Args, spanish};

pub fn problems(course: &Course, kata: &Kata, args: &Args) -> Result<Vec<String>> {
    let mut found = file_problems(course, kata)?;
    found.extend(misreadings(course, kata, args)?);
    found.extend(statement_problems(course, &kata.spec)?);
    found.extend(case_problems(kata));
    found.extend(spanish::problems(course, kata)?);
    Ok(found)
}

fn file_problems(course: &Course, kata: &Kata) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let name = &kata.spec.name;
    let mut needed = vec![
        layout::manifest(name),
        layout::statement(name),
        kata.spec.root_file(),
    ];
    if kata.spec.package.is_none() {
        needed.push(layout::trials(name));
    }
    for (path, content) in working_copy(&kata.spec) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        if !files::read(&course.path(&path)).is_ok_and(|found| text(&found) == text(&content)) {
            problems.push(format!(
                "{path} is not as in package/; run `cargo xtask generate`"
            ));
        }
    }
    for path in needed {
        if !course.path(&path).is_file() {
            problems.push(format!("{path} is missing; restore it"));
        }
    }
    problems.extend(unfinished(course, &layout::statement(name), "TODO"));
    for path in files::list_visible(&course.cases_folder(name))? {
        let path = format!("{}/{}", layout::cases(name), files::name(&path));
        if layout::has_extension(&path, &["yaml", "yml", "md"]) {
            problems.extend(unfinished(course, &path, "TODO:"));
        }
    }
    Ok(problems)
}

fn unfinished(course: &Course, path: &str, sign: &str) -> Option<String> {
    let content = files::read_saved(&course.path(path), path, files::MAX_TEXT_BYTES).ok()?;
    let problem = format!("{} still has a TODO; fill it in", text::one_line(path));
    content.contains(sign).then_some(problem)
}

/// What loads, but not as it was written.
fn misreadings(course: &Course, kata: &Kata, args: &Args) -> Result<Vec<String>> {
    // Hidden cases that did not load have been reported.
    let has_hidden = kata.groups.iter().any(|group| group.hidden);
    let hidden = args.hidden.as_deref().filter(|_| has_hidden);
    let mut problems = course.lints(kata, hidden)?;
    if let Some(signature) = &kata.spec.signature
        && let Err(problem) = signature.check_lifetimes()
    {
        problems.push(problem.at("kata.yaml"));
    }
    Ok(problems.iter().map(ToString::to_string).collect())
}

/// A statement need not show the function, but one that does must show the one that is graded.
fn statement_problems(course: &Course, spec: &Spec) -> Result<Vec<String>> {
    let squeeze = |text: &str| text.replace(char::is_whitespace, "").replace(",)", ")");
    let Some(signature) = &spec.signature else {
        return Ok(Vec::new());
    };
    let signature = format!("pub {signature}");
    let mut problems = Vec::new();
    for statement in course.statements(&spec.name)? {
        let text = match course.read_statement(&statement) {
            Ok(text) => text,
            Err(error) => {
                problems.push(error.to_string());
                continue;
            }
        };
        let path = statement.path;
        if text.contains("pub fn ") && !squeeze(&text).contains(&squeeze(&signature)) {
            problems.push(format!(
                "{path} shows another signature; write\n{signature}"
            ));
        }
    }
    Ok(problems)
}

/// A constant function earns a group's points when one answer, or a panic, is right for every row.
fn case_problems(kata: &Kata) -> Vec<String> {
    let mut problems = Vec::new();
    for group in kata.groups.iter().filter(|group| group.points > 0) {
        let expected: Vec<&Expectation> = group.rows().map(|row| &row.expected).collect();
        if !expected.is_empty() && expected.iter().all(|row| row.panics()) {
            problems.push(format!(
                "always panicking earns the points of {}; add a case with an answer",
                group.name
            ));
        } else if let Some(answer) = common_answer(&expected) {
            problems.push(format!(
                "always answering {answer} earns the points of {}; add a case with another answer",
                group.name
            ));
        }
    }
    problems
}
