//! A class, beside bare `rustc`, without confinement, on one core, and at ten times the size.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::support::files::{self, Scratch};

use crate::baseline::Baseline;
use crate::checkout::{Checkout, KATAS, copy, scratch};
use crate::commands::{self, command};
use crate::measure::{measure, median};

const ROUNDS: usize = 3;
/// How many students' solutions bare `rustc` compiles at a time.
const BARE_STUDENTS: usize = 20;
const TWO_CORES: &str = "0,1";
const ONE_CORE: &str = "0";

/// Milliseconds for each student.
struct PerStudent {
    wall: f64,
    cpu: f64,
}

/// Each row once. The machine's speed drifts, so rows are compared only within a round.
struct Round {
    /// CPU milliseconds for each student, from just before and just after `confined`.
    bare: f64,
    confined: PerStudent,
    unconfined: PerStudent,
    one_core: PerStudent,
}

pub fn run(checkout: &Checkout) -> Result<()> {
    let class = Class::new(checkout, 100)?;
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let unconfined = class.grade(TWO_CORES, &["--no-sandbox"])?;
        let bare_before = bare_rustc(checkout)?;
        let confined = class.grade(TWO_CORES, &[])?;
        let bare_after = bare_rustc(checkout)?;
        rounds.push(Round {
            bare: f64::midpoint(bare_before, bare_after),
            confined,
            unconfined,
            one_core: class.grade(ONE_CORE, &[])?,
        });
    }
    let middle = |of: fn(&Round) -> f64| median(rounds.iter().map(of).collect());

    println!("for each student, with three katas, as medians of {ROUNDS} rounds:");
    println!(
        "bare rustc                     {:6.1} CPU ms",
        middle(|round| round.bare)
    );
    println!(
        "100 students                   {:6.1} CPU ms  {:.2}x bare rustc",
        middle(|round| round.confined.cpu),
        middle(|round| round.confined.cpu / round.bare)
    );
    println!(
        "100 students, --no-sandbox     {:6.1} CPU ms  {:.2}x bare rustc",
        middle(|round| round.unconfined.cpu),
        middle(|round| round.unconfined.cpu / round.bare)
    );
    println!(
        "100 students, one core         {:6.1} ms",
        middle(|round| round.one_core.wall)
    );
    let two_cores = middle(|round| round.confined.wall);
    println!(
        "100 students, two cores        {two_cores:6.1} ms      {:.2}x faster",
        middle(|round| round.one_core.wall / round.confined.wall)
    );

    // This takes long, so it is run once, and the other rows do not wait for it.
    let large = Class::new(checkout, 1000)?.grade(TWO_CORES, &[])?;
    println!(
        "1,000 students, two cores      {:6.1} ms      {:.2}x that of 100",
        large.wall,
        large.wall / two_cores
    );
    Ok(())
}

/// The CPU milliseconds that it takes only to compile one student's solutions.
fn bare_rustc(checkout: &Checkout) -> Result<f64> {
    let baseline = Baseline::new()?;
    let cost = measure(|| {
        for student in 0..BARE_STUDENTS {
            for kata in &KATAS {
                baseline.bare_rustc(kata, &checkout.solution(kata, student)?)?;
            }
        }
        Ok(())
    })?;
    Ok(cost.cpu_seconds()? * 1000.0 / BARE_STUDENTS as f64)
}

/// A folder of forks, each with right solutions of its own.
struct Class<'a> {
    checkout: &'a Checkout,
    forks: Scratch,
    students: usize,
}

impl<'a> Class<'a> {
    fn new(checkout: &'a Checkout, students: usize) -> Result<Self> {
        let forks = scratch()?;
        for student in 0..students {
            make_fork(checkout, &forks.path().join(student.to_string()), student)?;
        }
        Ok(Self {
            checkout,
            forks,
            students,
        })
    }

    /// Grades everyone, with an empty cache.
    fn grade(&self, cores: &str, flags: &[&str]) -> Result<PerStudent> {
        let folder = scratch()?;
        let mut grader = command(folder.path(), "taskset", &format!("--cpu-list {cores}"));
        grader.arg(self.checkout.instructor_program()?);
        grader.arg("--course").arg(self.checkout.root());
        grader.arg("class").arg(self.forks.path());
        grader.args(["--out", "out"]).args(flags);
        grader.env("KATA_CACHE_DIR", folder.path().join("cache"));
        let cost = measure(|| {
            commands::output(&mut grader)?;
            Ok(())
        })?;

        let gradebook = files::read_text(&folder.path().join("out/gradebook.csv"))?;
        let full_marks = gradebook.matches(",300,300,").count();
        ensure!(full_marks == self.students, "not everyone got full marks");
        let students = self.students as f64;
        Ok(PerStudent {
            wall: cost.wall_seconds * 1000.0 / students,
            cpu: cost.cpu_seconds()? * 1000.0 / students,
        })
    }
}

fn make_fork(checkout: &Checkout, fork: &Path, student: usize) -> Result<()> {
    // A real fork has the cases and the grader too, and they are compared with ours.
    for part in ["cases", "xtask"] {
        copy(&checkout.root().join(part), &fork.join(part))?;
    }
    for kata in &KATAS {
        checkout.solve(fork, kata, student)?;
    }
    Ok(())
}
