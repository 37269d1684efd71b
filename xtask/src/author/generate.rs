//! `generate`: writes the files that come from the answer key, and refreshes untouched stubs.

use std::path::{Path, PathBuf};

use crate::key::generated::{self, Generated};
use crate::key::writer;
use anyhow::{Result, ensure};
use kata_harness::course::reference::require_key;
use kata_harness::course::{Course, layout};
use kata_harness::output::Exit;
use kata_harness::support::error::{Error, Problem};

use super::{answer_key, destination, key_list, stubs};

#[derive(clap::Args)]
pub struct Args {
    /// Write random hidden cases from this number, which you keep secret
    #[arg(long, value_name = "N", requires = "out")]
    seed: Option<u64>,
    /// The folder for the hidden cases
    #[arg(long, value_name = "DIR", requires = "seed")]
    out: Option<PathBuf>,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    require_key(course)?;
    match args.seed.zip(args.out) {
        Some((seed, out)) => write_hidden(course, seed, &out)?,
        None => write_visible(course)?,
    }
    Ok(Exit::Success)
}

/// Every key is run before any case file is written.
fn write_visible(course: &Course) -> Result<()> {
    let builder = crate::key::builder::new(course)?;
    let mut plain = Vec::new();
    for kata in course.names() {
        stubs::refresh(course, &course.spec(kata)?)?;
        if !course.has_key_module(kata) {
            remove_damaged_catalogue(course, kata)?;
            plain.push(Generated::of_plain_key(course, &builder, kata)?);
        }
    }
    generated::require_no_failures(&plain)?;
    if answer_key::is_needed(course) {
        key_list::complete(course)?;
        answer_key::run(course, &["generate".as_ref()])?;
    }
    generated::rewrite(course, &plain)
}

/// One that a merge has damaged would keep the cases from loading, and so from replacing it.
fn remove_damaged_catalogue(course: &Course, kata: &str) -> Result<()> {
    let shown = format!("{}/mistakes.yaml", layout::cases(kata));
    let path = course.path(&shown);
    let is_in_it = |problem: &Problem| problem.what.starts_with(&shown);
    if writer::is_catalogue_of_cases(&path)
        && let Err(Error::Problems(problems)) = course.kata(kata)
        && problems.iter().all(is_in_it)
    {
        writer::remove(course, &path)?;
    }
    Ok(())
}

fn write_hidden(course: &Course, seed: u64, out: &Path) -> Result<()> {
    let out = std::path::absolute(out)?;
    ensure!(
        !destination::is_inside(&out, &course.path(layout::CASES)),
        "hidden cases under cases/ would be handed to students\nhelp: choose a folder outside it"
    );
    ensure!(
        answer_key::is_needed(course),
        "no kata has random cases\nhelp: give a kata's key a mod.rs with `random` in it"
    );
    key_list::complete(course)?;
    answer_key::run(
        course,
        &["hidden".as_ref(), seed.to_string().as_ref(), out.as_ref()],
    )?;
    Ok(())
}
