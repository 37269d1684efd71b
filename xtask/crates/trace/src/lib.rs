//! `trace`: runs a solution on one input, and shows its lines with their values.
//!
//! The answer comes from an ordinary run, as that of `run` does. The values come from a second
//! run, of a copy with probes in it. Nothing here can change a grade.

mod case;
mod instrument;
mod record;
// Only this module's text is embedded; tests also compile it, so that lints see it.
#[cfg(test)]
#[allow(dead_code, unused_imports, unused_macros)]
mod runtime;
mod screen;
mod site;
mod tree;
mod words;

use anyhow::{Context, Result, bail};
use kata_harness::course::Course;
use kata_harness::model::language::Language;
use kata_harness::model::outcome::Actual;
use kata_harness::output::{Exit, print_stderr, print_stdout};
use kata_harness::render::refusal;
use kata_harness::solution::compile::{Builder, Built, Trust};
use kata_harness::solution::submission::Submission;
use xtask_student::run;
use xtask_student::trace::Args;
use xtask_student::which::WhichSolutions;

use case::Case;
use record::Solution;
use screen::Screen;
use words::Phrase;

/// Runs the command. As with `run`, it is a success if the function returns, whatever it returns.
pub fn run(course: &Course, args: Args, lang: Option<&str>) -> Result<Exit> {
    let language = Language::for_terminal(lang)?;
    let spec = course.spec(&args.kata)?;
    let cannot_apply = Phrase::NoFunction { kata: &spec.name }.localize(language);
    let Some(signature) = &spec.signature else {
        bail!(cannot_apply);
    };
    let typed = case::typed(course, &spec, args.input)?;
    let which = WhichSolutions {
        reference: args.reference,
        ..WhichSolutions::default()
    };
    which.check(course)?;

    let submission = which.take(course, &spec.name)?;
    let sources = match &submission {
        Submission::Found(sources) => sources,
        Submission::Refused(why) => return fail(&refusal::text(&why.reason, language)),
        Submission::Missing => return run::missing(course, &spec, &which, language),
    };
    let builder = Builder::new(course, Trust::Trusted)?;
    let mut worker = match builder.build(&spec, signature, sources)? {
        Built::Ready(worker) => worker,
        Built::Refused(why) => return fail(&refusal::text(&why.reason, language)),
    };

    let kata = course.kata(&spec.name)?;
    let case = match typed {
        Some(input) => Case::of_input(&kata, input),
        None => Case::choose(&builder, &kata, &submission)?.context(cannot_apply)?,
    };
    let call = run::call_once(&mut worker, &case.input)?;
    let solution = Solution {
        spec: &spec,
        signature,
        sources,
    };
    let recording = record::record(&builder, solution, &case.input, &call.outcome)?;
    let actual = Actual::read(&call.outcome, &signature.returns, usize::MAX);
    let screen = Screen {
        solution,
        case: &case,
        call: &call,
        actual: &actual,
        recording: &recording,
        language,
    };
    print_stdout(&screen.render())?;
    Ok(Exit::success_if(matches!(actual, Actual::Answer(_))))
}

fn fail(message: &str) -> Result<Exit> {
    print_stderr(message);
    Ok(Exit::Failure)
}
