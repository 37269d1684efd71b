//! The commits that lead to some tips: when each was made, by whom, and from which others.

use std::collections::{HashMap, HashSet};
use std::fs;

use kata_harness::support::error::Result;

use super::Repository;

/// What git knows of one commit, apart from its files.
#[derive(Clone)]
pub struct Record {
    pub id: String,
    /// The committer date, in Unix seconds.
    pub time: u64,
    /// The author date. A rebase leaves this as it was.
    pub written: u64,
    /// The author's e-mail address, in lower case.
    pub author: String,
    pub parents: Vec<String>,
    /// Whether a shallow clone has left out its parents.
    pub is_cut_off: bool,
}

/// Some commits, and all of their ancestors that have been fetched.
#[derive(Default)]
pub struct History(HashMap<String, Record>);

impl Repository {
    pub fn history<'t>(&self, tips: impl Iterator<Item = &'t String>) -> Result<History> {
        let wanted: String = tips.flat_map(|tip| [tip, "\n"]).collect();
        if wanted.is_empty() {
            return Ok(History::default());
        }
        let arguments = ["rev-list", "--format=%H,%ct,%at,%P,%ae", "--stdin"];
        let listing = self.git_with_input(&arguments, &wanted)?;
        let shallow = fs::read_to_string(self.git_dir.join("shallow")).unwrap_or_default();
        let cut_off: HashSet<&str> = shallow.lines().collect();
        let mut records = Vec::new();
        for line in String::from_utf8_lossy(&listing).lines() {
            let fields: Vec<&str> = line.splitn(5, ',').collect();
            if let [id, time, written, parents, author] = fields[..] {
                // A clone as deep as its history marks the first commit too.
                let has_parent =
                    |text: String| text.lines().any(|line| line.starts_with("parent "));
                records.push(Record {
                    id: id.to_owned(),
                    time: time.parse().unwrap_or_default(),
                    written: written.parse().unwrap_or_default(),
                    author: author.to_lowercase(),
                    parents: parents.split_whitespace().map(str::to_owned).collect(),
                    is_cut_off: cut_off.contains(id)
                        && has_parent(self.text(&["cat-file", "commit", id])?),
                });
            }
        }
        Ok(History::new(records))
    }
}

impl History {
    pub fn new(records: Vec<Record>) -> Self {
        Self(
            records
                .into_iter()
                .map(|record| (record.id.clone(), record))
                .collect(),
        )
    }

    pub fn get(&self, id: &str) -> Option<&Record> {
        self.0.get(id)
    }

    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.0.values()
    }

    /// Whether a commit claims to be older than one that it builds on.
    pub fn is_older_than_an_ancestor(&self, id: &str) -> bool {
        let line = self.walk(id, &mut HashSet::new(), |_| true);
        line.iter().any(|ancestor| ancestor.time > line[0].time)
    }

    /// `tip` and the commits before it on its own line, which follows first parents.
    pub fn line(&self, tip: &str) -> impl Iterator<Item = &Record> {
        std::iter::successors(self.get(tip), |record| self.get(record.parents.first()?))
    }

    /// `start` and its ancestors that are not `seen` yet, leaving out the parents of those that we
    /// do not `go_past`.
    pub fn walk<'h>(
        &'h self,
        start: &str,
        seen: &mut HashSet<&'h str>,
        go_past: impl Fn(&Record) -> bool,
    ) -> Vec<&'h Record> {
        let mut found = Vec::new();
        let mut to_visit = Vec::from_iter(self.get(start));
        while let Some(record) = to_visit.pop() {
            if seen.insert(&record.id) {
                found.push(record);
                if go_past(record) {
                    to_visit.extend(record.parents.iter().filter_map(|id| self.get(id)));
                }
            }
        }
        found
    }
}
