//! The commits that lead to a tip: when each was made, by whom, and from which others.

use std::collections::{HashMap, HashSet};

use kata_harness::support::error::Result;

use super::Repository;

/// What git knows of one commit, apart from its files.
pub struct Record {
    pub id: String,
    /// The committer date, in Unix seconds.
    pub time: u64,
    /// The author date. A rebase leaves this as it was.
    pub written: u64,
    /// The author's e-mail address, in lower case.
    pub author: String,
    pub parents: Vec<String>,
}

/// A commit and all of its ancestors that have been fetched.
pub struct History {
    tip: String,
    records: HashMap<String, Record>,
}

impl Repository {
    pub fn history(&self, tip: &str) -> Result<History> {
        let listing = self.text(&["rev-list", "--format=%H,%ct,%at,%P,%ae", tip, "--"])?;
        let mut records = HashMap::new();
        for line in listing.lines() {
            let fields: Vec<&str> = line.splitn(5, ',').collect();
            if let [id, time, written, parents, author] = fields[..] {
                let record = Record {
                    id: id.to_owned(),
                    time: time.parse().unwrap_or_default(),
                    written: written.parse().unwrap_or_default(),
                    author: author.to_lowercase(),
                    parents: parents.split_whitespace().map(str::to_owned).collect(),
                };
                records.insert(id.to_owned(), record);
            }
        }
        let tip = tip.to_owned();
        Ok(History { tip, records })
    }

    /// Whether a shallow clone has left out the start of `history`.
    pub fn is_cut_off(&self, history: &History) -> Result<bool> {
        for root in history.roots() {
            // The commit itself still names the parents that were left out.
            let text = self.text(&["cat-file", "commit", &root.id])?;
            let second_line = text.lines().nth(1).unwrap_or_default();
            if second_line.starts_with("parent ") {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The commits of `history` that changed anything under `paths`, newest first.
    pub fn changes_to<'h>(
        &self,
        history: &'h History,
        paths: &[String],
    ) -> Result<Vec<&'h Record>> {
        let mut arguments = vec!["rev-list", &history.tip, "--"];
        arguments.extend(paths.iter().map(String::as_str));
        let listing = self.text(&arguments)?;
        Ok(listing.lines().filter_map(|id| history.get(id)).collect())
    }

    /// The e-mail addresses, in lower case, of all who changed anything under `path`.
    pub fn authors_of(&self, path: &str) -> Result<HashSet<String>> {
        let listing = self.text(&["rev-list", "--format=by %ae", "HEAD", "--", path])?;
        let authors = listing.lines().filter_map(|line| line.strip_prefix("by "));
        Ok(authors.map(str::to_lowercase).collect())
    }
}

impl History {
    pub fn tip(&self) -> Option<&Record> {
        self.records.get(&self.tip)
    }

    pub fn get(&self, id: &str) -> Option<&Record> {
        self.records.get(id)
    }

    /// Whether a commit claims to be older than one that it builds on.
    pub fn is_older_than_an_ancestor(&self, id: &str) -> bool {
        let line = self.walk(id, |_| true);
        line.iter().any(|ancestor| ancestor.time > line[0].time)
    }

    /// Whether its newest commit was made after `deadline`.
    pub fn ends_after(&self, deadline: u64) -> bool {
        self.tip().is_some_and(|tip| tip.time > deadline)
    }

    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.records.values()
    }

    /// The commits that have no parent.
    pub fn roots(&self) -> impl Iterator<Item = &Record> {
        self.all().filter(|record| record.parents.is_empty())
    }

    /// The last commit up to `deadline` on the main line, which follows first parents.
    pub fn last_by(&self, deadline: u64) -> Option<&Record> {
        let mut record = self.tip()?;
        while record.time > deadline {
            record = self.records.get(record.parents.first()?)?;
        }
        Some(record)
    }

    /// The last commit up to `deadline` of each line that was merged in after it, newest first.
    pub fn merged_after(&self, deadline: u64) -> Vec<&Record> {
        let mut on_main_line = HashSet::new();
        if let Some(last) = self.last_by(deadline) {
            for record in self.walk(&last.id, |_| true) {
                on_main_line.insert(&record.id);
            }
        }
        let mut found = self.walk(&self.tip, |record| record.time > deadline);
        found.retain(|record| record.time <= deadline && !on_main_line.contains(&record.id));
        found.sort_by_key(|record| std::cmp::Reverse(record.time));
        found
    }

    /// `start` and its ancestors, leaving out the parents of those that we do not `go_past`.
    fn walk(&self, start: &str, go_past: impl Fn(&Record) -> bool) -> Vec<&Record> {
        let mut seen = HashSet::new();
        let mut found = Vec::new();
        let mut to_visit = vec![start];
        while let Some(id) = to_visit.pop() {
            if let Some(record) = self.records.get(id)
                && seen.insert(id)
            {
                found.push(record);
                if go_past(record) {
                    to_visit.extend(record.parents.iter().map(String::as_str));
                }
            }
        }
        found
    }
}
