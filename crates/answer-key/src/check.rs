//! The part of `cargo xtask verify` that needs the key's own code.

use anyhow::Result;
use kata_harness::course::{Course, Group, Row};
use xtask_keys::generated::{self, Generated};

use crate::key::Key;
use crate::{answers, generate};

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
    generated.tell_notes();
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
        if has_fingerprint && answers::passes(&generated.spec, key, index, &rows)? {
            problems.push(generated::only_in_the_sweep(mistake.id));
        }
    }
    Ok(problems)
}

fn rows_outside<'a>(groups: &'a [Group], sweep: &Group) -> Vec<&'a Row> {
    let others = groups.iter().filter(|group| group.name != sweep.name);
    others.flat_map(Group::rows).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::katas;

    #[test]
    fn generated_files_are_current_and_every_mistake_is_distinct_and_caught() {
        assert_eq!(problems(&Course::find().unwrap(), &katas::all()), [""; 0]);
    }

    #[test]
    fn a_stale_file_a_twin_and_a_harmless_mistake_are_all_reported() {
        let (mut keys, mut spare) = (katas::all(), katas::all());
        let index = keys
            .iter()
            .position(|key| key.name == "bishop-pawn")
            .unwrap();
        let mut spare = spare.remove(index);
        keys[index].mistakes[1].function = spare.mistakes.remove(0).function;
        keys[index].mistakes[2].function = spare.solution;
        // The other keys are slow to check unoptimised, and the test above has done it.
        let keys = &keys[index..=index];
        expect_test::expect![[r#"
            bishop-pawn: mistakes.yaml is out of date; run `cargo xtask generate`
            bishop-pawn: the mistakes `one-diagonal` and `one-diagonal-falling` are alike; merge them
            bishop-pawn: the sweep does not catch the mistake `only-to-the-right`; extend the sweep
            bishop-pawn: only the sweep catches the mistake `only-to-the-right`; add a case for it"#]]
            .assert_eq(&problems(&Course::find().unwrap(), keys).join("\n"));
    }
}
