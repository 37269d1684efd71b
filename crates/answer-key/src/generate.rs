//! Turns drafts into case files, and known mistakes into `mistakes.yaml`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use fastrand::Rng;
use kata_harness::course::{Case, Course, DataCases, Fingerprint, Group, GroupKind, Row, Spec};
use kata_harness::model::value::Value;
use kata_harness::support::digest::Digest;
use kata_harness::support::files;

use crate::key::{Draft, Key, Reader, Solver};

/// Starts every generated file, which is how they are told from written ones.
const HEADER: &str = "# Written by `cargo xtask generate` from crates/answer-key. Do not edit.\n";
const HIDDEN_HEADER: &str =
    "# Hidden cases, replaced by each `cargo xtask generate --seed`. Do not edit or publish.\n";

/// A file's path and content.
pub type File = (PathBuf, String);

/// Rewrites the generated files under `cases/`, and removes the ones that are no longer generated.
pub fn rewrite(course: &Course, keys: &[Key]) -> Result<()> {
    let (mut all, mut leftover) = (Vec::new(), Vec::new());
    for key in keys {
        let wanted = course_files(course, key)?;
        leftover.extend(leftovers(&course.cases_folder(key.name), &wanted)?);
        all.extend(wanted);
    }
    write_all(&all, HEADER)?;
    for path in leftover {
        std::fs::remove_file(&path)?;
        eprintln!("removed {}", path.display());
    }
    Ok(())
}

/// Writes random cases to `out/<kata>/`. The same seed gives the same files.
pub fn hidden(course: &Course, keys: &[Key], seed: u64, out: &Path) -> Result<()> {
    let mut all = Vec::new();
    for key in keys {
        let spec = course.spec(key.name)?;
        for draft in (key.random)(&mut Rng::with_seed(seed)) {
            let path = out.join(key.name).join(format!("{}.yaml", draft.name));
            all.push((
                path,
                HIDDEN_HEADER.to_owned() + &to_yaml(&solve(&spec, key, draft)?),
            ));
        }
    }
    ensure!(
        !all.is_empty(),
        "no kata has random cases\nhelp: fill in `random` in the answer key"
    );
    write_all(&all, HIDDEN_HEADER)
}

/// Writes nothing if that would replace a file that a person wrote.
fn write_all(all: &[File], header: &str) -> Result<()> {
    for (path, _) in all.iter().filter(|(path, _)| path.exists()) {
        ensure!(
            files::read_text(path).is_ok_and(|old| old.is_empty() || old.starts_with(header)),
            "{} does not start with the generator's own comment, so it was left alone\n\
             help: rename or delete it, then generate again",
            path.display()
        );
    }
    for (path, content) in all
        .iter()
        .filter(|(path, new)| files::read_text(path).ok().as_ref() != Some(new))
    {
        files::write(path, content)?;
        eprintln!("wrote {}", path.display());
    }
    Ok(())
}

/// The generated files in `folder` that are not among the `wanted`.
pub fn leftovers(folder: &Path, wanted: &[File]) -> Result<Vec<PathBuf>> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| {
        wanted.iter().all(|(kept, _)| kept != path)
            && files::read_text(path).is_ok_and(|text| text.starts_with(HEADER))
    });
    Ok(paths)
}

/// One kata's generated files, as they should be.
pub fn course_files(course: &Course, key: &Key) -> Result<Vec<File>> {
    let spec = course.spec(key.name)?;
    let file = |name: &str, text: String| {
        (
            course.cases_folder(key.name).join(format!("{name}.yaml")),
            HEADER.to_owned() + &text,
        )
    };
    let groups = (key.generated)()
        .into_iter()
        .map(|draft| solve(&spec, key, draft));
    let groups: Vec<Group> = groups.collect::<Result<_>>()?;
    let mut all: Vec<File> = groups
        .iter()
        .map(|group| file(&group.name, to_yaml(group)))
        .collect();
    all.extend(
        groups
            .last()
            .map(|sweep| file("mistakes", catalogue(key, sweep))),
    );
    Ok(all)
}

/// Asks the reference solution for each of a draft's answers.
pub fn solve(spec: &Spec, key: &Key, draft: Draft) -> Result<Group> {
    let row = |question: &String| {
        let mut wire = Reader(question);
        let input = spec
            .signature
            .parameters
            .iter()
            .map(|parameter| Value::read(&parameter.ty, &mut wire));
        let input: Option<Vec<Value>> = input.collect();
        let input = input.filter(|_| wire.0.is_empty()).ok_or_else(|| {
            anyhow!(
                "{}: an input of `{}` does not fit `{}`; give `add` its arguments in that order",
                key.name,
                draft.name,
                spec.signature
            )
        })?;
        let answer = key.solution.answer(question);
        let answer =
            answer.and_then(|wire| Value::read(&spec.signature.returns, &mut Reader(&wire)));
        let shown = || Value::List(input.clone());
        let expected = answer.ok_or_else(|| {
            anyhow!(
                "{}: the reference solution panics on {}; finish it first",
                key.name,
                shown()
            )
        })?;
        Ok(Row::new(input, expected))
    };
    let mut cases = Vec::new();
    for (name, questions) in &draft.cases {
        let rows = questions.iter().map(row).collect::<Result<_>>()?;
        cases.push(Case {
            name: name.clone(),
            hint: None,
            rows,
        });
    }
    Ok(Group {
        name: draft.name.into(),
        points: draft.points,
        hint: None,
        hidden: false,
        kind: GroupKind::Data(DataCases {
            signature: spec.signature.clone(),
            cases,
        }),
    })
}

/// How `solver` differs from the right answers on `sweep`.
pub fn fingerprint(solver: &Solver, sweep: &Group) -> Digest {
    let mut fingerprint = Fingerprint::default();
    for (index, row) in sweep.rows().enumerate() {
        let answer = solver.answer(&row.question);
        if answer.as_deref() != Some(row.expected.encoded()) {
            fingerprint.add_wrong(index, answer.as_deref());
        }
    }
    fingerprint.finish()
}

fn quoted(text: &str) -> String {
    Value::Text(text.to_owned()).to_yaml()
}

fn to_yaml(group: &Group) -> String {
    let mut text = format!("points: {}\ncases:\n", group.points);
    for case in group.cases() {
        text += &format!("  - name: {}\n    rows:\n", quoted(&case.name));
        for row in &case.rows {
            let values = [row.input.clone(), vec![row.expected.value().clone()]].concat();
            text += &format!("      - {}\n", Value::List(values).to_yaml());
        }
    }
    text
}

fn catalogue(key: &Key, sweep: &Group) -> String {
    let (name, digest, proves) = (quoted(&sweep.name), sweep.rows_digest(), quoted(key.proves));
    let mut text = format!("sweep: {name}\nsweep_digest: \"{digest}\"\nproves: {proves}\n");
    if !key.mistakes.is_empty() {
        text += "mistakes:\n";
    }
    for mistake in &key.mistakes {
        text += &format!(
            "  - id: {}\n    hint: {}\n",
            quoted(mistake.id),
            quoted(mistake.hint)
        );
        text += &format!(
            "    fingerprint: \"{}\"\n",
            fingerprint(&mistake.function, sweep)
        );
    }
    text
}
