//! Brings a results folder up to date with the course's names, before any mark in it changes.

use std::fs;
use std::path::Path;

use anyhow::Result;
use kata_harness::course::{Kata, Term};
use kata_harness::output::print_stderr;
use kata_harness::support::error::Error;
use kata_harness::support::files;

use crate::class::collect::index::{self, Index};
use crate::class::collect::released::Released;
use crate::class::collect::{FOLDER, LOOKS};
use crate::class::export::results::{self, Results};
use crate::class::table::shown;

/// Refuses to go on if the work that marks have come from is gone.
pub fn check_saved_work(out: &Path, index: &Index) -> Result<()> {
    index.check_files(out)?;
    if index::path(out).exists() {
        return Ok(());
    }
    let mut folders = files::list_visible(out)?;
    folders.push(out.to_owned());
    for class in folders
        .iter()
        .filter_map(|folder| results::marks_in(folder))
    {
        let mut marks = class.entries.iter().map(|entry| &entry.mark);
        let collected = out.join(FOLDER);
        if let Some(name) = &class.assignment
            && marks.any(|mark| !mark.katas.is_empty() && !mark.timing.is_preview)
            && !collected.join(name).exists()
            && !collected.join(LOOKS).exists()
        {
            return Err(index::gone(&collected).into());
        }
    }
    Ok(())
}

/// Lists what an earlier release saved in the index, and says whose owner is unknown.
pub fn add_released(index: &mut Index, released: &Released) {
    for file in &released.files {
        if !file.katas.is_empty() {
            index
                .assignments
                .entry(file.assignment.clone())
                .or_insert(file.katas.clone());
        }
        if file.is_anyones {
            index
                .files
                .insert(format!("{}/{}", file.assignment, files::name(&file.path)));
        } else {
            print_stderr(&format!(
                "note: {} is of nobody in the class; if both their name and their repository have \
                 changed, give it the name that their reports now have, and run this again",
                shown(&file.path)
            ));
        }
    }
}

/// Each name that an assignment no longer has, with the place of the one that has its katas now.
pub fn former_names(index: &Index, term: &Term, katas: &[Vec<Kata>]) -> Vec<(String, usize)> {
    let mut found = Vec::new();
    for (name, collected) in &index.assignments {
        let has_one = |own: &Vec<Kata>| {
            own.iter()
                .flat_map(|kata| kata.spec.names())
                .any(|name| collected.contains(name))
        };
        if term
            .assignments
            .iter()
            .all(|assignment| assignment.name != *name)
        {
            found.extend(
                katas
                    .iter()
                    .position(has_one)
                    .map(|place| (name.clone(), place)),
            );
        }
    }
    found
}

/// Gives a renamed assignment its folder of results.
pub fn rename_folders(out: &Path, term: &Term, former_names: &[(String, usize)]) -> Result<()> {
    for (former, place) in former_names {
        let (from, to) = (out.join(former), out.join(&term.assignments[*place].name));
        if results::has_marks(&from) && !to.exists() {
            fs::rename(&from, &to).map_err(Error::io("rename", &from))?;
        }
    }
    Ok(())
}

/// Results that are at the top of the folder, for this assignment alone, move into its own.
pub fn move_down(top: &Results, name: &str) -> Result<()> {
    top.move_into(&Results::open(&top.ledger.path(name))?)
}
