//! Writes the generated files under `cases/`, and checks them. Run it through `cargo xtask
//! generate` and `cargo xtask verify`: the grader never links this crate.

mod check;
mod generate;
mod katas;
mod key;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use kata_harness::course::Course;

#[derive(Parser)]
enum Task {
    /// Rewrite the generated files of the course in the current folder.
    Generate,
    /// Write random hidden cases.
    Hidden { seed: u64, out: PathBuf },
    /// Print one line for each problem.
    Check,
}

fn main() -> ExitCode {
    run(Task::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(task: Task) -> anyhow::Result<()> {
    let (course, keys) = (Course::find()?, katas::all());
    // Some known mistakes panic on purpose; `Key` notes that as their outcome.
    std::panic::set_hook(Box::new(|info| {
        if !key::is_calling() {
            eprintln!("{info}");
        }
    }));
    match task {
        Task::Generate => generate::rewrite(&course, &keys),
        Task::Hidden { seed, out } => generate::hidden(&course, &keys, seed, &out),
        Task::Check => {
            check::problems(&course, &keys)
                .iter()
                .for_each(|problem| println!("{problem}"));
            Ok(())
        }
    }
}
