//! `verify`: proves a course sound, and lists every problem in one run.

use std::path::PathBuf;

use anyhow::Result;
use kata_harness::build::{Builder, Trust};
use kata_harness::course::{Course, Kata, Limits, Spec};
use kata_harness::error::Error;
use kata_harness::grade::grade;
use kata_harness::render::explain;
use kata_harness::report::{Status, Verdict};
use kata_harness::stub::stub;
use kata_harness::submission::{Sources, Submission};
use kata_harness::{files, text};

use crate::student::whose::Whose;
use crate::{Exit, answer_key, say};

/// A reference solution must pass with this many times less time and memory than students get.
const MARGIN: u32 = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Also check that each kata's src/ holds nothing but its stub
    #[arg(long)]
    stubs: bool,
    /// Also check the hidden cases under DIR
    #[arg(long, value_name = "DIR")]
    hidden: Option<PathBuf>,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    answer_key::require(course)?;
    let builder = Builder::new(course, Trust::Trusted)?;
    let hidden = args.hidden.as_deref();
    let (katas, invalid) = match course.katas(&[], hidden) {
        // The katas that do load can still be checked.
        Err(Error::Problems(invalid)) => (
            course
                .names()
                .iter()
                .filter_map(|name| course.kata(name).ok())
                .collect(),
            invalid,
        ),
        loaded => (loaded?, Vec::new()),
    };

    let mut problems: Vec<String> = invalid.iter().map(ToString::to_string).collect();
    for kata in &katas {
        problems.extend(kata_problems(course, &builder, kata, args.stubs)?);
    }
    match answer_key::run(course, &["check".as_ref()]) {
        Ok(found) => problems.extend(found.lines().map(str::to_owned)),
        Err(error) => problems.push(error.to_string()),
    }

    if problems.is_empty() {
        let rows = katas
            .iter()
            .flat_map(|kata| &kata.groups)
            .map(|it| it.rows().count())
            .sum();
        let known = katas
            .iter()
            .flat_map(|kata| &kata.catalogue)
            .map(|it| it.mistakes.len())
            .sum();
        let counts = [
            (katas.len(), "kata"),
            (rows, "row"),
            (known, "known mistake"),
        ];
        let counts = counts.map(|(number, noun)| text::count(number, noun));
        say(&format!("The course is sound: {}.\n", counts.join(", ")))?;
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

/// What is wrong with one kata, as far as that shows without building the answer key.
pub fn kata_problems(
    course: &Course,
    builder: &Builder,
    kata: &Kata,
    check_stub: bool,
) -> Result<Vec<String>> {
    let mut found = file_problems(course, kata, check_stub)?;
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
    let unfinished = |path: &str| format!("{path} still has a TODO; fill it in");
    for file in ["Cargo.toml", "README.md", "tests/cases.rs", "src/lib.rs"] {
        let path = format!("crates/{name}/{file}");
        match files::read_text(&course.root().join(&path)) {
            Err(_) => problems.push(format!("{path} is missing; restore it")),
            Ok(text) if file == "README.md" && text.contains("TODO") => {
                problems.push(unfinished(&path))
            }
            Ok(_) => {}
        }
    }
    for path in files::list_visible(&course.cases_folder(name))? {
        let shown = format!("cases/{name}/{}", files::name(&path));
        if ![".yaml", ".yml", ".md"]
            .iter()
            .any(|end| shown.to_lowercase().ends_with(end))
        {
            problems.push(format!(
                "{shown} is not graded; name it *.yaml, or remove it"
            ));
        } else if files::read_text(&path).is_ok_and(|text| text.contains("TODO:")) {
            problems.push(unfinished(&shown));
        }
    }
    if check_stub && !crate::student::reset::is_stub(course, &kata.spec)? {
        problems.push(format!(
            "src/ is not the stub; run `cargo xtask reset {name}`"
        ));
    }
    Ok(problems)
}

/// A statement need not show the function, but one that does must show the one that is graded.
fn statement_problems(course: &Course, spec: &Spec) -> Result<Vec<String>> {
    let squeeze = |text: &str| text.replace(char::is_whitespace, "").replace(",)", ")");
    let signature = format!("pub {}", spec.signature);
    let mut problems = Vec::new();
    for path in files::list(&course.root().join("crates").join(&spec.name))? {
        let name = files::name(&path);
        if name.starts_with("README.") && name.ends_with(".md") {
            let text = files::read_text(&path).unwrap_or_default();
            if text.contains("pub fn ") && !squeeze(&text).contains(&squeeze(&signature)) {
                let statement = format!("crates/{}/{name}", spec.name);
                problems.push(format!(
                    "{statement} shows another signature; write\n{signature}"
                ));
            }
        }
    }
    Ok(problems)
}

/// A constant function earns a group's points exactly when all of its answers are the same.
fn case_problems(kata: &Kata) -> Vec<String> {
    let mut problems = Vec::new();
    for group in kata.groups.iter().filter(|group| group.points > 0) {
        let answer = &group.cases[0].rows[0].expected;
        if group.rows().all(|row| row.expected == *answer) {
            problems.push(format!(
                "always answering {answer} earns the points of {}; add a case with another answer",
                group.name
            ));
        }
    }
    problems
}

fn reference_problem(course: &Course, builder: &Builder, kata: &Kata) -> Result<Option<String>> {
    let sources = match answer_key::solution(course, &kata.spec.name) {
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
    let run = Whose {
        reference: true,
        submission: None,
    }
    .run_command(course);
    let why = explain::kata(&report, &run).plain();
    let what = match (
        report.status,
        report.smallest_failure().map(|(_, case)| case.verdict),
    ) {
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

fn stub_problem(builder: &Builder, kata: &Kata) -> Result<Option<String>> {
    let path = format!("{}/lib.rs", kata.spec.source_folder());
    let stub = Submission::Found(Sources::single(&path, &stub(&kata.spec)));
    let report = grade(builder, kata, &stub)?;
    let why = explain::kata(&report, explain::RUN).plain();
    Ok((report.status != Status::NotStarted)
        .then(|| format!("a fresh stub counts as started\n{why}")))
}
