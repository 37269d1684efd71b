//! The one input that `run` or `trace` is given.

use std::io::{self, IsTerminal, Read};

use anyhow::{Context, Result, bail};
use kata_harness::course::{self, Course, Spec};
use kata_harness::model::signature::Signature;
use kata_harness::model::value::Value;
use kata_harness::support::{files, text};

/// The ways to name an input on the command line.
#[derive(clap::Args)]
pub struct Input {
    /// The function's arguments. A lone text argument may come from standard input instead
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    arguments: Vec<String>,
    /// Take the arguments from row N of a group of cases, counted from 1
    #[arg(long, value_name = "GROUP:N", conflicts_with = "arguments")]
    row: Option<String>,
}

impl Input {
    /// Whether the command line names one.
    pub fn is_typed(&self) -> bool {
        self.row.is_some() || !self.arguments.is_empty()
    }

    /// The arguments, as the kata's function gets them.
    pub fn read(self, course: &Course, spec: &Spec) -> Result<Vec<Value>> {
        match &self.row {
            Some(row) => row_input(course, spec, row),
            None => {
                let typed = arguments(spec.function()?, self.arguments)?;
                Ok(course::typed_input(spec, &typed)?)
            }
        }
    }
}

/// The typed arguments; or standard input, if a lone text argument was left out.
fn arguments(signature: &Signature, typed: Vec<String>) -> Result<Vec<String>> {
    if !signature.takes_one_text() || !typed.is_empty() || io::stdin().is_terminal() {
        return Ok(typed);
    }
    let mut bytes = Vec::new();
    io::stdin()
        .take(files::MAX_TEXT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .context("cannot read standard input")?;
    if bytes.is_empty() {
        return Ok(typed);
    }
    if bytes.len() > files::MAX_TEXT_BYTES {
        bail!(
            "standard input is longer than {} MiB\nhelp: try a shorter input",
            files::MAX_TEXT_BYTES >> 20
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
