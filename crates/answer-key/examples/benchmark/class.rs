//! A class, beside bare `rustc`, on one core and two, and at ten times the size.

use std::ops::Range;

use anyhow::{Result, ensure};
use kata_harness::support::files;

use crate::baseline::Baseline;
use crate::checkout::{Checkout, KATAS, copy, scratch};
use crate::commands::{self, command};
use crate::measure::measure;

/// Milliseconds for each student.
struct PerStudent {
    wall: f64,
    cpu: f64,
}

pub fn run(checkout: &Checkout) -> Result<()> {
    // Half before and half after, in case the machine's speed drifts.
    let bare_before = bare_rustc(checkout, 0..50)?;
    let two_cores = grade_class(checkout, 100, "0,1")?;
    let bare_after = bare_rustc(checkout, 50..100)?;
    let one_core = grade_class(checkout, 100, "0")?;
    let bare = f64::midpoint(bare_before, bare_after);

    println!("for each student, with three katas, confined:");
    println!("bare rustc                     {bare:6.1} CPU ms");
    println!(
        "100 students, two cores        {:6.1} CPU ms  {:.2}x bare rustc",
        two_cores.cpu,
        two_cores.cpu / bare
    );
    println!("100 students, one core         {:6.1} ms", one_core.wall);
    println!(
        "100 students, two cores        {:6.1} ms      {:.2}x faster",
        two_cores.wall,
        one_core.wall / two_cores.wall
    );

    // This takes most of the time, so the other rows do not wait for it.
    let large = grade_class(checkout, 1000, "0,1")?;
    println!(
        "1,000 students, two cores      {:6.1} ms      {:.2}x that of 100",
        large.wall,
        large.wall / two_cores.wall
    );
    Ok(())
}

/// The CPU milliseconds that it takes only to compile one student's solutions.
fn bare_rustc(checkout: &Checkout, students: Range<usize>) -> Result<f64> {
    let baseline = Baseline::new()?;
    let count = students.len() as f64;
    let cost = measure(|| {
        for student in students {
            for kata in &KATAS {
                baseline.bare_rustc(kata, &checkout.solution(kata, student)?)?;
            }
        }
        Ok(())
    })?;
    Ok(cost.cpu_seconds()? * 1000.0 / count)
}

/// Grades new students with an empty cache.
fn grade_class(checkout: &Checkout, students: usize, cores: &str) -> Result<PerStudent> {
    let class = scratch()?;
    for student in 0..students {
        let fork = class.path().join(format!("forks/{student}"));
        // A real fork has the cases and the grader too, and they are compared with ours.
        for part in ["cases", "crates/harness", "xtask"] {
            copy(&checkout.root().join(part), &fork.join(part))?;
        }
        for kata in &KATAS {
            checkout.solve(&fork, kata, student)?;
        }
    }
    let cache = checkout.root().join("target/kata-cache");
    if cache.exists() {
        std::fs::remove_dir_all(cache)?;
    }

    let mut grader = command(class.path(), "taskset", &format!("--cpu-list {cores}"));
    grader.arg(checkout.instructor_program()?);
    grader.arg("--course").arg(checkout.root());
    grader.args(["class", "forks", "--out", "out"]);
    let cost = measure(|| {
        commands::output(&mut grader)?;
        Ok(())
    })?;

    let gradebook = files::read_text(&class.path().join("out/gradebook.csv"))?;
    let full_marks = gradebook.matches(",300,300,").count();
    ensure!(full_marks == students, "not everyone got full marks");
    Ok(PerStudent {
        wall: cost.wall_seconds * 1000.0 / students as f64,
        cpu: cost.cpu_seconds()? * 1000.0 / students as f64,
    })
}
