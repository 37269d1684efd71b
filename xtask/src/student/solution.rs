//! `solution`: prints the reference solution to a student who has earned or insisted on it.

use anyhow::Result;
use kata_harness::build::{Builder, Trust};
use kata_harness::course::Course;
use kata_harness::grade::grade;
use kata_harness::report::Status;

use crate::{Exit, answer_key, say};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    kata: String,
    /// Print it even though yours does not pass yet
    #[arg(long)]
    force: bool,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    let name = course.resolve(&args.kata)?;
    let reference = answer_key::solution(course, name)?;
    if !args.force {
        let kata = course.kata(name)?;
        let own = super::submission(course, &kata.spec)?;
        if grade(&Builder::new(course, Trust::Trusted)?, &kata, &own)?.status != Status::Passed {
            eprintln!("{name} does not pass yet, and the solution would spoil it.");
            eprintln!("help: try `cargo xtask hint {name}`, or add --force to see it anyway");
            return Ok(Exit::Failure);
        }
    }
    say(&String::from_utf8_lossy(&reference.files[&reference.root]))?;
    Ok(Exit::Success)
}
