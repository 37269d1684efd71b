//! The versions of a kata that one address had to offer by a given time, and how sure each is.

use kata_harness::course::Kata;
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::{Error, Result};

use super::solutions::{Published, Solutions};
use super::timeline::{Line, Timeline};
use crate::checkout::notes::Whereabouts;
use crate::checkout::{Grader, has_work};
use crate::class::collect::archive::Archive;
use crate::class::collect::course_commits::Owner;
use crate::class::collect::if_readable;
use crate::class::mark::evidence::Doubt;
use crate::git::{HEAD, Record};

/// How many different versions are graded beside the default branch's.
const MAX_VERSIONS: usize = 10;
/// How far back the start of a version is looked for. That only changes what is shown.
const MAX_COMMITS_BACK: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Counts,
    /// It counts if it is honest, which only the teacher can tell.
    Doubtful(Doubt),
    /// It is the course's solution, or late work that builds on that.
    CoursesSolution,
}

/// One version of one kata.
#[derive(Clone)]
pub struct Offer<'a> {
    pub source: &'a Source<'a>,
    /// The commit or the snapshot that it is in.
    pub version: String,
    /// `None` for files that are in no commit.
    pub line: Option<Line<'a>>,
    pub seen_at: u64,
    pub standing: Standing,
    pub work: Submission,
    pub whereabouts: Whereabouts,
}

/// One address, for one assignment.
pub struct Source<'a> {
    pub archive: &'a Archive,
    pub timeline: Timeline<'a>,
    grader: &'a Grader<'a>,
    published: &'a Published,
    /// For each kata.
    solutions: Vec<Solutions>,
}

/// The time that offers are wanted for.
#[derive(Clone, Copy)]
pub struct Cutoff<'a> {
    pub end: u64,
    /// Whether it is the deadline itself, rather than the end of a late day.
    pub is_deadline: bool,
    /// Whether a checkout's files count as they are, committed or not.
    pub is_as_on_disk: bool,
    /// When each run began that graded the whole class.
    pub rounds: &'a [u64],
}

impl Offer<'_> {
    /// The same at the commit that last changed the kata, which a student will cite, rather than at
    /// the tip of its branch.
    pub fn where_it_began(&self, kata: &Kata) -> Result<Self> {
        let (source, mut first) = (self.source, self.clone());
        let Some(line) = &mut first.line else {
            return Ok(first);
        };
        let earlier = source.timeline.history.line(&self.version).skip(1);
        for commit in earlier.take(MAX_COMMITS_BACK) {
            let taken = if_readable(source.archive.work(source.grader, &commit.id, &kata.spec))?;
            if taken.is_none_or(|(work, _)| work != self.work) {
                break;
            }
            line.commit = commit;
            first.seen_at = source.timeline.seen_at(commit);
        }
        Ok(first)
    }
}

impl<'a> Source<'a> {
    pub fn new(grader: &'a Grader, published: &'a Published, archive: &'a Archive) -> Result<Self> {
        let names = Vec::from_iter(grader.katas.iter().flat_map(|kata| kata.spec.names()));
        let mut looks = archive.looks.iter();
        let timeline = Timeline {
            looks: &archive.looks,
            history: &archive.history,
            first_seen: &archive.first_seen,
            reference: archive.reference.as_deref(),
            trusted_at: looks
                .rposition(|look| names.iter().any(|name| look.trusted.contains(name))),
        };
        Ok(Self {
            archive,
            timeline,
            grader,
            published,
            solutions: published.solutions(grader, archive)?,
        })
    }

    /// Fails if the default branch's history ends before it gets back to the deadline.
    pub fn check_depth(&self, deadline: u64) -> Result<()> {
        let timeline = &self.timeline;
        let look = timeline.deciding(deadline, |look| !look.is_plain);
        let default =
            look.and_then(|look| timeline.branches(&timeline.looks[look]).first().copied());
        let line = default
            .into_iter()
            .flat_map(|(_, tip)| timeline.history.line(tip));
        if line
            .take_while(|commit| timeline.time(commit) > deadline)
            .any(|commit| commit.is_cut_off)
        {
            return Err(Error::new(
                "this is a shallow clone, and its history does not reach back to the deadline",
                "run `git fetch --unshallow` in it, or grade from the address that it came from",
            ));
        }
        Ok(())
    }

    /// For each kata. Of equals, the first should count.
    pub fn offers(&'a self, cutoff: Cutoff) -> Result<Vec<Vec<Offer<'a>>>> {
        let (timeline, end) = (&self.timeline, cutoff.end);
        let is_in_time = |commit: &Record| timeline.time(commit) <= end;
        let by_date = timeline.lines(end, &is_in_time);
        let mut as_written = Vec::new();
        let is_redated = |commit: &Record| commit.written < commit.time;
        if cutoff.is_deadline && timeline.history.all().any(is_redated) {
            as_written = timeline.lines(end, &|commit| timeline.time_written(commit) <= end);
            as_written.retain(|line| !is_in_time(line.commit));
        }
        let mut all = Vec::new();
        for (kata, solutions) in self.grader.katas.iter().zip(&self.solutions) {
            let mut offers = self.of_plain_folder(kata, cutoff)?;
            let on_disk = self.of_files(kata, solutions, cutoff)?;
            let mut lines = by_date.clone();
            if cutoff.is_as_on_disk && on_disk.is_some() {
                lines.retain(|line| !line.is_default);
                offers.extend(on_disk.clone());
            }
            self.add(&mut offers, kata, solutions, cutoff, lines)?;
            if !solutions.descendants.is_empty() {
                let is_own = |commit: &Record| {
                    is_in_time(commit) && !solutions.descendants.contains_key(&commit.id)
                };
                self.add(
                    &mut offers,
                    kata,
                    solutions,
                    cutoff,
                    timeline.lines(end, &is_own),
                )?;
            }
            self.add(&mut offers, kata, solutions, cutoff, as_written.clone())?;
            offers.extend(on_disk.filter(|_| !cutoff.is_as_on_disk));
            all.push(offers);
        }
        Ok(all)
    }

    fn add(
        &'a self,
        offers: &mut Vec<Offer<'a>>,
        kata: &Kata,
        solutions: &Solutions,
        cutoff: Cutoff,
        lines: Vec<Line<'a>>,
    ) -> Result<()> {
        let mut others = 0;
        for line in lines {
            let taken = self.archive.work(self.grader, &line.commit.id, &kata.spec);
            // Another branch may hold anything, such as a web site.
            let taken = if line.is_default {
                Some(taken?)
            } else {
                if_readable(taken)?
            };
            let Some((work, whereabouts)) = taken else {
                continue;
            };
            if others == MAX_VERSIONS {
                break;
            } else if !offers.is_empty() && !has_work(&kata.spec, &work) {
                continue;
            }
            let standing = self.standing(kata, solutions, cutoff, &line, &work)?;
            let is_known = |other: &Offer| {
                other.work == work && [Standing::Counts, standing].contains(&other.standing)
            };
            if !offers.iter().any(is_known) {
                others += usize::from(!line.is_default);
                offers.push(Offer {
                    source: self,
                    version: line.commit.id.clone(),
                    seen_at: self.timeline.seen_at(line.commit),
                    line: Some(line),
                    standing,
                    work,
                    whereabouts,
                });
            }
        }
        Ok(())
    }

    fn standing(
        &self,
        kata: &Kata,
        solutions: &Solutions,
        cutoff: Cutoff,
        line: &Line,
        work: &Submission,
    ) -> Result<Standing> {
        let (commit, commits) = (line.commit, &self.published.commits);
        let owner = commits.owner(commit);
        let builds_on = solutions.descendants.get(&commit.id);
        let is_a_solution = owner != Owner::Student
            && self
                .published
                .earns(self.grader, self.archive, commit, kata)?;
        Ok(match (owner, builds_on) {
            (Owner::Course, _) if is_a_solution => Standing::CoursesSolution,
            (_, Some(Owner::Course)) if !cutoff.is_deadline || solutions.sources.contains(work) => {
                Standing::CoursesSolution
            }
            (_, Some(Owner::Course)) => Standing::Doubtful(Doubt::AfterSolution),
            _ if is_a_solution || builds_on.is_some() => Standing::Doubtful(Doubt::MayBeTheCourses),
            _ if self.timeline.time(commit) > cutoff.end => {
                Standing::Doubtful(Doubt::CommittedLate)
            }
            _ if line.is_merged_later && !commits.has_handout => {
                Standing::Doubtful(Doubt::MergedLate)
            }
            _ => Standing::Counts,
        })
    }

    /// What a checkout had on disk. With a deadline, only if that is in no commit.
    fn of_files(
        &'a self,
        kata: &Kata,
        solutions: &Solutions,
        cutoff: Cutoff,
    ) -> Result<Option<Offer<'a>>> {
        let timeline = &self.timeline;
        let is_wanted = cutoff.is_as_on_disk || (cutoff.is_deadline && cutoff.end < u64::MAX);
        let look = timeline.deciding(cutoff.end, |look| !look.is_plain);
        let Some(index) = look.filter(|_| is_wanted && timeline.reference.is_none()) else {
            return Ok(None);
        };
        let Some(mut offer) = self.of_snapshot(kata, index)? else {
            return Ok(None);
        };
        let look = &timeline.looks[index];
        if let Some(commit) = look.tips.get(HEAD).and_then(|id| timeline.history.get(id)) {
            let line = Line {
                commit,
                branch: timeline.branches(look)[0].0,
                is_default: true,
                is_merged_later: false,
            };
            let committed = if_readable(self.archive.work(self.grader, &commit.id, &kata.spec))?;
            let is_committed = committed.is_some_and(|(work, _)| work == offer.work);
            if is_committed && !cutoff.is_as_on_disk {
                return Ok(None);
            }
            offer.standing = match self.standing(kata, solutions, cutoff, &line, &offer.work)? {
                Standing::CoursesSolution if !is_committed => {
                    Standing::Doubtful(Doubt::AfterSolution)
                }
                standing => standing,
            };
            offer.line = Some(line).filter(|_| is_committed);
        }
        if !cutoff.is_as_on_disk {
            offer.standing = Standing::Doubtful(Doubt::Uncommitted);
        }
        Ok(Some(offer))
    }

    /// A plain folder has no dates. It is on time as the first look after the deadline found it.
    fn of_plain_folder(&'a self, kata: &Kata, cutoff: Cutoff) -> Result<Vec<Offer<'a>>> {
        let timeline = &self.timeline;
        let first = timeline.deciding(cutoff.end, |_| true);
        let Some(first) =
            first.filter(|&first| timeline.looks[first].is_plain && cutoff.is_deadline)
        else {
            return Ok(Vec::new());
        };
        let mut offers = Vec::from_iter(self.of_snapshot(kata, first)?);
        let mut rounds_before = cutoff.rounds.iter().take(timeline.looks[first].round);
        let mut doubtful = 0;
        if timeline.trusted_at == Some(first) || !rounds_before.any(|&began| began > cutoff.end) {
            for other in self.grader.katas {
                if self
                    .of_snapshot(other, first)?
                    .is_some_and(|offer| has_work(&other.spec, &offer.work))
                {
                    return Ok(offers);
                }
            }
            doubtful = offers.len();
            offers.extend(self.of_snapshot(kata, timeline.looks.len() - 1)?);
        }
        for offer in &mut offers[doubtful..] {
            offer.standing = Standing::Doubtful(Doubt::Appeared);
        }
        Ok(offers)
    }

    fn of_snapshot(&'a self, kata: &Kata, look: usize) -> Result<Option<Offer<'a>>> {
        let look = &self.timeline.looks[look];
        let Some(name) = &look.snapshot else {
            return Ok(None);
        };
        let (work, whereabouts) = self.archive.work(self.grader, name, &kata.spec)?;
        Ok(Some(Offer {
            source: self,
            version: name.clone(),
            line: None,
            seen_at: look.time,
            standing: Standing::Counts,
            work,
            whereabouts,
        }))
    }
}
