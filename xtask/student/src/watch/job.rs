//! Grades one kata on a thread of its own, so that a newer save can stop it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use kata_harness::course::Course;
use kata_harness::grading::grade::load_and_grade;
use kata_harness::grading::report::KataReport;
use kata_harness::os::cancel::Cancel;
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;

use kata_harness::support::error;

use super::Event;
use crate::which::look_for_near_miss;

/// A report, or the words of the error that kept us from one.
pub type Graded = Result<KataReport, String>;
/// A kata's sources, or the words of the error that kept us from them.
pub type Taken = Result<Submission, String>;

/// A grading thread. Dropping it stops the thread, and with it the compiler or worker.
pub struct Job {
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
    result: Receiver<Graded>,
}

impl Job {
    pub fn start(
        course: Course,
        name: String,
        taken: Taken,
        mut builder: Builder,
        wake: Sender<Event>,
    ) -> Self {
        let cancel = Cancel::default();
        builder.cancel = cancel.clone();
        let (deliver, result) = mpsc::channel();
        let thread = thread::spawn(move || {
            let grade = |submission| -> error::Result<KataReport> {
                let mut report = load_and_grade(&builder, &course, &name, None, &submission)?;
                look_for_near_miss(&course, &mut report)?;
                Ok(report)
            };
            let graded =
                taken.and_then(|submission| grade(submission).map_err(|error| error.to_string()));
            // Nobody is listening if a newer save has replaced this job.
            let _ = deliver.send(graded);
            let _ = wake.send(Event::Graded);
        });
        Self {
            cancel,
            thread: Some(thread),
            result,
        }
    }

    /// The result, if it has come.
    pub fn take_result(&self) -> Option<Graded> {
        self.result.try_recv().ok()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
