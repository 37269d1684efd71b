//! The key's own program: writes and checks the generated files of each key that has a module.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use kata_harness::course::Course;
use kata_harness::output::{Exit, print_stdout};
use kata_harness::solution::worker::linked;
use xtask_student::cli;

use super::definition::{Key, Solver};
use super::{check, generate};

#[derive(Parser)]
enum Task {
    /// Rewrite the generated files of the course in the current folder.
    Generate,
    /// Write random hidden cases.
    Hidden { seed: u64, out: PathBuf },
    /// Print one line for each problem.
    Check,
    /// Answer the questions on standard input, with a kata's solution or one of its mistakes.
    #[command(hide = true)]
    Serve {
        kata: String,
        mistake: Option<usize>,
    },
}

/// Runs the task that the program's arguments name, on `all` the keys.
pub fn main(all: fn() -> Vec<Key>) -> ExitCode {
    cli::main(|| run(Task::parse(), all))
}

fn run(task: Task, all: fn() -> Vec<Key>) -> Result<Exit> {
    match task {
        Task::Generate => generate::rewrite(&Course::find()?, &all())?,
        Task::Hidden { seed, out } => generate::hidden(&Course::find()?, &all(), seed, &out)?,
        Task::Check => {
            for problem in check::problems(&Course::find()?, &all()) {
                print_stdout(&format!("{problem}\n"))?;
            }
        }
        Task::Serve { kata, mistake } => linked::serve(move || {
            let found = all().into_iter().find(|key| key.name == kata);
            let mut key = found.expect("the name comes from this program");
            let solver = match mistake {
                Some(index) => key.mistakes.swap_remove(index).function,
                None => key.solution,
            };
            match solver {
                Solver::Linked(function) => function,
                Solver::Plain => unreachable!("a plain file has a worker of its own"),
            }
        })?,
    }
    Ok(Exit::Success)
}
