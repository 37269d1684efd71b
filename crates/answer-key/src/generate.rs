//! Turns drafts into case files, and known mistakes into `mistakes.yaml`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fastrand::Rng;
use kata_harness::course::{Course, Group, Spec};
use kata_harness::model::value::Value;
use kata_harness::support::digest::Digest;
use kata_harness::support::files;

use crate::key::Key;
use crate::{answers, tell};

/// Starts every generated file, which is how they are told from written ones.
const HEADER: &str = "# Written by `cargo xtask generate` from crates/answer-key. Do not edit.\n";
const HIDDEN_HEADER: &str =
    "# Hidden cases, replaced by each `cargo xtask generate --seed`. Do not edit or publish.\n";

/// A file as it should be.
pub struct File {
    pub path: PathBuf,
    pub content: String,
}

impl File {
    /// Whether it is already so on disk, however it was saved.
    pub fn is_current(&self) -> bool {
        read(&self.path).is_some_and(|old| old == self.content)
    }
}

/// All that one key generates.
pub struct Generated {
    pub spec: Spec,
    /// The last is the sweep.
    pub groups: Vec<Group>,
    /// For each known mistake, its fingerprint or why it has none. Empty without a sweep.
    pub fingerprints: Vec<Result<Digest>>,
}

impl Generated {
    /// Runs the key's generator, its solution and its mistakes.
    pub fn new(course: &Course, key: &Key) -> Result<Self> {
        let spec = course.spec(key.name)?;
        let mut groups = Vec::new();
        for draft in (key.generated)() {
            groups.push(answers::solve(&spec, key, &draft)?);
        }
        let mut fingerprints = Vec::new();
        if let Some(sweep) = groups.last() {
            for index in 0..key.mistakes.len() {
                fingerprints.push(answers::fingerprint(&spec, key, index, sweep));
            }
        }
        Ok(Self {
            spec,
            groups,
            fingerprints,
        })
    }

    /// The files under `cases/`. A mistake that has no fingerprint is left out.
    pub fn files(&self, course: &Course, key: &Key) -> Vec<File> {
        let file = |name: &str, text: String| File {
            path: course.cases_folder(key.name).join(format!("{name}.yaml")),
            content: HEADER.to_owned() + &text,
        };
        let mut all = Vec::new();
        for group in &self.groups {
            all.push(file(&group.name, to_yaml(group)));
        }
        if let Some(sweep) = self.groups.last() {
            all.push(file("mistakes", catalogue(key, sweep, &self.fingerprints)));
        }
        all
    }

    /// Why some mistakes have no fingerprint.
    pub fn failures(&self) -> Vec<String> {
        let errors = self
            .fingerprints
            .iter()
            .filter_map(|found| found.as_ref().err());
        errors.map(ToString::to_string).collect()
    }
}

/// Rewrites the generated files under `cases/`, and removes the ones that are no longer generated.
pub fn rewrite(course: &Course, keys: &[Key]) -> Result<()> {
    let mut all = Vec::new();
    let mut leftover = Vec::new();
    for key in keys {
        let generated = Generated::new(course, key)?;
        let failures = generated.failures();
        ensure!(failures.is_empty(), "{}", failures.join("\n\n"));
        let wanted = generated.files(course, key);
        leftover.extend(leftovers(&course.cases_folder(key.name), &wanted)?);
        all.extend(wanted);
    }
    write_all(&all, HEADER)?;
    for path in leftover {
        std::fs::remove_file(&path)?;
        tell(&format!("removed {}", path.display()));
    }
    Ok(())
}

/// Writes random cases to `out/<kata>/`. The same seed gives the same files.
pub fn hidden(course: &Course, keys: &[Key], seed: u64, out: &Path) -> Result<()> {
    let mut all = Vec::new();
    for key in keys {
        let spec = course.spec(key.name)?;
        for draft in (key.random)(&mut Rng::with_seed(seed)) {
            let group = answers::solve(&spec, key, &draft)?;
            all.push(File {
                path: out.join(key.name).join(format!("{}.yaml", draft.name)),
                content: HIDDEN_HEADER.to_owned() + &to_yaml(&group),
            });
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
    for file in all.iter().filter(|file| file.path.exists()) {
        ensure!(
            read(&file.path).is_some_and(|old| old.is_empty() || old.starts_with(header)),
            "{} does not start with the generator's own comment, so it was left alone\n\
             help: rename or delete it, then generate again",
            file.path.display()
        );
    }
    for file in all.iter().filter(|file| !file.is_current()) {
        files::write(&file.path, &file.content)?;
        tell(&format!("wrote {}", file.path.display()));
    }
    Ok(())
}

/// The generated files in `folder` that are not among the `wanted`.
pub fn leftovers(folder: &Path, wanted: &[File]) -> Result<Vec<PathBuf>> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| wanted.iter().all(|file| file.path != *path));
    paths.retain(|path| read(path).is_some_and(|text| text.starts_with(HEADER)));
    Ok(paths)
}

fn read(path: &Path) -> Option<String> {
    files::read_saved(path, &files::name(path), files::MOST_TEXT_BYTES).ok()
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

fn catalogue(key: &Key, sweep: &Group, fingerprints: &[Result<Digest>]) -> String {
    let mut text = format!("sweep: {}\n", quoted(&sweep.name));
    text += &format!("sweep_digest: \"{}\"\n", sweep.rows_digest());
    text += &format!("proves: {}\n", quoted(key.proves));
    if !key.mistakes.is_empty() {
        text += "mistakes:\n";
    }
    for (mistake, fingerprint) in key.mistakes.iter().zip(fingerprints) {
        if let Ok(fingerprint) = fingerprint {
            text += &format!("  - id: {}\n", quoted(mistake.id));
            text += &format!("    hint: {}\n", quoted(mistake.hint));
            text += &format!("    fingerprint: \"{fingerprint}\"\n");
        }
    }
    text
}
