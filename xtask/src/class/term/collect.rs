//! Takes a student's work out of their repository: as it was at the deadline, and at the end of
//! each late day on which it changed.

use kata_harness::course::{layout, stub};
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::Result;

use super::collection::{self, Collection};
use super::window::Window;
use crate::checkout::Grader;
use crate::class::collect::fetched::Fetched;
use crate::class::collect::graded::Graded;
use crate::class::collect::on_time;
use crate::class::collect::work::{self, Source};
use crate::class::mark::Flag;
use crate::class::roster::Student;
use crate::class::semaphore::Permit;
use crate::git::{Depth, History, Remote};
use crate::note::Note;

/// Collecting one assignment from one student.
pub struct Job<'a> {
    pub grader: &'a Grader<'a>,
    pub window: Window,
    pub now: u64,
    pub collection: Collection,
    /// `None` unless the student's work could be reached.
    pub outcome: Option<Result<()>>,
}

/// Does the `jobs`, with one fetch for all of them. Fails if the work cannot be reached at all.
pub fn all(
    grader: &Grader,
    student: &Student,
    jobs: &mut [&mut Job],
    permit: &Permit,
) -> Result<()> {
    if jobs.is_empty() {
        return Ok(());
    }
    let source = work::source(grader, student)?;
    let mut for_each = |collect: &dyn Fn(&mut Job) -> Result<()>| {
        for job in jobs.iter_mut() {
            permit.reacquire();
            if job.collection.versions.is_empty() {
                job.collection.source = collection::source_of(student).unwrap_or_default();
            }
            job.outcome = Some(collect(job));
        }
        Ok(())
    };
    let address = match source {
        Source::Folder(folder) => return for_each(&|job| job.take_folder(folder)),
        Source::Repository(address) => address,
    };
    let release = || permit.release();
    let remote = Remote::ask(&address, &[], &release)?;
    if remote.is_empty() {
        return for_each(&|job| job.take_nothing());
    }
    let fetched = Fetched::new(grader, &remote, student.reference.as_deref(), Depth::Whole)?;
    let history = fetched.repository.history(&fetched.tip)?;
    for_each(&|job| job.take_commits(&fetched, &history, permit))
}

impl Job<'_> {
    pub fn is_needed(&self) -> bool {
        let is_a_folder = self.collection.flags.contains(&Flag::NoDates);
        !self.open_days().is_empty() || (is_a_folder && !self.has_work_at_the_deadline())
    }

    /// An extension moves the deadline, perhaps to a late day that is already closed.
    fn has_work_at_the_deadline(&self) -> bool {
        let mut versions = self.collection.versions.iter();
        versions.any(|version| version.until == self.on_time())
    }

    /// The ends of the days that have begun, and are not closed.
    fn open_days(&self) -> Vec<u64> {
        let mut ends = self.window.begun(self.now).to_vec();
        ends.retain(|end| !self.collection.closed.contains(end));
        ends
    }

    fn close_past_days(&mut self) {
        let past = self.open_days().into_iter().filter(|&end| end < self.now);
        self.collection.closed.extend(past);
    }

    fn on_time(&self) -> u64 {
        self.window.deadline.seconds.min(self.now)
    }

    /// A plain folder has no dates. Whoever gathered it has kept the deadline.
    fn take_folder(&mut self, folder: &std::path::Path) -> Result<()> {
        if !self.has_work_at_the_deadline() {
            let graded = Graded::new(self.grader.grade_folder(folder)?, None);
            self.collection.add(self.on_time(), graded);
            self.collection.flags = vec![Flag::NoDates];
        }
        self.close_past_days();
        Ok(())
    }

    fn take_nothing(&mut self) -> Result<()> {
        if !self.collection.has_on_time_work(&self.window) {
            let graded = Graded::of_nothing(self.grader, Note::NoCommits)?;
            self.collection.add(self.on_time(), graded);
        }
        self.close_past_days();
        Ok(())
    }

    fn take_commits(
        &mut self,
        fetched: &Fetched,
        history: &History,
        permit: &Permit,
    ) -> Result<()> {
        self.forget_unfinished_days(history);
        let open_days = self.open_days();
        let mut last_seen = None;
        for &end in &open_days {
            let choice = on_time::choose(self.grader, &fetched.repository, history, end)?;
            if last_seen.replace(choice.commit.clone()).as_ref() == Some(&choice.commit) {
                continue;
            }
            let until = end.min(self.now);
            let is_new = match &choice.commit {
                _ if !self.collection.has_on_time_work(&self.window) => true,
                Some(id) => self.is_new_work(fetched, id, until)?,
                None => false,
            };
            if !is_new {
                continue;
            }
            let mut graded = choice.grade(self.grader, &fetched.repository)?;
            fetched.note_branches(self.grader, Some(end), permit, &mut graded)?;
            if let Some(id) = &graded.commit
                && history.is_older_than_an_ancestor(id)
                && !self
                    .collection
                    .flags
                    .contains(&Flag::OlderThanParent(id.clone()))
            {
                self.collection
                    .flags
                    .push(Flag::OlderThanParent(id.clone()));
            }
            self.collection.add(until, graded);
        }
        self.collection.has_newer_work = self.is_new_work(fetched, &fetched.tip, u64::MAX)?;
        if open_days.contains(&self.window.deadline.seconds) {
            self.flag_commit_that_lost_its_date(fetched, history)?;
        }
        self.close_past_days();
        Ok(())
    }

    /// What was taken in the middle of a day gives way to the day's last commit. But if the history
    /// has been rewritten since, it is all that is left of that day, and stays.
    fn forget_unfinished_days(&mut self, history: &History) {
        let closed = &self.collection.closed;
        self.collection.versions.retain(|version| {
            let is_in_history = version
                .commit
                .as_ref()
                .and_then(|id| history.get(id))
                .is_some();
            closed.contains(&version.until) || !is_in_history
        });
    }

    /// Whether a commit has work on these katas that had not been handed in by `until`.
    fn is_new_work(&self, fetched: &Fetched, id: &str, until: u64) -> Result<bool> {
        let work = self.own_work(self.grader.submissions(&fetched.repository.commit(id)?)?);
        let versions = self.collection.versions.iter();
        let mut earlier = versions.filter(|version| version.until <= until);
        Ok(work.iter().any(Option::is_some)
            && earlier.all(|version| self.own_work(version.submissions(self.grader.katas)) != work))
    }

    /// Each kata's submission, unless it is missing or still what the course handed out.
    fn own_work(&self, submissions: Vec<Submission>) -> Vec<Option<Submission>> {
        let mut work = Vec::new();
        for (kata, submission) in self.grader.katas.iter().zip(submissions) {
            work.push(match &submission {
                Submission::Missing => None,
                Submission::Found(sources) if !stub::has_work(&kata.spec, sources) => None,
                _ => Some(submission),
            });
        }
        work
    }

    /// A rebase gives every commit a new date, and so makes work late that was done on time.
    fn flag_commit_that_lost_its_date(
        &mut self,
        fetched: &Fetched,
        history: &History,
    ) -> Result<()> {
        let flags = &mut self.collection.flags;
        flags.retain(|flag| !matches!(flag, Flag::CommittedLate(_)));
        let deadline = self.window.deadline.seconds;
        if !self.is_new_work(fetched, &fetched.tip, deadline)? {
            return Ok(());
        }
        let katas = self.grader.katas.iter();
        let folders: Vec<String> = katas.map(|kata| layout::sources(&kata.spec.name)).collect();
        let mut changes = fetched
            .repository
            .changes_to(history, &folders)?
            .into_iter();
        let found = changes.find(|record| record.written <= deadline && deadline < record.time);
        let flag = found.map(|record| Flag::CommittedLate(record.id.clone()));
        self.collection.flags.extend(flag);
        Ok(())
    }
}
