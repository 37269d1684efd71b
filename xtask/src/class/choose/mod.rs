//! Finds one student's mark, as a pure function of what is saved and of today's rules.
//!
//! `timeline` says which commits were in time, `solutions` which are the course's, `offers` what
//! that leaves for each kata, `best` which day's work gives the mark, and `graded` says why.

mod best;
pub mod graded;
mod offers;
pub mod solutions;
mod timeline;
pub mod window;

use kata_harness::support::error::Result;

use crate::checkout::Grader;
use crate::class::collect::archive::Archive;
use crate::class::collect::released::Collection;
use crate::class::mark::evidence::Ruling;
use graded::Graded;
use offers::Source;
use solutions::Published;
use window::Window;

/// All that decides a mark, beside the work.
pub struct Rules<'a> {
    /// It has the katas that are marked together.
    pub grader: &'a Grader<'a>,
    pub published: &'a Published,
    pub window: &'a Window,
    pub now: u64,
    /// How many late days would cost this student nothing.
    pub free_days: u32,
    /// For each kata, what the teacher has said of its doubtful work.
    pub rulings: Vec<Option<Ruling>>,
    /// When each run began that graded the whole class.
    pub rounds: &'a [u64],
    /// Whether a checkout's files count as they are, committed or not.
    pub is_as_on_disk: bool,
}

/// Grades what is in a student's `archives`, today's first, and what an earlier release saved.
pub fn grade(rules: &Rules, archives: &[Archive], released: Result<Collection>) -> Result<Graded> {
    let mut sources = Vec::new();
    for archive in archives {
        sources.push(Source::new(rules.grader, rules.published, archive)?);
    }
    // `--collect-again` takes the place of all that was collected elsewhere.
    let again = sources
        .iter()
        .position(|source| source.timeline.trusted_at.is_some());
    sources.truncate(again.map_or(sources.len(), |again| again + 1));
    let released = if again.is_some() {
        Collection::default()
    } else {
        released?
    };
    let choice = best::choose(rules, &sources, &released)?;
    Graded::of(rules, &sources, &released, choice)
}
