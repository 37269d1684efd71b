//! A kata of ten tests, beside plain `cargo test` on the same crate.

use std::path::PathBuf;

use anyhow::Result;
use kata_harness::support::files::{self, Scratch};

use crate::checkout::{Checkout, copy, scratch};
use crate::commands::{self, command};
use crate::measure::{measure, median};
use crate::rows::ROUNDS;
use crate::watcher::Watcher;

const LIB: &str = "crates/tally/src/lib.rs";
const FULL_MARKS: &str = "77/77 points";
const SOLUTION: &str = "#[derive(Debug, Default, PartialEq)]
pub struct Tally(Vec<u32>);
impl Tally {
    pub fn add(&mut self, number: u32) { self.0.push(number) }
    pub fn total(&self) -> u32 { self.0.iter().sum() }
}
";

/// Where a crate's tests are.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Apart,
    Inline,
}

/// One crate, both as a kata and as a plain package, and the seconds that each has taken.
struct Subject {
    place: Place,
    course: PathBuf,
    package: Scratch,
    watcher: Watcher,
    watched: Vec<f64>,
    graded: Vec<f64>,
    tested: Vec<f64>,
}

pub fn run(checkout: &Checkout) -> Result<()> {
    let mut subjects = [
        Subject::new(checkout, Place::Apart)?,
        Subject::new(checkout, Place::Inline)?,
    ];
    for round in 0..=ROUNDS {
        for subject in &mut subjects {
            subject.edit_and_time(checkout, round)?;
        }
    }
    println!("edit to verdict on 10 tests, medians of {ROUNDS} interleaved rounds:");
    for subject in subjects {
        // The first round only warms things up.
        let graded = median(subject.graded[1..].to_vec()) * 1000.0;
        let tested = median(subject.tested[1..].to_vec()) * 1000.0;
        let place = if subject.place == Place::Apart {
            "tests/"
        } else {
            "inline"
        };
        let watched = median(subject.watched[1..].to_vec()) * 1000.0;
        println!(
            "{place}  plain `cargo test` {tested:6.1} ms, `watch` {watched:6.1} ms  {:.2}x, `grade` {graded:6.1} ms  {:.2}x",
            watched / tested,
            graded / tested
        );
    }
    Ok(())
}

fn tests(place: Place) -> String {
    let home = if place == Place::Apart {
        "tally"
    } else {
        "super"
    };
    let mut code = format!("use {home}::*;\n");
    for number in 1..=10 {
        code += &format!(
            "#[test] fn t{number}() {{
                let mut tally = Tally::default();
                tally.add({number});
                assert_eq!(tally.total(), {number});
            }}\n"
        );
    }
    code
}

impl Subject {
    fn new(checkout: &Checkout, place: Place) -> Result<Self> {
        let (name, inside) = match place {
            Place::Apart => ("apart", ""),
            Place::Inline => ("inline", "inside: lib.rs"),
        };
        let course = checkout.root().join(name);
        let cases = course.join("cases/tally");
        files::write(&cases.join("kata.yaml"), "title: Tally")?;
        files::write(&cases.join("starter/lib.rs"), "")?;
        files::write(
            &cases.join("all.yaml"),
            format!("points: 77\ntests: all.rs\n{inside}"),
        )?;
        files::write(&cases.join("all.rs"), tests(place))?;

        files::write(&course.join(LIB), SOLUTION)?;
        let watched_course = scratch()?;
        copy(&course, watched_course.path())?;

        let package = scratch()?;
        files::write(
            &package.path().join("Cargo.toml"),
            "[package]\nname = 'tally'\nedition = '2024'",
        )?;
        if place == Place::Apart {
            files::write(&package.path().join("tests/all.rs"), tests(place))?;
        }
        Ok(Self {
            place,
            course,
            package,
            watcher: Watcher::on(checkout, watched_course, FULL_MARKS)?,
            watched: Vec::new(),
            graded: Vec::new(),
            tested: Vec::new(),
        })
    }

    fn edit_and_time(&mut self, checkout: &Checkout, round: usize) -> Result<()> {
        let mut code = format!("{SOLUTION}pub const V: usize = {round};\n");
        let save = || self.watcher.save_file(LIB, &code, FULL_MARKS);
        self.watched.push(measure(save)?.wall_seconds);

        files::write(&self.course.join(LIB), &code)?;
        let mut grade = command(checkout.root(), "cargo", "xtask grade tally --course");
        grade.arg(&self.course);
        self.graded
            .push(measure(|| commands::output(&mut grade).map(drop))?.wall_seconds);

        if self.place == Place::Inline {
            code += &format!("#[cfg(test)] mod tests {{ {} }}", tests(self.place));
        }
        files::write(&self.package.path().join("src/lib.rs"), code)?;
        self.tested
            .push(measure(|| commands::run(self.package.path(), "cargo", "test"))?.wall_seconds);
        Ok(())
    }
}
