//! A running `watch`, on a solved course.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Stdio};

use anyhow::{Context, Result, bail};
use kata_harness::support::files::{self, Scratch};

use crate::checkout::{BISHOP, Checkout, KATAS, copy, scratch};
use crate::commands::command;

const FULL_MARKS: &str = "300/300";
const WRONG: &str = "pub fn can_capture(bishop: &str, pawn: &str) -> bool {
    let unused = 0;
    right(bishop, pawn) != (pawn.as_bytes()[0] == b'C')
}";

pub struct Watcher {
    child: Child,
    output: BufReader<ChildStdout>,
    /// `watch` gets a course of its own, or it would grade the other rows' edits too.
    course: Scratch,
}

impl Watcher {
    /// Starts the program that students run, and waits for its first verdict.
    pub fn start(checkout: &Checkout) -> Result<Self> {
        let course = scratch()?;
        copy(&checkout.root().join("cases"), &course.path().join("cases"))?;
        for kata in &KATAS {
            checkout.solve(course.path(), kata, 0)?;
        }
        Self::on(checkout, course, FULL_MARKS)
    }

    /// The same in any `course`, whose first verdict has this `text`.
    pub fn on(checkout: &Checkout, course: Scratch, text: &str) -> Result<Self> {
        let mut watch = command(course.path(), checkout.student_program()?, "watch");
        let mut child = watch.stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().context("no pipe")?);
        let mut watcher = Self {
            child,
            output,
            course,
        };
        watcher.wait_for(text)?;
        Ok(watcher)
    }

    /// Saves `code` at `path`, and waits for a verdict that has this `text`.
    pub fn save_file(&mut self, path: &str, code: &str, text: &str) -> Result<()> {
        files::write(&self.course.path().join(path), code)?;
        self.wait_for(text)
    }

    /// Saves a new solution, and waits for its verdict.
    pub fn save(&mut self, checkout: &Checkout, version: usize) -> Result<()> {
        checkout.solve(self.course.path(), &BISHOP, version)?;
        self.wait_for(FULL_MARKS)
    }

    /// The same with the most to explain: a warning, and a bug that has no name.
    pub fn save_wrong(&mut self, checkout: &Checkout, version: usize) -> Result<()> {
        let right = checkout.solution(&BISHOP, version)?;
        let code = right.replace("pub fn can_capture", "fn right") + WRONG;
        self.save_file(
            "crates/bishop-pawn/src/lib.rs",
            &code,
            "2 of 3 katas passed",
        )
    }

    fn wait_for(&mut self, text: &str) -> Result<()> {
        for line in (&mut self.output).lines() {
            if line?.contains(text) {
                return Ok(());
            }
        }
        bail!("watch ended")
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
