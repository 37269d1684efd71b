//! The program that `xtask-student` builds and starts for `trace`, with the same arguments.

use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::FromArgMatches;
use kata_harness::output::Exit;
use xtask_student::cli::{self, StudentCommand};

fn main() -> ExitCode {
    cli::main(run)
}

fn run() -> Result<Exit> {
    let matches = cli::command_line().get_matches();
    let StudentCommand::Trace(args) = StudentCommand::from_arg_matches(&matches)? else {
        bail!("this program has only the command `trace`\nhelp: use `cargo xtask` for the others");
    };
    xtask_trace::run(&cli::course(&matches)?, args, cli::lang(&matches))
}
