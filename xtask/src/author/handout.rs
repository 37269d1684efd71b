//! `handout`: writes the repository that students fork.
//!
//! Files are chosen by listing what goes in, never what stays out, so that a stray solution or a
//! folder of hidden cases cannot slip in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_harness::build::{Builder, Trust};
use kata_harness::course::{Course, Kata};
use kata_harness::error::Error;
use kata_harness::files::{self, Scratch};
use kata_harness::stub::stub;
use kata_harness::submission::{Folder, Kind, walk};

use crate::{Exit, say};

/// Copied if they exist: files as they are, folders with the [`EXTENSIONS`] in them.
const SHARED: [&str; 11] = [
    ".cargo/config.toml",
    ".gitattributes",
    ".github/workflows",
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "crates/harness",
    "docs/students.md",
    "rust-toolchain.toml",
    "xtask",
];
const EXTENSIONS: [&str; 7] = ["rs", "toml", "md", "yaml", "yml", "txt", "html"];

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let (target, shown) = (std::path::absolute(&args.dir)?, args.dir.display());
    ensure!(
        !target.is_file() && files::list(&target)?.is_empty(),
        "{shown} already has content, which was left alone\nhelp: name a new or empty folder"
    );
    let in_use = |part: &str| super::is_inside(&target, &course.root().join(part));
    ensure!(
        !["cases", "crates", "xtask"].into_iter().any(in_use),
        "{shown} is inside the course's own files\nhelp: name a folder outside the course"
    );
    let katas = course.katas(&[], None)?;

    // It is made next door and then moved, so a failure leaves no half of a handout.
    let draft = Scratch::inside(target.parent().unwrap_or(&target))?;
    write(course, &katas, draft.path())?;
    super::update_lockfile(draft.path())?;
    files::create_folder(&target)?;
    for path in files::list(draft.path())? {
        fs::rename(&path, target.join(files::name(&path))).map_err(Error::io("move", &path))?;
    }
    warn_if_unsound(course, &katas)?;
    say(&format!(
        "Wrote the handout to {shown}\nNext: `git init` there, commit, and publish it\n"
    ))?;
    Ok(Exit::Success)
}

fn warn_if_unsound(course: &Course, katas: &[Kata]) -> Result<()> {
    let builder = Builder::new(course, Trust::Trusted)?;
    for kata in katas {
        if !super::verify::kata_problems(course, &builder, kata, false)?.is_empty() {
            eprintln!(
                "warning: {} is not ready to publish; `cargo xtask verify` says why",
                kata.spec.name
            );
        }
    }
    Ok(())
}

fn write(course: &Course, katas: &[Kata], folder: &Path) -> Result<()> {
    let tree = Folder(course.root().to_owned());
    let copy = |part: &str, keep: &dyn Fn(&str) -> bool| -> Result<()> {
        for (path, kind) in walk(&tree, part)?
            .iter()
            .filter(|(path, _)| part.starts_with(path) || keep(path))
        {
            ensure!(
                *kind != Kind::Other,
                "{path} is a link\nhelp: replace it with the real thing"
            );
            files::write(&folder.join(path), files::read(&course.root().join(path))?)?;
        }
        Ok(())
    };
    let has = |path: &str, extensions: &[&str]| {
        path.rsplit_once('.')
            .is_some_and(|(_, it)| extensions.contains(&it.to_lowercase().as_str()))
    };
    for part in SHARED {
        copy(part, &|path| has(path, &EXTENSIONS))?;
    }
    for Kata { spec, .. } in katas {
        let (cases, home) = (
            format!("cases/{}", spec.name),
            format!("crates/{}", spec.name),
        );
        copy(&cases, &|path| {
            has(path, &["yaml", "yml"]) && !path[cases.len() + 1..].contains('/')
        })?;
        copy(&home, &|path| {
            let inside = &path[home.len() + 1..];
            ["Cargo.toml", "tests/cases.rs"].contains(&inside)
                || (inside.starts_with("README.") && has(path, &["md", "png", "svg"]))
        })?;
        files::write(
            &folder.join(spec.source_folder()).join("lib.rs"),
            stub(spec),
        )?;
    }
    Ok(files::write(
        &folder.join("README.md"),
        include_str!("../../templates/handout.md"),
    )?)
}
