//! `class`: grades every student of a folder or a roster. One student's trouble stops nobody else.

mod changes;
mod deadline;
mod gradebook;
mod marker;
mod marks;
mod queue;
mod roster;
mod summary;
mod table;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, Kata};
use kata_harness::solution::compile::Builder;
use kata_harness::support::files;
use kata_harness::support::parallel;
use kata_harness::support::text;

use crate::checkout::Originals;
use crate::sandbox;
use changes::Earlier;
use marker::Marker;
use marks::Mark;
use roster::{Roster, Student, Work};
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

/// A class that has been graded.
struct Class {
    katas: Vec<Kata>,
    roster: Roster,
    /// One for each student, in the roster's order.
    marks: Vec<Mark>,
}

impl Class {
    fn students(&self) -> impl Iterator<Item = (&Student, &Mark)> {
        self.roster.students.iter().zip(&self.marks)
    }

    fn kata_names(&self) -> Vec<String> {
        self.katas
            .iter()
            .map(|kata| kata.spec.name.clone())
            .collect()
    }

    fn max_score(&self) -> u32 {
        self.katas.iter().map(Kata::max_score).sum()
    }
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let katas = course.katas(&[], args.secrets.hidden.as_deref())?;
    let roster = Roster::read(&args.students, &args.out)?;
    let taken = [
        args.out.clone(),
        args.out.join(gradebook::FILE),
        args.out.join(gradebook::CANVAS_FILE),
    ];
    ensure!(
        taken
            .iter()
            .all(|path| path.canonicalize().ok() != args.students.canonicalize().ok()),
        "the results would be written over {}\nhelp: give --out a folder of its own",
        args.students.display()
    );
    let local_work = roster
        .students
        .iter()
        .filter_map(|student| match &student.work {
            Work::Checkout(folder) => Some(folder.clone()),
            Work::Repository(source) => Some(source.into()),
            Work::Nowhere(_) => None,
        });
    let reports = args.out.join("reports");
    files::create_folder(&reports)?;
    let earlier = Earlier::read(&args.out)?;
    let secrets = local_work.chain([args.out.clone()]).collect();
    let builder = Builder::new(course, sandbox::trust_with_hidden(&args.secrets, secrets))?;
    if let Some(time) = args.before {
        tell(&format!(
            "Grading the last commits up to {}",
            deadline::display(time)
        ));
    }

    let originals = &Originals::read(course)?;
    let marker = Marker {
        builder: &builder,
        katas: &katas,
        originals,
        deadline: args.before,
        reports: &reports,
    };
    let jobs = args.jobs.map_or_else(parallel::cores, usize::from);
    let class = Class {
        marks: queue::mark_all(&marker, &roster.students, jobs)?,
        katas,
        roster,
    };

    let changes = earlier.changes(&class);
    gradebook::write(&class, &args.out)?;
    marks::store(&class.marks, &args.out)?;
    let summary = Summary::of(&class);
    files::write(&args.out.join("summary.html"), summary.html())?;
    say(&summary.text())?;
    if !changes.is_empty() {
        say(&format!(
            "\nChanged since the last run\n  {}\n",
            changes.join("\n  ")
        ))?;
    }
    let mut written = vec![
        gradebook::FILE,
        gradebook::CANVAS_FILE,
        "summary.html",
        "reports/",
    ];
    written.retain(|name| args.out.join(name).exists());
    say(&format!(
        "\nWrote {} in {}\n",
        written.join(", "),
        args.out.display()
    ))?;

    let ungraded = class
        .marks
        .iter()
        .filter(|mark| mark.total().is_none())
        .count();
    ensure!(
        ungraded == 0,
        "{} could not be graded\nhelp: their reports say why; fix that and run this again",
        text::count(ungraded, "student")
    );
    Ok(Exit::Success)
}
