//! `run`: calls a solution on one input. Only the answer goes to stdout.

use std::io::{self, IsTerminal, Read};

use anyhow::{Context, Result, anyhow};
use kata_harness::build::{Builder, Trust};
use kata_harness::course::{self, Course, Spec};
use kata_harness::render::help::help;
use kata_harness::submission::Submission;
use kata_harness::value::Value;
use kata_harness::worker::Call;
use kata_harness::{judge, text};

use super::whose::Whose;
use crate::checkout::Sandbox;
use crate::{Exit, say};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
    /// The function's arguments. A lone text argument may come from standard input instead
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    arguments: Vec<String>,
    /// Take the arguments from row N of a group of cases, counted from 1
    #[arg(long, value_name = "GROUP:N", conflicts_with = "arguments")]
    row: Option<String>,
    #[command(flatten)]
    whose: Whose,
    #[command(flatten)]
    sandbox: Sandbox,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let spec = course.spec(&args.kata)?;
    let input = match &args.row {
        Some(row) => row_input(course, &spec, row)?,
        None => course::typed_input(&spec, &arguments(&spec, args.arguments)?)?,
    };
    let theirs = args.whose.checkout()?;
    let trust = theirs.map_or(Trust::Trusted, |folder| {
        args.sandbox.trust([folder.to_owned()])
    });
    let built = match args.whose.take(course, &spec)? {
        Submission::Found(sources) => Builder::new(course, trust)?.build(&spec, &sources)?,
        Submission::Refused(error) => Err(error),
        Submission::Missing => {
            eprintln!("{}/lib.rs is missing", spec.source_folder());
            if theirs.is_none() {
                eprintln!("help: `cargo xtask reset {}` writes a new stub", spec.name);
            }
            return Ok(Exit::Failure);
        }
    };
    let mut called: Option<Call> = None;
    match built {
        Ok(mut worker) => worker.ask(&[&course::question(&input)], |call| called = Some(call))?,
        Err(error) => eprintln!("{}", error.message),
    }
    called.map_or(Ok(Exit::Failure), |call| show(&spec, call))
}

fn show(spec: &Spec, call: Call) -> Result<Exit> {
    if !call.printed.is_empty() {
        eprintln!(
            "{}",
            text::printable(&String::from_utf8_lossy(&call.printed)).trim_end()
        );
    }
    let reading = judge::read(spec, call.outcome, usize::MAX);
    if let Some(answer) = reading.actual {
        say(&format!("{answer}\n"))?;
        return Ok(Exit::Success);
    }
    let message = text::printable(&reading.message.unwrap_or_default());
    let place = reading
        .location
        .map(|at| format!(" at {at}"))
        .unwrap_or_default();
    eprintln!("{}{place}: {message}", reading.verdict);
    if let Some(help) = help(reading.verdict, &message) {
        eprintln!("help: {}", text::wrap(help, 74).join("\n      "));
    }
    Ok(Exit::Failure)
}

/// The typed arguments; or standard input, if a lone text argument was left out.
fn arguments(spec: &Spec, typed: Vec<String>) -> Result<Vec<String>> {
    let takes_one_text = matches!(&spec.signature.parameters[..], [only] if only.ty.is_text());
    if !takes_one_text || !typed.is_empty() || io::stdin().is_terminal() {
        return Ok(typed);
    }
    let mut bytes = Vec::new();
    io::stdin()
        .read_to_end(&mut bytes)
        .context("cannot read standard input")?;
    let piped = text::decode(&bytes)?;
    let argument = piped.strip_suffix('\n').unwrap_or(&piped).to_owned();
    Ok(if bytes.is_empty() {
        typed
    } else {
        vec![argument]
    })
}

fn row_input(course: &Course, spec: &Spec, wanted: &str) -> Result<Vec<Value>> {
    let groups = course.kata(&spec.name)?.groups;
    let find = || {
        let (name, number) = wanted.rsplit_once(':')?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        groups
            .iter()
            .find(|group| group.name == name)?
            .rows()
            .nth(index)
    };
    let row = find().ok_or_else(|| {
        let ranges = groups
            .iter()
            .map(|it| format!("{}:1 to {}", it.name, it.rows().count()));
        anyhow!(
            "there is no row `{wanted}`\nhelp: use {}",
            ranges.collect::<Vec<_>>().join(", ")
        )
    })?;
    Ok(row.input.clone())
}
