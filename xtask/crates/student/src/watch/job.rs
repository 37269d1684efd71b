//! Runs a slow task on a background thread, so that a newer save can cancel it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use kata_harness::os::cancel::Cancel;

use super::Event;

/// A thread that delivers results. Dropping it stops the thread, and the program that it runs.
pub struct Job<T> {
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
    results: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is given a cancellation token, and the function that takes each result.
    pub fn start(
        wake: Sender<Event>,
        work: impl FnOnce(Cancel, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Self {
        let cancel = Cancel::default();
        let (sender, results) = mpsc::channel();
        // Nobody is listening if a newer save has replaced this job.
        let deliver = move |result: T| {
            let _ = sender.send(result);
            let _ = wake.send(Event::Result);
        };
        let stop = cancel.clone();
        let thread = thread::spawn(move || work(stop, &deliver));
        Self {
            cancel,
            thread: Some(thread),
            results,
        }
    }

    /// The next result, if it has come.
    pub fn take_result(&self) -> Option<T> {
        self.results.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
