//! The one input that `run` or `trace` is given.

use std::io::{self, IsTerminal, Read};

use anyhow::{Context, Result, bail};
use kata_harness::course::{self, Course, Kata, Spec};
use kata_harness::grading::report::{CaseInGroup, KataReport, case_id};
use kata_harness::model::language::Language;
use kata_harness::model::signature::Signature;
use kata_harness::model::value::Value;
use kata_harness::support::{files, text};

/// The ways to name an input on the command line.
#[derive(clap::Args)]
pub struct Input {
    /// The function's arguments, or the name of a test. A lone text may come from standard input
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

    /// Whether it names a test, a run or a tool, in a kata that has a function too.
    pub fn names_a_case(&self, course: &Course, spec: &Spec) -> bool {
        let group = match (&self.row, &self.arguments[..]) {
            (Some(row), _) => row.rsplit_once(':'),
            (None, [id]) => id.split_once("::"),
            (None, _) => None,
        };
        let is_in = |kata: Kata, name: &str| {
            kata.groups
                .iter()
                .any(|group| group.name == name && group.cases().is_empty())
        };
        group.is_some_and(|(name, _)| course.kata(&spec.name).is_ok_and(|kata| is_in(kata, name)))
    }

    /// The case that it names: by its whole name, its place, or a part that no other name has.
    pub fn case<'r>(&self, all: &'r KataReport) -> Result<CaseInGroup<'r>> {
        let typed = self.row.clone().unwrap_or(self.arguments.join(" "));
        let is_named = |found: &CaseInGroup| {
            let mut names = [Language::English, Language::Spanish]
                .map(|language| found.case.name.get(language))
                .into_iter();
            names.any(|name| name == typed || case_id(&found.group.name, name) == typed)
        };
        let mut found: Vec<CaseInGroup> = match self.row {
            Some(_) => all.cases().filter(|found| found.place() == typed).collect(),
            None => all.cases().filter(is_named).collect(),
        };
        if found.is_empty() {
            found.extend(all.cases().filter(|found| found.id().contains(&typed)));
        }
        let ids = |cases: &mut dyn Iterator<Item = CaseInGroup>| {
            let names = Vec::from_iter(cases.map(|found| found.id()));
            text::shorten(&names.join(", "), 600)
        };
        match found[..] {
            [only] => Ok(only),
            [] => bail!(
                "{} has no test called {typed:?}\nhelp: use one of: {}",
                all.name(),
                ids(&mut all.cases())
            ),
            _ => bail!(
                "name one test of {}\nhelp: use one of: {}",
                all.name(),
                ids(&mut found.into_iter())
            ),
        }
    }

    /// The arguments, as the kata's function gets them.
    pub fn read(&self, course: &Course, spec: &Spec) -> Result<Vec<Value>> {
        match &self.row {
            Some(row) => row_input(course, spec, row),
            None => {
                let typed = arguments(spec.function()?, self.arguments.clone())?;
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
