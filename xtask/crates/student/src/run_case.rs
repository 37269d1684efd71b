//! `run KATA TEST` and `run KATA`: one test, one case of a program, or the program itself.

use anyhow::Result;
use kata_harness::course::{Group, Kata};
use kata_harness::grading::grade::{self, Candidate};
use kata_harness::grading::report::{CaseInGroup, KataReport, case_id};
use kata_harness::model::language::Language;
use kata_harness::model::sources::Sources;
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::output::{self, Exit, print_stderr};
use kata_harness::render::phrase::Phrase;
use kata_harness::render::{explain, refusal, replay};
use kata_harness::solution::compile::{Builder, Built};

use crate::input::Input;

/// Shows all that it prints, pass or fail. It is a success if it passes.
pub fn run(
    builder: &Builder,
    kata: &Kata,
    sources: &Sources,
    input: &Input,
    language: Language,
) -> Result<Exit> {
    if !input.is_typed()
        && let Some(exit) = run_main(builder, kata, sources, language)?
    {
        return Ok(exit);
    }
    let all = grade::unrun(builder, kata)?;
    let id = input.case(&all)?.id();
    let mut candidate = Candidate::as_it_is(builder, &kata.spec, sources)?;
    candidate.on_printed = Some(Box::new(output::pass_on));
    let report = only(candidate, kata, &id)?;
    let found = input.case(&report)?;
    print_stderr(&result(&report, found, language));
    Ok(Exit::success_if(found.case.verdict == Verdict::Passed))
}

/// Runs the case whose whole name is `id`, and no other.
pub fn only(candidate: Candidate, kata: &Kata, id: &str) -> Result<KataReport> {
    Ok(candidate.run(kata, &|group: &Group, name| {
        case_id(&group.name, name) == id
    })?)
}

/// All that there is to say of one case, but for what it printed.
pub fn result(report: &KataReport, found: CaseInGroup, language: Language) -> String {
    match (report.status, found.case.verdict) {
        (Status::CompileError, _) => explain::kata(report, replay::RUN, language).plain(),
        (_, Verdict::Passed) => {
            let passed = Phrase::Verdict(Verdict::Passed).localize(language);
            format!("{}: {passed}", found.id())
        }
        _ => explain::whole(report, found, language).plain(),
    }
}

/// Runs the user's own program as `cargo run` would. `None` if there is no single one to run so.
fn run_main(
    builder: &Builder,
    kata: &Kata,
    sources: &Sources,
    language: Language,
) -> Result<Option<Exit>> {
    let mut names = builder.programs(&kata.spec)?;
    if names.len() > 1 {
        names.retain(|name| *name == kata.spec.name);
    }
    let ([name], true) = (&names[..], builder.is_for_own_work()) else {
        return Ok(None);
    };
    let why = match builder.build_programs(kata, sources)? {
        Built::Refused(why) => why,
        Built::Ready(built) => match built.binary(name) {
            Built::Refused(why) => why,
            Built::Ready(path) => {
                let mut child = built.command(path).spawn()?;
                // `watch` can go on grading while it waits for input.
                drop(built);
                return Ok(Some(Exit::success_if(child.wait()?.success())));
            }
        },
    };
    print_stderr(&refusal::text(&why.reason, language));
    Ok(Some(Exit::Failure))
}
