//! Grades a course that has assignments: each by its own deadline, and then the term as a whole.

pub mod extensions;
mod task;
mod upkeep;

use std::collections::HashMap;
use std::slice;

use anyhow::{Result, bail};
use kata_harness::course::Kata;
use kata_harness::output::{Exit, print_stderr, print_stdout};

use super::adjustments::{self, Adjustments, Items};
use super::choose::solutions::Published;
use super::collect::index::{Index, Place};
use super::collect::look::Store;
use super::collect::released::Released;
use super::collect::{FOLDER, LOOKS};
use super::export::results::{self, Results};
use super::export::summary::{self, Summary};
use super::mark::SubmissionStatus;
use super::mark::gradebook::Gradebook;
use super::mark::store::Class;
use super::table::shown;
use super::{Run, conclude};
use crate::checkout::Grader;
use crate::deadline;
use crate::schedule::Schedule;
use extensions::Extensions;
use task::Task;

/// A term, with all that the teacher has said about it, and all that is saved of it.
struct Plan<'a> {
    run: &'a Run<'a>,
    schedule: &'a Schedule,
    /// It has all the course's katas, any of which a snapshot may be needed for.
    grader: Grader<'a>,
    /// Each assignment's katas.
    katas: Vec<Vec<Kata>>,
    extensions: Extensions,
    adjustments: Adjustments,
    store: Store,
    /// By the student's label.
    places: HashMap<String, Vec<Place>>,
    released: Released,
    published: Published,
    /// When each run began that graded the whole class.
    rounds: Vec<u64>,
    /// One moment for the whole run, so that no deadline passes in the middle of it.
    now: u64,
    /// Whether it grades an assignment that is not due. Nothing is saved then.
    is_preview: bool,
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

pub fn run(run: &Run, schedule: &Schedule, all_katas: &[Kata], mut index: Index) -> Result<Exit> {
    let (term, out) = (&schedule.term, &run.args.out);
    let named = run.args.assignment.as_deref();
    let chosen = named.map(|name| term.position(name)).transpose()?;
    let mut katas: Vec<Vec<Kata>> = Vec::new();
    for assignment in &term.assignments {
        results::check_apart(&run.args.students, &out.join(&assignment.name))?;
        let own = all_katas
            .iter()
            .filter(|kata| assignment.katas.contains(&kata.spec.name));
        katas.push(own.cloned().collect());
    }
    let top = Results::open(out)?;
    if run.args.collect_again {
        index
            .files
            .retain(|file| out.join(FOLDER).join(file).exists());
    } else {
        upkeep::check_saved_work(out, &index)?;
    }
    let released = Released::read(out, run.roster)?;
    upkeep::add_released(&mut index, &released);
    index.check_katas(all_katas)?;
    let former_names = upkeep::former_names(&index, term, &katas);
    let position = |typed: &str| {
        let former = former_names
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(typed));
        term.position(typed)
            .or_else(|typo| former.map(|(_, place)| *place).ok_or(typo))
    };
    let items = Items {
        titles: term
            .assignments
            .iter()
            .map(|one| vec![one.name.as_str()])
            .collect(),
        position: &position,
        are_assignments: true,
    };
    let extensions = Extensions::read(run.roster, &run.args.students, schedule)?;
    let adjustments = Adjustments::read(out, run.args.encoding, run.roster, &items)?;
    let grader = Grader::new(run.course, &run.builder, all_katas)?;
    index
        .course
        .update(&grader, run.options.handout.as_deref())?;

    let now = deadline::now();
    let is_due = |index: usize| schedule.is_due(index, now);
    let is_preview = chosen.is_some_and(|chosen| !is_due(chosen));
    let scratch = run.builder.scratch()?;
    let plan = Plan {
        run,
        schedule,
        grader,
        katas,
        extensions,
        adjustments,
        store: Store::new(&if is_preview {
            scratch.path().to_owned()
        } else {
            out.join(FOLDER).join(LOOKS)
        }),
        places: index.places(run.roster),
        released,
        published: Published::new(index.course.clone()),
        rounds: index.rounds.clone(),
        now,
        is_preview,
    };
    for (place, assignment) in term.assignments.iter().enumerate() {
        if is_due(place) && chosen.is_none_or(|chosen| chosen == place) {
            index
                .assignments
                .insert(assignment.name.clone(), assignment.katas.clone());
        }
    }
    run.options.save(out)?;
    if !is_preview {
        index.save(out)?;
    }
    upkeep::rename_folders(out, term, &former_names)?;
    let at_top = top
        .stored()?
        .and_then(|stored| position(&stored.assignment?).ok());
    let mut assignments = term.assignments.iter();
    let holds_a_term = assignments.any(|one| results::has_marks(&out.join(&one.name)));
    let ended = match chosen {
        Some(one) if !holds_a_term && at_top.is_none_or(|other| other == one) => {
            plan.grade_one(top, one)?
        }
        _ => {
            if let Some(other) = at_top {
                upkeep::move_down(&top, plan.name(other))?;
            }
            plan.grade_term(top, chosen)?
        }
    };
    if !is_preview {
        if run.args.only.is_empty() && (0..plan.katas.len()).any(is_due) {
            index.rounds.push(now);
        }
        index.save(out)?;
    }
    ended
}

impl Plan<'_> {
    /// The results go at the top of the folder. The inner result is how the run ends.
    fn grade_one(&self, results: Results, index: usize) -> Result<Result<Exit>> {
        let mut part = self.part_to_grade(index, results)?;
        let reports_written = self.grade(None, slice::from_mut(&mut part))?;
        self.run
            .publish(part.results.expect("it was graded"), &part.class)?;
        Ok(conclude(&Gradebook::of_katas(&part.class), reports_written))
    }

    /// Each assignment's results go in a folder of its own. Only the `chosen` one is graded again.
    fn grade_term(&self, top: Results, chosen: Option<usize>) -> Result<Result<Exit>> {
        let out = &self.run.args.out;
        let mut parts = Vec::new();
        for index in 0..self.katas.len() {
            let is_due = self.schedule.is_due(index, self.now);
            parts.push(if chosen.map_or(is_due, |chosen| chosen == index) {
                let results = Results::open(&out.join(self.name(index)))?;
                self.part_to_grade(index, results)?
            } else {
                self.part_to_keep(index, is_due)?
            });
        }
        let reports_written = self.grade(Some(&top), &mut parts)?;

        let are_graded_now = Vec::from_iter(parts.iter().map(|part| part.is_graded_now));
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
        let mut book = Gradebook::of_assignments(&classes);
        // The teacher may have changed an earlier mark in the other system since.
        for (item, is_graded_now) in book.items.iter_mut().zip(are_graded_now) {
            item.is_of_this_run = is_graded_now || self.is_preview;
        }
        let changes = top.earlier()?.changes(&book);
        let summary = Summary::of_term(&book, headlines);
        let written = top.write_term(&book, &summary::page::render(&summary))?;
        print_stdout(&summary::text::render(&summary))?;
        print_stdout(&summary::text::changes(&changes))?;
        print_stdout(&summary::text::written(&written, out))?;
        Ok(conclude(&book, reports_written))
    }

    fn name(&self, index: usize) -> &str {
        &self.schedule.term.assignments[index].name
    }

    fn empty_class(&self, index: usize) -> Class {
        let mut class = Class::new(&self.katas[index], Some(self.name(index)), self.run.roster);
        class.by_hand = self.schedule.term.assignments[index].by_hand;
        class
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
        let deadline = |part: &Part| self.schedule.deadlines[part.index].seconds;
        let last = parts
            .iter()
            .filter(|part| part.is_graded_now)
            .map(deadline)
            .max();
        let has_free_days = self.schedule.term.late_days > 0 && !self.is_preview;
        let mut tasks = Vec::new();
        for index in 0..self.katas.len() {
            let part = parts
                .iter()
                .find(|part| part.index == index && part.is_graded_now);
            if let Some(results) = part.and_then(|part| part.results.as_ref()) {
                let task = Task::new(
                    self,
                    index,
                    Some(run.report_writer(top.unwrap_or(results), results)),
                );
                task.announce();
                tasks.push(task);
            } else if has_free_days && Some(self.schedule.deadlines[index].seconds) <= last {
                tasks.push(Task::new(self, index, None));
            }
        }
        let marked = run.mark_all(&|student, permit| task::mark(self, &tasks, student, permit));

        let graded_now = parts.iter_mut().filter(|part| part.is_graded_now);
        for (part, marks) in graded_now.zip(marked.marks) {
            part.class.set_marks(marks);
        }
        let mut reports_written = marked.reports_written;
        for part in parts {
            for note in self.adjustments.apply(part.index, &mut part.class) {
                print_stderr(&note);
            }
            if let Some(results) = &part.results {
                reports_written = reports_written.and(run.open_reports(results, &part.class));
            }
        }
        Ok(reports_written)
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
