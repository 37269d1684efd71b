//! Grades many students at once, and shows how far it is.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, OnceLock};
use std::thread;

use anyhow::{Result, anyhow};
use kata_harness::support::text;
use xtask_student::output::{bar, tell, tell_in_place};

use super::marker::{Attempt, Marker};
use super::marks::Mark;
use super::roster::Student;
use super::turns::Turns;

/// What came of grading everyone.
pub struct Marked {
    /// One for each student, in their order.
    pub marks: Vec<Mark>,
    /// An error if some student's report could not be written. Their mark is there all the same.
    pub reports_written: Result<()>,
}

pub fn mark_all(marker: &Marker, students: &[Student], jobs: usize) -> Marked {
    let progress = Progress {
        done: Mutex::new(0),
        all: students.len(),
    };
    let turns = Turns::new(jobs);
    let together = mark_together(marker, students, &turns, &progress);

    let mut marks = Vec::new();
    let mut notes = Vec::new();
    let mut unwritten = Vec::new();
    for (student, attempt) in students.iter().zip(together) {
        // Whoever met a shortage gets a second try, with the machine to themselves.
        let attempt = attempt.into_inner().unwrap_or_else(|| {
            let attempt = marker.mark(student, &turns.take());
            progress.add_one();
            attempt
        });
        marks.push(attempt.mark);
        for note in attempt.notes {
            notes.push(format!("note: {}: {}", student.name, note.english));
        }
        unwritten.extend(attempt.written.err());
    }
    for note in notes {
        tell(&text::one_line(&note));
    }
    let reports_written = match unwritten.first() {
        None => Ok(()),
        Some(first) => Err(anyhow!(
            "every mark is saved, but the reports of {} are missing or out of date: {first}",
            text::count(unwritten.len(), "student")
        )),
    };
    Marked {
        marks,
        reports_written,
    }
}

/// One attempt for each student, left empty where the machine ran short.
fn mark_together(
    marker: &Marker,
    students: &[Student],
    turns: &Turns,
    progress: &Progress,
) -> Vec<OnceLock<Attempt>> {
    let attempts: Vec<OnceLock<Attempt>> = students.iter().map(|_| OnceLock::new()).collect();
    thread::scope(|scope| {
        for (student, slot) in students.iter().zip(&attempts) {
            let turn = turns.take();
            let work = move || {
                let attempt = marker.mark(student, &turn);
                if !attempt.met_shortage {
                    slot.get_or_init(|| attempt);
                    progress.add_one();
                }
            };
            // Having no thread to spare is a shortage like any other.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
    });
    attempts
}

struct Progress {
    done: Mutex<usize>,
    all: usize,
}

impl Progress {
    /// Shows a bar that redraws itself on a terminal; elsewhere, a line for each tenth.
    fn add_one(&self) {
        let mut count = self.done.lock().expect("showing progress does not panic");
        *count += 1;
        let done = *count;
        let all = self.all;
        let line = format!("[{:.<30}] {done}/{all} students", bar(done, all));
        if io::stderr().is_terminal() {
            let end = if done == all { "\n" } else { "" };
            tell_in_place(&format!("\r{line}{end}"));
        } else if 10 * done / all != 10 * (done - 1) / all {
            tell(&line);
        }
    }
}
