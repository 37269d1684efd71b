//! What `cargo xtask` starts. It has the student's everyday commands. It hands `trace` to the
//! package `xtask-trace` and any other to `xtask`, each of which is built only then.

mod forward;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;
use kata_harness::model::language::Language;
use kata_harness::output::Exit;
use xtask_student::cli::{self, INSTRUCTOR_COMMANDS, StudentCommand};

use forward::Package;

fn main() -> ExitCode {
    cli::main(run)
}

fn run() -> Result<Exit> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    if is_for_instructors(&arguments) {
        return Err(forward::to(Package::Instructor, &arguments));
    }
    // clap is told the other commands' names, so that it can suggest them after a typing mistake.
    let others = INSTRUCTOR_COMMANDS.map(|command| clap::Command::new(command.name));
    let matches = cli::matches(cli::command_line().subcommands(others));
    let command = StudentCommand::from_arg_matches(&matches)?;
    command.reporting_failure(&matches, |command| {
        if command.runs_other_peoples_code() {
            return Err(forward::to(Package::Instructor, &arguments));
        }
        if let StudentCommand::Trace(_) = command {
            let language = Language::for_terminal(cli::lang(&matches))?;
            return Err(forward::to(Package::Trace(language), &arguments));
        }
        command.run(&cli::course(&matches)?, cli::lang(&matches))
    })
}

/// Whether the arguments run an instructor's command, or ask for its help.
fn is_for_instructors(arguments: &[OsString]) -> bool {
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        let is_an_option = |start: &str| word.to_string_lossy().starts_with(start);
        if word == "--course" || word == "--lang" {
            words.next();
        } else if word != "help" && !is_an_option("--course=") && !is_an_option("--lang=") {
            return INSTRUCTOR_COMMANDS
                .iter()
                .any(|command| word == command.name);
        }
    }
    false
}
