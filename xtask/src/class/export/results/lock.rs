//! Keeps a second `class` out of a results folder that is in use.

use std::fs::{File, TryLockError};
use std::path::Path;

use anyhow::{Result, bail};
use kata_harness::output::print_stderr;
use kata_harness::support::error::Error;

use crate::class::table::shown;

const LOCK: &str = ".class.lock";

/// The system lets go of the lock when the file closes, however the run ends.
pub fn take(folder: &Path) -> Result<File> {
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
        Err(TryLockError::Error(cause)) => print_stderr(&format!(
            "note: {} cannot be locked ({cause}), so start no other run into it",
            shown(folder)
        )),
    }
    Ok(file)
}
