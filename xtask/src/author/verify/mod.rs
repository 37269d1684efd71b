//! `verify`: proves a course sound, and lists every problem in one run.

mod code;
mod spanish;
mod written;

use std::path::PathBuf;

use anyhow::Result;
use kata_harness::course::reference;
use kata_harness::course::{Course, Kata, Term, layout};
use kata_harness::output::{Exit, print_stderr, print_stdout};
use kata_harness::solution::compile::Builder;
use kata_harness::support::error::{Error, Problem};
use kata_harness::support::{parallel, text};

use super::stubs::{self, State};
use super::{answer_key, key_list, modules};
use crate::key::generated::Generated;
use crate::schedule::Schedule;
pub use code::unlisted_test;

#[derive(clap::Args, Default)]
pub struct Args {
    /// Also check that each kata's src/ holds nothing but its stub
    #[arg(long)]
    stubs: bool,
    /// Also check the hidden cases under DIR
    #[arg(long, value_name = "DIR")]
    hidden: Option<PathBuf>,
}

/// What checking one kata showed.
#[derive(Default)]
struct Findings {
    /// What keeps it from being graded at all.
    invalid: Vec<Problem>,
    problems: Vec<String>,
    /// What the author should know, though nothing is wrong.
    notes: Vec<String>,
    tests: usize,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    reference::require_key(course)?;
    let builder = crate::key::builder::new(course)?;
    let hidden = args.hidden.as_deref();
    let mut invalid = Vec::new();
    let katas = match course.katas(&[], hidden) {
        Err(Error::Problems(found)) => {
            invalid = found;
            // The katas that do load can still be checked.
            let load = |name: &String| course.kata(name).ok();
            course.names().iter().filter_map(load).collect()
        }
        loaded => loaded?,
    };

    match Schedule::read(course) {
        Ok(Some(schedule)) => note_surprises(course, &schedule.term),
        Ok(None) => {}
        Err(Error::Problems(found)) => invalid.extend(found),
        Err(error) => return Err(error.into()),
    }

    let mut problems: Vec<String> = invalid.iter().map(ToString::to_string).collect();
    problems.extend(xtask_student::grade::ungraded_files(course, &[], hidden)?);
    let mut tests = 0;
    let check_one = |kata: &Kata| check(course, &builder, kata, &args);
    let all_findings = parallel::map(&katas, parallel::cores(), check_one);
    for (kata, findings) in katas.iter().zip(all_findings) {
        let findings = findings?;
        for note in findings.notes {
            print_stderr(&format!("note: {}: {note}", kata.spec.name));
        }
        problems.extend(findings.invalid.iter().map(ToString::to_string));
        problems.extend(findings.problems);
        invalid.extend(findings.invalid);
        tests += findings.tests;
    }
    problems.extend(module_problems(course)?);

    if problems.is_empty() {
        print_stdout(&format!(
            "The course is sound: {}.\n",
            inventory(&katas, tests)
        ))?;
        return Ok(Exit::Success);
    }
    print_stdout(&format!(
        "{}\n\n{}\n",
        problems.join("\n\n"),
        text::count(problems.len(), "problem")
    ))?;
    anyhow::ensure!(
        invalid.is_empty(),
        "some course files are invalid\nhelp: fix those first"
    );
    Ok(Exit::Failure)
}

/// What a term may say, but seldom means.
fn note_surprises(course: &Course, term: &Term) {
    for kata in course.names().iter().filter(|kata| !term.lists(kata)) {
        print_stderr(&format!(
            "note: {kata}: it is in no assignment and not in `practice`, so no handout gains it"
        ));
    }
    for assignment in &term.assignments {
        let percent = assignment.late.map_or(0.0, |late| late.percent_per_day);
        if 0.0 < percent && percent < 1.0 {
            print_stderr(&format!(
                "note: {}: a late day costs only {percent}%; for a tenth, write `percent_per_day: 10`",
                assignment.name
            ));
        }
    }
}

fn check(course: &Course, builder: &Builder, kata: &Kata, args: &Args) -> Result<Findings> {
    let name = &kata.spec.name;
    let mut findings = Findings::default();
    if args.stubs {
        check_stub(course, kata, &mut findings)?;
    }
    match code::count_tests(builder, kata) {
        Ok(tests) => findings.tests = tests,
        Err(Error::Problems(found)) => {
            findings.invalid = found;
            let problems = written::problems(course, kata, args)?;
            findings.problems.extend(with_name(kata, problems));
            return Ok(findings);
        }
        Err(error) => return Err(error.into()),
    }
    let problems = kata_problems(course, builder, kata, args)?;
    findings.problems.extend(problems);
    let strays = modules::undeclared_starter_files(course, kata)?;
    findings
        .problems
        .extend(strays.iter().map(ToString::to_string));
    findings.notes.extend(code::notes(course, kata));
    if !course.has_key_module(name) {
        let generated = Generated::of_plain_key(course, builder, name)?;
        findings.problems.extend(generated.problems(course)?);
        findings.notes.extend(generated.notes);
    }
    Ok(findings)
}

fn check_stub(course: &Course, kata: &Kata, findings: &mut Findings) -> Result<()> {
    let name = &kata.spec.name;
    match stubs::state(course, &kata.spec)? {
        State::Current => {}
        State::Outdated(_) => findings.notes.push(
            "src/ is untouched, but out of date; `cargo xtask generate` refreshes it".to_owned(),
        ),
        State::Reworded => findings.notes.push(format!(
            "src/ has another title or summary; `cargo xtask reset {name}` refreshes it"
        )),
        State::Worked => findings.problems.push(format!(
            "{name}: src/ is not the stub; run `cargo xtask reset {name}`"
        )),
    }
    Ok(())
}

/// What is wrong with one kata, apart from its mistakes and generated files.
pub fn kata_problems(
    course: &Course,
    builder: &Builder,
    kata: &Kata,
    args: &Args,
) -> Result<Vec<String>> {
    let mut found = written::problems(course, kata, args)?;
    found.extend(code::problems(course, builder, kata)?);
    Ok(with_name(kata, found))
}

fn with_name(kata: &Kata, problems: Vec<String>) -> Vec<String> {
    let named = |problem: &String| format!("{}: {problem}", kata.spec.name);
    problems.iter().map(named).collect()
}

/// What is wrong with the keys that have a module.
fn module_problems(course: &Course) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    if !answer_key::is_needed(course) {
        return Ok(problems);
    }
    for kata in key_list::unlisted(course)? {
        problems.push(format!(
            "{kata}: its mod.rs is not in {} yet; run `cargo xtask generate`",
            layout::KEY_LIST
        ));
    }
    match answer_key::run(course, &["check".as_ref()]) {
        Ok(found) => problems.extend(found.lines().map(str::to_owned)),
        Err(error) => problems.push(error.to_string()),
    }
    Ok(problems)
}

fn inventory(katas: &[Kata], tests: usize) -> String {
    let mut rows = 0;
    let mut mistakes = 0;
    for kata in katas {
        for group in &kata.groups {
            rows += group.rows().count();
        }
        if let Some(catalogue) = &kata.catalogue {
            mistakes += catalogue.mistakes.len();
        }
    }
    let mut parts = vec![text::count(katas.len(), "kata"), text::count(rows, "row")];
    if tests > 0 {
        parts.push(text::count(tests, "test"));
    }
    parts.push(text::count(mistakes, "known mistake"));
    parts.join(", ")
}
