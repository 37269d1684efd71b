//! `class`: grades every student of a folder or a roster. One student's trouble stops nobody else.
//!
//! It is a pipeline: `roster` says who there is, `collect` records their work, `choose` grades what
//! counts, `mark` holds the marks, and `export` writes the results. `whole` and `term` each drive it.

mod adjustments;
mod choose;
mod collect;
mod export;
mod mark;
mod queue;
mod remembered;
mod roster;
mod semaphore;
pub mod send;
mod table;
mod term;
mod whole;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use kata_harness::course::{Course, Kata};
use kata_harness::model::language::Language;
use kata_harness::os;
use kata_harness::output::{Exit, print_stdout};
use kata_harness::solution::compile::Builder;
use kata_harness::support::{files, parallel, text};
use xtask_student::which::GradingFlags;

use crate::schedule::{self, Schedule};
use crate::{deadline, sandbox};
use collect::index::Index;
use export::opening;
use export::reports::ReportWriter;
use export::results::{self, Results};
use export::summary::{self, Summary};
use mark::gradebook::Gradebook;
use mark::store::Class;
use queue::{MarkOne, Marked};
use remembered::Options;
use roster::{Finder, Roster, Student};

#[derive(clap::Args)]
pub struct Args {
    /// A folder with one checkout for each student, or a CSV file with the columns `student`,
    /// `repository` and optionally `ref`
    #[arg(value_name = "DIR|ROSTER.csv")]
    students: PathBuf,
    /// The folder for the gradebook, the reports and the summary
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Grade only this assignment [default: each one that is due]
    #[arg(long, value_name = "NAME")]
    assignment: Option<String>,
    /// Grade only this student again, and keep everyone else's rows
    #[arg(long, value_name = "STUDENT")]
    only: Vec<String>,
    /// Fetch the work again, and trust its dates anew
    #[arg(long)]
    collect_again: bool,
    /// The handout's repository, whose commits are no student's work [default: where `handout` wrote]
    #[arg(long, value_name = "PATH_OR_URL")]
    handout: Option<String>,
    /// Grade all katas at the last commit up to TIME, such as "2026-12-01 23:59+01:00"
    #[arg(long, value_name = "TIME", value_parser = deadline::parse)]
    #[arg(conflicts_with_all = ["assignment", "collect_again"])]
    before: Option<deadline::Written>,
    /// The encoding of a roster or adjustments that are not Unicode [default: guessed, if it is clear]
    #[arg(long, value_name = "NAME", value_parser = table::parse_encoding)]
    encoding: Option<&'static Encoding>,
    /// How many students to grade at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=512))]
    jobs: Option<u16>,
    #[command(flatten)]
    grading: GradingFlags,
}

/// What grading a course and grading its assignments both start from.
struct Run<'a> {
    course: &'a Course,
    args: &'a Args,
    builder: Builder,
    roster: &'a Roster,
    /// Those who are graded now.
    students: Vec<&'a Student>,
    partners: HashSet<&'a str>,
    options: Options,
    language: Language,
}

pub fn run(course: &Course, mut args: Args, language: Language) -> Result<Exit> {
    os::hand_back_freed_memory();
    let given = Options {
        hidden: args.grading.hidden.take(),
        handout: args.handout.take(),
        encoding: args.encoding.map(|encoding| encoding.name().to_owned()),
    };
    let options = given.with_those_of(&args.out)?;
    args.grading.hidden.clone_from(&options.hidden);
    args.encoding = options.encoding();
    let katas = course.katas(&[], args.grading.hidden.as_deref())?;
    xtask_student::grade::note_ungraded_files(course, &[], args.grading.hidden.as_deref())?;
    let schedule = Schedule::read(course)?;
    let mut roster = Roster::read(&args.students, &args.out, args.encoding)?;
    let mut index = Index::default();
    if schedule.is_some() && args.before.is_none() {
        index = Index::read(&args.out)?;
        index.enrol(&mut roster);
    }
    results::check_apart(&args.students, &args.out)?;
    results::check_private(&args.out)?;
    let mut secrets = roster.local_work();
    secrets.push(args.out.clone());
    let students = chosen(&roster, &args.only)?;
    if args.assignment.is_some() && schedule.is_none() {
        return Err(schedule::missing("--assignment").into());
    }
    // Confinement can only check that a folder is out of reach once it is there.
    files::create_folder(&args.out)?;
    let run = Run {
        course,
        args: &args,
        builder: Builder::new(course, sandbox::trust_with_hidden(&args.grading, secrets))?,
        roster: &roster,
        students,
        partners: roster.partners(),
        options,
        language,
    };
    check_tests(&run.builder, &katas)?;
    match (schedule, &args.before) {
        (Some(schedule), None) => term::run(&run, &schedule, &katas, index),
        (Some(schedule), Some(time)) => whole::run(&run, &katas, Some(time.seconds(schedule.zone))),
        (None, Some(time)) => {
            term::extensions::require_none(&roster, &args.students)?;
            whole::run(&run, &katas, Some(time.seconds(None)))
        }
        (None, None) => whole::run(&run, &katas, None),
    }
}

/// An error in these would be every student's, so it stops the run before any mark is replaced.
fn check_tests(builder: &Builder, katas: &[Kata]) -> Result<()> {
    for kata in katas {
        builder.list_tests(kata)?;
    }
    Ok(())
}

/// The students that `--only` names, or else all.
fn chosen<'a>(roster: &'a Roster, only: &[String]) -> Result<Vec<&'a Student>> {
    let mut students: Vec<&Student> = roster.students.iter().collect();
    if !only.is_empty() {
        let finder = Finder::new(roster);
        let mut labels = Vec::new();
        for typed in only {
            labels.push(&finder.find(typed).map_err(|typo| typo.at("--only"))?.label);
        }
        students.retain(|student| labels.contains(&&student.label));
    }
    Ok(students)
}

impl Run<'_> {
    fn report_writer<'r>(&'r self, top: &'r Results, results: &'r Results) -> ReportWriter<'r> {
        ReportWriter {
            top: &top.ledger,
            folder: &results.ledger,
            language: self.language,
            partners: &self.partners,
        }
    }

    fn mark_all(&self, mark: MarkOne) -> Marked {
        let jobs = self.args.jobs.map_or_else(parallel::cores, usize::from);
        queue::mark_all(&self.students, jobs, mark)
    }

    /// Gives the reports their openings. An error here, as in writing them, costs no mark.
    fn open_reports(&self, results: &Results, class: &Class) -> Result<()> {
        let written = opening::write_all(&results.ledger, class, self.language);
        written.context("every mark is saved, but some reports are out of date")
    }

    /// Writes a class's results at the top of the folder, and shows them.
    fn publish(&self, results: Results, class: &Class) -> Result<()> {
        let book = Gradebook::of_katas(class);
        let changes = results.earlier()?.changes(&book);
        let summary = Summary::of_class(&book, class, "");
        // The files come first, so that they are there even if nothing can be shown.
        let written = results.write(class, &summary::page::render(&summary))?;
        print_stdout(&summary::text::render(&summary))?;
        print_stdout(&summary::text::changes(&changes))?;
        print_stdout(&summary::text::written(&written, &self.args.out))?;
        Ok(())
    }
}

/// How a run ends, once its results are written.
fn conclude(book: &Gradebook, reports_written: Result<()>) -> Result<Exit> {
    reports_written?;
    let ungraded = book.lines.iter().filter(|line| line.is_an_error()).count();
    ensure!(
        ungraded == 0,
        "{} could not be graded\nhelp: their reports say why; fix that and run this again",
        text::count(ungraded, "student")
    );
    Ok(Exit::Success)
}
