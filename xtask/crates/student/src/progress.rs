//! What we remember of a student's own work: which sources passed, and their best golf size.
//!
//! It only chooses what to suggest, and never a score. So a record that is lost does no harm.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use kata_harness::course::{Course, layout, stub};
use kata_harness::grading::report::KataReport;
use kata_harness::model::verdict::Status;
use kata_harness::solution::submission::Submission;
use kata_harness::support::digest::Digest;
use kata_harness::support::error::Result;
use kata_harness::support::files;

use crate::which::own_work;

fn record_path(course: &Course, kind: layout::Record, kata: &str) -> PathBuf {
    course.path(&layout::record(kind, kata))
}

/// Remembers a report on the student's own work, and adds their best golf size to it.
pub(crate) fn remember(course: &Course, report: &mut KataReport) {
    let passed = record_path(course, layout::Record::Passed, report.name());
    match (report.status, &report.sources_digest) {
        // Replacing a file waits for the disk, so one that is right stays.
        (Status::Passed, Some(digest)) if has_digest(&passed, digest) => {}
        (Status::Passed, Some(digest)) => drop(files::write(&passed, digest.as_str())),
        _ => drop(std::fs::remove_file(&passed)),
    }
    if let Some(bytes) = report.golf_bytes {
        let golf = record_path(course, layout::Record::Golf, report.name());
        let earlier = files::read_text(&golf).unwrap_or_default();
        report.golf_best = earlier.trim().parse().ok();
        if report.golf_best.is_none_or(|best| bytes < best) {
            let _ = files::write(&golf, bytes.to_string());
        }
    }
}

/// Whether the kata's sources are the ones that were last seen to pass.
pub(crate) fn has_passed(course: &Course, kata: &str) -> bool {
    let passed = record_path(course, layout::Record::Passed, kata);
    match own_work(course, kata) {
        Ok(Submission::Found(sources)) => has_digest(&passed, &sources.digest()),
        _ => false,
    }
}

fn has_digest(record_path: &Path, digest: &Digest) -> bool {
    files::read_text(record_path).is_ok_and(|text| text == digest.as_str())
}

/// When one of a kata's sources was last saved.
pub(crate) fn last_saved(course: &Course, kata: &str) -> Option<SystemTime> {
    let Submission::Found(sources) = own_work(course, kata).ok()? else {
        return None;
    };
    let saved = |path: &String| course.path(path).metadata().ok()?.modified().ok();
    sources.files.keys().filter_map(saved).max()
}

/// The same, but `None` if the student has written nothing of their own.
fn last_worked_on(course: &Course, kata: &str) -> Option<SystemTime> {
    match own_work(course, kata).ok()? {
        Submission::Found(sources) if stub::has_work(&course.spec(kata).ok()?, &sources) => {
            last_saved(course, kata)
        }
        _ => None,
    }
}

/// The kata that was `typed`, or else the one in hand, or else the first that does not pass yet.
pub fn current_kata(course: &Course, typed: Option<&str>) -> Result<String> {
    if let Some(kata) = kata_in_hand(course, typed)? {
        return Ok(kata);
    }
    let in_order = course.for_each_kata(&[], None, |name| Ok(name.to_owned()))?;
    let unpassed = in_order.iter().find(|kata| !has_passed(course, kata));
    let newest = || in_order.iter().max_by_key(|kata| last_saved(course, kata));
    Ok(unpassed
        .or_else(newest)
        .expect("a course has a kata")
        .clone())
}

/// The kata that was `typed`; or the one whose folder the user is in; or else, of those that are
/// started and do not pass yet, the one that was saved last.
pub(crate) fn kata_in_hand(course: &Course, typed: Option<&str>) -> Result<Option<String>> {
    if let Some(typed) = typed {
        return Ok(Some(course.resolve(typed)?.to_owned()));
    }
    let here = Path::new(".").canonicalize().unwrap_or_default();
    let is_here = |kata: &&String| {
        let folder = course.path(&layout::kata_crate(kata)).canonicalize();
        folder.is_ok_and(|folder| here.starts_with(folder))
    };
    let katas = course.names().iter();
    let last_edited = || {
        let unpassed = katas.clone().filter(|kata| !has_passed(course, kata));
        let saved = unpassed.filter_map(|kata| Some((last_worked_on(course, kata)?, kata)));
        saved.max().map(|(_, kata)| kata)
    };
    Ok(katas.clone().find(is_here).or_else(last_edited).cloned())
}
