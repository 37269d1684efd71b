//! `handout`: writes the repository that students fork.
//!
//! Files are chosen by listing what goes in, never what stays out, so that a stray solution or a
//! folder of hidden cases cannot slip in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_harness::course::stub;
use kata_harness::course::{Course, Kata, layout};
use kata_harness::os::interrupt::Postponed;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::solution::tree::{Folder, Kind, walk};
use kata_harness::support::error::Error;
use kata_harness::support::files::{self, Scratch};
use xtask_student::output::{Exit, say, tell};

use super::verify;

/// What is copied out of a folder of the grader's.
const EXTENSIONS: [&str; 7] = ["rs", "toml", "md", "yaml", "yml", "txt", "html"];

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let target = std::path::absolute(&args.dir)?;
    let shown = args.dir.display();
    ensure!(
        !target.is_file() && files::list(&target)?.is_empty(),
        "{shown} already has content, which was left alone\nhelp: name a new or empty folder"
    );
    let in_use = |part: &str| super::is_inside(&target, &course.root().join(part));
    ensure!(
        ![
            layout::CASES,
            layout::CRATES,
            layout::COMMANDS,
            layout::SUPPORT
        ]
        .into_iter()
        .any(in_use),
        "{shown} is inside the course's own files\nhelp: name a folder outside the course"
    );
    let katas = course.katas(&[], None)?;
    warn_if_unsound(course, &katas)?;
    write_whole(course, &katas, &target)?;
    say(&format!(
        "Wrote the handout to {shown}\nNext: `git init` there, commit, and publish it\n"
    ))?;
    Ok(Exit::Success)
}

/// It is made next door and then moved, so neither a failure nor Ctrl-C leaves half of a handout.
fn write_whole(course: &Course, katas: &[Kata], target: &Path) -> Result<()> {
    let interruption = Postponed::begin();
    let next_door = target.ancestors().skip(1).find(|folder| folder.is_dir());
    let draft = Scratch::inside(next_door.unwrap_or(target))?;
    write(course, katas, draft.path())?;
    super::lockfile::update(draft.path(), &interruption)?;
    files::create_folder(target)?;
    for path in files::list(draft.path())? {
        fs::rename(&path, target.join(files::name(&path))).map_err(Error::io("move", &path))?;
    }
    Ok(())
}

fn warn_if_unsound(course: &Course, katas: &[Kata]) -> Result<()> {
    let builder = Builder::new(course, Trust::Trusted)?;
    for kata in katas {
        let problems = verify::kata_problems(course, &builder, kata, &verify::Args::default())?;
        let left_out = course.ungraded_files(&kata.spec.name, None)?;
        if !problems.is_empty() || !left_out.is_empty() {
            tell(&format!(
                "warning: {} is not ready to publish; `cargo xtask verify` says why",
                kata.spec.name
            ));
        }
    }
    Ok(())
}

fn write(course: &Course, katas: &[Kata], folder: &Path) -> Result<()> {
    for part in layout::PARTS.iter().filter(|part| part.handed_out) {
        copy(course, part.path, folder)?;
    }
    for kata in katas {
        for path in course.kata_files(kata)? {
            copy(course, &path, folder)?;
        }
        for (path, code) in stub::sources(&kata.spec).files {
            files::write(&folder.join(path), code)?;
        }
    }
    copy_support(course, katas, folder)?;
    files::write(
        &folder.join("README.md"),
        include_str!("../../templates/handout.md"),
    )?;
    Ok(())
}

/// Copies the course's own crates that the katas use, whole.
fn copy_support(course: &Course, katas: &[Kata], handout: &Path) -> Result<()> {
    let names: Vec<&str> = katas.iter().map(|kata| kata.spec.name.as_str()).collect();
    for path in Builder::new(course, Trust::Trusted)?.support_files(&names)? {
        copy(course, &path, handout)?;
    }
    Ok(())
}

/// Copies a file as it is, or a folder's files with one of the [`EXTENSIONS`], if it exists.
fn copy(course: &Course, path: &str, handout: &Path) -> Result<()> {
    for entry in walk(&Folder(course.root().to_owned()), path)? {
        // This also holds for a link on the way to `path`.
        let was_named = path.starts_with(&entry.path);
        if was_named || layout::has_extension(&entry.path, &EXTENSIONS) {
            ensure!(
                entry.kind != Kind::Other,
                "{} is a link, a pipe or a device\nhelp: replace it with the real thing",
                entry.path
            );
            files::write(
                &handout.join(&entry.path),
                files::read(&course.path(&entry.path))?,
            )?;
        }
    }
    Ok(())
}
