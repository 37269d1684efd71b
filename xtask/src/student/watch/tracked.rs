//! One kata under watch: notices changes to its files, and grades it on a thread of its own.
//!
//! Files are compared by content, by polling. That needs no file events, which never arrive on
//! WSL or network drives, and does not care how an editor saves or what it does to a file's time.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kata_harness::build::Builder;
use kata_harness::course::{Course, Kata};
use kata_harness::digest::Digest;
use kata_harness::error::Result;
use kata_harness::files;
use kata_harness::grade::grade;
use kata_harness::process::Cancel;
use kata_harness::report::{KataReport, Status};
use kata_harness::submission::{Folder, Submission};

use super::Event;

/// How long a file may be missing or empty before that is more than an editor saving it.
const SAVING: Duration = Duration::from_millis(400);
/// Case files are large and seldom change, so they are read only this often, and after a save.
const CASES_EVERY: Duration = Duration::from_secs(1);

/// A report, or the words of the error that kept us from one.
pub type Graded = Result<KataReport, String>;

pub struct Tracked {
    /// The kata as it last loaded.
    pub kata: Arc<Kata>,
    /// `None` while it is being graded.
    pub graded: Option<Graded>,
    /// The solution and the digest of the case files that `graded` is about.
    seen: Option<(Result<Submission, String>, Digest)>,
    /// The digest of the case files that `kata` came from.
    loaded: Option<Digest>,
    cases_read: Instant,
    odd_since: Option<Instant>,
    job: Option<Job>,
}

/// A grading thread. Dropping it stops the thread, and with it the compiler or worker.
struct Job {
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
    result: std::sync::mpsc::Receiver<Graded>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
        self.thread.take().map(JoinHandle::join);
    }
}

impl Tracked {
    pub fn new(kata: Kata) -> Self {
        Self {
            kata: Arc::new(kata),
            graded: None,
            seen: None,
            loaded: None,
            cases_read: Instant::now(),
            odd_since: None,
            job: None,
        }
    }

    pub fn report(&self) -> Option<&KataReport> {
        self.graded.as_ref()?.as_ref().ok()
    }

    pub fn has_passed(&self) -> bool {
        self.report()
            .is_some_and(|report| report.status == Status::Passed)
    }

    /// Starts grading if the files have changed, and says whether they had.
    pub fn poll(&mut self, course: &Course, builder: &Builder, wake: &Sender<Event>) -> bool {
        let solution = Submission::take(&Folder(course.root().to_owned()), &self.kata.spec);
        let solution = solution.map_err(|error| error.to_string());
        let unchanged = self
            .seen
            .as_ref()
            .is_some_and(|(seen, _)| *seen == solution);
        if self.is_being_saved(&solution) || (unchanged && self.cases_read.elapsed() < CASES_EVERY)
        {
            return false;
        }
        let cases = cases_digest(course, &self.kata.spec.name);
        self.cases_read = Instant::now();
        if unchanged && self.seen.as_ref().is_some_and(|(_, seen)| *seen == cases) {
            return false;
        }
        self.seen = Some((solution.clone(), cases.clone()));
        (self.job, self.graded) = (None, None);
        let ready = self
            .load(course, cases)
            .map_err(|error| error.to_string())
            .and(solution);
        self.job = Some(self.start(ready, builder, wake));
        true
    }

    /// Takes the result if the thread has just delivered one, and says whether it had.
    pub fn collect(&mut self) -> bool {
        let Some(graded) = self.job.as_ref().and_then(|job| job.result.try_recv().ok()) else {
            return false;
        };
        self.graded = Some(graded);
        true
    }

    fn is_being_saved(&mut self, solution: &Result<Submission, String>) -> bool {
        let whole = matches!(solution, Ok(Submission::Found(it)) if !it.files[&it.root].is_empty());
        self.odd_since = if whole {
            None
        } else {
            self.odd_since.or(Some(Instant::now()))
        };
        self.odd_since.is_some_and(|since| since.elapsed() < SAVING)
    }

    fn load(&mut self, course: &Course, cases: Digest) -> Result<()> {
        if self.loaded.as_ref() != Some(&cases) {
            self.kata = Arc::new(course.kata(&self.kata.spec.name)?);
            self.loaded = Some(cases);
        }
        Ok(())
    }

    fn start(
        &self,
        ready: Result<Submission, String>,
        builder: &Builder,
        wake: &Sender<Event>,
    ) -> Job {
        let (mut builder, kata, wake) = (builder.clone(), Arc::clone(&self.kata), wake.clone());
        let cancel = Cancel::default();
        builder.cancel = cancel.clone();
        let (deliver, result) = std::sync::mpsc::channel();
        let thread = thread::spawn(move || {
            let graded =
                ready.and_then(|it| grade(&builder, &kata, &it).map_err(|e| e.to_string()));
            // Nobody is listening if a newer save has replaced this job.
            let _ = deliver.send(graded);
            let _ = wake.send(Event::Graded);
        });
        Job {
            cancel,
            thread: Some(thread),
            result,
        }
    }
}

fn cases_digest(course: &Course, kata: &str) -> Digest {
    let paths = files::list_visible(&course.cases_folder(kata)).unwrap_or_default();
    let parts = |path| {
        [
            files::name(path).into_bytes(),
            files::read(path).unwrap_or_default(),
        ]
    };
    Digest::of(paths.iter().flat_map(|path| parts(path)))
}
