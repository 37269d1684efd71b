//! The working tree beside a git revision. They take turns, as a machine's speed drifts.

use anyhow::Result;

use crate::checkout::Checkout;
use crate::measure::measure;
use crate::rows::{ROUNDS, Row, Timer};

/// The CPU seconds that a fresh copy cost.
struct FirstBuild {
    grade: f64,
    grade_and_test: f64,
}

/// How many fresh copies of each are built. Two builds of one tree can differ by 5%.
const COPIES: usize = 6;

pub fn run(revision: &str) -> Result<()> {
    println!("old is {revision}, and new is the working tree");
    let (mut olds, mut news) = (Vec::new(), Vec::new());
    let mut last = None;
    for copy in 0..COPIES {
        let old = Checkout::of_revision(revision)?;
        let new = Checkout::of_working_tree()?;
        // Each goes first as often, so that a steady drift weighs the same on both.
        if copy % 2 == 0 {
            olds.push(first_build("old", &old)?);
            news.push(first_build("new", &new)?);
        } else {
            news.push(first_build("new", &new)?);
            olds.push(first_build("old", &old)?);
        }
        last = Some((old, new));
    }

    print_heading(&format!("means of {COPIES} copies, CPU s"));
    let print_means = |label: &str, cost: fn(&FirstBuild) -> f64| {
        let mean = |builds: &[FirstBuild]| builds.iter().map(cost).sum::<f64>() / COPIES as f64;
        print_row(label, mean(&olds), mean(&news));
    };
    print_means("first `cargo xtask grade`", |build| build.grade);
    print_means("and first `cargo test -p`", |build| build.grade_and_test);
    let (old, new) = last.expect("some copies were built");
    compare_warm_rows(&old, &new)
}

fn first_build(name: &str, checkout: &Checkout) -> Result<FirstBuild> {
    let grade = measure(|| checkout.cargo("xtask grade --min-score 0"))?.cpu_seconds()?;
    let test = measure(|| checkout.cargo("test -p bishop-pawn"))?.cpu_seconds()?;
    println!("{name}: `grade` {grade:.1} CPU s, then `cargo test -p bishop-pawn` {test:.1}");
    Ok(FirstBuild {
        grade,
        grade_and_test: grade + test,
    })
}

fn compare_warm_rows(old: &Checkout, new: &Checkout) -> Result<()> {
    let mut old = Timer::new(old)?;
    let mut new = Timer::new(new)?;
    for round in 0..=ROUNDS {
        for row in Row::ALL {
            // The second to run finds the machine warmer, so each goes first in turn.
            if round % 2 == 0 {
                old.time(row, round)?;
                new.time(row, round)?;
            } else {
                new.time(row, round)?;
                old.time(row, round)?;
            }
        }
    }

    print_heading(&format!("medians of {ROUNDS} rounds, ms"));
    for row in Row::ALL {
        print_row(
            row.label(),
            old.median_milliseconds(row),
            new.median_milliseconds(row),
        );
    }
    println!("bare rustc and plain `cargo test` run no grader, so their ratios show the noise");
    Ok(())
}

fn print_heading(title: &str) {
    println!("\n{title:30}     old     new  new/old");
}

fn print_row(label: &str, old: f64, new: f64) {
    println!("{label:30} {old:7.1} {new:7.1} {:8.2}", new / old);
}
