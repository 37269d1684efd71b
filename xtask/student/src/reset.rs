//! `reset`: puts the stub back. The student's work is moved aside, never deleted.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use kata_harness::course::{Course, Spec, layout, stub};
use kata_harness::model::language::Language;
use kata_harness::model::sources::Sources;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::{Folder, walk};
use kata_harness::support::error::Error;
use kata_harness::support::files;

use crate::output::{Exit, say};
use crate::which::own_work;
use crate::words::Line;

/// The arguments of `reset`.
#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
}

pub(crate) fn run(course: &Course, args: Args, language: Language) -> Result<Exit> {
    let announce = |line: Line| say(&(line.say(language) + "\n"));
    let spec = course.spec(&args.kata)?;
    let root_file = layout::root_file(&spec.name);
    if is_stub(course, &spec)? {
        announce(Line::AlreadyTheStub(&root_file))?;
        return Ok(Exit::Success);
    }
    // The folder itself stays, as a shell or an editor may be standing in it.
    let work = files::list(&course.path(&layout::sources(&spec.name)))?;
    if !work.is_empty() {
        let backup = new_backup_folder(course, &spec.name)?;
        for path in work {
            let target = backup.join(path.file_name().unwrap_or_default());
            fs::rename(&path, target).map_err(Error::io("back up", &path))?;
        }
        let place = backup.strip_prefix(course.root()).unwrap_or(&backup);
        announce(Line::SavedIn(&place.to_string_lossy()))?;
    }
    write_stub(course, &spec)?;
    announce(Line::StubAgain(&root_file))?;
    Ok(Exit::Success)
}

fn new_backup_folder(course: &Course, kata: &str) -> Result<PathBuf> {
    let backups = course.path(&layout::record(layout::Record::Backups, kata));
    let mut number = 1;
    while backups.join(number.to_string()).symlink_metadata().is_ok() {
        number += 1;
    }
    let folder = backups.join(number.to_string());
    files::create_folder(&folder)?;
    Ok(folder)
}

/// Writes the stub into the kata's `src/`, and remembers that it did.
pub fn write_stub(course: &Course, spec: &Spec) -> Result<()> {
    for (path, code) in stub::sources(spec).files {
        files::write(&course.path(&path), code)?;
    }
    remember_stub(course, spec)
}

/// Records today's stub, by which an untouched `src/` is still known once the kata has changed.
pub fn remember_stub(course: &Course, spec: &Spec) -> Result<()> {
    let record = course.path(&layout::record(layout::Record::Stub, &spec.name));
    Ok(files::write(
        &record,
        stub::sources(spec).digest().as_str(),
    )?)
}

/// Whether the kata's `src/` holds its untouched stub and nothing else.
fn is_stub(course: &Course, spec: &Spec) -> Result<bool> {
    Ok(whole_folder(course, &spec.name)? == Some(stub::sources(spec)))
}

/// The sources in the kata's `src/`, unless something else is there too.
pub fn whole_folder(course: &Course, kata: &str) -> Result<Option<Sources>> {
    let paths = walk(&Folder::of(course), &layout::sources(kata))?;
    Ok(match own_work(course, kata)? {
        Submission::Found(sources) if sources.files.len() == paths.len() => Some(sources),
        _ => None,
    })
}
