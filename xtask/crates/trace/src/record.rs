//! Builds the copy with probes, runs it, and reads its log.
//!
//! A probe can fail to compile, as where it looks at a value that is borrowed. Then its line is
//! skipped; if that is not enough, its function; and at worst there is no trace.

use std::time::Duration;
use std::{fs, panic, thread};

use anyhow::Result;
use kata_harness::course::Spec;
use kata_harness::model::location::Location;
use kata_harness::model::outcome::CallFailure;
use kata_harness::model::refusal::{Reason, Repeat};
use kata_harness::model::sources::Sources;
use kata_harness::model::verdict::Verdict;
use kata_harness::solution::compile::{Builder, Built};

use crate::instrument::{self, Instrumented, Plan, Survey};
use crate::site::Site;
use crate::tree::{self, Thread};

const MAX_BUILDS: usize = 7;
/// After this many builds, a line's error takes the probes out of its whole function.
const BUILDS_BY_LINE: usize = 3;
/// An endless loop has filled the log by then.
const ENDLESS_LIMIT: Duration = Duration::from_millis(500);
/// The parser recurses once for each bracket, and must take whatever the compiler took.
const PARSER_STACK_BYTES: usize = 256 << 20;

/// How the run with probes ended, beside the ordinary one.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Alike,
    Different,
}

/// What the probes saw.
#[derive(Default)]
pub struct Recording {
    pub sites: Vec<Site>,
    /// In the order that they began to record.
    pub threads: Vec<Thread>,
    /// The lines, functions, macros and files that have no probes.
    pub uninstrumented: Vec<String>,
    /// How the run with probes ended. `None` if there could be no such run.
    pub ending: Option<Ending>,
}

/// Has `run` build and run copies of `sources`, until one compiles. It gets the kata with other limits.
///
/// `ordinary` is how the run without probes failed, if it gave no answer.
pub fn record(
    builder: &Builder,
    spec: &Spec,
    sources: &Sources,
    ordinary: Option<&CallFailure>,
    run: impl Fn(&Spec, &Sources) -> Result<Built<Ending>>,
) -> Result<Recording> {
    let spec = with_limits_raised(spec, ordinary);
    let mut plan = Plan {
        panic: ordinary.and_then(CallFailure::location).cloned(),
        ..Plan::default()
    };
    // Only the start of what is printed is passed on, so the log is a file.
    let folder = builder.scratch()?;
    let path = std::path::absolute(folder.path().join("trace.log"))?;
    for builds in 1..=MAX_BUILDS {
        let Instrumented { sources, survey } =
            instrument_with_large_stack(sources, &path.to_string_lossy(), &plan)?;
        let ending = match run(&spec, &sources)? {
            Built::Ready(ending) => ending,
            Built::Refused(refusal)
                if remove_probes(&mut plan, &survey, &refusal.reason, builds) =>
            {
                continue;
            }
            Built::Refused(_) => break,
        };
        let log = fs::read(&path).unwrap_or_default();
        return Ok(Recording {
            threads: tree::read(&String::from_utf8_lossy(&log), &survey.sites),
            uninstrumented: uninstrumented(&plan, &survey),
            sites: survey.sites,
            ending: Some(ending),
        });
    }
    Ok(Recording::default())
}

fn with_limits_raised(spec: &Spec, ordinary: Option<&CallFailure>) -> Spec {
    let mut spec = spec.clone();
    let limits = &mut spec.limits;
    limits.call = match ordinary {
        Some(call_failure) if call_failure.verdict() == Verdict::TimedOut => ENDLESS_LIMIT,
        _ => 3 * limits.call + Duration::from_secs(1),
    };
    limits.total = limits.total.max(2 * limits.call);
    limits.memory_bytes += 16 << 20;
    spec
}

fn instrument_with_large_stack(sources: &Sources, log: &str, plan: &Plan) -> Result<Instrumented> {
    thread::scope(|scope| {
        let work = || instrument::instrument(sources, log, plan);
        let parser = thread::Builder::new().stack_size(PARSER_STACK_BYTES);
        let joined = parser.spawn_scoped(scope, work)?.join();
        Ok(joined.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}

/// Plans fewer probes where the compiler objects. Says whether there were any to take out.
fn remove_probes(plan: &mut Plan, survey: &Survey, reason: &Reason, builds: usize) -> bool {
    let Reason::Errors {
        quoted, repeats, ..
    } = reason
    else {
        return false;
    };
    let has_const = survey.functions.iter().any(|function| function.is_const);
    // This is the error for calling an ordinary function at compile time.
    if has_const && quoted.contains("[E0015]") {
        plan.keeps_const = true;
        return true;
    }
    let mut has_removed = false;
    for location in blamed_lines(quoted, repeats) {
        // An inner function is listed after the one around it.
        let Some(function) = survey
            .functions
            .iter()
            .rfind(|function| function.has(&location))
        else {
            continue;
        };
        if builds <= BUILDS_BY_LINE && !plan.skipped_lines.contains(&location) {
            plan.skipped_lines.push(location);
        } else {
            plan.skipped_functions.push(function.clone());
        }
        has_removed = true;
    }
    has_removed
}

/// The first of the student's lines that each error quotes, and the lines where it is repeated.
fn blamed_lines(errors: &str, repeats: &[Repeat]) -> Vec<Location> {
    let mut blamed = Vec::from_iter(repeats.iter().flat_map(|repeat| repeat.places.clone()));
    for error in errors.split("\nerror") {
        let mut places = error.lines().filter_map(place);
        if let Some(location) = places.find(|location| !location.file.contains("/kata_trace/"))
            && !blamed.contains(&location)
        {
            blamed.push(location);
        }
    }
    blamed
}

/// Reads `--> FILE:LINE:COLUMN`. The compiler writes `:::` where an error goes on in another file.
fn place(line: &str) -> Option<Location> {
    let line = line.trim_start();
    let place = line.strip_prefix("--> ").or(line.strip_prefix("::: "))?;
    let (file_and_line, _column) = place.rsplit_once(':')?;
    let (file, line) = file_and_line.rsplit_once(':')?;
    Some(Location::new(file, line.parse().ok()?))
}

fn uninstrumented(plan: &Plan, survey: &Survey) -> Vec<String> {
    let mut names = survey.uninstrumented.clone();
    let mut lines = plan.skipped_lines.clone();
    lines.sort_by_key(|line| (line.file.clone(), line.line));
    for line in &lines {
        if !plan
            .skipped_functions
            .iter()
            .any(|function| function.has(line))
        {
            names.push(line.briefly());
        }
    }
    names
}
