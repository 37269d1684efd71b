//! `class`: grades every student of a folder or a roster. One student's trouble stops nobody else.

mod branches;
mod deadline;
mod identity;
mod marker;
mod marks;
mod on_time;
mod queue;
mod results;
mod roster;
mod store;
mod summary;
mod table;
mod turns;
mod work;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_harness::course::Course;
use kata_harness::model::language::Language;
use kata_harness::solution::compile::Builder;
use kata_harness::support::parallel;
use kata_harness::support::text;

use crate::checkout::Grader;
use crate::sandbox;
use marker::Marker;
use results::Results;
use roster::Roster;
use store::Class;
use summary::Summary;
use xtask_student::output::{Exit, say, tell};
use xtask_student::which::Secrets;

#[derive(clap::Args)]
pub struct Args {
    /// A folder with one checkout for each student, or a CSV file with the columns `student`,
    /// `repository` and optionally `ref`
    #[arg(value_name = "DIR|ROSTER.csv")]
    students: PathBuf,
    /// The folder for the gradebook, the reports and the summary
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Grade the last commit up to TIME, such as "2026-12-01 23:59+01:00"
    #[arg(long, value_name = "TIME", value_parser = deadline::parse)]
    before: Option<u64>,
    /// How many students to grade at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=512))]
    jobs: Option<u16>,
    #[command(flatten)]
    secrets: Secrets,
}

pub fn run(course: &Course, args: Args, language: Language) -> Result<Exit> {
    let katas = course.katas(&[], args.secrets.hidden.as_deref())?;
    xtask_student::grade::note_ungraded_files(course, &[], args.secrets.hidden.as_deref())?;
    let roster = Roster::read(&args.students, &args.out)?;
    results::check_apart(&args.students, &args.out)?;
    let results = Results::open(&args.out, &roster.students)?;
    let earlier = results.earlier()?;
    let reports = results.reports_folder();
    let mut secrets = roster.local_work();
    secrets.push(args.out.clone());
    let builder = Builder::new(course, sandbox::trust_with_hidden(&args.secrets, secrets))?;
    if let Some(time) = args.before {
        tell(&format!(
            "Grading the last commits up to {}",
            deadline::display(time)
        ));
    }

    let marker = Marker {
        grader: &Grader::new(course, &builder, &katas)?,
        deadline: args.before,
        reports: &reports,
        language,
    };
    let jobs = args.jobs.map_or_else(parallel::cores, usize::from);
    let marked = queue::mark_all(&marker, &roster.students, jobs);
    let ungraded = marked
        .marks
        .iter()
        .filter(|mark| mark.total().is_none())
        .count();
    let class = Class::new(&katas, roster, marked.marks);

    // The files come first, so that they are there even if nothing can be shown.
    let summary = Summary::of(&class);
    let written = results.write(&class, &summary)?;
    say(&summary::text::render(&summary))?;
    say(&summary::text::changes(&earlier.changes(&class)))?;
    say(&summary::text::written(&written, &args.out))?;

    marked.reports_written?;
    ensure!(
        ungraded == 0,
        "{} could not be graded\nhelp: their reports say why; fix that and run this again",
        text::count(ungraded, "student")
    );
    Ok(Exit::Success)
}
