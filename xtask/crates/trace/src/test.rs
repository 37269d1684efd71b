//! Traces one test, or one case of a program.

use anyhow::Result;
use kata_harness::course::{Kata, Spec};
use kata_harness::grading::failure::Failure;
use kata_harness::grading::grade::Candidate;
use kata_harness::grading::report::{CaseInGroup, KataReport};
use kata_harness::model::language::Language;
use kata_harness::model::sources::Sources;
use kata_harness::model::verdict::Verdict;
use kata_harness::output::{Exit, print_stdout};
use kata_harness::solution::compile::{Builder, Built};
use xtask_student::run_case;

use crate::case::Reason;
use crate::record::{self, Ending};
use crate::screen::Screen;
use crate::words::Phrase;

/// `id` is the case's whole name. As with `run`, it is a success if that passes.
pub fn trace(
    builder: &Builder,
    kata: &Kata,
    sources: &Sources,
    id: &str,
    reason: Reason,
    language: Language,
) -> Result<Built<Exit>> {
    let run = |spec: &Spec, sources: &Sources| -> Result<Built<KataReport>> {
        let kata = Kata {
            spec: spec.clone(),
            ..kata.clone()
        };
        let report = run_case::only(Candidate::as_it_is(builder, spec, sources)?, &kata, id)?;
        let failure = find(&report, id).case.failure.as_ref();
        Ok(
            match report
                .refusal
                .as_ref()
                .or(failure.and_then(Failure::refusal))
            {
                Some(why) => Built::Refused(why.clone()),
                None => Built::Ready(report),
            },
        )
    };
    let report = match run(&kata.spec, sources)? {
        Built::Ready(report) => report,
        Built::Refused(why) => return Ok(Built::Refused(why)),
    };
    let found = find(&report, id);
    let (verdict, failure) = (found.case.verdict, found.case.failure.as_ref());
    let call_failure = failure.and_then(Failure::call_failure);
    let recording = record::record(
        builder,
        &kata.spec,
        sources,
        call_failure,
        |spec, sources| {
            Ok(match run(spec, sources)? {
                Built::Ready(traced) if find(&traced, id).case.verdict == verdict => {
                    Built::Ready(Ending::Alike)
                }
                Built::Ready(_) => Built::Ready(Ending::Different),
                Built::Refused(why) => Built::Refused(why),
            })
        },
    )?;
    let heading = match reason {
        Reason::Typed => id.to_owned(),
        reason => format!("{} {id}", Phrase::Heading(reason).localize(language)),
    };
    let result = run_case::result(&report, found, language);
    let screen = Screen {
        sources,
        heading: vec![heading],
        panic: failure.and_then(Failure::location),
        printed: failure.map_or("", |failure| &failure.printed),
        result: result.lines().map(str::to_owned).collect(),
        recording: &recording,
        language,
    };
    print_stdout(&screen.render())?;
    Ok(Built::Ready(Exit::success_if(verdict == Verdict::Passed)))
}

fn find<'a>(report: &'a KataReport, id: &str) -> CaseInGroup<'a> {
    let found = report.cases().find(|found| found.id() == id);
    found.expect("every report on a kata has the same cases")
}
