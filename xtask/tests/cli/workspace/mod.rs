//! Commands that need a whole workspace. Each course here comes from `init`, with katas of its own.

mod authoring;
mod compatibility;
mod desk;
mod install;
mod upgrade;

use crate::support::{Place, repository, run};
use crate::toy::{RIGHT, gap};

const KEYS: &str = "crates/answer-key/src/katas";

/// A course with this grader, and no kata.
fn empty_course() -> Place {
    let course = Place::new();
    run(course.command("init . --course").arg(repository()), "").ok();
    course
}

/// The same with the kata `gap`, of 100 points, and its solution.
fn course() -> Place {
    let course = empty_course();
    let signature = "fn gap(a: u8, b: u8) -> u8";
    run(course.command("new gap --signature").arg(signature), "").ok();
    course.write(
        "cases/gap/kata.yaml",
        format!("title: Gap\nsignature: '{signature}'\n"),
    );
    course.write(
        "cases/gap/01-examples.yaml",
        "points: 100\npartial: true\ncases:\n- { name: down, rows: [[5, 2, 3]] }\n- { name: up, rows: [[2, 9, 7]] }\n",
    );
    course.write("crates/gap/README.md", "# Gap\n");
    course.write(&format!("{KEYS}/gap/solution.rs"), gap(RIGHT));
    course.xtask("generate").ok();
    course
}

fn handout_of(course: &Place) -> Place {
    let handout = Place::new();
    run(course.command("handout").arg(&handout.root), "").ok();
    handout
}

fn lib(kata: &str) -> String {
    format!("crates/{kata}/src/lib.rs")
}

fn reference(course: &Place, kata: &str) -> String {
    course.read(&format!("{KEYS}/{}/solution.rs", kata.replace('-', "_")))
}

/// Puts this grader into `place`.
fn upgrade(place: &Place) -> crate::support::Ran {
    run(place.command("upgrade . --course").arg(repository()), "")
}
