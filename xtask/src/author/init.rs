//! `init`: starts a course that has this grader, and no kata yet.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::os::interrupt::Postponed;
use kata_harness::output::{Exit, print_stdout};

use super::{destination, grader, lockfile};

/// The files that are the new course's own from the start. git keeps no empty `cases/`.
const OWN_FILES: [(&str, &str); 3] = [
    (
        "README.md",
        include_str!("../../templates/course/README.md"),
    ),
    (
        "cases/README.md",
        include_str!("../../templates/course/cases.md"),
    ),
    (
        layout::KEY_LIST,
        include_str!("../../templates/course/keys.rs.txt"),
    ),
];

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let target = std::path::absolute(&args.dir)?;
    let shown = args.dir.display();
    grader::require_whole(course)?;
    ensure!(
        destination::is_vacant(&target)?,
        "{shown} already has content, which was left alone\n\
         help: name a new or empty folder, or use `upgrade` if this is a course"
    );
    destination::check_outside(course, &target)?;
    let mut files = grader::for_instructors(course)?;
    for (path, content) in OWN_FILES {
        files.insert(path.to_owned(), content.into());
    }

    let interruption = Postponed::begin();
    let draft = destination::draft_for(&target)?;
    grader::write(&files, draft.path())?;
    lockfile::update(draft.path(), &interruption)?;
    destination::move_into(draft.path(), &target)?;
    print_stdout(&format!(
        "Started a course in {shown}\nNext: `git init` there, then `cargo xtask new` or `cargo xtask import`\n"
    ))?;
    Ok(Exit::Success)
}
