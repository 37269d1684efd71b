//! The whole command line: the student's commands, the instructor's, and confinement.
//!
//! `cargo xtask` runs the smaller `xtask-student`, which builds this program when it is needed.

mod author;
mod checkout;
mod ci;
mod class;
mod deadline;
mod git;
mod handouts;
pub mod key;
mod note;
mod sandbox;
mod schedule;

use std::process::ExitCode;

use anyhow::Result;
use clap::{FromArgMatches, Subcommand};
use kata_harness::course::Course;
use kata_harness::model::language::Language;
use kata_harness::output::Exit;
use xtask_student::cli::{self, INSTRUCTOR_COMMANDS, StudentCommand};

// Each one's description is in `INSTRUCTOR_COMMANDS`, where the smaller program finds it too.
#[derive(Subcommand)]
enum InstructorCommand {
    Init(author::init::Args),
    Upgrade(author::upgrade::Args),
    New(author::new::Args),
    Import(author::import::Args),
    Generate(author::generate::Args),
    Verify(author::verify::Args),
    Handout(author::handout::Args),
    Class(class::Args),
    Send(class::send::Args),
    #[command(subcommand)]
    Ci(ci::Step),
}

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    cli::main(run)
}

fn run() -> Result<Exit> {
    let mut command_line = InstructorCommand::augment_subcommands(cli::command_line());
    for listed in INSTRUCTOR_COMMANDS {
        command_line =
            command_line.mut_subcommand(listed.name, |command| command.about(listed.about));
    }
    let matches = cli::matches(command_line);
    if matches
        .subcommand_name()
        .is_some_and(StudentCommand::has_subcommand)
    {
        let command = StudentCommand::from_arg_matches(&matches)?;
        return command.reporting_failure(&matches, |command| {
            run_student_command(&cli::course(&matches)?, command, cli::lang(&matches))
        });
    }
    let course = &cli::course(&matches)?;
    let for_reports = || Language::for_reports(cli::lang(&matches));
    match InstructorCommand::from_arg_matches(&matches)? {
        InstructorCommand::Init(args) => author::init::run(course, args),
        InstructorCommand::Upgrade(args) => author::upgrade::run(course, args),
        InstructorCommand::New(args) => author::new::run(course, args),
        InstructorCommand::Import(args) => author::import::run(course, args),
        InstructorCommand::Generate(args) => author::generate::run(course, args),
        InstructorCommand::Verify(args) => author::verify::run(course, args),
        InstructorCommand::Handout(args) => author::handout::run(course, args),
        InstructorCommand::Class(args) => class::run(course, args, for_reports()?),
        InstructorCommand::Send(args) => class::send::run(&args),
        InstructorCommand::Ci(step) => ci::run(course, step, for_reports()?),
    }
}

fn run_student_command(
    course: &Course,
    command: StudentCommand,
    lang: Option<&str>,
) -> Result<Exit> {
    match command {
        StudentCommand::Grade(args) if args.which.submission.is_some() => {
            let language = args.language(lang)?;
            checkout::grade_command(course, args, language)
        }
        StudentCommand::Run(args) if args.which.submission.is_some() => {
            checkout::run_command(course, args, Language::for_terminal(lang)?)
        }
        StudentCommand::Trace(args) => xtask_trace::run(course, args, lang),
        command => command.run(course, lang),
    }
}
