//! The one way in for git. It reads other people's commits as data: nothing is ever checked out,
//! so no hook, filter or link of theirs takes effect, and none of their text is read as an option.
//!
//! An error keeps git's own reason, and never holds a credential. Nor does a command line.

mod address;
mod command;
mod commit;
mod credentials;
mod failure;
mod history;
mod login;
mod remote;

use std::path::{Path, PathBuf};

use kata_harness::support::error::Result;
use kata_harness::support::files::Scratch;

pub use credentials::{without_credentials, without_secrets_of};
pub use history::{History, Record};
pub use remote::{Depth, Remote};

/// A git repository: a new one of our own to fetch into, or someone else's to read.
pub struct Repository {
    scratch: Scratch,
    git_dir: PathBuf,
}

/// A branch, and its newest commit.
pub struct Branch {
    /// Such as `work`, or `origin/work` in a clone.
    pub name: String,
    pub tip: String,
}

impl Repository {
    /// An empty repository that can hold the commits of `remote`.
    pub fn new(scratch: Scratch, remote: &Remote) -> Result<Self> {
        let git_dir = scratch.path().join("git");
        let repository = Self { scratch, git_dir };
        let format = format!("--object-format={}", remote.object_format());
        repository.git(&["init", "--quiet", "--bare", "--template=", &format])?;
        Ok(repository)
    }

    /// The repository of the checkout in `folder`, read where it is.
    pub fn open(scratch: Scratch, folder: &Path) -> Self {
        let git_dir = folder.join(".git");
        Self { scratch, git_dir }
    }

    /// The full id of the commit that `name` stands for.
    pub fn commit_id(&self, name: &str) -> Result<String> {
        self.text(&["rev-parse", "--verify", &format!("{name}^{{commit}}")])
    }

    /// Whether `head` has changed any of `paths` since it left `base`.
    pub fn changes_any(&self, base: &str, head: &str, paths: &[String]) -> Result<bool> {
        // Without a common ancestor, everything is new.
        let Ok(merge_base) = self.text(&["merge-base", base, head]) else {
            return Ok(true);
        };
        // Once `head` is merged, nothing shows where it left, so it may have changed anything.
        if merge_base == head {
            return Ok(true);
        }
        let mut arguments = vec!["diff-tree", "-r", "--name-only", &merge_base, head, "--"];
        arguments.extend(paths.iter().map(String::as_str));
        Ok(!self.git(&arguments)?.is_empty())
    }

    /// Its local and remote-tracking branches, the most recent first.
    pub fn branches(&self) -> Result<Vec<Branch>> {
        let listing = self.text(&[
            "for-each-ref",
            "--sort=-committerdate",
            "--format=%(objectname) %(refname:lstrip=2)",
            "refs/heads",
            "refs/remotes",
        ])?;
        let mut branches = Vec::new();
        for line in listing.lines() {
            if let Some((tip, name)) = line.split_once(' ')
                && !name.ends_with("/HEAD")
            {
                branches.push(Branch {
                    name: name.to_owned(),
                    tip: tip.to_owned(),
                });
            }
        }
        Ok(branches)
    }
}

/// Whether `folder` is the top of a checkout with its `.git`, or a bare repository.
pub fn is_repository(folder: &Path) -> bool {
    folder.join(".git").exists() || folder.join("HEAD").is_file()
}
