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

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use kata_harness::support::error::Result;
use kata_harness::support::files::Scratch;

pub use address::{identity, without_login};
pub use credentials::{without_credentials, without_secrets_of};
pub use history::{History, Record};
pub use remote::{Remote, is_object_id};

/// The name of the default branch among [`Tips`].
pub const HEAD: &str = "HEAD";

/// A git repository: a new one of our own to fetch into, or someone else's to read.
pub struct Repository {
    scratch: Scratch,
    git_dir: PathBuf,
}

/// Each branch's newest commit, by its full name, and that of `HEAD` if it names one.
pub type Tips = BTreeMap<String, String>;

impl Repository {
    /// An empty repository that can hold the commits of `remote`.
    pub fn new(scratch: Scratch, remote: &Remote) -> Result<Self> {
        let git_dir = scratch.path().join("git");
        Self::create(scratch, &git_dir, remote)
    }

    /// The same, at a place where it stays.
    pub fn create(scratch: Scratch, git_dir: &Path, remote: &Remote) -> Result<Self> {
        let repository = Self::open(scratch, git_dir);
        let format = format!("--object-format={}", remote.object_format());
        repository.git(&["init", "--quiet", "--bare", "--template=", &format])?;
        Ok(repository)
    }

    /// A repository that is read where it is: a bare one, or a checkout's `.git`.
    pub fn open(scratch: Scratch, git_dir: &Path) -> Self {
        let git_dir = git_dir.to_owned();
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

    /// Its `HEAD`, and its local and remote-tracking branches.
    pub fn tips(&self) -> Result<Tips> {
        let mut tips = self.refs_under("")?;
        tips.retain(|name, _| is_a_branch(name));
        tips.insert(HEAD.to_owned(), self.commit_id(HEAD)?);
        Ok(tips)
    }

    /// The commits that the refs with this `prefix` name, by the rest of each name.
    fn refs_under(&self, prefix: &str) -> Result<Tips> {
        let format = "--format=%(objecttype) %(objectname) %(refname)";
        let pattern = if prefix.is_empty() { "refs/" } else { prefix };
        let mut tips = Tips::new();
        for line in self.text(&["for-each-ref", format, pattern])?.lines() {
            if let ["commit", id, name] = line.splitn(3, ' ').collect::<Vec<_>>()[..] {
                tips.insert(name[prefix.len()..].to_owned(), id.to_owned());
            }
        }
        Ok(tips)
    }
}

/// Whether a ref's full name is that of a local or remote-tracking branch.
pub fn is_a_branch(full_name: &str) -> bool {
    let is_among_them =
        full_name.starts_with("refs/heads/") || full_name.starts_with("refs/remotes/");
    is_among_them && !full_name.ends_with("/HEAD")
}

/// Whether `folder` is the top of a checkout with its `.git`, or a bare repository.
pub fn is_repository(folder: &Path) -> bool {
    folder.join(".git").exists() || folder.join("HEAD").is_file()
}
