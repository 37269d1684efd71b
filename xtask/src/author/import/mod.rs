//! `import`: turns ordinary exercises into katas.
//!
//! Each one is read into memory, drafted as a kata, and tried on a stage: a course of its own in
//! the cache. The real course is written last and all at once, so a refusal leaves nothing in it.

mod check;
mod counterpart;
mod crates;
mod draft;
mod exercise;
mod groups;
mod inline;
mod install;
mod manifest;
mod modules;
mod names;
mod rules;
mod scan;
mod stage;
mod statement;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_harness::course::Course;
use kata_harness::course::reference::require_key;
use kata_harness::output::{Exit, print_stderr, print_stdout};
use kata_harness::solution::compile::Trust;
use kata_harness::support::error::Error;
use kata_harness::support::text;
use xtask_student::which::SandboxFlag;

use crate::sandbox;
use counterpart::{Counterparts, Wanted};
use crates::{Crates, Support};
use draft::Draft;
use exercise::Exercise;
use names::Names;
use stage::Stage;

/// The text of some Rust files, by their paths from one folder.
type Code = BTreeMap<String, String>;
/// The content of some files of any kind, by their paths from one folder.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(clap::Args)]
pub struct Args {
    /// The exercises, in the course's order: each a Cargo package or a single .rs file
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The statement, or a folder that has one for each exercise [default: the README, or .docs/*.md]
    #[arg(long, value_name = "PATH")]
    statement: Option<PathBuf>,
    /// The solution, or a folder that has one for each exercise [default: .meta/example.rs or exemplar.rs]
    #[arg(long, value_name = "PATH")]
    solution: Option<PathBuf>,
    /// The kata's name, for one exercise [default: its package's or file's]
    #[arg(long, conflicts_with = "prefix")]
    name: Option<String>,
    /// Start each kata's name with this word
    #[arg(long, value_name = "WORD")]
    prefix: Option<String>,
    #[command(flatten)]
    sandbox: SandboxFlag,
}

/// One run of the command, with the katas that it has accepted so far.
struct Import<'a> {
    course: &'a Course,
    statements: Option<Counterparts>,
    solutions: Option<Counterparts>,
    names: Names<'a>,
    stage: Stage,
    next_order: u32,
    support: Support,
    accepted: Vec<Draft>,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    require_key(course)?;
    let mut import = Import::new(course, &args)?;
    for path in &args.paths {
        let shown = text::one_line(&path.display().to_string());
        let report = match import.take(path) {
            Ok(draft) => format!("{shown}: {}", draft.describe()),
            Err(error) if stops_the_import(&error) => return Err(error),
            Err(error) => format!("{shown}: refused: {error:#}"),
        };
        let indented = text::printable(report.trim_end()).replace('\n', "\n  ");
        print_stdout(&format!("{indented}\n"))?;
    }
    install::install(course, &import.accepted, &import.support)?;

    let refused = args.paths.len() - import.accepted.len();
    print_stdout(&summary(&import.accepted, refused))?;
    Ok(Exit::success_if(refused == 0))
}

impl<'a> Import<'a> {
    fn new(course: &'a Course, args: &'a Args) -> Result<Self> {
        let is_single = args.paths.len() == 1;
        ensure!(
            is_single || args.name.is_none(),
            "--name names one kata, and there are several exercises\n\
             help: import them one by one, or use --prefix"
        );
        let counterparts = |given: &Option<PathBuf>, wanted| match given {
            Some(path) => Counterparts::new(path, wanted, is_single).map(Some),
            None => Ok(None),
        };
        Ok(Self {
            course,
            statements: counterparts(&args.statement, Wanted::Statement)?,
            solutions: counterparts(&args.solution, Wanted::Solution)?,
            names: Names::new(course, args.name.as_deref(), args.prefix.as_deref())?,
            stage: Stage::new(course, trust(course, &args.sandbox))?,
            next_order: last_order(course) + 1,
            support: Support::new(),
            accepted: Vec::new(),
        })
    }

    /// Accepts one exercise, or gives the reason not to.
    fn take(&mut self, path: &Path) -> Result<&Draft> {
        let mut exercise = Exercise::read(path)?;
        let solution = exercise.solution(counterpart(&self.solutions, &exercise)?)?;
        exercise.leave_out_strays(solution.as_ref());
        let crates = Crates::of(&exercise, solution.as_ref())?;
        crates.check_support(self.course, &self.support)?;
        let name = self.names.choose(&exercise.name, &crates)?;
        let statement = statement::find(&exercise, counterpart(&self.statements, &exercise)?)?;

        let mut draft = Draft::new(name, self.next_order, exercise, solution, crates, statement)?;
        check::check(&self.stage, &mut draft)?;

        self.names.keep(&draft.name, &draft.crates);
        self.support.append(&mut draft.crates.support);
        self.next_order += 1;
        self.accepted.push(draft);
        Ok(&self.accepted[self.accepted.len() - 1])
    }
}

fn counterpart(given: &Option<Counterparts>, exercise: &Exercise) -> Result<Option<PathBuf>> {
    given
        .as_ref()
        .map_or(Ok(None), |given| given.find(exercise))
}

/// Whether the trouble is the machine's, and says nothing about the exercise.
fn stops_the_import(error: &anyhow::Error) -> bool {
    match error.downcast_ref::<Error>() {
        Some(Error::Cancelled) => true,
        Some(error) => error.is_shortage(),
        None => false,
    }
}

fn trust(course: &Course, flag: &SandboxFlag) -> Trust {
    if cfg!(target_os = "linux") || flag.no_sandbox {
        return sandbox::trust(flag, vec![course.root().to_owned()]);
    }
    print_stderr("note: this system cannot confine the exercises' code, so it runs as your own");
    Trust::Trusted
}

fn last_order(course: &Course) -> u32 {
    let order = |name: &String| course.spec(name).ok()?.order;
    course.names().iter().filter_map(order).max().unwrap_or(0)
}

fn summary(accepted: &[Draft], refused: usize) -> String {
    let mut line = format!("\nImported {}", text::count(accepted.len(), "kata"));
    let unchecked = accepted.iter().filter(|draft| draft.solution.is_none());
    let unchecked = unchecked.count();
    if unchecked > 0 {
        line += &format!(" ({unchecked} unchecked)");
    }
    line += &format!(", and refused {refused}.\n");
    if !accepted.is_empty() {
        line += "Next: cargo xtask verify\n";
    }
    line
}
