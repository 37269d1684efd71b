//! The part of `cargo xtask verify` that needs the key's own code.

use super::generated::{self, Generated};
use anyhow::Result;
use kata_harness::course::{Course, Group, Row};

use super::definition::Key;
use super::{answers, generate};

/// Everything that is wrong between the key and the course's files, a line each.
pub fn problems(course: &Course, keys: &[Key]) -> Vec<String> {
    let mut problems = Vec::new();
    for key in keys {
        // `verify` has already reported a kata.yaml that does not load.
        if course.resolve(key.name).is_ok() && course.spec(key.name).is_err() {
            continue;
        }
        match key_problems(course, key) {
            Ok(found) => problems.extend(found),
            Err(error) => problems.push(error.to_string()),
        }
    }
    problems
        .iter()
        .map(|problem| problem.replace('\n', "; "))
        .collect()
}

fn key_problems(course: &Course, key: &Key) -> Result<Vec<String>> {
    let mut generated = generate::run(course, key)?;
    let gaps = caught_by_the_sweep_alone(course, key, &generated)?;
    generated.gaps.extend(gaps);
    generated.print_notes();
    generated.problems(course)
}

/// The problem with each linked mistake that passes all the rows outside the sweep.
fn caught_by_the_sweep_alone(
    course: &Course,
    key: &Key,
    generated: &Generated,
) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    // `verify` has already reported case files that do not load.
    let (Some(sweep), Ok(kata)) = (generated.groups.last(), course.kata(key.name)) else {
        return Ok(problems);
    };
    let rows = rows_outside(&kata.groups, sweep);
    let catalogued = &generated.catalogue.mistakes;
    for (index, mistake) in key.mistakes.iter().enumerate() {
        let has_fingerprint = catalogued.iter().any(|known| known.id == mistake.id);
        if has_fingerprint && answers::passes(&generated.spec, index, &rows)? {
            problems.push(generated::only_in_the_sweep(mistake.id));
        }
    }
    Ok(problems)
}

fn rows_outside<'a>(groups: &'a [Group], sweep: &Group) -> Vec<&'a Row> {
    let others = groups.iter().filter(|group| group.name != sweep.name);
    others.flat_map(Group::rows).collect()
}
