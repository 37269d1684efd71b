//! Skips what we have no permission to read, and fails only if a grade needed it.

use std::cell::RefCell;
use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use kata_harness::course::layout::is_within;
use kata_harness::grading::report::Report;
use kata_harness::model::verdict::Status;
use kata_harness::solution::tree::{Folder, Kind, Tree};
use kata_harness::support::error::{Error, Result};

use super::upload::Upload;

/// A checkout on disk, without the files and folders that we have no permission for.
pub struct ReadableFolder {
    folder: Folder,
    /// The paths that have been skipped so far.
    skipped: RefCell<Vec<String>>,
}

impl ReadableFolder {
    pub fn new(path: &Path) -> Self {
        Self {
            folder: Folder(path.to_owned()),
            skipped: RefCell::default(),
        }
    }

    pub fn has_skipped(&self) -> bool {
        !self.skipped.borrow().is_empty()
    }

    /// Fails if a kata may be missing, or may not compile, for want of what was skipped.
    pub fn check(&self, report: &Report, upload: &Upload) -> Result<()> {
        let mut statuses = report.katas.iter().map(|kata| kata.status);
        if statuses.all(|status| status == Status::Missing) {
            // The whole upload could be inside a folder that we may not open.
            self.fail_if_skipped(|path| self.folder.0.join(path).is_dir())?;
        }
        for kata in &report.katas {
            if matches!(kata.status, Status::Missing | Status::CompileError) {
                self.check_sources(kata.name(), upload)?;
            }
        }
        Ok(())
    }

    /// Fails if what was skipped is among the kata's sources, or on the way to them.
    pub fn check_sources(&self, kata: &str, upload: &Upload) -> Result<()> {
        let sources = upload.sources(kata);
        let could_be_code =
            |path: &str| path.ends_with(".rs") || Path::new(path).extension().is_none();
        self.fail_if_skipped(|path| {
            is_within(&sources, path) || (is_within(path, &sources) && could_be_code(path))
        })
    }

    fn fail_if_skipped(&self, is_needed: impl Fn(&str) -> bool) -> Result<()> {
        match self.skipped.borrow().iter().find(|path| is_needed(path)) {
            Some(path) => {
                let cause = ErrorKind::PermissionDenied.into();
                Err(Error::io("read", &self.folder.0.join(path))(cause))
            }
            None => Ok(()),
        }
    }

    /// The result of looking at `path`; or nothing, if we may not, or a file is in the way.
    fn or_default<T: Default>(&self, path: &str, result: Result<T>) -> Result<T> {
        let Err(Error::Io { cause, .. }) = &result else {
            return result;
        };
        match cause.kind() {
            ErrorKind::PermissionDenied => self.skipped.borrow_mut().push(path.to_owned()),
            ErrorKind::NotADirectory => {}
            _ => return result,
        }
        Ok(T::default())
    }

    fn kind_if_readable(&self, path: &str) -> Result<Option<Kind>> {
        let kind = self.folder.kind(path)?;
        if let Some(Kind::File(_)) = kind {
            let path = self.folder.0.join(path);
            File::open(&path).map_err(Error::io("read", &path))?;
        }
        Ok(kind)
    }
}

impl Tree for ReadableFolder {
    fn kind(&self, path: &str) -> Result<Option<Kind>> {
        self.or_default(path, self.kind_if_readable(path))
    }

    fn names(&self, folder: &str) -> Result<Vec<String>> {
        self.or_default(folder, self.folder.names(folder))
    }

    fn read(&self, paths: &[&str]) -> Result<Vec<Vec<u8>>> {
        self.folder.read(paths)
    }
}
