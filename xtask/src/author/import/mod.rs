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
mod hints;
mod info;
mod inline;
mod install;
mod manifest;
mod names;
mod package;
mod profile;
mod rules;
mod stage;
mod statement;
mod style;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_harness::course::reference::has_key;
use kata_harness::course::{Course, Limits, StyleTool};
use kata_harness::model::permission::Permission;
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
use package::{Counterpart, Package};
use stage::Stage;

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
    /// The starter, inside each exercise or found as a solution is. What it replaces is then the solution
    #[arg(long, value_name = "PATH", conflicts_with = "solution")]
    starter: Option<PathBuf>,
    /// Allow these beside what a solution turns out to need: unsafe, processes, loopback
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    allow: Vec<Permission>,
    /// Add a group that requires rustfmt and clippy to pass
    #[arg(long)]
    style: bool,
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
    args: &'a Args,
    /// Where each exercise really is.
    exercises: Vec<PathBuf>,
    statements: Option<Counterparts>,
    starters: Option<Counterparts>,
    solutions: Option<Counterparts>,
    names: Names<'a>,
    stage: Stage,
    next_order: u32,
    support: Support,
    accepted: Vec<Draft>,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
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
    if !import.accepted.is_empty() {
        let next = if has_key(course) { "verify" } else { "watch" };
        print_stdout(&format!("Next: cargo xtask {next}\n"))?;
    }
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
            args,
            exercises: args
                .paths
                .iter()
                .flat_map(|path| path.canonicalize())
                .collect(),
            starters: counterparts(
                &args
                    .starter
                    .clone()
                    .filter(|path| !is_inside_any(path, &args.paths)),
                Wanted::Code,
            )?,
            statements: counterparts(&args.statement, Wanted::Statement)?,
            solutions: counterparts(&args.solution, Wanted::Code)?,
            names: Names::new(course, args.name.as_deref(), args.prefix.as_deref())?,
            stage: Stage::new(course, trust(course, &args.sandbox))?,
            next_order: last_order(course) + 1,
            support: Support::new(),
            accepted: Vec::new(),
        })
    }

    /// Accepts one exercise, or gives the reason not to.
    fn take(&mut self, path: &Path) -> Result<&Draft> {
        let exercise = Exercise::read(path)?;
        let other = self.other_version(&exercise)?;
        let solution = match &other {
            Counterpart::Solution(version) => Some(version),
            Counterpart::None | Counterpart::Starter(_) => None,
        };
        let crates = Crates::of(&exercise, solution, &self.exercises)?;
        crates.check_support(self.course, &self.support)?;
        let name = self.names.choose(&exercise.name, &crates)?;

        let tried = self.try_draft(name, &exercise, &other, &crates);
        // Then this is why nothing works.
        if let (Err(error), Some(solution)) = (&tried, solution)
            && !stops_the_import(error)
        {
            rules::check_same_tests(&exercise.version, solution)?;
        }
        let draft = tried?;
        self.names.keep(&draft.name, &crates);
        self.stage.accept(&draft);
        self.support.extend(crates.support);
        self.next_order += 1;
        self.accepted.push(draft);
        Ok(&self.accepted[self.accepted.len() - 1])
    }

    fn other_version(&self, exercise: &Exercise) -> Result<Counterpart> {
        let Some(given) = &self.args.starter else {
            let solution = exercise.solution(counterpart(&self.solutions, exercise)?)?;
            return Ok(solution.map_or(Counterpart::None, Counterpart::Solution));
        };
        let inside = exercise
            .path
            .join(given)
            .canonicalize()
            .ok()
            .filter(|_| self.starters.is_none());
        match inside.or(counterpart(&self.starters, exercise)?) {
            Some(path) => Ok(Counterpart::Starter(exercise.other_version(&path)?)),
            None => bail!(
                "{} has no starter for it\nhelp: add one, or import it without --starter",
                given.display()
            ),
        }
    }

    fn try_draft(
        &self,
        name: String,
        exercise: &Exercise,
        other: &Counterpart,
        crates: &Crates,
    ) -> Result<Draft> {
        let package = Package::new(&name, exercise, other, crates)?;
        let is_unsafe = rules::needs_unsafe(&package).then_some(Permission::Unsafe);
        let info = info::find(exercise)?;
        let mut draft = Draft {
            name,
            title: exercise.name.clone(),
            order: self.next_order,
            package,
            support: crates.support.clone(),
            profile: profile::of(self.course, exercise)?,
            statement: statement::find(exercise, counterpart(&self.statements, exercise)?)?,
            hints: hints::find(exercise, &info)?,
            groups: Vec::new(),
            style: if self.args.style {
                StyleTool::ALL.to_vec()
            } else if info.requires_clippy {
                vec![StyleTool::Clippy]
            } else {
                Vec::new()
            },
            style_configs: style::configs(exercise)?,
            limits: Limits::default(),
            allow: self.args.allow.iter().copied().chain(is_unsafe).collect(),
            notes: Vec::new(),
        };
        check::check(&self.stage, &mut draft)?;
        Ok(draft)
    }
}

/// Whether `path` is to be found from the folder of an exercise, rather than from here.
fn is_inside_any(path: &Path, exercises: &[PathBuf]) -> bool {
    let goes_down = path.is_relative() && !path.starts_with("..");
    goes_down
        && exercises
            .iter()
            .any(|exercise| exercise.join(path).exists())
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
    print_stderr(
        "note: this system cannot confine the exercises' code, so it runs as your own, and only --allow gives `processes` and `loopback`",
    );
    Trust::Unconfined
}

fn last_order(course: &Course) -> u32 {
    let order = |name: &String| course.spec(name).ok()?.order;
    course.names().iter().filter_map(order).max().unwrap_or(0)
}

fn summary(accepted: &[Draft], refused: usize) -> String {
    let mut line = format!("\nImported {}", text::count(accepted.len(), "kata"));
    let (checked, unchecked): (Vec<&Draft>, Vec<&Draft>) = accepted
        .iter()
        .partition(|draft| draft.package.solution.is_some());
    let building = checked.iter().filter(|draft| draft.only_builds()).count();
    let counts = [
        (checked.len() - building, "checked by tests"),
        (building, "only built"),
        (unchecked.len(), "with no solution"),
    ];
    let parts = counts.iter().filter(|(count, _)| *count > 0);
    let parts: Vec<String> = parts
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    if !parts.is_empty() {
        line += &format!(" ({})", parts.join(", "));
    }
    line + &format!(", and refused {refused}.\n")
}
