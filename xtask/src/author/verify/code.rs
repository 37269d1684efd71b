//! What compiling and running a kata's tests, solution and starter shows.

use anyhow::Result;
use kata_harness::course::reference;
use kata_harness::course::{Course, Kata, layout, stub};
use kata_harness::grading::grade::{grade, run_starter};
use kata_harness::model::language::Language;
use kata_harness::model::sources::Sources;
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::render::{explain, refusal};
use kata_harness::solution::compile::{Builder, Built};
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::{self, Error};
use xtask_student::which::WhichSolutions;

/// A reference solution must pass with this many times less time and memory than students get.
const MARGIN: u32 = 4;

/// How many tests the kata's groups have. The problems in all of their files come back together.
pub fn count_tests(builder: &Builder, kata: &Kata) -> error::Result<usize> {
    let lists = builder.list_tests(kata).map_err(|error| match error {
        // The instructor may see what is wrong with a hidden test.
        Error::Hidden(error) => *error,
        error => error,
    })?;
    let mut count = 0;
    for (group, tests) in kata.groups.iter().zip(lists) {
        if let Some(file) = group.test_file().filter(|file| !file.only_builds) {
            count += tests.iter().filter(|test| file.has(&test.name)).count();
        }
    }
    Ok(count)
}

pub fn problems(course: &Course, builder: &Builder, kata: &Kata) -> Result<Vec<String>> {
    let mut found = Vec::new();
    found.extend(second_solution(course, &kata.spec.name)?);
    found.extend(reference_problem(course, builder, kata)?);
    found.extend(stub_problem(builder, kata)?);
    if run_starter(builder, kata)?.is_some_and(|report| report.status == Status::Passed) {
        found.push(
            "its starter fails nothing, so any edit earns it all; add a test that it fails"
                .to_owned(),
        );
    }
    Ok(found)
}

pub fn notes(course: &Course, kata: &Kata) -> Vec<String> {
    let name = &kata.spec.name;
    let mut notes = Vec::new();
    if let Ok(None) = reference::solution_files(course, name) {
        notes.push(format!(
            "it has no key, so nothing shows that it can be solved; a solution goes in {}",
            layout::solution(name)
        ));
    }
    notes
}

/// A test that only the `solution` brings about, as by a macro of its own, would go ungraded.
pub fn unlisted_test(
    builder: &Builder,
    kata: &Kata,
    solution: &Sources,
) -> error::Result<Option<String>> {
    let lists = builder.list_tests(kata)?;
    for hidden in [false, true] {
        let mut groups: Vec<_> = kata.groups.iter().zip(&lists).collect();
        groups.retain(|(group, tests)| group.hidden == hidden && !tests.is_empty());
        if groups.is_empty() {
            continue;
        }
        let Built::Ready(program) = builder.build_tests(kata, hidden, &lists, solution)? else {
            continue;
        };
        for (file, tests) in groups
            .iter()
            .filter_map(|(group, tests)| group.test_file().zip(Some(tests)))
        {
            if let Some(name) = program.unlisted(file, tests).first() {
                return Ok(Some(format!(
                    "{} has the test `{name}` only beside the solution, so it cannot be graded\n\
                     help: make it without a macro that the student writes",
                    file.path
                )));
            }
        }
    }
    Ok(None)
}

fn second_solution(course: &Course, kata: &str) -> Result<Option<String>> {
    let file = layout::solution(kata);
    let has_folder = !course
        .rust_files_under(&layout::solution_folder(kata))?
        .is_empty();
    let problem = format!("{file} is not used, as there is a solution/ too; remove one of them");
    Ok((has_folder && course.path(&file).exists()).then_some(problem))
}

fn reference_problem(course: &Course, builder: &Builder, kata: &Kata) -> Result<Option<String>> {
    if let Ok(None) = reference::solution_files(course, &kata.spec.name) {
        return Ok(None);
    }
    let sources = match reference::solution(course, &kata.spec.name) {
        Ok(sources) => sources,
        Err(error) => return Ok(Some(format!("no reference solution: {error}"))),
    };
    let mut strict = kata.clone();
    strict.spec.limits = kata.spec.limits.divided_by(MARGIN);
    // The instructor may see what goes wrong in a hidden case.
    for group in &mut strict.groups {
        group.hidden = false;
    }

    let report = grade(builder, &strict, &Submission::Found(sources.clone()))?;
    let run = WhichSolutions {
        reference: true,
        ..WhichSolutions::default()
    }
    .run_command(course);
    let why = explain::kata(&report, &run, Language::English).plain();
    let verdict = report.smallest_failure().map(|found| found.case.verdict);
    let what = match (report.status, verdict) {
        (Status::Passed, _) => return Ok(unlisted_test(builder, &strict, &sources)?),
        (Status::Failed, Some(Verdict::WrongAnswer)) => {
            "disagrees with a case; fix one of them".into()
        }
        (Status::Failed, Some(Verdict::TimedOut | Verdict::OutOfMemory)) => {
            format!("needs over 1/{MARGIN} of a limit; speed it up, or raise the limit")
        }
        _ => "does not work yet".to_owned(),
    };
    Ok(Some(format!("the reference solution {what}\n{why}")))
}

/// Grading takes it on trust that a stub compiles. A starter need not.
fn stub_problem(builder: &Builder, kata: &Kata) -> Result<Option<String>> {
    let (Some(signature), None) = (&kata.spec.signature, &kata.spec.starter) else {
        return Ok(None);
    };
    match builder.build(&kata.spec, signature, &stub::sources(&kata.spec))? {
        Built::Ready(_) => Ok(None),
        Built::Refused(refusal) => {
            let why = refusal::in_english(&refusal.reason);
            Ok(Some(format!("a fresh stub does not compile\n{why}")))
        }
    }
}
