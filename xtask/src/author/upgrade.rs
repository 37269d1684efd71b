//! `upgrade`: puts this checkout's grader into a course or a handout of any release.
//!
//! It changes no kata, case, solution or README. Each step only brings a file to its final state,
//! so running it again finishes an upgrade that was interrupted.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::os::interrupt::Postponed;
use kata_harness::output::{Exit, note_backups, print_stdout};
use kata_harness::support::ledger::{self, Backups, Digests, Ledger};
use kata_harness::support::{files, text};

use super::grader::{self, Files, earlier, settings};
use super::handout::record::Record;
use super::{destination, lockfile};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// A course keeps its own of these, if it has them. Cargo brings the lock file up to date.
const KEPT: [&str; 3] = [layout::LOCK_FILE, "LICENSE", "rust-toolchain.toml"];
/// What else is in these is removed. Elsewhere under `xtask/`, it is the user's.
const GRADERS_FOLDERS: [&str; 5] = [
    "xtask/benches",
    layout::GRADER_CRATES,
    "xtask/src",
    "xtask/templates",
    "xtask/tests",
];
const MERGED_AS_TOML: [&str; 3] = [layout::MANIFEST, layout::CARGO_CONFIG, layout::KEY_MANIFEST];
const MERGED_BY_LINE: [&str; 2] = [layout::GIT_ATTRIBUTES, ".gitignore"];

#[derive(clap::Args)]
pub struct Args {
    /// A course, or a handout
    dir: PathBuf,
}

pub fn run(source: &Course, args: Args) -> Result<Exit> {
    grader::require_whole(source)?;
    let shown = args.dir.display();
    ensure!(
        args.dir.join(layout::MANIFEST).is_file() && args.dir.join(layout::CASES).is_dir(),
        "{shown} has no grader to upgrade\n\
         help: name the top of a course or a handout, the folder with Cargo.toml and cases/ in it"
    );
    let target = Course::at(&args.dir)?;
    let all_backups = target.path(layout::BACKUPS).join("upgrade");
    let backups = Backups::Inside(ledger::unused_folder(&all_backups));
    let mut changes;
    if target.path(layout::KEYS).is_dir() {
        // A course has no record of the grader's files, so each that goes is backed up.
        let ledger = Ledger::new(target.root(), Digests::new(), backups);
        let mut wanted = grader::for_instructors(source)?;
        wanted.extend(mended_keys(&target)?);
        changes = replace_grader(&ledger, &wanted)?;
        // Some may be from a run that was interrupted.
        if !changes.is_empty() && all_backups.exists() {
            let folder = all_backups.display();
            changes.push(format!(
                "If you had edited any of these, your versions are under {folder}"
            ));
        }
    } else {
        let (ledger, mut record) = open_handout(&target, backups)?;
        let wanted = grader::for_students(source)?;
        changes = replace_grader(&ledger, &wanted)?;
        record.files = ledger.digests_so_far();
        // A merged file that has the user's own settings in it must go on counting as edited.
        for path in MERGED_AS_TOML.into_iter().chain(MERGED_BY_LINE) {
            record.files.extend(
                wanted
                    .get(path)
                    .map(|ours| (path.to_owned(), ledger::digest(ours))),
            );
        }
        record.write(target.root())?;
        note_backups(&ledger);
    }
    print_stdout(&if changes.is_empty() {
        format!("{shown} has this grader already, {VERSION}\n")
    } else {
        let lines = changes.join("\n");
        format!(
            "{lines}\n{shown} now has the grader {VERSION}\nNext: read this release's CHANGELOG.md, then commit there\n"
        )
    })?;
    Ok(Exit::Success)
}

/// The first release's handouts have no record. One is made, so that `handout --update` works.
fn open_handout(handout: &Course, backups: Backups) -> Result<(Ledger, Record)> {
    if Record::exists(handout.root()) {
        let record = Record::read(handout.root())?;
        return Ok((
            Ledger::new(handout.root(), record.files.clone(), backups),
            record,
        ));
    }
    let ledger = Ledger::new(handout.root(), Digests::new(), backups);
    for kata in handout.names() {
        for folder in [layout::cases(kata), layout::kata_crate(kata)] {
            for path in grader::files_at(handout.root(), &folder)? {
                // Nothing says that it is unedited, and an update may now replace it.
                ledger.back_up(&path)?;
            }
        }
    }
    let record = Record {
        through: None,
        katas: BTreeSet::from_iter(handout.names().to_vec()),
        files: Digests::new(),
    };
    Ok((ledger, record))
}

/// The files of the keys that import something by an earlier path, with today's.
fn mended_keys(course: &Course) -> Result<Files> {
    let mut mended = Files::new();
    for name in course.rust_files_under(layout::KEYS)? {
        let path = format!("{}/{name}", layout::KEYS);
        let Ok(mut code) = String::from_utf8(files::read(&course.path(&path))?) else {
            continue;
        };
        for (old, new) in earlier::IMPORTS {
            if code.contains(old) {
                code = code.replace(old, new);
                mended.insert(path.clone(), code.clone().into());
            }
        }
    }
    Ok(mended)
}

/// Returns a line for each change. The files of the grader's own folder are only counted.
fn replace_grader(target: &Ledger, wanted: &Files) -> Result<Vec<String>> {
    let stale = stale_files(target, wanted)?;
    // Every merge is done before the first write, since a manifest may not parse.
    let mut contents = Files::new();
    for (path, ours) in wanted {
        contents.insert(path.clone(), final_content(target, path, ours)?);
    }

    let mut changes = Vec::new();
    let mut written = 0;
    for (path, content) in &contents {
        let old = target.read(path)?;
        if old.as_ref().is_some_and(|old| is_same_text(old, content)) {
            if !KEPT.contains(&path.as_str()) {
                target.claim(path, content);
            }
            continue;
        }
        target.write(path, content)?;
        if Path::new(path).starts_with(layout::GRADER) {
            written += 1;
        } else {
            let verb = if old.is_some() { "changed" } else { "added" };
            changes.push(format!("{verb:8}{path}"));
        }
    }
    for path in &stale {
        destination::remove(target, path)?;
    }
    if update_lock_file(target)? {
        changes.push(format!("changed {}", layout::LOCK_FILE));
    }
    if written > 0 {
        changes.push(format!(
            "wrote   {} in {}/",
            text::count(written, "file"),
            layout::GRADER
        ));
    }
    if !stale.is_empty() {
        changes.push(format!(
            "removed {} of the earlier grader",
            text::count(stale.len(), "file")
        ));
    }
    Ok(changes)
}

fn final_content(target: &Ledger, path: &str, ours: &[u8]) -> Result<Vec<u8>> {
    Ok(match target.read(path)? {
        Some(theirs) if KEPT.contains(&path) => theirs,
        Some(_) if target.is_ours(path) => ours.to_vec(),
        Some(theirs) if MERGED_BY_LINE.contains(&path) => settings::with_lines(&theirs, ours),
        Some(theirs) if MERGED_AS_TOML.contains(&path) => settings::merged_toml(ours, &theirs)
            .with_context(|| {
                format!(
                    "cannot read {}\nhelp: correct it first",
                    target.path(path).display()
                )
            })?,
        _ => ours.to_vec(),
    })
}

/// Line ends do not count.
fn is_same_text(one: &[u8], other: &[u8]) -> bool {
    one == other || ledger::digest(one) == ledger::digest(other)
}

fn stale_files(target: &Ledger, wanted: &Files) -> Result<Vec<String>> {
    let mut stale = Vec::new();
    for path in earlier::PATHS.into_iter().chain(GRADERS_FOLDERS) {
        stale.extend(grader::files_at(&target.path(""), path)?);
    }
    stale.retain(|path| !wanted.contains_key(path));
    let (path, content) = earlier::RUSTFMT;
    if target
        .read(path)?
        .is_some_and(|found| is_same_text(&found, content.as_bytes()))
    {
        stale.push(path.to_owned());
    }
    Ok(stale)
}

/// Whether it has changed. Cargo writes it, and keeps the versions that the course has chosen.
fn update_lock_file(target: &Ledger) -> Result<bool> {
    let old = target.read(layout::LOCK_FILE)?;
    lockfile::update(&target.path(""), &Postponed::begin())?;
    let new = files::read(&target.path(layout::LOCK_FILE))?;
    target.claim(layout::LOCK_FILE, &new);
    Ok(old != Some(new))
}
