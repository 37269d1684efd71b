//! `verify`: proves a course sound, and lists every problem in one run.

use std::path::PathBuf;

use anyhow::Result;
use kata_harness::course::{Course, Kata, Limits, Spec, layout, misplaced_hidden_files, stub};
use kata_harness::grading::grade::grade;
use kata_harness::model::expectation::{Expectation, common_answer};
use kata_harness::model::verdict::{Status, Verdict};
use kata_harness::render::{english, explain};
use kata_harness::solution::compile::{Builder, Built, Trust};
use kata_harness::solution::submission::Submission;
use kata_harness::support::error::Error;
use kata_harness::support::{files, text};
use xtask_student::output::{Exit, say};
use xtask_student::which::WhichSolutions;
use xtask_student::{reference, reset};

use super::answer_key;

/// A reference solution must pass with this many times less time and memory than students get.
const MARGIN: u32 = 4;

#[derive(clap::Args, Default)]
pub struct Args {
    /// Also check that each kata's src/ holds nothing but its stub
    #[arg(long)]
    stubs: bool,
    /// Also check the hidden cases under DIR
    #[arg(long, value_name = "DIR")]
    hidden: Option<PathBuf>,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    reference::require_key(course)?;
    let builder = Builder::new(course, Trust::Trusted)?;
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

    let mut problems: Vec<String> = invalid.iter().map(ToString::to_string).collect();
    for name in course.names() {
        for file in course.ungraded_files(name, hidden)? {
            problems.push(format!(
                "{name}: {file} is not graded; name it *.yaml, or remove it"
            ));
        }
    }
    if let Some(hidden) = hidden {
        for file in misplaced_hidden_files(hidden)? {
            problems.push(format!(
                "{file} is not graded; move it into a folder named after its kata"
            ));
        }
    }
    for kata in &katas {
        problems.extend(kata_problems(course, &builder, kata, &args)?);
    }
    match answer_key::run(course, &["check".as_ref()]) {
        Ok(found) => problems.extend(found.lines().map(str::to_owned)),
        Err(error) => problems.push(error.to_string()),
    }

    if problems.is_empty() {
        say(&format!("The course is sound: {}.\n", inventory(&katas)))?;
        return Ok(Exit::Success);
    }
    say(&format!(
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

fn inventory(katas: &[Kata]) -> String {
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
    format!(
        "{}, {}, {}",
        text::count(katas.len(), "kata"),
        text::count(rows, "row"),
        text::count(mistakes, "known mistake")
    )
}

/// What is wrong with one kata, as far as that shows without building the answer key.
pub fn kata_problems(
    course: &Course,
    builder: &Builder,
    kata: &Kata,
    args: &Args,
) -> Result<Vec<String>> {
    let mut found = file_problems(course, kata, args.stubs)?;
    found.extend(misreadings(course, kata, args)?);
    found.extend(statement_problems(course, &kata.spec)?);
    found.extend(case_problems(kata));
    found.extend(reference_problem(course, builder, kata)?);
    found.extend(stub_problem(builder, kata)?);
    Ok(found
        .iter()
        .map(|problem| format!("{}: {problem}", kata.spec.name))
        .collect())
}

fn file_problems(course: &Course, kata: &Kata, check_stub: bool) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let name = &kata.spec.name;
    for path in [
        layout::manifest(name),
        layout::statement(name),
        layout::trials(name),
        layout::root_file(name),
    ] {
        if !course.path(&path).is_file() {
            problems.push(format!("{path} is missing; restore it"));
        }
    }
    problems.extend(unfinished(course, &layout::statement(name), "TODO"));
    for path in files::list_visible(&course.cases_folder(name))? {
        let path = format!("{}/{}", layout::cases(name), files::name(&path));
        if layout::has_extension(&path, &["yaml", "yml", "md"]) {
            problems.extend(unfinished(course, &path, "TODO:"));
        }
    }
    if check_stub && !reset::is_stub(course, &kata.spec)? {
        problems.push(format!(
            "src/ is not the stub; run `cargo xtask reset {name}`"
        ));
    }
    Ok(problems)
}

fn unfinished(course: &Course, path: &str, sign: &str) -> Option<String> {
    let content = files::read_saved(&course.path(path), path, files::MOST_TEXT_BYTES).ok()?;
    let problem = format!("{} still has a TODO; fill it in", text::one_line(path));
    content.contains(sign).then_some(problem)
}

/// What loads, but not as it was written.
fn misreadings(course: &Course, kata: &Kata, args: &Args) -> Result<Vec<String>> {
    // Hidden cases that did not load have been reported.
    let has_hidden = kata.groups.iter().any(|group| group.hidden);
    let hidden = args.hidden.as_deref().filter(|_| has_hidden);
    let mut problems = course.slips(kata, hidden)?;
    if let Some(signature) = &kata.spec.signature
        && let Err(problem) = signature.check_lifetimes()
    {
        problems.push(problem.at("kata.yaml"));
    }
    Ok(problems.iter().map(ToString::to_string).collect())
}

/// A statement need not show the function, but one that does must show the one that is graded.
fn statement_problems(course: &Course, spec: &Spec) -> Result<Vec<String>> {
    let squeeze = |text: &str| text.replace(char::is_whitespace, "").replace(",)", ")");
    let Some(signature) = &spec.signature else {
        return Ok(Vec::new());
    };
    let signature = format!("pub {signature}");
    let mut problems = Vec::new();
    for statement in course.statements(&spec.name)? {
        let text = match course.read_statement(&statement) {
            Ok(text) => text,
            Err(error) => {
                problems.push(error.to_string());
                continue;
            }
        };
        let path = statement.path;
        if text.contains("pub fn ") && !squeeze(&text).contains(&squeeze(&signature)) {
            problems.push(format!(
                "{path} shows another signature; write\n{signature}"
            ));
        }
    }
    Ok(problems)
}

/// A constant function earns a group's points when one answer, or a panic, is right for every row.
fn case_problems(kata: &Kata) -> Vec<String> {
    let mut problems = Vec::new();
    for group in kata.groups.iter().filter(|group| group.points > 0) {
        let expected: Vec<&Expectation> = group.rows().map(|row| &row.expected).collect();
        if !expected.is_empty() && expected.iter().all(|row| row.panics()) {
            problems.push(format!(
                "always panicking earns the points of {}; add a case with an answer",
                group.name
            ));
        } else if let Some(answer) = common_answer(&expected) {
            problems.push(format!(
                "always answering {answer} earns the points of {}; add a case with another answer",
                group.name
            ));
        }
    }
    problems
}

fn reference_problem(course: &Course, builder: &Builder, kata: &Kata) -> Result<Option<String>> {
    let sources = match reference::solution(course, &kata.spec.name) {
        Ok(sources) => sources,
        Err(error) => return Ok(Some(format!("no reference solution: {error}"))),
    };
    let mut strict = kata.clone();
    let Limits {
        call,
        total,
        memory_bytes,
    } = kata.spec.limits;
    let memory_bytes = memory_bytes / u64::from(MARGIN);
    strict.spec.limits = Limits {
        call: call / MARGIN,
        total: total / MARGIN,
        memory_bytes,
    };
    // The instructor may see what goes wrong in a hidden case.
    strict
        .groups
        .iter_mut()
        .for_each(|group| group.hidden = false);

    let report = grade(builder, &strict, &Submission::Found(sources))?;
    let run = WhichSolutions {
        reference: true,
        ..WhichSolutions::default()
    }
    .run_command(course);
    let why = explain::kata(&report, &run).plain();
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

/// Grading takes it on trust that a stub compiles.
fn stub_problem(builder: &Builder, kata: &Kata) -> Result<Option<String>> {
    let (Some(signature), None) = (&kata.spec.signature, &kata.spec.starter) else {
        return Ok(None);
    };
    match builder.build(&kata.spec, signature, &stub::sources(&kata.spec))? {
        Built::Ready(_) => Ok(None),
        Built::Refused(refusal) => {
            let why = english::refusal(&refusal.reason);
            Ok(Some(format!("a fresh stub does not compile\n{why}")))
        }
    }
}
