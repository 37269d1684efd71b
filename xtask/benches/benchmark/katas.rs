//! How the cost grows with the course: 100 copies of bishop-pawn, beside 10.

use std::path::Path;

use anyhow::Result;
use kata_harness::support::files::{self, Scratch};

use crate::checkout::{BISHOP, Checkout, copy, scratch};
use crate::commands;
use crate::measure::measure;

const ROUNDS: usize = 3;

/// A course whose katas are all copies of one.
struct Copies {
    folder: Scratch,
    names: Vec<String>,
}

/// Two sizes of course, and the program that grades them.
struct Comparison<'a> {
    /// It is started without cargo, whose fixed cost would flatter the ratio.
    program: &'a Path,
    small: Copies,
    large: Copies,
}

pub fn run(checkout: &Checkout) -> Result<()> {
    let program = checkout.student_program()?;
    let comparison = Comparison {
        program: &program,
        small: Copies::of_stubs(checkout, &program, 10)?,
        large: Copies::of_stubs(checkout, &program, 100)?,
    };
    println!("means of {ROUNDS} interleaved rounds with a warm cache, in CPU ms:");
    println!("{:20} 10 katas  100 katas  ratio", "");
    comparison.print_row("`grade`, stubs", "grade")?;
    comparison.print_row("`list`, stubs", "list")?;

    comparison.small.solve(checkout)?;
    comparison.large.solve(checkout)?;
    comparison.print_row("`grade`, solved", "grade --min-score 100")?;
    comparison.print_row("`list`, solved", "list")
}

impl Copies {
    fn of_stubs(checkout: &Checkout, program: &Path, count: usize) -> Result<Self> {
        let folder = scratch()?;
        let cases = checkout.root().join("cases").join(BISHOP.name);
        let mut names = Vec::new();
        for number in 0..count {
            let name = format!("bishop-{number:03}");
            copy(&cases, &folder.path().join("cases").join(&name))?;
            commands::run(folder.path(), program, &format!("reset {name}"))?;
            names.push(name);
        }
        Ok(Self { folder, names })
    }

    /// Gives each copy a different solution, so that they share no build.
    fn solve(&self, checkout: &Checkout) -> Result<()> {
        for (version, name) in self.names.iter().enumerate() {
            let path = self.folder.path().join(format!("crates/{name}/src/lib.rs"));
            files::write(&path, checkout.solution(&BISHOP, version)?)?;
        }
        Ok(())
    }
}

impl Comparison<'_> {
    fn print_row(&self, label: &str, arguments: &str) -> Result<()> {
        // These two runs only fill the caches.
        self.cpu_milliseconds(&self.small, arguments)?;
        self.cpu_milliseconds(&self.large, arguments)?;

        let mut small = 0.0;
        let mut large = 0.0;
        for _ in 0..ROUNDS {
            small += self.cpu_milliseconds(&self.small, arguments)? / ROUNDS as f64;
            large += self.cpu_milliseconds(&self.large, arguments)? / ROUNDS as f64;
        }
        println!("{label:20} {small:8.0} {large:10.0} {:6.1}", large / small);
        Ok(())
    }

    fn cpu_milliseconds(&self, course: &Copies, arguments: &str) -> Result<f64> {
        let cost = measure(|| commands::run(course.folder.path(), self.program, arguments))?;
        Ok(cost.cpu_seconds()? * 1000.0)
    }
}
