//! What compiling and running a kata's tests, solution and starter shows.

use anyhow::Result;
use kata_harness::course::reference;
use kata_harness::course::{Course, GroupKind, Kata, layout, stub};
use kata_harness::grading::grade::grade;
use kata_harness::grading::report::KataReport;
use kata_harness::model::language::Language;
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::render::{explain, refusal};
use kata_harness::solution::compile::{Builder, Built};
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::{self, Error};
use xtask_student::which::WhichSolutions;

/// A reference solution must pass with this many times less time and memory than students get.
const MARGIN: u32 = 4;

/// An item that changes nothing, except that the code is no longer the starter.
const HARMLESS_EDIT: &str = "\nconst _: () = ();\n";

/// How many tests the kata's groups have. The problems in all of their files come back together.
pub fn count_tests(builder: &Builder, kata: &Kata) -> error::Result<usize> {
    let mut count = 0;
    let mut problems = Vec::new();
    for group in &kata.groups {
        let GroupKind::Tests(file) = &group.kind else {
            continue;
        };
        match builder.list_tests(&kata.spec, file) {
            Ok(_) if file.only_builds => {}
            Ok(tests) => count += tests.iter().filter(|test| file.has(&test.name)).count(),
            Err(Error::Problems(mut found)) => {
                // Several groups can share one file.
                found.retain(|problem| !problems.contains(problem));
                problems.extend(found);
            }
            Err(error) => return Err(error),
        }
    }
    if !problems.is_empty() {
        return Err(Error::Problems(problems));
    }
    Ok(count)
}

pub fn problems(course: &Course, builder: &Builder, kata: &Kata) -> Result<Vec<String>> {
    let mut found = Vec::new();
    found.extend(second_solution(course, &kata.spec.name)?);
    found.extend(reference_problem(course, builder, kata)?);
    found.extend(stub_problem(builder, kata)?);
    Ok(found)
}

pub fn notes(course: &Course, builder: &Builder, kata: &Kata) -> Result<Vec<String>> {
    let name = &kata.spec.name;
    let mut notes = Vec::new();
    if let Ok(None) = reference::solution_files(course, name) {
        notes.push(format!(
            "it has no key, so nothing shows that it can be solved; a solution goes in {}",
            layout::solution(name)
        ));
    }
    if let Some(report) = grade_starter(builder, kata)? {
        let reason = match report.status {
            Status::CompileError => ", as it does not compile",
            _ => "",
        };
        notes.push(format!(
            "a barely edited starter earns {} of {} points{reason}",
            report.score, report.max_score
        ));
    }
    Ok(notes)
}

/// What the kata's starter earns once it has been edited at all. `None` if there is no starter.
pub fn grade_starter(builder: &Builder, kata: &Kata) -> error::Result<Option<KataReport>> {
    let Some(mut starter) = kata.spec.starter.clone() else {
        return Ok(None);
    };
    let root = starter.files.entry(starter.root.clone()).or_default();
    root.extend(HARMLESS_EDIT.bytes());
    grade(builder, kata, &Submission::Found(starter)).map(Some)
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

    let report = grade(builder, &strict, &Submission::Found(sources))?;
    let run = WhichSolutions {
        reference: true,
        ..WhichSolutions::default()
    }
    .run_command(course);
    let why = explain::kata(&report, &run, Language::English).plain();
    let verdict = report.smallest_failure().map(|found| found.case.verdict);
    let what = match (report.status, verdict) {
        (Status::Passed, _) => return Ok(None),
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
