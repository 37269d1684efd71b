//! The course's command line. `main` parses arguments and dispatches; each command is a module.

mod answer_key;
mod author;
mod checkout;
mod ci;
mod class;
mod git;
mod student;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use kata_harness::course::Course;

const EXIT_CODES: &str = "Exit codes: 0 nothing failed, 1 something lost points, 2 could not grade.
`cargo xtask help COMMAND` tells more about one command.";

/// Grades Rust katas, and helps to solve, write and hand them out.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version, after_help = EXIT_CODES, arg_required_else_help = true)]
struct Cli {
    /// The course's folder [default: the one around the current folder]
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    course: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Student(StudentCommand),
    #[command(flatten)]
    Instructor(InstructorCommand),
}

#[derive(Subcommand)]
enum StudentCommand {
    /// List the katas, and how far you are
    List,
    /// Print a kata's statement
    Show(student::show::Args),
    /// Grade your solutions, and explain the smallest failure
    Grade(student::grade::Args),
    /// Grade again each time you save
    Watch(student::watch::Args),
    /// Call your function on one input
    Run(student::run::Args),
    /// Get the next hint for a kata
    Hint(student::hint::Args),
    /// Start a kata again, keeping a backup of your work
    Reset(student::reset::Args),
    /// Print the reference solution, once yours passes
    Solution(student::solution::Args),
}

#[derive(Subcommand)]
enum InstructorCommand {
    /// Scaffold a new kata
    New(author::new::Args),
    /// Rewrite the generated case files, or write random hidden cases
    Generate(author::generate::Args),
    /// Check that the course is sound
    Verify(author::verify::Args),
    /// Write the repository that students fork, without the answer key
    Handout(author::handout::Args),
    /// Grade a whole class, from a folder or a roster
    Class(class::Args),
    /// The steps of the GitHub workflows
    #[command(subcommand)]
    Ci(ci::Step),
}

/// How a command that could do its job went. Not being able to is an error, and exit code 2.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Exit {
    Success,
    Failure,
}

impl Exit {
    fn success_if(good: bool) -> Self {
        if good { Self::Success } else { Self::Failure }
    }
}

fn main() -> ExitCode {
    kata_harness::platform::enable_escape_codes();
    let matches = Cli::command().help_template(help_template()).get_matches();
    match run(Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())) {
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Failure) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli) -> Result<Exit> {
    let course = &cli
        .course
        .as_deref()
        .map_or_else(Course::find, Course::at)?;
    match cli.command {
        Command::Student(command) => match command {
            StudentCommand::List => student::list::run(course),
            StudentCommand::Show(args) => student::show::run(course, args),
            StudentCommand::Grade(args) => student::grade::run(course, args),
            StudentCommand::Watch(args) => student::watch::run(course, args),
            StudentCommand::Run(args) => student::run::run(course, args),
            StudentCommand::Hint(args) => student::hint::run(course, args),
            StudentCommand::Reset(args) => student::reset::run(course, args),
            StudentCommand::Solution(args) => student::solution::run(course, args),
        },
        Command::Instructor(command) => match command {
            InstructorCommand::New(args) => author::new::run(course, args),
            InstructorCommand::Generate(args) => author::generate::run(course, args),
            InstructorCommand::Verify(args) => author::verify::run(course, args),
            InstructorCommand::Handout(args) => author::handout::run(course, args),
            InstructorCommand::Class(args) => class::run(course, args),
            InstructorCommand::Ci(step) => ci::run(course, step),
        },
    }
}

/// clap lists all commands under one heading; this lists them under two.
fn help_template() -> String {
    let list = |add: fn(clap::Command) -> clap::Command| -> String {
        let line = |it: &clap::Command| {
            format!(
                "  {:10}{}\n",
                it.get_name(),
                it.get_about().cloned().unwrap_or_default()
            )
        };
        add(clap::Command::new(""))
            .get_subcommands()
            .map(line)
            .collect()
    };
    format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\nFor students:\n{}\nFor instructors:\n{}\n\
         Options:\n{{options}}{{after-help}}",
        list(StudentCommand::augment_subcommands),
        list(InstructorCommand::augment_subcommands),
    )
}

/// Writes to stdout. Unlike `print!`, it does not panic when a pager or `head` stops reading.
fn say(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(anyhow!("cannot write to standard output: {cause}"))
        }
        _ => Ok(()),
    }
}

/// Cargo, as the one that started us if there is one.
fn cargo() -> std::process::Command {
    std::process::Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// `part` of `whole` as a row of up to 30 `#`.
fn bar(part: usize, whole: usize) -> String {
    "#".repeat((30 * part).div_ceil(whole.max(1)))
}
