//! A term of 200 students and 10 assignments, beside a git revision.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::support::files;

use crate::checkout::{Checkout, scratch};
use crate::commands::{self, command};
use crate::measure::{measure, median};

const STUDENTS: usize = 200;
const ASSIGNMENTS: usize = 10;
const RERUNS: usize = 5;
/// Few, so that compiling does not hide what the term itself costs.
const DIFFERENT_SOLUTIONS: usize = 5;

pub fn run(revision: &str) -> Result<()> {
    let checkouts = [
        Checkout::of_revision(revision)?,
        Checkout::of_working_tree()?,
    ];
    let programs = [
        checkouts[0].instructor_program()?,
        checkouts[1].instructor_program()?,
    ];
    let folder = scratch()?;
    let root = folder.path();
    write_course(&root.join("course"))?;
    for student in 0..STUDENTS {
        make_fork(&root.join(format!("forks/{student}")), student)?;
    }
    let cpu_seconds = |index: usize| -> Result<f64> {
        let arguments = format!("--course course class forks --out out-{index}");
        let mut class = command(root, &programs[index], &arguments);
        class.env("KATA_CACHE_DIR", root.join(format!("cache-{index}")));
        let cost = measure(|| commands::output(&mut class).map(drop))?;
        let gradebook = files::read_text(&root.join(format!("out-{index}/gradebook.csv")))?;
        ensure!(
            gradebook.matches(",100,100,graded").count() == STUDENTS,
            "not everyone got full marks"
        );
        cost.cpu_seconds()
    };
    for (title, rounds) in [("first run", 1), ("rerun", RERUNS)] {
        let (mut theirs, mut ours) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            theirs.push(cpu_seconds(0)?);
            ours.push(cpu_seconds(1)?);
        }
        let (theirs, ours) = (median(theirs), median(ours));
        println!(
            "{title:10} {revision} {theirs:6.1} CPU s, this {ours:6.1} CPU s  {:.2}x",
            ours / theirs
        );
    }
    Ok(())
}

fn due(week: usize) -> String {
    format!("2020-{:02}-15", week + 1)
}

fn write_course(root: &Path) -> Result<()> {
    let mut term = "timezone: UTC\nassignments:\n".to_owned();
    for week in 0..ASSIGNMENTS {
        let late = "{ percent_per_day: 10, days: 3 }";
        term += &format!(
            "- {{ name: w{week}, katas: [k{week}], due: {} 23:59, late: {late} }}\n",
            due(week)
        );
        let cases = root.join(format!("cases/k{week}"));
        files::write(
            &cases.join("kata.yaml"),
            "title: Same\nsignature: 'fn same(n: u32) -> u32'",
        )?;
        for group in ["a", "b"] {
            let rows = format!("points: 5\ncases: [{{ name: {group}, rows: [[1, 1], [2, 2]] }}]");
            files::write(&cases.join(format!("{group}.yaml")), rows)?;
        }
    }
    Ok(files::write(&root.join("cases/course.yaml"), term)?)
}

/// One branch, with an on-time commit for each assignment.
fn make_fork(fork: &Path, student: usize) -> Result<()> {
    files::create_folder(fork)?;
    commands::run(fork, "git", "init --quiet")?;
    for week in 0..ASSIGNMENTS {
        let version = student % DIFFERENT_SOLUTIONS;
        let code = format!("pub fn same(n: u32) -> u32 {{ n }} pub const V: usize = {version};");
        files::write(&fork.join(format!("crates/k{week}/src/lib.rs")), code)?;
        commands::run(fork, "git", "add --all")?;
        let mut commit = command(
            fork,
            "git",
            "-c user.name=S -c user.email=s@example.com commit --quiet -m work",
        );
        for variable in ["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"] {
            commit.env(variable, format!("{}T10:00:00Z", due(week)));
        }
        commands::output(&mut commit)?;
    }
    Ok(())
}
