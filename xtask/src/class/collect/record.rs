//! The looks at one address. None is ever changed or dropped.

use std::path::{Path, PathBuf};

use kata_harness::support::digest::Digest;
use kata_harness::support::error::{Error, Result};
use kata_harness::support::files;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::class::table::shown;
use crate::git::{self, Tips};

const FILE: &str = "looks.json";
pub const GIT: &str = "git";

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub address: String,
    /// The earliest first.
    pub looks: Vec<Look>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Look {
    pub time: u64,
    /// How many runs had graded the whole class by then.
    pub round: usize,
    /// Whether it found a folder that is no repository.
    pub is_plain: bool,
    pub tips: Tips,
    /// The branch that stands for a `HEAD` which names none.
    pub stand_in: Option<String>,
    /// The roster's `ref`, and its commit.
    pub asked: Option<(String, String)>,
    /// The version that holds the files on disk, if there are any.
    pub snapshot: Option<String>,
    /// The katas for which `--collect-again` trusts the dates of all that was seen so far.
    pub trusted: Vec<String>,
}

/// The name of an address's folder.
pub fn folder_name(address: &str) -> String {
    let last_parts = address.chars().rev().take(40).collect::<Vec<char>>();
    let plain = |c: &char| if c.is_ascii_alphanumeric() { *c } else { '-' };
    let hint: String = last_parts.iter().rev().map(plain).collect();
    format!("{:.12}-{hint}", Digest::of([address]).as_str())
}

pub fn file(folder: &Path) -> PathBuf {
    folder.join(FILE)
}

/// Reads a file of the record, or gives the default if there is none.
pub fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    if !path.exists() {
        return Ok(T::default());
    }
    serde_json::from_slice(&files::read(path)?).map_err(|_| {
        let what = format!("the saved work in {} is damaged", shown(path));
        Error::new(
            what,
            "restore that file; or delete it, and run this with --collect-again",
        )
    })
}

/// It is one write, so that a run that is killed leaves all of it or none.
pub fn save(path: &Path, value: &impl Serialize) -> Result<()> {
    files::write(path, serde_json::to_vec_pretty(value).expect("plain data"))
}

impl Look {
    /// Every commit that it saw, with their ancestors.
    pub fn seen(&self) -> impl Iterator<Item = &String> {
        self.tips
            .values()
            .chain(self.asked.iter().map(|(_, id)| id))
    }

    /// The commit that a roster's `ref` stood for, if this look can tell.
    pub fn resolve(&self, reference: &str) -> Option<&String> {
        match &self.asked {
            Some((asked, id)) if asked == reference => Some(id),
            // A branch can be named like a commit, but must never stand in for it.
            _ if git::is_object_id(reference) => None,
            _ => ["", "refs/heads/", "refs/remotes/origin/"]
                .iter()
                .find_map(|prefix| self.tips.get(&format!("{prefix}{reference}"))),
        }
    }

    /// Whether it shows the work of a student who has this `ref`, or none.
    pub fn covers(&self, reference: Option<&str>) -> bool {
        reference.is_none_or(|reference| self.resolve(reference).is_some())
    }
}
