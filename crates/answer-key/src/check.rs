//! The part of `cargo xtask verify` that needs the key's own code.

use anyhow::Result;
use kata_harness::course::{Course, Fingerprint, Group, Row, layout};
use kata_harness::support::files;

use crate::answers;
use crate::generate::{self, Generated};
use crate::key::Key;

/// Everything that is wrong between the key and the course's files, a line each.
pub fn problems(course: &Course, keys: &[Key]) -> Vec<String> {
    let mut problems = Vec::new();
    for name in course.names() {
        if keys.iter().all(|key| key.name != name) {
            problems.push(format!("{name}: no key; add one to {}", layout::KEY_LIST));
        }
    }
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
    let generated = Generated::new(course, key)?;
    let mut problems = generated.failures();
    let mut found = Vec::new();
    // Otherwise the advice would be to run `generate`, which fails in the same way.
    if problems.is_empty() {
        found.extend(stale_files(course, key, &generated)?);
    }
    found.extend(weak_mistakes(course, key, &generated)?);
    for problem in found {
        problems.push(format!("{}: {problem}", key.name));
    }
    Ok(problems)
}

fn stale_files(course: &Course, key: &Key, generated: &Generated) -> Result<Vec<String>> {
    let wanted = generated.files(course, key);
    let mut stale = generate::leftovers(&course.cases_folder(key.name), &wanted)?;
    for file in wanted {
        if !file.is_current() {
            stale.push(file.path);
        }
    }
    let mut problems = Vec::new();
    for path in stale {
        let name = files::name(&path);
        problems.push(format!("{name} is out of date; run `cargo xtask generate`"));
    }
    Ok(problems)
}

fn weak_mistakes(course: &Course, key: &Key, generated: &Generated) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let Some(sweep) = generated.groups.last() else {
        if !key.mistakes.is_empty() {
            let problem = "known mistakes need a sweep; fill in `generated` in the answer key";
            problems.push(problem.to_owned());
        }
        return Ok(problems);
    };
    // `verify` has already reported case files that do not load.
    let kata = course.kata(key.name).ok();
    let other_rows = kata.as_ref().map(|kata| rows_outside(&kata.groups, sweep));

    let nothing_wrong = Fingerprint::default().finish();
    for (index, mistake) in key.mistakes.iter().enumerate() {
        let id = mistake.id;
        let Ok(fingerprint) = &generated.fingerprints[index] else {
            continue;
        };
        let is_twin = |&earlier: &usize| {
            key.mistakes[earlier].id == id
                || generated.fingerprints[earlier].as_ref().ok() == Some(fingerprint)
        };
        if *fingerprint == nothing_wrong {
            problems.push(format!(
                "the sweep does not catch the mistake `{id}`; extend the sweep"
            ));
        } else if let Some(earlier) = (0..index).find(is_twin) {
            let twin = key.mistakes[earlier].id;
            problems.push(format!(
                "the mistakes `{twin}` and `{id}` are alike; merge them"
            ));
        }
        if let Some(rows) = &other_rows
            && answers::passes(&generated.spec, key, index, rows)?
        {
            problems.push(format!(
                "only the sweep catches the mistake `{id}`; add a case for it"
            ));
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
        expect_test::expect![[r#"
            bishop-pawn: mistakes.yaml is out of date; run `cargo xtask generate`
            bishop-pawn: the mistakes `one-diagonal` and `one-diagonal-falling` are alike; merge them
            bishop-pawn: the sweep does not catch the mistake `only-to-the-right`; extend the sweep
            bishop-pawn: only the sweep catches the mistake `only-to-the-right`; add a case for it"#]]
            .assert_eq(&problems(&Course::find().unwrap(), &keys).join("\n"));
    }
}
