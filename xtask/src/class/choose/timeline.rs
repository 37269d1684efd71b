//! Which commits were handed in by a given time. It depends on the looks alone.
//!
//! The first look after that time decides, so nothing that is pushed later can change it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::class::collect::record::Look;
use crate::git::{HEAD, History, Record};

pub struct Timeline<'a> {
    pub looks: &'a [Look],
    pub history: &'a History,
    pub first_seen: &'a HashMap<String, usize>,
    pub reference: Option<&'a str>,
    /// The last look that trusted the dates anew.
    pub trusted_at: Option<usize>,
}

/// The last commit of one line of work.
#[derive(Clone)]
pub struct Line<'a> {
    pub commit: &'a Record,
    pub branch: &'a str,
    /// Whether it is that of the default branch, or of the roster's `ref`.
    pub is_default: bool,
    /// Whether the branch reaches it only through a later merge.
    pub is_merged_later: bool,
}

impl<'a> Timeline<'a> {
    /// When a commit counts as made: by its date, unless a look says otherwise.
    pub fn time(&self, commit: &Record) -> u64 {
        commit
            .time
            .max(self.absent_at(commit))
            .min(self.seen_at(commit))
    }

    /// The same if a rebase has taken its date, and the date when it was written is true.
    pub fn time_written(&self, commit: &Record) -> u64 {
        self.time(commit)
            .min(commit.written.max(self.absent_at(commit)))
    }

    pub fn seen_at(&self, commit: &Record) -> u64 {
        self.looks[self.first_seen[&commit.id]].time
    }

    /// The time of the last look that would have seen it and did not, or 0.
    pub fn absent_at(&self, commit: &Record) -> u64 {
        let first = self.first_seen[&commit.id];
        if self.trusted_at.is_some_and(|trusted| first <= trusted) {
            return 0;
        }
        // Every look has all branches, but only some have a tag or a pull request.
        let is_a_branch = || {
            self.looks.iter().any(|look| {
                let mut names = look.tips.keys();
                names.any(|name| Some(short(name)) == self.reference.map(short))
            })
        };
        let mut earlier = self.looks[..first]
            .iter()
            .rev()
            .filter(|look| !look.is_plain);
        earlier
            .find(|look| look.covers(self.reference) || is_a_branch())
            .map_or(0, |look| look.time)
    }

    /// Whether there is a commit or a look after `start` and up to `end`.
    pub fn has_news(&self, start: u64, end: u64) -> bool {
        let commits = self
            .history
            .all()
            .filter(|commit| self.first_seen.contains_key(&commit.id));
        let mut times = commits
            .map(|commit| self.time(commit))
            .chain(self.looks.iter().map(|look| look.time));
        times.any(|time| start < time && time <= end)
    }

    /// The first look after `end` among those that are `wanted`, or else the last so far.
    pub fn deciding(&self, end: u64, wanted: impl Fn(&Look) -> bool) -> Option<usize> {
        let all = self.trusted_at.unwrap_or(0)..self.looks.len();
        let mut usable = all.filter(|&index| {
            wanted(&self.looks[index]) && self.looks[index].covers(self.reference)
        });
        usable
            .clone()
            .find(|&index| self.looks[index].time > end)
            .or(usable.next_back())
    }

    /// The branches that a look has for this student, the default first.
    pub fn branches(&self, look: &'a Look) -> Vec<(&'a str, &'a String)> {
        if let Some(reference) = self.reference {
            return Vec::from_iter(Some(reference).zip(look.resolve(reference)));
        }
        let mut branches: Vec<(&str, &String)> = look
            .tips
            .iter()
            .map(|(name, id)| (short(name), id))
            .collect();
        let head = look.tips.get(HEAD);
        branches.sort_by_key(|&(name, id)| {
            (
                Some(id) != head,
                name == HEAD,
                !["main", "master"].contains(&name),
            )
        });
        let mut seen = HashSet::new();
        branches.retain(|(_, id)| seen.insert(*id));
        branches
    }

    /// The last commit that `counts` on each branch as it was handed in by `end`, and on each line
    /// that was merged in after it. The default branch's comes first, and then the newest.
    pub fn lines(&self, end: u64, counts: &dyn Fn(&Record) -> bool) -> Vec<Line<'a>> {
        let Some(deciding) = self.deciding(end, |look| !look.is_plain) else {
            return Vec::new();
        };
        let mut tips = self.branches(&self.looks[deciding]);
        let has_default = !tips.is_empty();
        tips.extend(self.vanished(deciding));
        let mut lines = Vec::new();
        for (index, (branch, tip)) in tips.into_iter().enumerate() {
            let last = self.history.line(tip).find(|commit| counts(commit));
            let line = |commit, is_merged_later: bool| Line {
                commit,
                branch,
                is_default: has_default && index == 0 && !is_merged_later,
                is_merged_later,
            };
            lines.extend(last.map(|commit| line(commit, false)));
            let mut merged = self
                .history
                .walk(tip, &mut HashSet::new(), |commit| !counts(commit));
            merged.retain(|commit| counts(commit));
            if let Some(last) = last {
                merged.retain(|commit| commit.id != last.id);
                let mut before = HashSet::new();
                self.history
                    .walk(&last.id, &mut before, |_| !merged.is_empty());
                merged.retain(|commit| !before.contains(commit.id.as_str()));
            }
            lines.extend(merged.into_iter().map(|commit| line(commit, true)));
        }
        lines.sort_by_key(|line| line.is_merged_later);
        let mut seen = HashSet::new();
        lines.retain(|line| seen.insert(&line.commit.id));
        lines.sort_by_key(|line| (!line.is_default, Reverse(self.time(line.commit))));
        lines
    }

    /// The branches of earlier looks that a rebase or a deletion has removed since.
    fn vanished(&self, deciding: usize) -> Vec<(&'a str, &'a String)> {
        let mut reached = HashSet::new();
        let mut vanished = Vec::new();
        for index in (0..=deciding).rev().filter(|_| deciding > 0) {
            for (branch, tip) in self.branches(&self.looks[index]) {
                let is_new = !self.history.walk(tip, &mut reached, |_| true).is_empty();
                if is_new && index < deciding {
                    vanished.push((branch, tip));
                }
            }
        }
        vanished
    }
}

/// Such as `work`, or `origin/work` in a clone.
fn short(name: &str) -> &str {
    name.strip_prefix("refs/heads/")
        .or(name.strip_prefix("refs/remotes/"))
        .unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::class::collect::archive::first_seen;

    /// Makes commits of any date on any others, moves and deletes branches, and looks.
    fn push_and_look(rng: &mut Rng, commits: &mut Vec<Record>, looks: &mut Vec<Look>) {
        let mut look = looks.last().cloned().unwrap_or_default();
        look.time += rng.u64(1..30);
        for _ in 0..rng.usize(1..6) {
            let id = commits.len().to_string();
            let parents = (0..rng.usize(..3)).filter_map(|_| rng.choice(&*commits));
            commits.push(Record {
                parents: parents.map(|parent| parent.id.clone()).collect(),
                id,
                time: rng.u64(..100),
                written: rng.u64(..100),
                author: String::new(),
                is_cut_off: false,
            });
            let branch = format!("refs/heads/{}", rng.u8(..4));
            look.tips
                .insert(branch, rng.choice(&*commits).unwrap().id.clone());
            look.tips.remove(&format!("refs/heads/{}", rng.u8(..12)));
        }
        looks.push(look);
    }

    fn handed_in(commits: &[Record], looks: &[Look], end: u64) -> Vec<String> {
        let history = History::new(commits.to_vec());
        let timeline = Timeline {
            looks,
            history: &history,
            first_seen: &first_seen(looks, &history),
            reference: None,
            trusted_at: None,
        };
        let by_date = timeline.lines(end, &|commit| timeline.time(commit) <= end);
        let as_written = timeline.lines(end, &|commit| timeline.time_written(commit) <= end);
        by_date
            .iter()
            .chain(&as_written)
            .map(|line| line.commit.id.clone())
            .collect()
    }

    #[test]
    fn nothing_pushed_after_a_look_changes_what_was_on_time_at_it() {
        let mut found = 0;
        for seed in 0..500 {
            let (mut rng, mut commits, mut looks) = (Rng::with_seed(seed), Vec::new(), Vec::new());
            for _ in 0..rng.usize(1..5) {
                push_and_look(&mut rng, &mut commits, &mut looks);
            }
            let end = rng.u64(..looks[looks.len() - 1].time);
            let before = handed_in(&commits, &looks, end);
            found += before.len();
            for _ in 0..3 {
                push_and_look(&mut rng, &mut commits, &mut looks);
                assert_eq!(handed_in(&commits, &looks, end), before, "seed {seed}");
            }
        }
        assert!(found > 500, "{found}");
    }
}
