//! `trace`: runs a solution on one input or test, and shows its lines with their values.
//!
//! The answer comes from an ordinary run, as that of `run` does. The values come from a second
//! run, of a copy with probes in it. Nothing here can change a grade.

mod call;
mod case;
mod instrument;
mod record;
// Only this module's text is embedded; tests also compile it, so that lints see it.
#[cfg(test)]
#[allow(dead_code, unused_imports, unused_macros)]
mod runtime;
mod screen;
mod site;
mod test;
mod tree;
mod words;

use anyhow::{Context, Result};
use kata_harness::course::Course;
use kata_harness::model::language::Language;
use kata_harness::model::refusal::Refusal;
use kata_harness::output::{Exit, print_stderr};
use kata_harness::render::refusal;
use kata_harness::solution::compile::{Builder, Built, Trust};
use kata_harness::solution::submission::Submission;
use xtask_student::trace::Args;
use xtask_student::which::WhichSolutions;
use xtask_student::{progress, run};

use case::Subject;
use words::Phrase;

/// Runs the command.
pub fn run(course: &Course, args: Args, lang: Option<&str>) -> Result<Exit> {
    let language = Language::for_terminal(lang)?;
    let refuse = |why: &Refusal| {
        print_stderr(&refusal::text(&why.reason, language));
        Ok(Exit::Failure)
    };
    let kata = course.kata(&progress::current_kata(course, args.kata.as_deref())?)?;
    let spec = &kata.spec;
    let builder = Builder::new(course, Trust::Trusted)?;
    let typed = Subject::typed(course, &builder, &kata, &args.input)?;
    let which = WhichSolutions {
        reference: args.reference,
        ..WhichSolutions::default()
    };
    which.check(course)?;
    let sources = match which.take(course, &spec.name)? {
        Submission::Found(sources) => sources,
        Submission::Refused(why) => return refuse(&why),
        Submission::Missing => return run::missing(course, spec, &which, language),
    };
    let subject = match typed {
        Some(subject) => subject,
        None => Subject::choose(&builder, &kata, &sources)?
            .with_context(|| Phrase::NothingToRun { kata: &spec.name }.localize(language))?,
    };
    let traced = match subject {
        Subject::Call(case) => call::trace(&builder, spec, &sources, &case, language)?,
        Subject::Test { id, reason } => {
            test::trace(&builder, &kata, &sources, &id, reason, language)?
        }
    };
    match traced {
        Built::Ready(exit) => Ok(exit),
        Built::Refused(why) => refuse(&why),
    }
}
