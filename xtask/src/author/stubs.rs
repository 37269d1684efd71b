//! Tells a `src/` that is merely out of date from one with work in it, which is never touched.

use anyhow::Result;
use kata_harness::course::{Course, Spec, layout, stub};
use kata_harness::model::sources::Sources;
use kata_harness::output::print_stderr;
use kata_harness::support::{files, ledger};
use xtask_student::{package, reset};

/// What a kata's `src/` holds.
pub enum State {
    /// Its stub or starter.
    Current,
    /// Exactly the stub or starter that was written there before the kata changed.
    Outdated(Sources),
    /// Its stub, under another title or summary. There is no record of who wrote those.
    Reworded,
    /// Anything else.
    Worked,
}

pub fn state(course: &Course, spec: &Spec) -> Result<State> {
    let Some(sources) = reset::whole_folder(course, &spec.name)? else {
        return Ok(State::Worked);
    };
    let stub = stub::sources(spec);
    if sources == stub {
        return Ok(State::Current);
    }
    let record = files::read_text(&course.path(&layout::record(layout::Record::Stub, &spec.name)));
    if record.is_ok_and(|digest| digest == sources.digest().as_str()) {
        return Ok(State::Outdated(sources));
    }
    let is_one_stub = spec.starter.is_none() && sources.files.len() == 1;
    if is_one_stub && without_wording(&sources) == without_wording(&stub) {
        return Ok(State::Reworded);
    }
    Ok(State::Worked)
}

/// A stub's lines, apart from those that come from its title and summary.
fn without_wording(sources: &Sources) -> Vec<String> {
    let code = String::from_utf8_lossy(sources.root_code());
    let mut lines = Vec::new();
    for (index, line) in code.lines().enumerate() {
        let is_title = index == 0 && line.starts_with("//! ");
        if !is_title && !line.starts_with("/// ") {
            lines.push(line.to_owned());
        }
    }
    lines
}

/// Brings the working copy of a package up to date, and a `src/` that nobody has worked on.
pub fn refresh(course: &Course, spec: &Spec) -> Result<()> {
    let backups = course.path(&layout::record(layout::Record::Backups, &spec.name));
    package::refresh(course, spec, &ledger::unused_folder(&backups))?;
    let folder = course.path(&layout::sources(&spec.name));
    match state(course, spec)? {
        State::Current => return reset::remember_stub(course, spec),
        State::Outdated(old) => {
            let new = stub::sources(spec);
            for path in old
                .files
                .keys()
                .filter(|path| !new.files.contains_key(*path))
            {
                let path = course.path(path);
                files::remove(&path)?;
            }
        }
        State::Worked if files::list(&folder)?.is_empty() => {}
        State::Reworded | State::Worked => return Ok(()),
    }
    reset::write_stub(course, spec)?;
    print_stderr(&format!("refreshed {}", folder.display()));
    Ok(())
}
