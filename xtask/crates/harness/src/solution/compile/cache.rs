//! Keeps build results by the digest of all that went into them. Processes can share it.
//!
//! An entry is a folder with one file, whose name starts with the checksum of its content. It
//! is checked on every use, so a damaged entry is only a miss. Verdicts are never stored.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::course::Course;
use crate::os;
use crate::os::cancel::Cancel;
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files::{self, Scratch};

/// About the most that the cache holds.
const MAX_BYTES: u64 = 1 << 30;
/// Entries are sharded by their key's first hex digit, so that an eviction scans only a part of
/// them.
const SHARDS: u64 = 16;
/// What an entry takes on disk beside its content.
const ENTRY_OVERHEAD: u64 = 8 << 10;
/// A scratch folder this old was left by a grader that was killed.
const ABANDONED: Duration = Duration::from_secs(6 * 3600);

/// A result with this file name is used once, and never stored.
pub const NOT_KEPT: &str = "not-kept";

/// A folder of build results.
#[derive(Debug, Clone)]
pub struct Cache {
    root: PathBuf,
    max_bytes: u64,
}

impl Cache {
    /// The cache in the course's folder for it.
    pub fn of(course: &Course) -> Result<Self> {
        let root = course.cache_folder();
        let root = std::path::absolute(&root).map_err(Error::io("find", &root))?;
        Ok(Self {
            root,
            max_bytes: MAX_BYTES,
        })
    }

    /// Where the cache is.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// A private folder on the same file system as the entries, so that a rename is atomic.
    pub fn scratch(&self) -> Result<Scratch> {
        Scratch::inside(&self.root.join("tmp")).map_err(|error| match error {
            error if error.is_shortage() => error,
            Error::Io { path, cause, .. } => Error::new(
                format!("cannot create {}: {cause}", path.display()),
                "set KATA_CACHE_DIR to a folder that you can write in, with room on its disk",
            ),
            other => other,
        })
    }

    /// Puts the file for `key` into the scratch folder `into`, and returns its path there.
    ///
    /// On a miss, `make` creates that file. Others who want the same key wait for it. A `make`
    /// may itself fetch a file of another `kind`.
    pub fn fetch(
        &self,
        kind: &str,
        key: &Digest,
        into: &Path,
        cancel: &Cancel,
        make: impl FnOnce() -> Result<PathBuf>,
    ) -> Result<PathBuf> {
        if let Some(file) = self.get(key, into) {
            return Ok(file);
        }
        let _lock = self.lock(&format!("{kind}-{}", &key.as_str()[..2]), cancel)?;
        if let Some(file) = self.get(key, into) {
            return Ok(file);
        }
        let file = make()?;
        if !file.ends_with(NOT_KEPT) {
            self.put(key, &file);
        }
        Ok(file)
    }

    /// Puts the file for `key` into the folder `into`, if there is one, and returns its path there.
    pub fn get(&self, key: &Digest, into: &Path) -> Option<PathBuf> {
        look_up(&self.entry(key), into)
    }

    /// Keeps `file` for `key`, if it can. A result is good even if it cannot be kept.
    pub fn put(&self, key: &Digest, file: &Path) {
        let entry = self.entry(key);
        let shard = entry.parent().unwrap_or(&entry);
        let _ = files::remove_all(&entry);
        if let Ok(bytes) = self.store(file, shard, &entry)
            && self.should_evict(key, bytes)
        {
            let _ = self.evict(shard);
        }
    }

    fn entry(&self, key: &Digest) -> PathBuf {
        let shard = self.root.join("entries").join(&key.as_str()[..1]);
        // Half of the digest is plenty, and keeps paths within Windows' `MAX_PATH`.
        shard.join(&key.as_str()[..32])
    }

    /// Only saves work: without a lock, as on some network drives, both processes build.
    pub fn lock(&self, name: &str, cancel: &Cancel) -> Result<Option<File>> {
        let folder = self.root.join("locks");
        let _ = fs::create_dir_all(&folder);
        let Ok(file) = File::create(folder.join(name)) else {
            return Ok(None);
        };
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            cancel.check()?;
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok(Some(file))
    }

    /// Returns the size of what was stored.
    fn store(&self, file: &Path, shard: &Path, entry: &Path) -> Result<u64> {
        let staging = self.scratch()?;
        let content = files::read(file)?;
        let name = format!("{}-{}", checksum(&content), files::name(file));
        os::share_file(file, &staging.path().join(name)).map_err(Error::io("store", file))?;
        files::create_folder(shard)?;
        fs::rename(staging.path(), entry).map_err(Error::io("store", entry))?;
        Ok(content.len() as u64)
    }

    /// Eviction scans a whole shard, so it runs on a random share of writes, chosen by the key's
    /// hash: about once each time that the shard has grown by a thirtieth of its capacity.
    fn should_evict(&self, key: &Digest, bytes: u64) -> bool {
        let one_in = self.max_bytes / SHARDS / 30 / (bytes + ENTRY_OVERHEAD);
        let hash = u64::from_str_radix(&key.as_str()[56..], 16).unwrap_or(0);
        hash.is_multiple_of(one_in.max(1))
    }

    /// Evicts the least recently used entries, until the shard is within its capacity.
    fn evict(&self, shard: &Path) -> Result<()> {
        let mut entries: Vec<Stored> = Vec::new();
        for folder in files::list(shard)? {
            let file = only_file(&folder).and_then(|file| file.metadata().ok());
            entries.push(Stored {
                unused_for: file.as_ref().map(age).unwrap_or_default(),
                bytes: file.map_or(0, |file| file.len()) + ENTRY_OVERHEAD,
                folder,
            });
        }
        entries.sort_by_key(|entry| entry.unused_for);
        let mut kept = 0;
        for entry in entries {
            kept += entry.bytes;
            if kept > self.max_bytes / SHARDS {
                let _ = fs::remove_dir_all(entry.folder);
            }
        }
        for scratch in files::list(&self.root.join("tmp"))? {
            let is_abandoned = scratch
                .metadata()
                .is_ok_and(|folder| age(&folder) > ABANDONED);
            if Scratch::is_one(&scratch) && is_abandoned {
                let _ = fs::remove_dir_all(scratch);
            }
        }
        Ok(())
    }
}

/// An entry, as eviction sees it.
struct Stored {
    folder: PathBuf,
    unused_for: Duration,
    bytes: u64,
}

fn age(file: &fs::Metadata) -> Duration {
    let modified = file.modified().unwrap_or(SystemTime::now());
    modified.elapsed().unwrap_or_default()
}

/// Detects only corruption: whoever can change an entry can also rename it.
fn checksum(content: &[u8]) -> String {
    format!("{:08x}{:x}", crc32fast::hash(content), content.len())
}

fn only_file(entry: &Path) -> Option<PathBuf> {
    Some(fs::read_dir(entry).ok()?.next()?.ok()?.path())
}

fn look_up(entry: &Path, into: &Path) -> Option<PathBuf> {
    let stored = only_file(entry)?;
    let name = files::name(&stored);
    let (expected, name) = name.split_once('-')?;
    if checksum(&fs::read(&stored).ok()?) != expected {
        return None;
    }
    let file = into.join(name);
    os::share_file(&stored, &file).ok()?;
    // The mtime is what orders entries for eviction.
    let _ = os::open_to_set_time(&stored).and_then(|file| file.set_modified(SystemTime::now()));
    Some(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering};

    fn cache(max_bytes: u64) -> (Scratch, Cache) {
        let home = Scratch::inside(&std::env::temp_dir()).unwrap();
        let root = home.path().to_owned();
        (home, Cache { root, max_bytes })
    }

    /// Fetches `content` by its own digest, and says whether it had to be made.
    fn made(cache: &Cache, content: &str) -> bool {
        let (scratch, mut made) = (cache.scratch().unwrap(), false);
        let make = || {
            made = true;
            std::thread::sleep(Duration::from_millis(2));
            files::write(&scratch.path().join("file"), content)
                .map(|()| scratch.path().join("file"))
        };
        let key = Digest::of([content]);
        let file = cache
            .fetch("test", &key, scratch.path(), &Cancel::default(), make)
            .unwrap();
        assert_eq!(files::read_text(&file).unwrap(), content);
        made
    }

    fn entries(cache: &Cache) -> Vec<PathBuf> {
        let shards = files::list(&cache.root.join("entries")).unwrap();
        shards
            .iter()
            .flat_map(|shard| files::list(shard).unwrap())
            .collect()
    }

    #[test]
    fn concurrent_users_build_once() {
        let (_home, cache) = cache(MAX_BYTES);
        let builds = AtomicUsize::new(0);
        crate::support::parallel::map(&[(); 8], 8, |()| {
            builds.fetch_add(made(&cache, "same").into(), Ordering::Relaxed);
        });
        assert_eq!(builds.into_inner(), 1);
    }

    #[test]
    fn a_damaged_entry_is_rebuilt() {
        let damages: [fn(&Path); 3] = [
            |entry| fs::write(only_file(entry).unwrap(), "evil").unwrap(),
            |entry| fs::remove_file(only_file(entry).unwrap()).unwrap(),
            |entry| {
                fs::remove_dir_all(entry)
                    .and_then(|()| fs::write(entry, ""))
                    .unwrap()
            },
        ];
        let (_home, cache) = cache(MAX_BYTES);
        assert!(made(&cache, "good"));
        for damage in damages {
            damage(&entries(&cache)[0]);
            assert!(made(&cache, "good"));
            assert!(!made(&cache, "good"));
        }
    }

    #[cfg(unix)]
    #[test]
    fn only_our_own_abandoned_folders_are_removed() {
        let (_home, cache) = cache(1 << 20);
        let (ours, theirs) = (cache.scratch().unwrap(), cache.root.join("tmp/thesis"));
        fs::create_dir(&theirs).unwrap();
        for folder in [ours.path(), &theirs] {
            File::open(folder)
                .unwrap()
                .set_modified(SystemTime::now() - 2 * ABANDONED)
                .unwrap();
        }
        made(&cache, "anything");
        assert_eq!((ours.path().exists(), theirs.exists()), (false, true));
    }

    #[test]
    fn the_size_is_bounded_and_what_is_in_use_stays() {
        let (_home, cache) = cache(SHARDS * 3 * (ENTRY_OVERHEAD + 100));
        made(&cache, "favourite");
        for number in 0..150 {
            assert!(made(&cache, &number.to_string()));
            assert!(!made(&cache, "favourite"));
        }
        assert!(entries(&cache).len() as u64 <= SHARDS * 3);
    }
}
