//! `run`: calls a solution on one input. Only the answer goes to stdout.

use anyhow::Result;
use kata_harness::course::{self, Course, layout};
use kata_harness::model::outcome::{Actual, Call};
use kata_harness::model::signature::Signature;

use kata_harness::render::english;
use kata_harness::solution::compile::{Builder, Built, Trust};
use kata_harness::solution::submission::{Submission, near_miss};
use kata_harness::solution::tree::Folder;
use kata_harness::solution::worker::PRINTED_START;
use kata_harness::support::text;

use crate::input::Input;
use crate::output::{Exit, say, tell};
use crate::which::{SandboxFlag, WhichSolutions};

/// The arguments of `run`.
#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    pub kata: String,
    #[command(flatten)]
    input: Input,
    /// Whose solution to call.
    #[command(flatten)]
    pub which: WhichSolutions,
    /// Whether to confine it.
    #[command(flatten)]
    pub sandbox: SandboxFlag,
}

/// Builds the solution and calls it.
pub fn run(course: &Course, args: Args, trust: Trust) -> Result<Exit> {
    let spec = course.spec(&args.kata)?;
    let signature = spec.function()?;
    let input = args.input.read(course, &spec)?;
    args.which.check(course)?;
    let built = match args.which.take(course, &spec.name)? {
        Submission::Found(sources) => {
            Builder::new(course, trust)?.build(&spec, signature, &sources)?
        }
        Submission::Refused(refusal) => Built::Refused(refusal),
        Submission::Missing => {
            tell(&format!("{} is missing", layout::root_file(&spec.name)));
            if args.which.are_own() {
                tell(
                    &match near_miss(&Folder(course.root().to_owned()), &spec.name)? {
                        Some(path) => format!("help: rename {}", text::one_line(&path)),
                        None => {
                            format!("help: `cargo xtask reset {}` writes a new stub", spec.name)
                        }
                    },
                );
            }
            return Ok(Exit::Failure);
        }
    };
    let mut called: Option<Call> = None;
    match built {
        Built::Ready(mut worker) => {
            worker.ask(&[&course::question(&input)], |call| called = Some(call))?
        }
        Built::Refused(refusal) => tell(&english::refusal(&refusal.reason)),
    }
    match called {
        Some(call) => show(signature, &call),
        None => Ok(Exit::Failure),
    }
}

fn show(signature: &Signature, call: &Call) -> Result<Exit> {
    if !call.printed.is_empty() {
        let printed = text::printable(&String::from_utf8_lossy(&call.printed));
        tell(printed.trim_end());
        if call.printed.len() == PRINTED_START {
            tell(&format!(
                "note: only the first {PRINTED_START} bytes that it printed are shown"
            ));
        }
    }
    let trouble = match Actual::read(&call.outcome, &signature.returns, usize::MAX) {
        Actual::Answer(answer) => {
            say(&format!("{answer}\n"))?;
            return Ok(Exit::Success);
        }
        Actual::Trouble(trouble) => trouble,
    };
    let verdict = english::verdict(trouble.verdict());
    let place = trouble
        .location()
        .map(|at| format!(" at {at}"))
        .unwrap_or_default();
    tell(&format!("{verdict}{place}: {}", english::trouble(&trouble)));
    if let Some(help) = english::help(&trouble) {
        tell(&format!("help: {}", text::wrap(help, 74).join("\n      ")));
    }
    Ok(Exit::Failure)
}
