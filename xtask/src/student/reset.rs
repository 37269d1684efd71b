//! `reset`: puts the stub back. The student's work is moved aside, never deleted.

use std::fs;

use anyhow::Result;
use kata_harness::course::{Course, Spec};
use kata_harness::error::Error;
use kata_harness::files;
use kata_harness::stub::stub;

use crate::{Exit, say};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let spec = course.spec(&args.kata)?;
    let shown = spec.source_folder();
    if is_stub(course, &spec)? {
        say(&format!("{shown}/lib.rs is already the stub.\n"))?;
        return Ok(Exit::Success);
    }
    let folder = course.root().join(&shown);
    let work = files::list(&folder)?;
    if !work.is_empty() {
        let backups = super::private_folder(course)
            .join("backups")
            .join(&spec.name);
        files::create_folder(&backups)?;
        let mut numbered = (1_u32..).map(|number| backups.join(number.to_string()));
        let backup = numbered
            .find(|path| path.symlink_metadata().is_err())
            .expect("a free number");
        // The folder itself stays, as a shell or an editor may be standing in it.
        files::create_folder(&backup)?;
        for path in work {
            let moved = fs::rename(&path, backup.join(path.file_name().unwrap_or_default()));
            moved.map_err(Error::io("back up", &path))?;
        }
        let place = backup.strip_prefix(course.root()).unwrap_or(&backup);
        say(&format!("Your work is saved in {}\n", place.display()))?;
    }
    files::write(&folder.join("lib.rs"), stub(&spec))?;
    say(&format!("{shown}/lib.rs is the stub again.\n"))?;
    Ok(Exit::Success)
}

/// Whether the kata's `src/` holds its untouched stub and nothing else.
pub fn is_stub(course: &Course, spec: &Spec) -> Result<bool> {
    let paths = files::list_visible(&course.root().join(spec.source_folder()))?;
    let untouched = |path| files::read_text(path).is_ok_and(|code| code == stub(spec));
    Ok(matches!(&paths[..], [only] if only.ends_with("lib.rs") && untouched(only)))
}
