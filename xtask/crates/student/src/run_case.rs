//! `run KATA TEST` and `run KATA`: one test, one case of a program, or the program itself.

use anyhow::Result;
use kata_harness::course::{Group, Kata};
use kata_harness::grading::grade::{self, Candidate};
use kata_harness::model::language::Language;
use kata_harness::model::sources::Sources;
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::output::{Exit, print_stderr, print_stderr_raw, print_stdout};
use kata_harness::render::phrase::Phrase;
use kata_harness::render::{explain, refusal, replay};
use kata_harness::solution::compile::{Builder, Built};
use kata_harness::support::text::{printable, printable_bytes};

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
    candidate.on_printed = Some(Box::new(|stdout, stderr| {
        let _ = print_stdout(&with_last_newline(printable_bytes(stdout)));
        print_stderr_raw(&with_last_newline(printable(stderr)));
    }));
    let report = candidate.run(kata, &|group: &Group, name| {
        format!("{}::{name}", group.name) == id
    })?;
    let found = report
        .cases()
        .find(|found| found.id() == id)
        .expect("it was just chosen");
    let has_passed = found.case.verdict == Verdict::Passed;
    print_stderr(&match report.status {
        Status::CompileError => explain::kata(&report, replay::RUN, language).plain(),
        _ if has_passed => format!(
            "{id}: {}",
            Phrase::Verdict(Verdict::Passed).localize(language)
        ),
        _ => explain::whole(&report, found, language).plain(),
    });
    Ok(Exit::success_if(has_passed))
}

fn with_last_newline(text: String) -> String {
    if text.is_empty() || text.ends_with('\n') {
        text
    } else {
        text + "\n"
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
        Built::Ready(built) => match built.command(name) {
            Err(why) => why,
            Ok(mut command) => {
                let mut child = command.spawn()?;
                // `watch` can go on grading while it waits for input.
                drop(built);
                return Ok(Some(Exit::success_if(child.wait()?.success())));
            }
        },
    };
    print_stderr(&refusal::text(&why.reason, language));
    Ok(Some(Exit::Failure))
}
