//! Grades a course that has assignments: each by its own deadline, and then the term as a whole.

pub mod adjustments;
mod best;
mod collect;
mod collection;
pub mod extensions;
mod task;
mod window;

use std::slice;

use anyhow::{Result, bail};
use kata_harness::course::Kata;
use kata_harness::output::{Exit, print_stderr, print_stdout};

use super::Run;
use super::conclude;
use super::export::results::{self, Results};
use super::export::summary::{self, Summary};
use super::mark::SubmissionStatus;
use super::mark::gradebook::Gradebook;
use super::mark::store::Class;
use super::table::shown;
use crate::checkout::Grader;
use crate::deadline;
use crate::schedule::Schedule;
use adjustments::Adjustments;
use extensions::Extensions;
use task::Task;

/// A term, with all that the teacher has said about it.
struct Plan<'a> {
    run: &'a Run<'a>,
    schedule: &'a Schedule,
    /// Each assignment's katas.
    katas: Vec<Vec<Kata>>,
    extensions: Extensions,
    adjustments: Adjustments,
    /// One moment for the whole run, so that no deadline passes in the middle of it.
    now: u64,
}

/// One assignment's marks.
struct Part {
    /// Its place in the term.
    index: usize,
    class: Class,
    /// `None` if it has no results yet.
    results: Option<Results>,
    is_graded_now: bool,
}

pub fn run(run: &Run, schedule: &Schedule, mut all_katas: Vec<Kata>) -> Result<Exit> {
    let (term, out) = (&schedule.term, &run.args.out);
    let named = run.args.assignment.as_deref();
    let chosen = named.map(|name| term.position(name)).transpose()?;
    let mut katas = Vec::new();
    for assignment in &term.assignments {
        results::check_apart(&run.args.students, &out.join(&assignment.name))?;
        let is_in_it = |kata: &mut Kata| assignment.katas.contains(&kata.spec.name);
        katas.push(all_katas.extract_if(.., is_in_it).collect());
    }
    let plan = Plan {
        run,
        schedule,
        katas,
        extensions: Extensions::read(run.roster, &run.args.students, schedule)?,
        adjustments: Adjustments::read(out, run.args.encoding, run.roster, term)?,
        now: deadline::now(),
    };
    let mut assignments = term.assignments.iter();
    let holds_a_term = assignments.any(|one| results::has_marks(&out.join(&one.name)));
    match chosen {
        Some(index) if !holds_a_term => plan.grade_one(index),
        _ => plan.grade_term(chosen),
    }
}

impl Plan<'_> {
    /// The results go at the top of the folder.
    fn grade_one(&self, index: usize) -> Result<Exit> {
        let results = Results::open(&self.run.args.out)?;
        if let Some(other) = results.stored()?.and_then(|stored| stored.assignment)
            && other != self.name(index)
        {
            print_stderr(&format!(
                "note: this replaces the results of {other}, whose work stays saved; \
                 without --assignment, you get both, and the term's gradebook"
            ));
        }
        let mut part = self.part_to_grade(index, results)?;
        let reports_written = self.grade(None, slice::from_mut(&mut part))?;
        self.run
            .publish(part.results.expect("it was graded"), &part.class)?;
        conclude(&Gradebook::of_katas(&part.class), reports_written)
    }

    /// Each assignment's results go in a folder of its own. Only the `chosen` one is graded again.
    fn grade_term(&self, chosen: Option<usize>) -> Result<Exit> {
        let out = &self.run.args.out;
        let top = Results::open(out)?;
        let mut parts = Vec::new();
        for index in 0..self.katas.len() {
            let is_due = self.schedule.deadlines[index].seconds < self.now;
            parts.push(if chosen.map_or(is_due, |chosen| chosen == index) {
                let results = Results::open(&out.join(self.name(index)))?;
                self.part_to_grade(index, results)?
            } else {
                self.part_to_keep(index, is_due)?
            });
        }
        let reports_written = self.grade(Some(&top), &mut parts)?;

        let mut headlines = Vec::new();
        let mut classes = Vec::new();
        for part in parts {
            let book = Gradebook::of_katas(&part.class);
            let summary = Summary::of_class(&book, &part.class, "../");
            headlines.push(self.headline(&part, &summary));
            if let Some(results) = part.results {
                results.write(&part.class, &summary::page::render(&summary))?;
            }
            classes.push(part.class);
        }
        let book = Gradebook::of_assignments(&classes);
        let changes = top.earlier()?.changes(&book);
        let summary = Summary::of_term(&book, headlines);
        let written = top.write_term(&book, &summary::page::render(&summary))?;
        print_stdout(&summary::text::render(&summary))?;
        print_stdout(&summary::text::changes(&changes))?;
        print_stdout(&summary::text::written(&written, out))?;
        conclude(&book, reports_written)
    }

    fn name(&self, index: usize) -> &str {
        &self.schedule.term.assignments[index].name
    }

    fn empty_class(&self, index: usize) -> Class {
        Class::new(&self.katas[index], Some(self.name(index)), self.run.roster)
    }

    fn part_to_grade(&self, index: usize, results: Results) -> Result<Part> {
        let mut class = self.empty_class(index);
        if !self.run.args.only.is_empty() {
            results.keep_marks_in(&mut class)?;
        }
        Ok(Part {
            index,
            class,
            results: Some(results),
            is_graded_now: true,
        })
    }

    /// An assignment that is not graded now has its stored marks, if it is due.
    fn part_to_keep(&self, index: usize, is_due: bool) -> Result<Part> {
        let folder = self.run.args.out.join(self.name(index));
        let mut class = self.empty_class(index);
        let mut results = None;
        if !is_due {
            let standing = SubmissionStatus::NotDue(self.schedule.deadlines[index].to_string());
            for entry in &mut class.entries {
                entry.mark.standing = standing.clone();
            }
        } else if results::has_marks(&folder) {
            let opened = Results::open(&folder)?;
            let Some(mut stored) = opened.stored()? else {
                bail!(
                    "the marks in {} are damaged, or from a later version\n\
                     help: grade every assignment once, without --assignment",
                    shown(&folder)
                );
            };
            class.katas = std::mem::take(&mut stored.katas);
            class.keep_marks_of(stored);
            results = Some(opened);
        }
        Ok(Part {
            index,
            class,
            results,
            is_graded_now: false,
        })
    }

    /// Gives the parts their new marks, and the adjustments. Each student is fetched at most once.
    ///
    /// The inner result says whether every report was written. Without `top`, the one part's folder
    /// is the top of the results.
    fn grade(&self, top: Option<&Results>, parts: &mut [Part]) -> Result<Result<()>> {
        let run = self.run;
        adjustments::create_if_absent(&run.args.out)?;
        let grader = Grader::new(run.course, &run.builder, &[])?;
        let mut tasks = Vec::new();
        for part in parts.iter().filter(|part| part.is_graded_now) {
            let results = part.results.as_ref().expect("it is graded");
            let report_writer = run.report_writer(top.unwrap_or(results), results);
            let task = Task::new(self, part.index, &grader, report_writer);
            task.announce()?;
            tasks.push(task);
        }
        let marked = run.mark_all(&|student, permit| task::mark(&tasks, &grader, student, permit));

        let graded_now = parts.iter_mut().filter(|part| part.is_graded_now);
        for (part, marks) in graded_now.zip(marked.marks) {
            part.class.set_marks(marks);
        }
        for part in parts {
            for note in self.adjustments.apply(part.index, &mut part.class) {
                print_stderr(&note);
            }
        }
        Ok(marked.reports_written)
    }

    fn headline(&self, part: &Part, summary: &Summary) -> summary::Headline {
        let deadline = &self.schedule.deadlines[part.index];
        let text = match part.results {
            Some(_) => summary.headline.clone(),
            None if deadline.seconds < self.now => "not graded yet".to_owned(),
            None => format!("not due until {deadline}"),
        };
        summary::Headline {
            assignment: self.name(part.index).to_owned(),
            text,
            has_page: part.results.is_some(),
        }
    }
}
