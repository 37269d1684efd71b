//! A kata's package around its `src/`: the manifest, the tests and the statement.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, Spec, layout};
use kata_harness::output::print_stderr;
use kata_harness::support::files::{self, Files};
use kata_harness::support::ledger::{Backups, Digests, Ledger};

use crate::git;

/// A kata's `Cargo.toml`, with `{{name}}` to fill in.
pub const MANIFEST: &str = include_str!("../templates/manifest.toml");
/// A kata's `tests/cases.rs`.
pub const TRIALS: &str = include_str!("../templates/trials.rs");

/// The course's files in the working copy of a kata's own package, if it has one.
pub fn working_copy(spec: &Spec) -> Files {
    let mut all = Files::new();
    if let Some(package) = &spec.package {
        all.clone_from(&package.files);
        all.remove(&layout::statement(&spec.name));
    }
    all
}

/// Brings those files up to date. One that differs is first moved to `backups`.
pub fn refresh(course: &Course, spec: &Spec, backups: &Path) -> Result<()> {
    let ledger = Ledger::new(
        course.root(),
        Digests::new(),
        Backups::Inside(backups.to_owned()),
    );
    for (path, content) in working_copy(spec) {
        ledger.write(&path, content)?;
    }
    Ok(())
}

/// Puts back the files that were deleted with the package's folder. A `src/` without a manifest
/// would stop every cargo command in the workspace.
pub(crate) fn restore(course: &Course, spec: &Spec) -> Result<()> {
    let kata = &spec.name;
    let is_missing = |path: &str| course.path(path).symlink_metadata().is_err();
    if !is_missing(&layout::manifest(kata)) || is_missing(layout::MANIFEST) {
        return Ok(());
    }
    let mut package = last_committed(course, kata).unwrap_or_default();
    if package.is_empty() && spec.package.is_none() {
        ensure!(
            spec.crates.is_empty() && spec.test_crates.is_empty(),
            "{} is gone, and git has no copy of it\nhelp: copy {} from the course's handout",
            layout::manifest(kata),
            layout::kata_crate(kata)
        );
        let manifest = MANIFEST.replace("{{name}}", kata);
        package.push((layout::manifest(kata), manifest.into()));
        package.push((layout::trials(kata), TRIALS.into()));
    }
    for (path, content) in package {
        if is_missing(&path) {
            files::write(&course.path(&path), content)?;
        }
    }
    let statement = layout::statement(kata);
    if is_missing(&statement) {
        print_stderr(&format!(
            "note: git has no copy of {statement}; take it from the course's handout"
        ));
    }
    Ok(())
}

/// Each file of the package but its sources, from the last commit that had its manifest.
fn last_committed(course: &Course, kata: &str) -> Option<Vec<(String, Vec<u8>)>> {
    let text = |arguments: &[&str]| git::text(course, arguments);
    let manifest = layout::manifest(kata);
    let mut commit = "HEAD".to_owned();
    if text(&["ls-tree", "HEAD", &manifest])?.is_empty() {
        let deletion = text(&["rev-list", "-1", "HEAD", "--", &manifest])?;
        commit = format!("{}^", deletion.trim());
    }
    let folder = layout::kata_crate(kata);
    let sources = layout::sources(kata) + "/";
    let mut package = Vec::new();
    let paths = text(&["ls-tree", "-r", "-z", "--name-only", &commit, &folder])?;
    for path in paths.split_terminator('\0') {
        if !path.starts_with(&sources) {
            let content =
                git::output(course, &["cat-file", "blob", &format!("{commit}:./{path}")])?;
            package.push((path.to_owned(), content));
        }
    }
    Some(package)
}
