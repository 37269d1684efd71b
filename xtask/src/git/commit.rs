//! The files of one commit, as a [`Tree`].

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use kata_harness::solution::tree::{Kind, Tree};
use kata_harness::support::error::{Error, Result};

use super::Repository;

/// A listing of up to this many bytes is read in one go. A larger commit, such as one with its
/// `target/`, is listed a folder at a time, and only where grading looks.
const MAX_RECURSIVE_LISTING: usize = 1 << 20;

/// The files of one commit.
pub struct Commit<'a> {
    repository: &'a Repository,
    id: String,
    /// What is in each folder that has been listed so far, by name.
    folders: RefCell<HashMap<String, BTreeMap<String, Object>>>,
}

#[derive(Clone)]
struct Object {
    id: String,
    kind: Kind,
}

impl Repository {
    /// The files of a commit that has been fetched.
    pub fn commit(&self, id: &str) -> Result<Commit<'_>> {
        let commit = Commit {
            repository: self,
            id: id.to_owned(),
            folders: RefCell::default(),
        };
        let everything = ["ls-tree", "--full-tree", "-r", "-t", "-l", "-z", id];
        if let Some(listing) = self.git_within(&everything, "", MAX_RECURSIVE_LISTING)? {
            commit.cache_listing("", &listing);
        }
        Ok(commit)
    }
}

impl Commit<'_> {
    /// Stores what `ls-tree` printed for the folder `top`.
    fn cache_listing(&self, top: &str, listing: &[u8]) {
        let mut folders = self.folders.borrow_mut();
        folders.entry(top.to_owned()).or_default();
        for entry in String::from_utf8_lossy(listing).split_terminator('\0') {
            let Some((fields, path)) = entry.split_once('\t') else {
                continue;
            };
            let fields: Vec<&str> = fields.split_whitespace().collect();
            let [mode, _, id, size] = fields[..] else {
                continue;
            };
            let kind = match mode {
                "040000" => Kind::Folder,
                // A partial clone gives no size for a file that it lacks.
                "100644" | "100755" => Kind::File(size.parse().unwrap_or_default()),
                _ => Kind::Other,
            };
            let id = id.to_owned();
            let (folder, name) = path.rsplit_once('/').unwrap_or((top, path));
            let objects = folders.entry(folder.to_owned()).or_default();
            objects.insert(name.to_owned(), Object { id, kind });
        }
    }

    /// Makes sure that what is in `folder` is known.
    fn list(&self, folder: &str) -> Result<()> {
        if self.folders.borrow().contains_key(folder) {
            return Ok(());
        }
        let id = if folder.is_empty() {
            self.id.clone()
        } else {
            match self.object(folder)? {
                Some(object) if object.kind == Kind::Folder => object.id,
                _ => return Ok(()),
            }
        };
        let arguments = ["ls-tree", "--full-tree", "-l", "-z", &id];
        self.cache_listing(folder, &self.repository.git(&arguments)?);
        Ok(())
    }

    fn object(&self, path: &str) -> Result<Option<Object>> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        self.list(folder)?;
        let folders = self.folders.borrow();
        let object = folders.get(folder).and_then(|objects| objects.get(name));
        Ok(object.cloned())
    }
}

impl Tree for Commit<'_> {
    fn kind(&self, path: &str) -> Result<Option<Kind>> {
        Ok(self.object(path)?.map(|object| object.kind))
    }

    fn names(&self, folder: &str) -> Result<Vec<String>> {
        self.list(folder)?;
        match self.folders.borrow().get(folder) {
            Some(objects) => Ok(objects.keys().cloned().collect()),
            None => Ok(Vec::new()),
        }
    }

    fn read(&self, paths: &[&str]) -> Result<Vec<Vec<u8>>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let incomplete = || Error::new("the commit's files are incomplete", "fetch it again");
        let mut wanted = String::new();
        for path in paths {
            wanted += &self.object(path)?.ok_or_else(incomplete)?.id;
            wanted.push('\n');
        }
        let arguments = ["cat-file", "--batch=%(objectsize)"];
        let output = self.repository.git_with_input(&arguments, &wanted)?;
        let mut rest = output.as_slice();
        let mut contents = Vec::new();
        for _ in paths {
            contents.push(take_file(&mut rest).ok_or_else(incomplete)?);
        }
        Ok(contents)
    }
}

/// Takes one file off the front of `output`: its size, a newline, its content and another newline.
fn take_file(output: &mut &[u8]) -> Option<Vec<u8>> {
    let newline = output.iter().position(|&byte| byte == b'\n')?;
    let size: usize = str::from_utf8(&output[..newline]).ok()?.parse().ok()?;
    let after_size = &output[newline + 1..];
    *output = after_size.get(size + 1..)?;
    Some(after_size[..size].to_vec())
}
