//! A toy course: `gap` is how far apart two bytes are, and `echo` returns its text.

use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use kata_harness::support::files;
use serde_json::Value;

use crate::support::Place;

pub const LIB: &str = "crates/gap/src/lib.rs";
pub const RIGHT: &str = "if a > b { a - b } else { b - a }";
/// Right only while `a` is the larger, which earns 40 points.
pub const HALF_RIGHT: &str = "a.saturating_sub(b)";

/// The course with `gap` alone, not started.
pub fn course() -> Place {
    let course = Place::new();
    let spec = "title: Gap\norder: 1\nsignature: 'fn gap(a: u8, b: u8) -> u8'\n\
                hints: [Subtract., Mind the order., Compare first.]\nlimits:\n  memory_mib: 32\n";
    course.write("cases/gap/kata.yaml", spec);
    course.write(
        "cases/gap/1-down.yaml",
        "points: 40\ncases:\n- { name: first, input: { a: 5, b: 2 }, expected: 3 }\n\
         - { name: more, rows: [[1, 1, 0], [9, 2, 7]] }\n",
    );
    course.write(
        "cases/gap/2-up.yaml",
        "points: 60\nhint: Either can be larger.\ncases:\n- { name: rising, rows: [[2, 3, 1], [0, 9, 9]] }\n",
    );
    course.write(LIB, gap("todo!()"));
    course
}

pub fn add_echo(course: &Place) {
    course.write(
        "cases/echo/kata.yaml",
        "title: Echo\nsignature: 'fn echo(text: &str) -> String'\n",
    );
    course.write(
        "cases/echo/all.yaml",
        "points: 10\ncases: [{ name: two, rows: [[a, a], [b c, b c]] }]",
    );
    course.write(
        "crates/echo/src/lib.rs",
        "pub fn echo(_: &str) -> String { todo!() }",
    );
}

/// Sets the seconds that `gap` has for one call, and for all of them.
pub fn limit_time(course: &Place, call: f64, total: f64) {
    let limits = format!("limits:\n  call_seconds: {call}\n  total_seconds: {total}\n");
    course.edit("cases/gap/kata.yaml", "limits:\n", &limits);
}

/// Makes time-outs quick.
pub fn hurry(course: &Place) {
    limit_time(course, 0.3, 20.0);
}

/// A whole solution to `gap`. The body is on line 2.
pub fn gap(body: &str) -> String {
    format!("pub fn gap(a: u8, b: u8) -> u8 {{\n    {body}\n}}\n")
}

/// The JSON report on `code` as the solution to `gap`.
pub fn grade(course: &Place, code: &str) -> Value {
    course.write(LIB, code);
    course.xtask("grade gap --format json").json()["katas"][0].take()
}

/// The verdict of each case, in order.
pub fn verdicts(kata: &Value) -> Vec<&str> {
    let groups = kata["groups"].as_array().unwrap().iter();
    let cases = groups.flat_map(|group| group["cases"].as_array().unwrap());
    cases
        .map(|case| case["verdict"].as_str().unwrap())
        .collect()
}

/// When each entry of the cache in `folder` was made. A compiler run changes this.
pub fn builds(course: &Place, folder: &str) -> Vec<(SystemTime, PathBuf)> {
    let shelves = files::list(&course.root.join(folder).join("entries")).unwrap();
    let entries = shelves.iter().flat_map(|shelf| files::list(shelf).unwrap());
    entries
        .map(|entry| (entry.metadata().unwrap().modified().unwrap(), entry))
        .collect()
}

/// Waits for something that another process does. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(mut happened: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = happened() {
            return result;
        }
        assert!(
            start.elapsed() < Duration::from_secs(120),
            "it never happened"
        );
        std::thread::sleep(Duration::from_millis(10));
    }
}
