//! Measures the grader, in temporary copies of the course.
//!
//! Run `cargo benchmark`, followed by one of these:
//!
//! | Arguments | Measures |
//! |---|---|
//! | none | The student's loop, beside bare `rustc` and plain `cargo test` |
//! | `class` | A class |
//! | `katas` | A course of 100 katas, beside one of 10 |
//! | `tests` | A kata of ten tests, beside plain `cargo test` on the same crate |
//! | `program` | A program with 100 cases, beside `cargo build` and a shell loop |
//! | `tokio` | A class on a kata with tokio, beside plain `cargo test` |
//! | `term REV` | A term of 200 students, beside a git revision |
//! | `beside REV` | The first build and the student's loop, beside a git revision |
//!
//! CPU times come from Linux's `/proc`. Only the student's loop runs without them.

mod baseline;
mod beside;
mod checkout;
mod class;
mod commands;
mod edit_loop;
mod katas;
mod measure;
mod program;
mod rows;
mod term;
mod tests;
mod tokio;
mod watcher;

use anyhow::{Result, bail};

use checkout::Checkout;
use measure::measure;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    // Cargo adds this.
    arguments.retain(|argument| *argument != "--bench");
    match arguments[..] {
        [] => edit_loop::run(&built_checkout()?),
        ["class"] => class::run(&built_checkout()?),
        ["katas"] => katas::run(&built_checkout()?),
        ["tests"] => tests::run(&built_checkout()?),
        ["program"] => program::run(&built_checkout()?),
        ["tokio"] => tokio::run(&built_checkout()?),
        ["term", revision] => term::run(revision),
        ["beside", revision] => beside::run(revision),
        _ => bail!(
            "`{}` is not a benchmark; pass nothing, `class`, `katas`, `tests`, `program`, `tokio`, `term REV` or `beside REV`",
            arguments.join(" ")
        ),
    }
}

/// Copies the course and grades it once, printing what that first build cost.
fn built_checkout() -> Result<Checkout> {
    let checkout = Checkout::of_working_tree()?;
    let cost = measure(|| checkout.cargo("xtask grade --min-score 0"))?;
    if let Ok(cpu) = cost.cpu_seconds() {
        println!("first `cargo xtask grade`      {cpu:6.1} CPU s");
    }
    Ok(checkout)
}
