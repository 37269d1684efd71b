//! One kata under watch: notices changes to its files, and keeps its latest result.
//!
//! Files are compared by content, by polling. That needs no file events, which never arrive on
//! WSL or network drives, and does not care how an editor saves or what it does to the mtime.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use kata_harness::course::{Course, Kata, layout};
use kata_harness::grading::report::KataReport;
use kata_harness::model::verdict::Status;
use kata_harness::solution::compile::Builder;
use kata_harness::solution::submission::Submission;
use kata_harness::support::digest::Digest;
use kata_harness::support::files;

use super::Event;
use super::job::Job;
use super::work::{self, Graded, Loaded, Outcome, Taken};
use crate::which::own_work;

/// How long a file may be missing or empty before that is more than an editor saving it.
const SAVING: Duration = Duration::from_millis(400);
/// Case files are large and seldom change, so they are read only this often.
const CASES_EVERY: Duration = Duration::from_secs(1);

pub struct Tracked {
    pub name: String,
    pub max_score: u32,
    /// The files that `state` is about. `None` before the first poll.
    seen: Option<Seen>,
    /// The cases that were seen.
    loaded: Loaded,
    state: State,
    /// While it is being graded, the first case that has timed out.
    timed_out: Option<KataReport>,
    /// Whether it has been on the screen, where an untouched starter is run too.
    explains_starter: bool,
    cases_read: Instant,
    /// Since when the solution has been missing or empty.
    incomplete_since: Option<Instant>,
}

struct Seen {
    solution: Taken,
    cases: Digest,
}

enum State {
    Waiting,
    Running(Job<Outcome>),
    Done(Box<Graded>),
}

impl Tracked {
    pub fn new(kata: &Kata) -> Self {
        Self {
            name: kata.spec.name.clone(),
            max_score: kata.max_score(),
            seen: None,
            loaded: Loaded::default(),
            state: State::Waiting,
            timed_out: None,
            explains_starter: false,
            cases_read: Instant::now(),
            incomplete_since: None,
        }
    }

    /// `None` while it is being graded.
    pub fn graded(&self) -> Option<&Graded> {
        match &self.state {
            State::Done(graded) => Some(graded),
            State::Waiting | State::Running(_) => None,
        }
    }

    pub fn report(&self) -> Option<&KataReport> {
        self.graded()?.as_ref().ok()
    }

    pub fn timed_out(&self) -> Option<&KataReport> {
        self.timed_out.as_ref().filter(|_| self.is_running())
    }

    pub fn has_passed(&self) -> bool {
        self.report()
            .is_some_and(|report| report.status == Status::Passed)
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    /// Says whether the files have changed since the last poll, and if so waits to be graded.
    pub fn notice_change(&mut self, course: &Course) -> bool {
        let solution = own_work(course, &self.name).map_err(|error| error.to_string());
        if self.is_being_saved(&solution) {
            return false;
        }
        let Some(seen) = &mut self.seen else {
            self.seen = Some(Seen {
                solution,
                cases: cases_digest(course, &self.name),
            });
            return false;
        };
        let mut changed = seen.solution != solution;
        seen.solution = solution;
        if self.cases_read.elapsed() > CASES_EVERY {
            let cases = cases_digest(course, &self.name);
            if seen.cases != cases {
                changed = true;
                self.loaded = Loaded::default();
            }
            seen.cases = cases;
            self.cases_read = Instant::now();
        }
        if changed {
            self.state = State::Waiting;
        }
        changed
    }

    /// From now on, its report says what is wrong with an untouched starter. That takes a build.
    pub fn ask_about_starter(&mut self) {
        if self.explains_starter || self.is_running() {
            return;
        }
        self.explains_starter = true;
        if self
            .report()
            .is_some_and(|report| report.is_untouched() && report.spec.starter.is_some())
        {
            self.state = State::Waiting;
        }
    }

    /// Starts grading if that is due, and says whether it was.
    pub fn start_if_waiting(
        &mut self,
        course: &Course,
        builder: &Builder,
        wake: &Sender<Event>,
    ) -> bool {
        let (State::Waiting, Some(seen)) = (&self.state, &self.seen) else {
            return false;
        };
        let solution = seen.solution.clone();
        let (course, name, mut builder) = (course.clone(), self.name.clone(), builder.clone());
        let (loaded, explains_starter) = (self.loaded.clone(), self.explains_starter);
        let job = Job::start(wake.clone(), move |cancel, deliver| {
            builder.cancel = cancel;
            work::grade(
                &course,
                &name,
                &loaded,
                solution,
                explains_starter,
                &builder,
                deliver,
            );
        });
        self.timed_out = None;
        self.state = State::Running(job);
        true
    }

    /// Takes the result if the job has just delivered one, and says whether it had.
    pub fn collect(&mut self) -> bool {
        let State::Running(job) = &self.state else {
            return false;
        };
        let graded = match job.take_result() {
            None => return false,
            Some(Outcome::TimedOut(first)) => {
                self.timed_out = Some(first);
                return true;
            }
            Some(Outcome::Done(graded)) => graded,
        };
        if let Ok(report) = &graded {
            self.max_score = report.max_score;
        }
        self.state = State::Done(Box::new(graded));
        true
    }

    fn is_being_saved(&mut self, solution: &Taken) -> bool {
        if let Ok(Submission::Found(sources)) = solution
            && !sources.root_code().is_empty()
        {
            self.incomplete_since = None;
            return false;
        }
        let since = self.incomplete_since.get_or_insert_with(Instant::now);
        since.elapsed() < SAVING
    }
}

/// The digest of all that the course has a say in: the kata's cases, and what Cargo builds it with.
fn cases_digest(course: &Course, kata: &str) -> Digest {
    let mut paths = [layout::MANIFEST, layout::LOCK_FILE]
        .map(str::to_owned)
        .to_vec();
    paths.push(layout::manifest(kata));
    paths.extend(
        course
            .style_configs(kata)
            .into_iter()
            .flatten()
            .map(|config| config.path),
    );
    for folder in [&layout::cases(kata), layout::SUPPORT] {
        let names = course.files_under(folder).unwrap_or_default();
        paths.extend(names.iter().map(|name| format!("{folder}/{name}")));
    }
    // A pipe or a device in place of a group is no file, and yet an error.
    let listed = files::list_visible(&course.cases_folder(kata)).unwrap_or_default();
    let mut parts = Vec::from_iter(listed.iter().map(|path| files::name(path).into_bytes()));
    for path in paths {
        // Grading says what is wrong with a file that cannot be read.
        let content = files::read_at_most(&course.path(&path), &path, files::MAX_TEXT_BYTES);
        parts.push(content.unwrap_or_default());
        parts.push(path.into_bytes());
    }
    Digest::of(parts)
}
