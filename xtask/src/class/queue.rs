//! Grades many students at once, and shows how far it is.

use std::io::{self, IsTerminal};
use std::sync::Mutex;

use anyhow::Result;
use kata_harness::support::parallel;
use xtask_student::output::{bar, tell, tell_in_place};

use super::marker::Marker;
use super::marks::Mark;
use super::roster::Student;

/// One mark for each student, in their order.
pub fn mark_all(marker: &Marker, students: &[Student], jobs: usize) -> Result<Vec<Mark>> {
    let done: Mutex<usize> = Mutex::new(0);
    let marks = parallel::map(students, jobs, |student| {
        let mark = marker.mark(student);
        let mut done = done.lock().expect("showing progress does not panic");
        *done += 1;
        show_progress(*done, students.len());
        mark
    });
    marks.into_iter().collect()
}

/// A bar that redraws itself on a terminal; elsewhere, a line for each tenth.
fn show_progress(done: usize, all: usize) {
    let line = format!("[{:.<30}] {done}/{all} students", bar(done, all));
    if io::stderr().is_terminal() {
        let end = if done == all { "\n" } else { "" };
        tell_in_place(&format!("\r{line}{end}"));
    } else if 10 * done / all != 10 * (done - 1) / all {
        tell(&line);
    }
}
