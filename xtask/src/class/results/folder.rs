//! The results folder. One run has it at a time, and replaces no file that it did not write
//! without first keeping a dated copy.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kata_harness::support::digest::Digest;
use kata_harness::support::error::Error;
use kata_harness::support::files;
use xtask_student::output::tell;

use crate::class::table::shown;

const LOCK: &str = ".class.lock";
/// Holds [`Folder::written`] between runs. Without it, every file counts as someone else's.
const WRITTEN: &str = ".class-files.json";

/// Files are named by their path from the folder, with `/` in it.
pub struct Folder {
    path: PathBuf,
    /// The digest of each file, as we last wrote it.
    written: BTreeMap<String, String>,
    /// The date in the names of this run's copies.
    date: String,
    /// The system lets go of the lock when this closes, however the run ends.
    _lock: File,
}

impl Folder {
    pub fn lock(path: &Path) -> Result<Self> {
        files::create_folder(path)?;
        let lock = take_lock(path)?;
        let written = fs::read(path.join(WRITTEN)).unwrap_or_default();
        Ok(Self {
            path: path.to_owned(),
            written: serde_json::from_slice(&written).unwrap_or_default(),
            date: unused_date(path)?,
            _lock: lock,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path(name);
        if !path.is_file() {
            return Ok(None);
        }
        Ok(Some(files::read(&path)?))
    }

    /// Whether `content` is what we last wrote under that name.
    pub fn is_ours(&self, name: &str, content: &[u8]) -> bool {
        let digest = self.written.get(name);
        digest.is_some_and(|digest| digest == Digest::of([content]).as_str())
    }

    /// Remembers that we wrote `content` under that name.
    pub fn claim(&mut self, name: &str, content: &[u8]) {
        let digest = Digest::of([content]).as_str().to_owned();
        self.written.insert(name.to_owned(), digest);
    }

    /// Writes a file. If that would lose someone else's work, a copy is kept and a note says so.
    pub fn write(&mut self, name: &str, content: &[u8]) -> Result<()> {
        if let Some(old) = self.read(name)?
            && old != content
            && !self.is_ours(name, &old)
        {
            let copy = self.keep(name, &old)?;
            tell(&format!(
                "note: the {name} that was there may hold someone's work, so it is kept as {copy}"
            ));
        }
        files::write(&self.path(name), content)?;
        self.claim(name, content);
        Ok(())
    }

    /// Removes a file of ours that this run has no content for: it would look up to date.
    pub fn withdraw(&mut self, name: &str) -> Result<()> {
        let Some(old) = self.read(name)? else {
            return Ok(());
        };
        let path = self.path(name);
        if self.is_ours(name, &old) {
            files::remove(&path)?;
            self.written.remove(name);
        } else {
            tell(&format!(
                "note: {} is left as it was, and does not have this run's scores",
                shown(&path)
            ));
        }
        Ok(())
    }

    /// Stores `content` as a dated copy of the file, and returns the copy's name.
    pub fn keep(&self, name: &str, content: &[u8]) -> Result<String> {
        let copy = self.dated(name);
        files::write(&self.path(&copy), content)?;
        Ok(copy)
    }

    /// `canvas.csv` as `canvas.DATE.csv`, and `reports/ana.md` as `reports.DATE/ana.md`.
    pub fn dated(&self, name: &str) -> String {
        let split = name.find('/').or(name.rfind('.')).unwrap_or(name.len());
        let (start, end) = name.split_at(split);
        format!("{start}.{}{end}", self.date)
    }

    /// Records which files are ours, for the next run.
    pub fn remember(&self) -> Result<()> {
        let written = serde_json::to_vec_pretty(&self.written)?;
        Ok(files::write(&self.path(WRITTEN), written)?)
    }
}

fn take_lock(folder: &Path) -> Result<File> {
    let path = folder.join(LOCK);
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    // Whoever shares a folder may be unable to write the lock file that another made there.
    let opened = options
        .open(&path)
        .or_else(|cause| File::open(&path).map_err(|_| cause));
    let file = opened.map_err(Error::io("write", &path))?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => bail!(
            "another `class` is writing to {}\nhelp: wait for it to end, or give another --out",
            shown(folder)
        ),
        // Some network drives have no locks.
        Err(TryLockError::Error(cause)) => tell(&format!(
            "note: {} cannot be locked ({cause}), so start no other run into it",
            shown(folder)
        )),
    }
    Ok(file)
}

/// The time in UTC, with a count after it if a run in the same second has used that.
fn unused_date(folder: &Path) -> Result<String> {
    let paths = files::list(folder)?;
    let is_used = |date: &str| paths.iter().any(|path| files::name(path).contains(date));
    let now = jiff::Timestamp::now().strftime("%Y-%m-%dT%H%M%SZ");
    let mut date = now.to_string();
    let mut count = 1;
    while is_used(&date) {
        count += 1;
        date = format!("{now}_{count}");
    }
    Ok(date)
}
