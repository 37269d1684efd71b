//! Shows one folder of a checkout as if it were somewhere else.

use kata_harness::course::layout::is_within;
use kata_harness::solution::tree::{Kind, Tree};
use kata_harness::support::error::Result;

/// A tree that holds only the folder `from` of another, mounted at the path `to`.
pub struct Subtree<'a> {
    tree: &'a dyn Tree,
    from: &'a str,
    to: &'a str,
}

impl<'a> Subtree<'a> {
    pub fn new(tree: &'a dyn Tree, from: &'a str, to: &'a str) -> Self {
        Self { tree, from, to }
    }

    /// Where a path at or under `to` really is.
    fn resolve(&self, path: &str) -> String {
        let below = path.strip_prefix(self.to).unwrap_or(path);
        join(self.from, below.trim_start_matches('/'))
    }
}

impl Tree for Subtree<'_> {
    fn kind(&self, path: &str) -> Result<Option<Kind>> {
        if is_within(self.to, path) {
            return Ok(Some(Kind::Folder));
        }
        if !is_within(path, self.to) {
            return Ok(None);
        }
        self.tree.kind(&self.resolve(path))
    }

    fn names(&self, folder: &str) -> Result<Vec<String>> {
        self.tree.names(&self.resolve(folder))
    }

    fn read(&self, paths: &[&str]) -> Result<Vec<Vec<u8>>> {
        let real: Vec<String> = paths.iter().map(|path| self.resolve(path)).collect();
        let real: Vec<&str> = real.iter().map(String::as_str).collect();
        self.tree.read(&real)
    }
}

/// Joins two paths, either of which may be empty.
pub fn join(folder: &str, below: &str) -> String {
    format!("{folder}/{below}").trim_matches('/').to_owned()
}

/// `path` without its last components, if those are `suffix`.
pub fn strip_suffix<'a>(path: &'a str, suffix: &str) -> Option<&'a str> {
    match path.strip_suffix(suffix)? {
        "" => Some(""),
        start => start.strip_suffix('/'),
    }
}
