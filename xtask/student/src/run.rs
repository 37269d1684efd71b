//! `run`: calls a solution on one input. Only the answer goes to stdout.

use std::io::{self, IsTerminal, Read};

use anyhow::{Context, Result, bail};
use kata_harness::course::{self, Course, Spec, layout};
use kata_harness::model::outcome::{Actual, Call};
use kata_harness::model::signature::Signature;
use kata_harness::model::value::Value;
use kata_harness::render::english;
use kata_harness::solution::compile::{Builder, Built, Trust};
use kata_harness::solution::submission::{Submission, near_miss};
use kata_harness::solution::tree::Folder;
use kata_harness::solution::worker::PRINTED_START;
use kata_harness::support::{files, text};

use crate::output::{Exit, say, tell};
use crate::which::{SandboxFlag, WhichSolutions};

/// The arguments of `run`.
#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    pub kata: String,
    /// The function's arguments. A lone text argument may come from standard input instead
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    arguments: Vec<String>,
    /// Take the arguments from row N of a group of cases, counted from 1
    #[arg(long, value_name = "GROUP:N", conflicts_with = "arguments")]
    row: Option<String>,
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
    let input = match &args.row {
        Some(row) => row_input(course, &spec, row)?,
        None => course::typed_input(&spec, &arguments(signature, args.arguments)?)?,
    };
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

/// The typed arguments; or standard input, if a lone text argument was left out.
fn arguments(signature: &Signature, typed: Vec<String>) -> Result<Vec<String>> {
    let takes_one_text = matches!(&signature.parameters[..], [only] if only.ty.is_text());
    if !takes_one_text || !typed.is_empty() || io::stdin().is_terminal() {
        return Ok(typed);
    }
    let mut bytes = Vec::new();
    io::stdin()
        .take(files::MOST_TEXT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .context("cannot read standard input")?;
    if bytes.is_empty() {
        return Ok(typed);
    }
    if bytes.len() > files::MOST_TEXT_BYTES {
        bail!(
            "standard input is longer than {} MiB\nhelp: try a shorter input",
            files::MOST_TEXT_BYTES >> 20
        );
    }
    let piped = text::decode(&bytes).map_err(|problem| problem.at("standard input"))?;
    Ok(vec![piped.strip_suffix('\n').unwrap_or(&piped).to_owned()])
}

/// The input of the row that `wanted` names, as `GROUP:N`.
fn row_input(course: &Course, spec: &Spec, wanted: &str) -> Result<Vec<Value>> {
    let groups = course.kata(&spec.name)?.groups;
    if let Some((name, number)) = wanted.rsplit_once(':')
        && let Ok(number @ 1..) = number.parse::<usize>()
        && let Some(group) = groups.iter().find(|group| group.name == name)
        && let Some(row) = group.rows().nth(number - 1)
    {
        return Ok(row.input.clone());
    }
    let mut ranges = Vec::new();
    for group in groups.iter().filter(|group| !group.cases().is_empty()) {
        ranges.push(format!("{}:1 to {}", group.name, group.rows().count()));
    }
    bail!(
        "there is no row `{wanted}`\nhelp: use {}",
        ranges.join(", ")
    )
}
