//! Brings a published handout up to date. It changes only files that it wrote, and that nobody
//! has edited since; and none that students work in, so that they can merge without a conflict.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, bail};
use kata_harness::course::{Course, WorkPaths, layout};
use kata_harness::output::print_stderr;
use kata_harness::support::digest::Digest;
use kata_harness::support::ledger::{self, Ledger};
use kata_harness::support::{files, text};

use super::record::Record;
use crate::author::destination;

/// Makes `handout` like `draft`, and returns a line for each change. Running it again finishes an
/// update that was killed, as the record is written last.
pub fn apply(
    course: &Course,
    draft: &Path,
    handout: &Ledger,
    old: &Record,
    mut new: Record,
    overwrite: &[String],
) -> Result<Vec<String>> {
    check_released_katas(old, &new, overwrite)?;
    let mut work = BTreeMap::new();
    for kata in &old.katas {
        work.insert(kata, course.work_paths(kata)?);
        if !overwrite.contains(kata) {
            keep_sources(kata, &work[kata], old, &mut new);
        }
    }
    let mut changes = Vec::new();
    let names: BTreeSet<&String> = old.files.keys().chain(new.files.keys()).collect();
    for name in names {
        let found = handout.read(name)?.map(|content| ledger::digest(&content));
        let (was, wanted) = (old.files.get(name), new.files.get(name));
        let is_in = |kata: &String| work[kata].has(name);
        let is_forced = overwrite.iter().any(is_in);
        let is_kept = !is_forced && old.katas.iter().any(is_in);
        if is_kept || found.as_ref() == wanted {
            continue;
        }
        if found.is_some() && !handout.is_ours(name) && !is_forced {
            if was != wanted {
                print_stderr(&format!(
                    "note: {name} has been edited in the handout, so it is left as it is; \
                     delete it and update again to get the course's"
                ));
            }
        } else if wanted.is_some() {
            handout.write(name, files::read(&draft.join(name))?)?;
            let verb = if found.is_some() { "changed" } else { "added" };
            changes.push(format!("{verb:8}{name}"));
        } else {
            destination::remove(handout, name)?;
            changes.push(format!("removed {name}"));
        }
    }
    if new != *old {
        new.write(&handout.path(""))?;
        changes.push("changed .handout.json".to_owned());
    }
    Ok(changes)
}

fn check_released_katas(old: &Record, new: &Record, overwrite: &[String]) -> Result<()> {
    let released = Vec::from_iter(&old.katas);
    if let Some(unknown) = overwrite.iter().find(|kata| !old.katas.contains(*kata)) {
        bail!(
            "--overwrite: the handout has no kata called `{}`\nhelp: {}",
            text::one_line(unknown),
            text::suggest(unknown, &released)
        );
    }
    let mut withdrawn = old.katas.difference(&new.katas);
    if let Some(kata) = withdrawn.find(|kata| !overwrite.contains(kata)) {
        bail!(
            "{kata} is released, and this update would take it away with the students' work\n\
             help: name a later assignment with --through, or add `--overwrite {kata}` to remove it"
        );
    }
    Ok(())
}

/// Makes `new` list the kata's sources as they were released.
fn keep_sources(kata: &str, work: &WorkPaths, old: &Record, new: &mut Record) {
    let is_in = |(path, _): &(&String, &Digest)| work.has(path);
    if !old
        .files
        .iter()
        .filter(is_in)
        .eq(new.files.iter().filter(is_in))
    {
        print_stderr(&format!(
            "note: {} is left as it was released, though the course's has changed; \
             `--overwrite {kata}` replaces it",
            layout::sources(kata)
        ));
    }
    new.files.retain(|path, _| !work.has(path));
    for (path, digest) in old.files.iter().filter(is_in) {
        new.files.insert(path.clone(), digest.clone());
    }
}
