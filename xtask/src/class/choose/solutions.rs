//! Finds the course's own solutions in a student's history, and what builds on them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use kata_harness::course::Kata;
use kata_harness::grading::grade::grade;
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::Result;

use crate::checkout::{Grader, has_work};
use crate::class::collect::archive::Archive;
use crate::class::collect::course_commits::{CourseCommits, Owner};
use crate::class::collect::if_readable;
use crate::git::Record;

/// What is known of the course's commits, for a whole class.
pub struct Published {
    pub commits: CourseCommits,
    /// Whether a commit earns points on a kata. It is graded once, for all who have it.
    earning: Mutex<HashMap<(String, String), bool>>,
}

/// The solutions to one kata that a student's own commits build on.
#[derive(Default)]
pub struct Solutions {
    /// The work in each that is surely the course's.
    pub sources: Vec<Submission>,
    /// Each commit that descends from a solution, and whose that solution is.
    pub descendants: HashMap<String, Owner>,
}

impl Published {
    pub fn new(commits: CourseCommits) -> Self {
        let earning = Mutex::default();
        Self { commits, earning }
    }

    pub fn earns(
        &self,
        grader: &Grader,
        archive: &Archive,
        commit: &Record,
        kata: &Kata,
    ) -> Result<bool> {
        let key = (commit.id.clone(), kata.spec.name.clone());
        if let Some(&earns) = self.earning.lock().expect("no holder panics").get(&key) {
            return Ok(earns);
        }
        let Some((work, _)) = if_readable(archive.work(grader, &commit.id, &kata.spec))? else {
            return Ok(false);
        };
        let earns = has_work(&kata.spec, &work) && grade(grader.builder, kata, &work)?.score > 0;
        self.earning
            .lock()
            .expect("no holder panics")
            .insert(key, earns);
        Ok(earns)
    }

    /// For each of the grader's katas. Only where a student's commits join the course's is it looked
    /// at, so a solution that the course had long before it was handed out harms nobody.
    pub fn solutions(&self, grader: &Grader, archive: &Archive) -> Result<Vec<Solutions>> {
        let history = &archive.history;
        let mut children: HashMap<&str, Vec<&str>> = HashMap::new();
        for commit in history
            .all()
            .filter(|commit| self.commits.owner(commit) == Owner::Student)
        {
            for parent in &commit.parents {
                children.entry(parent).or_default().push(&commit.id);
            }
        }
        let parents: BTreeSet<&str> = children.keys().copied().collect();
        let mut joints: Vec<&Record> = parents.iter().filter_map(|id| history.get(id)).collect();
        joints.retain(|commit| self.commits.owner(commit) != Owner::Student);
        // What is sure comes first, and so prevails.
        joints.sort_by_key(|commit| self.commits.owner(commit) != Owner::Course);

        let mut all = Vec::new();
        for kata in grader.katas {
            let mut solutions = Solutions::default();
            for joint in &joints {
                if !self.earns(grader, archive, joint, kata)? {
                    continue;
                }
                let owner = self.commits.owner(joint);
                if owner == Owner::Course {
                    solutions
                        .sources
                        .push(archive.work(grader, &joint.id, &kata.spec)?.0);
                }
                let mut to_visit = children[joint.id.as_str()].clone();
                while let Some(id) = to_visit.pop() {
                    if !solutions.descendants.contains_key(id) {
                        solutions.descendants.insert(id.to_owned(), owner);
                        to_visit.extend(children.get(id).into_iter().flatten());
                    }
                }
            }
            all.push(solutions);
        }
        Ok(all)
    }
}
