//! Grades what was handed in by the deadline and by each late day, and chooses the best.

use std::cmp::Reverse;
use std::rc::Rc;

use kata_harness::course::{Kata, stub};
use kata_harness::grading::grade::grade;
use kata_harness::grading::report::KataReport;
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::Result;

use super::Rules;
use super::offers::{Cutoff, Offer, Source, Standing};
use crate::class::collect::released::{self, Collection};
use crate::class::mark::evidence::Ruling;

/// One kata's work, graded.
#[derive(Clone)]
pub struct Pick<'a> {
    /// `None` if there is none, or an earlier release saved it.
    pub offer: Option<Offer<'a>>,
    pub work: Submission,
    pub report: Rc<KataReport>,
}

/// The work on all the katas by the end of one day.
#[derive(Clone)]
pub struct Day<'a> {
    /// How many days late it is.
    pub number: u32,
    /// How many of those cost nothing.
    pub free_days: u32,
    pub penalty: u32,
    /// One for each kata.
    pub picks: Vec<Pick<'a>>,
    pub released: Option<&'a released::Day>,
}

pub struct Choice<'a> {
    /// The best of what surely counts.
    pub sure: Day<'a>,
    /// The best if all that is doubtful is honest.
    pub generous: Day<'a>,
    /// For each kata, every version that was considered, with the first day on which it was.
    pub considered: Vec<Vec<(u32, Pick<'a>)>>,
}

impl Day<'_> {
    fn score(&self) -> u32 {
        self.picks.iter().map(|pick| pick.report.score).sum()
    }

    pub fn total(&self) -> u32 {
        self.score() - self.penalty
    }

    /// Where nothing earns a point, a report on some work helps more than one on none.
    fn worth(&self) -> impl Ord + use<> {
        let is_started = self
            .picks
            .iter()
            .any(|pick| pick.report.status.is_started());
        (
            self.total(),
            Reverse(self.free_days),
            is_started,
            Reverse(self.number),
        )
    }
}

/// Grades each different version of one kata once.
struct Marker<'a> {
    rules: &'a Rules<'a>,
    kata: &'a Kata,
    ruling: Option<Ruling>,
    reports: Vec<(Submission, Rc<KataReport>)>,
    considered: Vec<(u32, Pick<'a>)>,
}

impl<'a> Marker<'a> {
    fn pick(&mut self, offer: Option<Offer<'a>>, work: Submission) -> Result<Pick<'a>> {
        let report = match self.reports.iter().find(|(known, _)| *known == work) {
            Some((_, report)) => report.clone(),
            None => {
                let report = Rc::new(grade(self.rules.grader.builder, self.kata, &work)?);
                self.reports.push((work.clone(), report.clone()));
                report
            }
        };
        Ok(Pick {
            offer,
            work,
            report,
        })
    }

    /// The best of the `offers` that are sure, and the best of all.
    fn best(&mut self, day: u32, offers: Vec<Offer<'a>>) -> Result<[Pick<'a>; 2]> {
        let worth = |pick: &Pick| (pick.report.score, pick.report.status.is_started());
        let (mut sure, mut doubtful): (Option<Pick>, Option<Pick>) = (None, None);
        for mut offer in offers {
            if let (Standing::Doubtful(_), Some(Ruling::Accept)) = (offer.standing, self.ruling) {
                offer.standing = Standing::Counts;
            }
            let (work, best) = match offer.standing {
                Standing::Counts => (offer.work.clone(), &mut sure),
                Standing::Doubtful(_) => (offer.work.clone(), &mut doubtful),
                Standing::CoursesSolution => {
                    (Submission::Found(stub::sources(&self.kata.spec)), &mut sure)
                }
            };
            let is_same =
                |other: &Offer| other.version == offer.version && other.standing == offer.standing;
            let is_new = !self
                .considered
                .iter()
                .any(|(_, pick)| pick.offer.as_ref().is_some_and(is_same));
            let pick = self.pick(Some(offer), work)?;
            if is_new {
                self.considered.push((day, pick.clone()));
            }
            if best.as_ref().is_none_or(|best| worth(&pick) > worth(best)) {
                *best = Some(pick);
            }
        }
        let sure = match sure {
            Some(pick) => pick,
            None => self.pick(None, Submission::Missing)?,
        };
        let generous =
            doubtful.filter(|pick| self.ruling.is_none() && pick.report.score > sure.report.score);
        Ok([sure.clone(), generous.unwrap_or(sure)])
    }
}

pub fn choose<'a>(
    rules: &'a Rules,
    sources: &'a [Source<'a>],
    released: &'a Collection,
) -> Result<Choice<'a>> {
    let marker = |(kata, &ruling)| Marker {
        rules,
        kata,
        ruling,
        reports: Vec::new(),
        considered: Vec::new(),
    };
    let mut markers: Vec<Marker> = rules
        .grader
        .katas
        .iter()
        .zip(&rules.rulings)
        .map(marker)
        .collect();
    let (mut sure, mut generous) = (Vec::new(), Vec::new());

    for (index, saved) in released.versions.iter().enumerate() {
        // The first was on time when it was collected, and has no date to say otherwise.
        let days = if index == 0 {
            Some(0)
        } else {
            rules.window.days_late(saved.until)
        };
        if let Some(number) = days {
            let mut picks = Vec::new();
            for marker in &mut markers {
                picks.push(marker.pick(None, saved.submission(&marker.kata.spec))?);
            }
            sure.push(day(rules, number, picks, Some(saved)));
        }
    }
    let mut last_late_day = None;
    for (number, &end) in (0..).zip(rules.window.begun(rules.now)) {
        if released.has_closed(end) && !sure.is_empty() {
            continue;
        }
        // With the same work, a later day can only be worth less.
        let has_news = |start| {
            sources
                .iter()
                .any(|source| source.timeline.has_news(start, end))
        };
        if !last_late_day.is_none_or(has_news) {
            continue;
        }
        last_late_day = (number > 0).then_some(end);
        let cutoff = Cutoff {
            end,
            is_deadline: number == 0,
            is_as_on_disk: rules.is_as_on_disk,
            rounds: rules.rounds,
        };
        let mut offers = vec![Vec::new(); markers.len()];
        for source in sources {
            if cutoff.is_deadline {
                source.check_depth(end)?;
            }
            for (all, more) in offers.iter_mut().zip(source.offers(cutoff)?) {
                all.extend(more);
            }
        }
        let (mut sure_picks, mut generous_picks) = (Vec::new(), Vec::new());
        for (marker, offers) in markers.iter_mut().zip(offers) {
            let [sure, generous] = marker.best(number, offers)?;
            sure_picks.push(sure);
            generous_picks.push(generous);
        }
        sure.push(day(rules, number, sure_picks, None));
        generous.push(day(rules, number, generous_picks, None));
    }

    // Of equals, `max_by_key` takes the last.
    let sure = sure
        .into_iter()
        .rev()
        .max_by_key(Day::worth)
        .expect("the deadline is always a day");
    let generous = generous.into_iter().rev().max_by_key(Day::worth);
    Ok(Choice {
        generous: generous
            .filter(|day| day.total() > sure.total())
            .unwrap_or(sure.clone()),
        sure,
        considered: markers
            .into_iter()
            .map(|marker| marker.considered)
            .collect(),
    })
}

/// It takes the fewest free days that give its best mark.
fn day<'a>(
    rules: &Rules,
    number: u32,
    picks: Vec<Pick<'a>>,
    released: Option<&'a released::Day>,
) -> Day<'a> {
    let score = picks.iter().map(|pick| pick.report.score).sum();
    let options = (0..=number.min(rules.free_days))
        .map(|free| (rules.window.penalty(score, number - free), free));
    let (penalty, free_days) = options.min().unwrap_or_default();
    Day {
        number,
        free_days,
        penalty,
        picks,
        released,
    }
}
