//! One student's graded work, and how it was come by.

use kata_harness::grading::report::Report;
use kata_harness::model::language::LocalizedText;
use kata_harness::model::verdict::Status;
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::Result;
use kata_harness::support::text::{count, shorten};

use super::Rules;
use super::best::{Choice, Day, Pick};
use super::offers::{Cutoff, Offer, Source, Standing};
use crate::checkout::{self, has_work, notes};
use crate::class::collect::if_readable;
use crate::class::collect::released::Collection;
use crate::class::mark::evidence::{Considered, Doubt, Evidence, Held, Ruling};
use crate::class::mark::{Flag, SubmissionStatus, Timing};
use crate::note::Note;

const MAX_BRANCH_LENGTH: usize = 200;

/// A student's report, and what it is a report on.
pub struct Graded {
    pub report: Report,
    /// One for each of the report's katas.
    pub submissions: Vec<Submission>,
    /// If the katas are from several, that of the first with work.
    pub commit: Option<String>,
    /// Whether there is later work, which did not count.
    pub has_late_work: bool,
    /// Whether an earlier release passed over work on another branch.
    pub has_other_work: bool,
    pub timing: Timing,
    pub evidence: Evidence,
    /// Tells the student how an assignment's deadline was applied.
    pub why: Vec<LocalizedText>,
}

impl Graded {
    pub(super) fn of<'a>(
        rules: &Rules,
        sources: &'a [Source<'a>],
        released: &Collection,
        choice: Choice<'a>,
    ) -> Result<Self> {
        let day = &choice.sure;
        let reports = day.picks.iter().map(|pick| pick.report.as_ref().clone());
        let mut graded = Self {
            report: Report::new(rules.grader.builder.compiler_version()?, reports.collect()),
            submissions: day.picks.iter().map(|pick| pick.work.clone()).collect(),
            commit: None,
            has_late_work: false,
            has_other_work: false,
            timing: Timing {
                late_days: day.number,
                free_days: day.free_days,
                penalty: day.penalty,
                flags: released.flags.clone(),
                ..Timing::default()
            },
            evidence: Evidence {
                deadline: rules.window.deadline.as_ref().map(ToString::to_string),
                held: held(&choice),
                considered: Vec::new(),
            },
            why: Vec::new(),
        };
        if !released.has_closed(rules.window.last_end()) {
            graded.list_versions(rules, sources, &choice)?;
        }
        match day.released {
            Some(saved) => {
                checkout::set_notes(&mut graded.report, saved.notes.clone());
                graded
                    .report
                    .ignored_changes
                    .clone_from(&saved.ignored_changes);
                graded.commit.clone_from(&saved.commit);
                graded.has_other_work = saved.has_other_work;
                let counted_until = saved.until.max(rules.window.ends[0]);
                graded.has_late_work |= released.has_newer_work
                    || released
                        .versions
                        .iter()
                        .any(|later| later.until > counted_until);
            }
            None => graded.say_where_from(rules, sources, &choice)?,
        }
        Ok(graded)
    }

    /// Lists every version that was considered, and those that came too late for that.
    fn list_versions<'a>(
        &mut self,
        rules: &Rules,
        sources: &'a [Source<'a>],
        choice: &Choice<'a>,
    ) -> Result<()> {
        let cutoff = Cutoff {
            end: u64::MAX,
            is_deadline: false,
            is_as_on_disk: false,
            rounds: &[],
        };
        let mut newest = Vec::new();
        for source in sources.iter().filter(|_| rules.window.deadline.is_some()) {
            newest.extend(if_readable(source.offers(cutoff))?);
        }
        for (index, kata) in rules.grader.katas.iter().enumerate() {
            let chosen = &choice.sure.picks[index];
            let mut in_time = vec![&chosen.work];
            let mut all: Vec<(Option<u32>, Offer, Option<u32>)> = Vec::new();
            for (day, pick) in &choice.considered[index] {
                all.extend(
                    pick.offer
                        .iter()
                        .map(|offer| (Some(*day), offer.clone(), Some(pick.report.score))),
                );
            }
            for offer in newest.iter().flat_map(|offers| &offers[index]) {
                if !all.iter().any(|(_, other, _)| other.work == offer.work)
                    && has_work(&kata.spec, &offer.work)
                {
                    all.push((None, offer.where_it_began(kata)?, None));
                }
            }
            for &(day, ref offer, score) in &all {
                let has_work =
                    score.is_some_and(|score| score > 0) || has_work(&kata.spec, &offer.work);
                let is_later = day.is_none_or(|day| day > choice.sure.number);
                if !is_later && offer.standing == Standing::Counts {
                    in_time.push(&offer.work);
                } else if is_later && offer.standing != Standing::CoursesSolution {
                    self.has_late_work |= has_work && !in_time.contains(&&offer.work);
                }
                let is_it =
                    |own: &Offer| own.version == offer.version && own.standing == offer.standing;
                self.evidence.considered.push(Considered {
                    kata: kata.spec.name.clone(),
                    score: score.filter(|_| offer.standing != Standing::CoursesSolution),
                    is_counted: day.is_some()
                        && offer.standing == Standing::Counts
                        && chosen.offer.as_ref().is_some_and(is_it),
                    ..describe(rules, day, offer, has_work)
                });
            }
        }
        Ok(())
    }

    fn say_where_from(&mut self, rules: &Rules, sources: &[Source], choice: &Choice) -> Result<()> {
        let picks = &choice.sure.picks;
        let whereabouts = |pick: &Pick| {
            let own = pick.offer.as_ref().map(|offer| offer.whereabouts.clone());
            (pick.report.status, own.unwrap_or_default())
        };
        checkout::set_notes(
            &mut self.report,
            notes::all(&Vec::from_iter(picks.iter().map(whereabouts))),
        );

        let mut by_weight = Vec::from_iter(picks);
        by_weight.sort_by_key(|pick| !pick.report.status.is_started());
        let offers = Vec::from_iter(by_weight.iter().filter_map(|pick| pick.offer.as_ref()));
        let mut notes = Vec::new();
        let last_look = sources
            .first()
            .and_then(|source| source.archive.looks.last());
        if let Some(main) = offers.first() {
            self.report.ignored_changes = main
                .source
                .archive
                .ignored_changes(rules.grader, &main.version)?;
            if offers.iter().all(|offer| offer.line.is_some()) {
                self.commit = main.line.as_ref().map(|line| line.commit.id.clone());
            }
            let history = &main.source.archive.history;
            if let Some(id) = self
                .commit
                .clone()
                .filter(|_| rules.window.deadline.is_some())
                && history.is_older_than_an_ancestor(&id)
            {
                self.timing.flags.push(Flag::OlderThanParent(id));
            }
            if main.line.is_none() && rules.window.deadline.is_some() {
                self.timing.flags.push(Flag::NoDates);
            }
        } else if let Some(look) =
            last_look.filter(|look| !look.is_plain && self.evidence.held.is_empty())
        {
            let has_commits = look.seen().next().is_some();
            self.has_late_work |= has_commits;
            notes.push(if has_commits {
                Note::AllLate
            } else {
                Note::NoCommits
            });
        }
        if let Some(look) = last_look.filter(|look| look.asked.is_none()) {
            notes.extend(
                look.stand_in
                    .as_deref()
                    .map(|graded| Note::NoHead { graded }),
            );
        }
        for (index, (pick, considered)) in picks.iter().zip(&choice.considered).enumerate() {
            let kata = pick.report.name();
            let is_better = |(_, other): &(u32, Pick)| {
                let standing = other.offer.as_ref().map(|offer| offer.standing);
                matches!(standing, Some(Standing::Doubtful(_)))
                    && other.report.score > pick.report.score
            };
            if rules.rulings[index] == Some(Ruling::Reject) && considered.iter().any(is_better) {
                notes.push(Note::Rejected { kata });
            }
            let line = pick
                .offer
                .as_ref()
                .filter(|offer| offer.standing == Standing::Counts)
                .and_then(|offer| offer.line.as_ref());
            if let Some(line) = line.filter(|_| pick.report.status.is_started()) {
                let (commit, branch) = (&line.commit.id, line.branch);
                let absent_at = pick
                    .offer
                    .as_ref()
                    .map_or(0, |offer| offer.source.timeline.absent_at(line.commit));
                if absent_at > line.commit.time && self.timing.late_days > 0 {
                    notes.push(Note::NotPushed {
                        commit,
                        time: rules.window.show(absent_at),
                    });
                }
                if line.is_merged_later {
                    notes.push(Note::MergedLater { commit });
                } else if !line.is_default
                    || self.commit.as_ref().is_some_and(|main| main != commit)
                {
                    notes.push(Note::FromBranch {
                        kata,
                        branch,
                        commit,
                    });
                }
            }
            let mut offers = considered
                .iter()
                .filter_map(|(_, pick)| pick.offer.as_ref());
            if pick.report.score < pick.report.max_score
                && let Some(offer) =
                    offers.find(|offer| offer.standing == Standing::CoursesSolution)
                && let Some(line) = &offer.line
            {
                notes.push(Note::CoursesSolution {
                    kata,
                    commit: &line.commit.id,
                });
            }
        }
        self.report.notes.extend(notes.iter().map(Note::words));
        self.report.notes.dedup();
        Ok(())
    }

    pub fn standing(&self) -> SubmissionStatus {
        let mut statuses = self.report.katas.iter().map(|kata| kata.status);
        let has_no_sources = statuses.all(|status| status == Status::Missing);
        if self.has_late_work && self.commit.is_none() && has_no_sources {
            SubmissionStatus::NothingOnTime
        } else if self.has_late_work && self.has_other_work {
            SubmissionStatus::GradedWithLateWorkAndOtherBranch
        } else if self.has_late_work && !has_no_sources {
            SubmissionStatus::GradedWithLateWork
        } else if self.has_other_work {
            SubmissionStatus::GradedWithOtherBranch
        } else if has_no_sources {
            SubmissionStatus::NoSources
        } else {
            SubmissionStatus::Graded
        }
    }
}

/// Each kata on which something doubtful would raise the mark.
fn held(choice: &Choice) -> Vec<Held> {
    let Choice { sure, generous, .. } = choice;
    let mut all = Vec::new();
    for (pick, better) in sure.picks.iter().zip(&generous.picks) {
        if let Some(offer) = &better.offer
            && let Standing::Doubtful(doubt) = offer.standing
        {
            all.push(Held {
                kata: pick.report.name().to_owned(),
                doubt,
                commit: offer.line.as_ref().map(|line| line.commit.id.clone()),
                scores: [pick.report.score, better.report.score],
                totals: [sure, generous].map(Day::total),
            });
        }
    }
    all
}

/// `day` is how many days late it is, or `None` if it is too late.
fn describe(rules: &Rules, day: Option<u32>, offer: &Offer, has_work: bool) -> Considered {
    let mut remark = match (offer.standing, day) {
        _ if !has_work => "no work on this kata yet".to_owned(),
        (Standing::CoursesSolution, _) => "is, or builds on, the course's solution".to_owned(),
        (_, None) => "too late".to_owned(),
        (Standing::Doubtful(doubt), _) => doubt.words().to_owned(),
        (Standing::Counts, Some(0)) => "on time".to_owned(),
        (Standing::Counts, Some(days)) => format!("{} late", count(days as usize, "day")),
    };
    let line = offer.line.as_ref();
    if let Some(line) = line {
        if offer.standing == Standing::Doubtful(Doubt::CommittedLate) {
            remark += &format!("; written at {}", rules.window.show(line.commit.written));
        }
        let absent_at = offer.source.timeline.absent_at(line.commit);
        if absent_at > line.commit.time {
            remark += &format!(
                "; it had not been pushed at {}",
                rules.window.show(absent_at)
            );
        }
    }
    Considered {
        branch: line.map(|line| shorten(line.branch, MAX_BRANCH_LENGTH)),
        commit: line.map(|line| line.commit.id.clone()),
        date: line.map(|line| rules.window.show(line.commit.time)),
        first_seen: rules.window.show(offer.seen_at),
        remark,
        ..Considered::default()
    }
}
