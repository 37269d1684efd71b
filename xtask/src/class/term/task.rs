//! Marks one student on each assignment: one look at their address, and then what is saved.

use kata_harness::course::Assignment;
use kata_harness::output::print_stderr;
use kata_harness::support::error::{Error, Result};

use super::Plan;
use crate::checkout::Grader;
use crate::class::choose::graded::Graded;
use crate::class::choose::window::Window;
use crate::class::choose::{self, Rules};
use crate::class::collect::archive::Archive;
use crate::class::collect::look::Purpose;
use crate::class::collect::released::Collection;
use crate::class::export::reports::{Attempt, ReportWriter, first_line};
use crate::class::mark::Flag;
use crate::class::roster::Student;
use crate::class::semaphore::Permit;
use crate::deadline::Deadline;
use crate::note::Note;

/// One assignment that is being graded.
pub struct Task<'a> {
    plan: &'a Plan<'a>,
    index: usize,
    assignment: &'a Assignment,
    grader: Grader<'a>,
    /// `None` if it is graded only to know how many free days it takes.
    report_writer: Option<ReportWriter<'a>>,
}

/// One student's part in a task.
struct Job<'a> {
    task: &'a Task<'a>,
    deadline: Deadline,
    window: Window,
    released: Result<Collection>,
}

/// One attempt for each task that has reports, in their order.
pub fn mark(plan: &Plan, tasks: &[Task], student: &Student, permit: &Permit) -> Vec<Attempt> {
    let mut jobs: Vec<Job> = tasks.iter().map(|task| task.job(student)).collect();
    let mut purpose = Purpose {
        round: plan.rounds.len(),
        ..Purpose::default()
    };
    for job in jobs.iter().filter(|job| job.is_due()) {
        if plan.run.args.collect_again && job.task.report_writer.is_some() {
            purpose.trusted.extend(job.task.assignment.katas.clone());
        }
        if !job.is_closed_by_release() {
            purpose.until = purpose.until.max(Some(job.window.last_end()));
        }
    }
    let looked = plan.store.look(&plan.grader, student, &purpose, permit);
    permit.reacquire();
    let mut archives = Vec::new();
    let opened = plan.places[&student.label].iter().try_for_each(|place| {
        let folder = plan.store.folder_of(&place.address);
        archives.push(Archive::open(
            &plan.grader,
            &folder,
            place.reference.clone(),
        )?);
        Ok::<(), Error>(())
    });

    // Free days are spent in the order of the deadlines.
    jobs.sort_by_key(|job| plan.schedule.deadlines[job.task.index].seconds);
    let mut free_days = plan.schedule.term.late_days;
    let mut ungraded: Option<&String> = None;
    let mut attempts = Vec::new();
    for job in jobs {
        let task = job.task;
        let is_due = job.is_due();
        let deadline = job.deadline.clone();
        let unfetched = looked
            .as_ref()
            .err()
            .filter(|error| error.is_shortage() || job.needs_look(&archives));
        let failure = opened
            .as_ref()
            .err()
            .or(unfetched.filter(|error| error.is_shortage() || !job.has_saved_work(&archives)));
        let mut graded =
            (is_due && failure.is_none()).then(|| job.grade(student, &archives, &mut free_days));
        if let Some(Ok(this)) = &graded {
            if let Some(earlier) = ungraded.filter(|_| this.timing.free_days > 0) {
                graded = Some(Err(Error::new(
                    format!("its free days depend on {earlier}, which could not be graded"),
                    "mend that, or give that one a `mark`",
                )));
            }
        } else if is_due {
            let adjustment = plan.adjustments.of(task.index, &student.label);
            if adjustment.mark.is_none() {
                ungraded = Some(&task.assignment.name);
            }
        }
        let Some(writer) = &task.report_writer else {
            continue;
        };
        let mut attempt = match (graded, failure) {
            (Some(Ok(mut graded)), _) => {
                // What was saved still stands, as when a repository is deleted after the deadline.
                graded
                    .timing
                    .flags
                    .extend(unfetched.map(|error| Flag::Unfetched(first_line(error))));
                writer.record(student, graded)
            }
            (Some(Err(error)), _) => writer.record_error(student, &error),
            (None, Some(error)) if is_due => writer.record_error(student, error),
            (None, _) => writer.record_not_due(student, &deadline),
        };
        // Not even an error in a preview may reach the term's marks.
        attempt.mark.timing.is_preview = plan.is_preview;
        attempts.push((task.index, attempt));
    }
    attempts.sort_by_key(|(index, _)| *index);
    attempts.into_iter().map(|(_, attempt)| attempt).collect()
}

impl<'a> Task<'a> {
    pub fn new(plan: &'a Plan, index: usize, report_writer: Option<ReportWriter<'a>>) -> Self {
        Self {
            plan,
            index,
            assignment: &plan.schedule.term.assignments[index],
            grader: plan.grader.of(&plan.katas[index]),
            report_writer,
        }
    }

    /// Says how the deadline was read.
    pub fn announce(&self) {
        let name = &self.assignment.name;
        let deadline = &self.plan.schedule.deadlines[self.index];
        print_stderr(&if self.plan.is_preview {
            format!("{name} is not due until {deadline}, so these marks are only a preview")
        } else {
            format!("Grading {name}, due {deadline}")
        });
    }

    fn job(&self, student: &Student) -> Job<'_> {
        let plan = self.plan;
        let deadline = plan.extensions.deadline(student, self.index);
        let deadline = deadline
            .unwrap_or(&plan.schedule.deadlines[self.index])
            .clone();
        Job {
            task: self,
            window: Window::new(deadline.clone(), self.assignment.late),
            deadline,
            released: plan
                .released
                .of(student, &self.assignment.name, self.grader.katas),
        }
    }
}

impl Job<'_> {
    fn is_due(&self) -> bool {
        self.deadline.seconds < self.task.plan.now || self.task.plan.is_preview
    }

    fn is_closed_by_release(&self) -> bool {
        self.released
            .as_ref()
            .is_ok_and(|saved| saved.has_closed(self.window.last_end()))
    }

    /// Whether a look at today's address could have changed this mark.
    fn needs_look(&self, archives: &[Archive]) -> bool {
        let is_closed = archives
            .first()
            .is_some_and(|archive| has_look_after(archive, self.window.last_end()));
        self.task.plan.run.args.collect_again || !(is_closed || self.is_closed_by_release())
    }

    fn has_saved_work(&self, archives: &[Archive]) -> bool {
        let deadline = self.deadline.seconds;
        archives
            .iter()
            .any(|archive| has_look_after(archive, deadline))
            || self
                .released
                .as_ref()
                .is_ok_and(|saved| !saved.versions.is_empty())
    }

    fn grade(self, student: &Student, archives: &[Archive], free_days: &mut u32) -> Result<Graded> {
        let Task {
            plan,
            index,
            assignment,
            grader,
            ..
        } = self.task;
        let adjustment = plan.adjustments.of(*index, &student.label);
        let rules = Rules {
            grader,
            published: &plan.published,
            window: &self.window,
            now: plan.now,
            // A mark that the teacher has set takes none.
            free_days: if adjustment.mark.is_some() {
                0
            } else {
                *free_days
            },
            rulings: vec![adjustment.ruling; grader.katas.len()],
            rounds: &plan.rounds,
            is_as_on_disk: false,
        };
        let mut graded = choose::grade(&rules, archives, self.released)?;
        *free_days -= graded.timing.free_days;
        let (deadline, timing) = (&self.deadline, &mut graded.timing);
        let mut notes = Vec::new();
        if plan.is_preview {
            graded.evidence.held.clear();
            notes.push(Note::NotDue { deadline });
        } else if let Some(commit) = graded.commit.as_deref() {
            notes.push(match timing.late_days {
                0 => Note::OnTime { commit, deadline },
                days => Note::Late {
                    commit,
                    deadline,
                    days,
                    score: graded.report.score,
                    penalty: timing.penalty,
                    is_all: adjustment.mark.is_none()
                        && adjustment.added.is_none()
                        && assignment.by_hand == 0
                        && graded.evidence.held.is_empty(),
                },
            });
        }
        if graded.has_late_work && graded.evidence.held.is_empty() {
            notes.push(Note::LaterWork);
        }
        timing.free_days_left = Some(*free_days).filter(|_| plan.schedule.term.late_days > 0);
        graded.why = notes.iter().map(Note::words).collect();
        Ok(graded)
    }
}

fn has_look_after(archive: &Archive, time: u64) -> bool {
    let mut looks = archive.looks.iter();
    looks.any(|look| look.time > time && look.covers(archive.reference.as_deref()))
}
