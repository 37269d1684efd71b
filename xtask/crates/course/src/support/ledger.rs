//! The one way to replace or remove a file that may be the user's.
//!
//! A file is ours only if its digest is the one that we recorded on writing it. Of any other, a
//! backup is made first. So a record that is lost costs a needless backup, and never a file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use super::digest::Digest;
use super::error::{Error, Result};
use super::files;

/// The digest of each file that we wrote, by its name.
pub type Digests = BTreeMap<String, Digest>;

/// What we have written in one folder. A file's name is its path from there, with `/`.
pub struct Ledger {
    folder: PathBuf,
    backups: Backups,
    digests: Mutex<Digests>,
    made: Mutex<Vec<Backup>>,
}

/// Where one run's backups go.
pub enum Backups {
    /// With this label in their name: `canvas.LABEL.csv`, or `reports.LABEL/ana.md`.
    Labelled(String),
    /// Under their own name, in this folder.
    Inside(PathBuf),
}

/// A backup that has been made.
pub struct Backup {
    /// The name of the file that was replaced or removed.
    pub name: String,
    /// Where its content is now.
    pub path: PathBuf,
}

impl Backups {
    /// `label`, with a count after it if a name in `folder` has it already.
    pub fn labelled(folder: &Path, label: &str) -> Self {
        // Whatever is wrong with the folder is better reported by writing the file itself.
        let paths = files::list(folder).unwrap_or_default();
        let is_used = |label: &str| paths.iter().any(|path| files::name(path).contains(label));
        let mut unused = label.to_owned();
        let mut count = 1;
        while is_used(&unused) {
            count += 1;
            unused = format!("{label}_{count}");
        }
        Self::Labelled(unused)
    }
}

/// The first of the folders `1`, `2`, ... that `parent` does not have yet, for [`Backups::Inside`].
pub fn unused_folder(parent: &Path) -> PathBuf {
    let mut number = 1;
    while parent.join(number.to_string()).symlink_metadata().is_ok() {
        number += 1;
    }
    parent.join(number.to_string())
}

/// A file's digest. Line ends do not count, since git changes them.
pub fn digest(content: &[u8]) -> Digest {
    let mut content = content.to_vec();
    content.retain(|&byte| byte != b'\r');
    Digest::of([content])
}

/// The digests in a file that [`Ledger::save`] wrote. There are none if it is gone or damaged.
pub fn load(record: &Path) -> Digests {
    serde_json::from_slice(&fs::read(record).unwrap_or_default()).unwrap_or_default()
}

impl Ledger {
    /// `digests` are those of what earlier runs wrote in `folder`.
    pub fn new(folder: &Path, digests: Digests, backups: Backups) -> Self {
        Self {
            folder: folder.to_owned(),
            backups,
            digests: Mutex::new(digests),
            made: Mutex::default(),
        }
    }

    /// Where the file called `name` is.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// A file's content, or `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path(name);
        path.is_file().then(|| files::read(&path)).transpose()
    }

    /// Whether the file is there, and is as we last wrote it.
    pub fn is_ours(&self, name: &str) -> bool {
        let Some(recorded) = self.digests().get(name).cloned() else {
            return false;
        };
        matches!(self.read(name), Ok(Some(content)) if digest(&content) == recorded)
    }

    /// Writes a file, unless it has this content already. Either way, it is ours from now on.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let content = content.as_ref();
        let old = self.read(name)?;
        if old.as_deref() != Some(content) {
            if old.is_some_and(|old| !old.is_empty()) && !self.is_ours(name) {
                self.back_up(name)?;
            }
            files::write(&self.path(name), content)?;
        }
        self.claim(name, content);
        Ok(())
    }

    /// Records that a file is ours for as long as it has this content.
    pub fn claim(&self, name: &str, content: &[u8]) {
        self.digests().insert(name.to_owned(), digest(content));
    }

    /// Removes a file, a link or a folder, if it is there.
    pub fn remove(&self, name: &str) -> Result<()> {
        let path = self.path(name);
        let Ok(found) = path.symlink_metadata() else {
            return Ok(());
        };
        if !found.is_file() {
            return self.make_backup(name, |backup| fs::rename(&path, backup));
        }
        if !self.is_ours(name) {
            self.back_up(name)?;
        }
        self.digests().remove(name);
        files::remove(&path)
    }

    /// Copies a file to its backup, whoever wrote it. The original is then safe to replace.
    pub fn back_up(&self, name: &str) -> Result<()> {
        let path = self.path(name);
        self.make_backup(name, |backup| fs::copy(&path, backup).map(drop))?;
        self.claim(name, &files::read(&path)?);
        Ok(())
    }

    /// The backups that have been made since this was last called.
    pub fn take_backups(&self) -> Vec<Backup> {
        std::mem::take(&mut self.made.lock().expect("no holder of the lock panics"))
    }

    /// The digests of the files that are ours, for a caller with a record of its own.
    pub fn digests_so_far(&self) -> Digests {
        self.digests().clone()
    }

    /// Records which files are ours, for the next run.
    pub fn save(&self, record: &Path) -> Result<()> {
        let json = serde_json::to_vec_pretty(&*self.digests()).expect("plain data");
        files::write(record, json)
    }

    fn make_backup(
        &self,
        name: &str,
        make: impl FnOnce(&Path) -> std::io::Result<()>,
    ) -> Result<()> {
        let path = self.backup_path(name);
        files::create_folder(path.parent().unwrap_or(&self.folder))?;
        make(&path).map_err(Error::io("back up", &self.path(name)))?;
        let name = name.to_owned();
        let mut made = self.made.lock().expect("no holder of the lock panics");
        made.push(Backup { name, path });
        Ok(())
    }

    fn backup_path(&self, name: &str) -> PathBuf {
        match &self.backups {
            Backups::Labelled(label) => {
                let split = name.find('/').or(name.rfind('.')).unwrap_or(name.len());
                let (start, end) = name.split_at(split);
                self.path(&format!("{start}.{label}{end}"))
            }
            // A name can be an absolute path, and its backup must still lie in the folder.
            Backups::Inside(folder) => {
                let parts = Path::new(name).components();
                let inner = parts.filter(|part| matches!(part, Component::Normal(_)));
                folder.join(inner.collect::<PathBuf>())
            }
        }
    }

    fn digests(&self) -> MutexGuard<'_, Digests> {
        self.digests.lock().expect("no holder of the lock panics")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::files::Scratch;

    /// A ledger that wrote `ours.txt` and `sub/edited.txt`, after which the user got to work.
    fn used_folder() -> (Scratch, Ledger) {
        let folder = Scratch::inside(&std::env::temp_dir()).unwrap();
        let backups = Backups::labelled(folder.path(), "old");
        let ledger = Ledger::new(folder.path(), Digests::new(), backups);
        ledger.write("ours.txt", "ours\n").unwrap();
        ledger.write("sub/edited.txt", "ours\n").unwrap();
        files::write(&ledger.path("ours.txt"), "ours\r\n").unwrap();
        files::write(&ledger.path("sub/edited.txt"), "edited").unwrap();
        files::write(&ledger.path("theirs.txt"), "theirs").unwrap();
        (folder, ledger)
    }

    #[test]
    fn only_what_is_not_ours_is_backed_up() {
        let replace: fn(&Ledger, &str) = |ledger, name| ledger.write(name, "new").unwrap();
        let remove: fn(&Ledger, &str) = |ledger, name| ledger.remove(name).unwrap();
        for (change, left) in [(replace, Some(b"new".to_vec())), (remove, None)] {
            let (_folder, ledger) = used_folder();
            for name in ["ours.txt", "sub/edited.txt", "theirs.txt", "absent.txt"] {
                change(&ledger, name);
                assert_eq!(ledger.read(name).unwrap(), left);
            }
            assert_eq!(ledger.take_backups().len(), 2);
            let read = |name| files::read_text(&ledger.path(name)).unwrap();
            assert_eq!(read("sub.old/edited.txt"), "edited");
            assert_eq!(read("theirs.old.txt"), "theirs");
        }
    }

    #[test]
    fn a_later_run_knows_our_files_and_replaces_no_backup() {
        let (folder, first) = used_folder();
        first.write("theirs.txt", "new").unwrap();
        let record = first.path(".record");
        first.save(&record).unwrap();
        files::write(&first.path("theirs.txt"), "again").unwrap();

        let backups = Backups::labelled(folder.path(), "old");
        let second = Ledger::new(folder.path(), load(&record), backups);
        assert!(second.is_ours("ours.txt"));
        second.remove("theirs.txt").unwrap();
        let read = |name| files::read_text(&second.path(name)).unwrap();
        assert_eq!(read("theirs.old.txt"), "theirs");
        assert_eq!(read("theirs.old_2.txt"), "again");
    }
}
