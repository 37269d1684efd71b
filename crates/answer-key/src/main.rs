//! Writes and checks the generated files of each kata whose key has a module. Run it through
//! `cargo xtask generate` and `cargo xtask verify`: the grader never links this crate.

mod answers;
mod apart;
mod check;
mod generate;
mod katas;
// Which parts of it are used depends on the course's keys.
#[allow(dead_code, unused_imports)]
mod key;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use kata_harness::course::Course;
use xtask_student::output::tell;

use key::Solver;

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

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Generate => generate::rewrite(&Course::find()?, &katas::all()),
        Task::Hidden { seed, out } => generate::hidden(&Course::find()?, &katas::all(), seed, &out),
        Task::Check => {
            for problem in check::problems(&Course::find()?, &katas::all()) {
                println!("{problem}");
            }
            Ok(())
        }
        Task::Serve { kata, mistake } => apart::serve(move || solver(&kata, mistake)),
    }
}

fn solver(kata: &str, mistake: Option<usize>) -> Solver {
    let found = katas::all().into_iter().find(|key| key.name == kata);
    let mut key = found.expect("the name comes from this program");
    match mistake {
        Some(index) => key.mistakes.swap_remove(index).function,
        None => key.solution,
    }
}
