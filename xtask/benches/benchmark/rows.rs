//! The rows of the student's loop, and their times in one checkout.

use anyhow::Result;

use crate::baseline::Baseline;
use crate::checkout::{BISHOP, Checkout, KATAS};
use crate::measure::{measure, median};
use crate::watcher::Watcher;

/// Rounds are numbered from 0, and round 0 only warms things up.
pub const ROUNDS: usize = 31;

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    BareRustc,
    TestsApart,
    TestsInline,
    Version,
    WatchFailure,
    Watch,
    EditAndGrade,
    GradeUnchanged,
}

impl Row {
    pub const ALL: [Row; 8] = [
        Row::BareRustc,
        Row::TestsApart,
        Row::TestsInline,
        Row::Version,
        Row::WatchFailure,
        Row::Watch,
        Row::EditAndGrade,
        Row::GradeUnchanged,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Row::BareRustc => "bare rustc",
            Row::TestsApart => "plain `cargo test`, tests/",
            Row::TestsInline => "plain `cargo test`, inline",
            Row::Version => "`cargo xtask --version`",
            Row::WatchFailure => "save to failure in `watch`",
            Row::Watch => "save to pass in `watch`",
            Row::EditAndGrade => "edit, then `grade bishop-pawn`",
            Row::GradeUnchanged => "no change, `grade`, all solved",
        }
    }
}

struct Sample {
    row: Row,
    milliseconds: f64,
}

/// Runs rows in a checkout that has been built, and keeps their times.
pub struct Timer<'a> {
    checkout: &'a Checkout,
    baseline: Baseline,
    watcher: Watcher,
    samples: Vec<Sample>,
}

impl<'a> Timer<'a> {
    pub fn new(checkout: &'a Checkout) -> Result<Self> {
        for kata in &KATAS {
            checkout.solve(checkout.root(), kata, 0)?;
        }
        Ok(Self {
            checkout,
            baseline: Baseline::new()?,
            watcher: Watcher::start(checkout)?,
            samples: Vec::new(),
        })
    }

    pub fn time(&mut self, row: Row, round: usize) -> Result<()> {
        // Version 0 is the solution that was there at the start.
        let cost = measure(|| self.run(row, round + 1))?;
        if round > 0 {
            let milliseconds = cost.wall_seconds * 1000.0;
            self.samples.push(Sample { row, milliseconds });
        }
        Ok(())
    }

    pub fn median_milliseconds(&self, row: Row) -> f64 {
        let samples = self.samples.iter().filter(|sample| sample.row == row);
        median(samples.map(|sample| sample.milliseconds).collect())
    }

    fn run(&mut self, row: Row, version: usize) -> Result<()> {
        let checkout = self.checkout;
        let solution = || checkout.solution(&BISHOP, version);
        match row {
            Row::BareRustc => self.baseline.bare_rustc(&BISHOP, &solution()?),
            Row::TestsApart => self.baseline.tests_apart(&solution()?),
            Row::TestsInline => self.baseline.tests_inline(&solution()?),
            Row::Version => checkout.cargo("xtask --version"),
            Row::WatchFailure => self.watcher.save_wrong(checkout, version),
            Row::Watch => self.watcher.save(checkout, version),
            Row::EditAndGrade => {
                checkout.solve(checkout.root(), &BISHOP, version)?;
                checkout.cargo("xtask grade bishop-pawn")
            }
            Row::GradeUnchanged => checkout.cargo("xtask grade"),
        }
    }
}
