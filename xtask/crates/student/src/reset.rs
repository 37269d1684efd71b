//! `reset`: puts the stub back. The student's work is moved aside, never deleted.

use std::path::Path;

use anyhow::Result;
use kata_harness::course::{Course, Spec, layout, stub};
use kata_harness::model::language::Language;
use kata_harness::model::sources::Sources;
use kata_harness::output::{Exit, print_stdout};
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::{Folder, walk};
use kata_harness::support::files;
use kata_harness::support::ledger::{self, Backups, Digests, Ledger};

use crate::package;
use crate::which::own_work;
use crate::words::Line;

/// The arguments of `reset`.
#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
}

pub(crate) fn run(course: &Course, args: Args, language: Language) -> Result<Exit> {
    print_stdout(&start_again(course, &args.kata, language)?)?;
    Ok(Exit::Success)
}

/// Resets a kata, and returns what to say of that.
pub(crate) fn start_again(course: &Course, kata: &str, language: Language) -> Result<String> {
    let mut said = String::new();
    let mut announce = |line: Line| said += &(line.localize(language) + "\n");
    let spec = course.spec(kata)?;
    let root_file = spec.root_file();
    let backups = course.path(&layout::record(layout::Record::Backups, &spec.name));
    let folder = ledger::unused_folder(&backups);
    package::restore(course, &spec)?;
    package::refresh(course, &spec, &folder)?;
    let was_stub = is_stub(course, &spec)?;
    if !was_stub {
        clear(course, &spec, &folder)?;
        write_stub(course, &spec)?;
    }
    if folder.exists() {
        let place = folder.strip_prefix(course.root()).unwrap_or(&folder);
        announce(Line::SavedIn(&place.to_string_lossy()));
    }
    announce(if was_stub {
        Line::AlreadyTheStub(&root_file)
    } else {
        Line::StubAgain(&root_file)
    });
    Ok(said)
}

/// Moves all of the student's work to `backups`.
fn clear(course: &Course, spec: &Spec, backups: &Path) -> Result<()> {
    let ledger_of =
        |folder: &Path| Ledger::new(folder, Digests::new(), Backups::Inside(backups.to_owned()));
    let sources = course.path(&layout::sources(&spec.name));
    let ledger = ledger_of(&sources);
    // The folder itself stays, as a shell or an editor may be standing in it.
    for path in files::list(&sources)? {
        ledger.remove(&files::name(&path))?;
    }
    let ledger = ledger_of(&course.path(&layout::kata_crate(&spec.name)));
    for path in &spec.student_paths {
        ledger.remove(path)?;
    }
    Ok(())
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
    let mut paths = Vec::new();
    for own in course.work_paths(kata)?.paths {
        paths.extend(walk(&Folder::of(course), &own)?);
    }
    Ok(match own_work(course, kata)? {
        Submission::Found(sources) if sources.files.len() == paths.len() => Some(sources),
        _ => None,
    })
}
