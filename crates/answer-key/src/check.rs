//! The part of `cargo xtask verify` that needs the key's own code.

use anyhow::Result;
use kata_harness::course::{Course, Group};
use kata_harness::support::digest::Digest;
use kata_harness::support::files;

use crate::generate;
use crate::key::Key;

/// Everything that is wrong between the key and the course's files, a line each.
pub fn problems(course: &Course, keys: &[Key]) -> Vec<String> {
    let mut problems = Vec::new();
    for name in course
        .names()
        .iter()
        .filter(|name| keys.iter().all(|key| key.name != *name))
    {
        problems.push(format!(
            "{name}: no key; add one to crates/answer-key/src/katas/mod.rs"
        ));
    }
    for key in keys {
        for check in [stale_files, weak_mistakes] {
            let found = check(course, key).map(|all| {
                all.into_iter()
                    .map(|problem| format!("{}: {problem}", key.name))
            });
            match found {
                Ok(found) => problems.extend(found),
                // `verify` has already reported a kata.yaml that does not load.
                Err(_) if course.resolve(key.name).is_ok() && course.spec(key.name).is_err() => {}
                Err(error) => problems.push(error.to_string().replace('\n', "; ")),
            }
        }
    }
    problems.dedup();
    problems
}

fn stale_files(course: &Course, key: &Key) -> Result<Vec<String>> {
    let wanted = generate::course_files(course, key)?;
    let mut stale = generate::leftovers(&course.cases_folder(key.name), &wanted)?;
    for (path, content) in wanted {
        if files::read_text(&path).ok() != Some(content) {
            stale.push(path);
        }
    }
    let describe = |path| {
        format!(
            "{} is out of date; run `cargo xtask generate`",
            files::name(path)
        )
    };
    Ok(stale.iter().map(|path| describe(path)).collect())
}

fn weak_mistakes(course: &Course, key: &Key) -> Result<Vec<String>> {
    let Some(sweep) = (key.generated)().pop() else {
        let problem = "known mistakes need a sweep; fill in `generated` in the answer key";
        return Ok(Vec::from_iter(
            key.mistakes.first().map(|_| problem.to_owned()),
        ));
    };
    let sweep = generate::solve(&course.spec(key.name)?, key, sweep)?;
    // `verify` has already reported case files that do not load.
    let others: Option<Vec<Group>> = course.kata(key.name).ok().map(|kata| {
        kata.groups
            .into_iter()
            .filter(|group| group.name != sweep.name)
            .collect()
    });

    let mut problems = Vec::new();
    let right = generate::fingerprint(&key.solution, &sweep);
    let mut seen: Vec<(&str, Digest)> = Vec::new();
    for mistake in &key.mistakes {
        let (id, fingerprint) = (mistake.id, generate::fingerprint(&mistake.function, &sweep));
        if fingerprint == right {
            problems.push(format!(
                "the sweep does not catch the mistake `{id}`; extend the sweep"
            ));
        } else if let Some((twin, _)) = seen
            .iter()
            .find(|(earlier, its)| *earlier == id || *its == fingerprint)
        {
            problems.push(format!(
                "the mistakes `{twin}` and `{id}` are alike; merge them"
            ));
        }
        let passes = |group: &Group| {
            group.rows().all(|row| {
                mistake.function.answer(&row.question).as_deref() == Some(row.expected.encoded())
            })
        };
        if others
            .as_ref()
            .is_some_and(|groups| groups.iter().all(passes))
        {
            problems.push(format!(
                "only the sweep catches the mistake `{id}`; add a case for it"
            ));
        }
        seen.push((id, fingerprint));
    }
    Ok(problems)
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
