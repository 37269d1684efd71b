//! Grades many students at once, and shows how far it is.

use std::collections::HashMap;
use std::io;
use std::sync::{Mutex, OnceLock};
use std::thread;

use anyhow::{Result, anyhow};
use kata_harness::output::{bar, is_smart_terminal, print_stderr, print_stderr_raw};
use kata_harness::support::text;

use super::export::reports::Attempt;
use super::mark::Mark;
use super::roster::Student;
use super::semaphore::{Permit, Semaphore};

/// Marks one student: once, or once for each assignment.
pub type MarkOne<'a> = &'a (dyn Fn(&Student, &Permit) -> Vec<Attempt> + Sync);

/// What came of grading everyone.
pub struct Marked {
    /// For each attempt that a student gets, everyone's mark by their label.
    pub marks: Vec<HashMap<String, Mark>>,
    /// An error if some student's report could not be written. Their mark is there all the same.
    pub reports_written: Result<()>,
}

pub fn mark_all(students: &[&Student], jobs: usize, mark: MarkOne) -> Marked {
    let progress = Progress {
        done: Mutex::new(0),
        all: students.len(),
    };
    let semaphore = Semaphore::new(jobs);
    let together = mark_together(mark, students, &semaphore, &progress);

    let mut marks: Vec<HashMap<String, Mark>> = Vec::new();
    let mut notes = Vec::new();
    let mut unwritten = Vec::new();
    for (student, attempts) in students.iter().zip(together) {
        // Whoever met a shortage gets a second try, with the machine to themselves.
        let attempts = attempts.into_inner().unwrap_or_else(|| {
            let attempts = mark(student, &semaphore.acquire());
            progress.add_one();
            attempts
        });
        marks.resize_with(attempts.len(), HashMap::new);
        let mut first_error = None;
        for (attempt, marks) in attempts.into_iter().zip(&mut marks) {
            marks.insert(student.label.clone(), attempt.mark);
            for note in attempt.notes {
                notes.push(format!("note: {}: {}", student.name, note.english));
            }
            first_error = first_error.or(attempt.written.err());
        }
        unwritten.extend(first_error);
    }
    notes.dedup();
    for note in notes {
        print_stderr(&text::one_line(&note));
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

/// Each student's attempts, left empty where the machine ran short.
fn mark_together(
    mark: MarkOne,
    students: &[&Student],
    semaphore: &Semaphore,
    progress: &Progress,
) -> Vec<OnceLock<Vec<Attempt>>> {
    let slots: Vec<OnceLock<Vec<Attempt>>> = students.iter().map(|_| OnceLock::new()).collect();
    thread::scope(|scope| {
        for (student, slot) in students.iter().zip(&slots) {
            let permit = semaphore.acquire();
            let work = move || {
                let attempts = mark(student, &permit);
                if !attempts.iter().any(|attempt| attempt.met_shortage) {
                    slot.get_or_init(|| attempts);
                    progress.add_one();
                }
            };
            // Having no thread to spare is a shortage like any other.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
    });
    slots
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
        if is_smart_terminal(&io::stderr()) {
            let end = if done == all { "\n" } else { "" };
            print_stderr_raw(&format!("\r{line}{end}"));
        } else if 10 * done / all != 10 * (done - 1) / all {
            print_stderr(&line);
        }
    }
}
