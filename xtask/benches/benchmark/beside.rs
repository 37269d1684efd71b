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

pub fn run(revision: &str) -> Result<()> {
    let old = Checkout::of_revision(revision)?;
    let new = Checkout::of_working_tree()?;
    let old_again = Checkout::of_revision(revision)?;
    let new_again = Checkout::of_working_tree()?;
    println!("old is {revision}, and new is the working tree");

    // In this order, a steady drift weighs the same on both.
    let old_first = first_build("old", &old)?;
    let new_first = first_build("new", &new)?;
    let new_second = first_build("new", &new_again)?;
    let old_second = first_build("old", &old_again)?;

    print_heading("means of 2 copies, CPU s");
    print_row(
        "first `cargo xtask grade`",
        f64::midpoint(old_first.grade, old_second.grade),
        f64::midpoint(new_first.grade, new_second.grade),
    );
    print_row(
        "and first `cargo test -p`",
        f64::midpoint(old_first.grade_and_test, old_second.grade_and_test),
        f64::midpoint(new_first.grade_and_test, new_second.grade_and_test),
    );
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
