//! Finds the mark in what a student handed in: the best version, after its penalty.

use kata_harness::model::language::LocalizedText;
use kata_harness::support::error::{Error, Result};

use super::collection::{AGAIN, Collection};
use super::window::Window;
use crate::checkout::{self, Grader};
use crate::class::collect::graded::Graded;
use crate::class::mark::Timing;
use crate::note::Note;

/// Grades each version that is not too late. Of equals, the earliest counts.
pub fn grade(
    grader: &Grader,
    collection: &Collection,
    window: &Window,
    is_preview: bool,
) -> Result<Graded> {
    // Where nothing earns a point, a report on some work helps more than one on none.
    let worth = |graded: &Graded| {
        let total = graded.report.score - graded.timing.penalty;
        let mut katas = graded.report.katas.iter();
        (total, katas.any(|kata| kata.status.is_started()))
    };
    let mut best: Option<Graded> = None;
    for (index, version) in collection.versions.iter().enumerate() {
        let Some(late_days) = window.days_late(version.until) else {
            break;
        };
        let checked = grader.grade_taken(version.submissions(grader.katas))?;
        let mut graded = Graded::new(checked, version.commit.clone());
        checkout::set_notes(&mut graded.report, version.notes.clone());
        graded.report.ignored_changes = version.ignored_changes.clone();
        graded.has_other_work = version.has_other_work;
        // After an extension, a later version can be on time too.
        let mut later = collection.versions[index + 1..].iter();
        let is_any_late = later.any(|later| later.until > window.deadline.seconds);
        graded.has_late_work = collection.has_newer_work || is_any_late;
        graded.timing = Timing {
            late_days,
            penalty: window.penalty(graded.report.score, late_days),
            flags: collection.flags.clone(),
            is_preview,
        };
        if best
            .as_ref()
            .is_none_or(|best| worth(&graded) > worth(best))
        {
            best = Some(graded);
        }
    }
    let mut best = best.ok_or_else(|| Error::new("the saved work is incomplete", AGAIN))?;
    best.why = why(&best, window);
    Ok(best)
}

fn why(graded: &Graded, window: &Window) -> Vec<LocalizedText> {
    let (deadline, timing) = (&window.deadline, &graded.timing);
    let mut notes = Vec::new();
    match graded.commit.as_deref() {
        _ if timing.is_preview => notes.push(Note::NotDue { deadline }),
        None => {}
        Some(commit) if timing.late_days == 0 => notes.push(Note::OnTime { commit, deadline }),
        Some(commit) => notes.push(Note::Late {
            commit,
            deadline,
            days: timing.late_days,
            score: graded.report.score,
            penalty: timing.penalty,
        }),
    }
    if graded.has_late_work {
        notes.push(Note::LaterWork);
    }
    notes.iter().map(Note::words).collect()
}
