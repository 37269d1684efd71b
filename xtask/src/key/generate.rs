//! Turns drafts into case files, and known mistakes into `mistakes.yaml`.

use std::path::Path;

use super::generated::{self, Generated};
use super::writer::{self, File, HIDDEN_HEADER};
use super::{output, translation};
use anyhow::{Result, ensure};
use fastrand::Rng;
use kata_harness::course::{Course, Mistake};
use kata_harness::output::print_stderr;
use kata_harness::support::files;

use super::definition::Key;
use super::{answers, builder};

/// Runs the key's generator, its solution and its mistakes.
pub fn run(course: &Course, key: &Key) -> Result<Generated> {
    let spec = course.spec(key.name)?;
    let mut groups = Vec::new();
    for draft in (key.generated)() {
        groups.push(answers::solve(course, &spec, key, &draft)?);
    }
    let mut generated = Generated::new(spec, groups, key.proves);
    add_linked_mistakes(&mut generated, key);
    generated.add_plain_files(course, &builder::new(course)?)?;
    Ok(generated)
}

fn add_linked_mistakes(generated: &mut Generated, key: &Key) {
    let Some(sweep) = generated.groups.last() else {
        if !key.mistakes.is_empty() {
            let gap = "known mistakes need a sweep; fill in `generated` in the answer key";
            generated.gaps.push(gap.to_owned());
        }
        return;
    };
    for (index, mistake) in key.mistakes.iter().enumerate() {
        match answers::fingerprint(&generated.spec, key, index, sweep) {
            Ok(fingerprint) => generated.catalogue.mistakes.push(Mistake {
                id: mistake.id.to_owned(),
                hint: translation::split(mistake.hint),
                fingerprint,
            }),
            Err(error) => generated.failures.push(error.to_string()),
        }
    }
}

/// Rewrites the generated files under `cases/`.
pub fn rewrite(course: &Course, keys: &[Key]) -> Result<()> {
    let mut all = Vec::new();
    for key in keys {
        all.push(run(course, key)?);
        // An error in a later key would hide these.
        generated::require_no_failures(&all)?;
    }
    generated::rewrite(course, &all)
}

/// Writes random cases to `out/<kata>/`. The same seed gives the same files.
pub fn hidden(course: &Course, keys: &[Key], seed: u64, out: &Path) -> Result<()> {
    let mut all = Vec::new();
    for key in keys {
        let spec = course.spec(key.name)?;
        for draft in (key.random)(&mut Rng::with_seed(seed)) {
            let group = answers::solve(course, &spec, key, &draft)?;
            all.push(File {
                path: out.join(key.name).join(format!("{}.yaml", draft.name)),
                content: HIDDEN_HEADER.to_owned() + &output::group_yaml(&group),
            });
        }
    }
    ensure!(
        !all.is_empty(),
        "no kata has random cases\nhelp: fill in `random` in the answer key"
    );
    writer::write_all(course, &all, HIDDEN_HEADER)?;
    // A group that the key no longer makes would still be graded.
    for key in keys {
        for path in files::list(&out.join(key.name))? {
            let is_wanted = all.iter().any(|file| file.path == path);
            if is_wanted || !writer::starts_with(&path, HIDDEN_HEADER) {
                continue;
            }
            if writer::is_ours(course, &path) {
                writer::remove(course, &path)?;
            } else {
                print_stderr(&format!("warning: {}", writer::kept_group(&path)));
            }
        }
    }
    Ok(())
}
