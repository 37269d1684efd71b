//! Marks one student on each assignment: from what is saved, after collecting what is not.

use std::collections::HashSet;
use std::path::PathBuf;

use kata_harness::course::Assignment;
use kata_harness::output::print_stderr;
use kata_harness::support::error::{Error, Result};
use kata_harness::support::files;

use super::collect::{self, Job};
use super::collection::{self, Collection};
use super::window::Window;
use super::{Plan, best};
use crate::checkout::Grader;
use crate::class::collect::graded::Graded;
use crate::class::export::reports::{Attempt, ReportWriter, first_line};
use crate::class::mark::Flag;
use crate::class::roster::Student;
use crate::class::semaphore::Permit;
use crate::class::table::shown;

/// One assignment that is being graded.
pub struct Task<'a> {
    plan: &'a Plan<'a>,
    index: usize,
    assignment: &'a Assignment,
    grader: Grader<'a>,
    report_writer: ReportWriter<'a>,
    /// Whether it is graded before it is due. Nothing is saved then.
    is_preview: bool,
}

/// Where one student stands in one assignment, before anything is fetched.
enum State<'a> {
    NotDue(Window),
    Unreadable(Error),
    Due {
        saved: Collection,
        job: Box<Job<'a>>,
    },
}

/// One attempt for each task.
pub fn mark(tasks: &[Task], grader: &Grader, student: &Student, permit: &Permit) -> Vec<Attempt> {
    let mut states: Vec<State> = tasks.iter().map(|task| task.state(student)).collect();
    let mut jobs = Vec::new();
    for state in &mut states {
        if let State::Due { job, .. } = state
            && job.is_needed()
        {
            jobs.push(job.as_mut());
        }
    }
    let fetched = collect::all(grader, student, &mut jobs, permit);
    permit.reacquire();
    let mut attempts = Vec::new();
    for (task, state) in tasks.iter().zip(states) {
        let mut attempt = task.attempt(student, state, fetched.as_ref().err());
        // Not even an error in a preview may reach the term's marks.
        attempt.mark.timing.is_preview = task.is_preview;
        attempts.push(attempt);
    }
    attempts
}

impl<'a> Task<'a> {
    pub fn new(
        plan: &'a Plan,
        index: usize,
        grader: &Grader<'a>,
        report_writer: ReportWriter<'a>,
    ) -> Self {
        Self {
            plan,
            index,
            assignment: &plan.schedule.term.assignments[index],
            grader: grader.of(&plan.katas[index]),
            report_writer,
            is_preview: plan.now <= plan.schedule.deadlines[index].seconds,
        }
    }

    /// Says how the deadline was read, and whose saved work has no student any more.
    pub fn announce(&self) -> Result<()> {
        let name = &self.assignment.name;
        let deadline = &self.plan.schedule.deadlines[self.index];
        if self.is_preview {
            print_stderr(&format!(
                "{name} is not due until {deadline}, so these marks are only a preview"
            ));
        } else {
            print_stderr(&format!("Grading {name}, due {deadline}"));
        }
        let students = self.plan.run.roster.students.iter();
        let known: HashSet<PathBuf> = students.map(|student| self.file(student)).collect();
        for path in files::list_visible(&self.folder())? {
            if path.is_file() && !known.contains(&path) {
                print_stderr(&format!(
                    "note: {} is of nobody in the class; if their name has changed, give it the \
                     name that their reports now have, and run this again",
                    shown(&path)
                ));
            }
        }
        Ok(())
    }

    fn folder(&self) -> PathBuf {
        let top = self.plan.run.args.out.join(collection::FOLDER);
        top.join(&self.assignment.name)
    }

    fn file(&self, student: &Student) -> PathBuf {
        self.folder().join(format!("{}.json", student.file_stem))
    }

    fn state(&self, student: &Student) -> State<'_> {
        let plan = self.plan;
        let deadline = plan.extensions.deadline(student, self.index);
        let deadline = deadline.unwrap_or(&plan.schedule.deadlines[self.index]);
        let window = Window::new(deadline.clone(), self.assignment.late);
        if plan.now <= deadline.seconds && !self.is_preview {
            return State::NotDue(window);
        }
        let starts_anew = plan.run.args.collect_again || self.is_preview;
        let saved = match Collection::read(&self.file(student), &self.assignment.katas) {
            Ok(saved) => saved,
            Err(_) if starts_anew => Collection::default(),
            Err(error) => return State::Unreadable(error),
        };
        let job = Box::new(Job {
            grader: &self.grader,
            window,
            now: plan.now,
            collection: if starts_anew {
                Collection::default()
            } else {
                saved.clone()
            },
            outcome: None,
        });
        State::Due { saved, job }
    }

    fn attempt(&self, student: &Student, state: State, unfetched: Option<&Error>) -> Attempt {
        let (saved, mut job) = match state {
            State::NotDue(window) => {
                return self.report_writer.record_not_due(student, &window.deadline);
            }
            State::Unreadable(error) => return self.report_writer.record_error(student, &error),
            State::Due { saved, job } => (saved, job),
        };
        let outcome = job.outcome.take();
        let failure = match &outcome {
            Some(outcome) => outcome.as_ref().err(),
            None => unfetched.filter(|_| job.is_needed()),
        };
        let graded = match failure {
            Some(error) if error.is_shortage() || !saved.has_on_time_work(&job.window) => {
                return self.report_writer.record_error(student, error);
            }
            // What was saved still stands, as when a repository is deleted after the deadline.
            Some(error) => {
                let flag = Flag::Unfetched(first_line(error));
                self.grade(student, &saved, &job.window, Some(flag))
            }
            None if self.is_preview || job.collection == saved => {
                self.grade(student, &job.collection, &job.window, None)
            }
            None => {
                let keeps_old = self.plan.run.args.collect_again;
                let written = job.collection.write(&self.file(student), keeps_old);
                written.and_then(|()| self.grade(student, &job.collection, &job.window, None))
            }
        };
        match graded {
            Ok(graded) => self.report_writer.record(student, graded),
            Err(error) => self.report_writer.record_error(student, &error),
        }
    }

    fn grade(
        &self,
        student: &Student,
        collection: &Collection,
        window: &Window,
        flag: Option<Flag>,
    ) -> Result<Graded> {
        let mut graded = best::grade(&self.grader, collection, window, self.is_preview)?;
        graded.timing.flags.extend(flag);
        if collection::source_of(student).is_some_and(|source| source != collection.source) {
            graded.timing.flags.push(Flag::OtherSource);
        }
        Ok(graded)
    }
}
