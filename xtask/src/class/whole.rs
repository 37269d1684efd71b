//! Grades a class on all of a course's katas, with one deadline or none. No look is kept.

use anyhow::Result;
use jiff::tz::TimeZone;
use kata_harness::course::Kata;
use kata_harness::output::{Exit, print_stderr};
use kata_harness::support::error::{self, Problem};

use super::adjustments::{self, Adjustments, Items};
use super::choose::graded::Graded;
use super::choose::solutions::Published;
use super::choose::window::Window;
use super::choose::{self, Rules};
use super::collect::archive::Archive;
use super::collect::course_commits::CourseCommits;
use super::collect::look::{self, Purpose, Store};
use super::export::results::Results;
use super::mark::gradebook::Gradebook;
use super::mark::store::Class;
use super::roster::{Student, Work};
use super::semaphore::Permit;
use super::{Run, conclude};
use crate::checkout::Grader;
use crate::deadline::{self, Deadline};

pub fn run(run: &Run, katas: &[Kata], before: Option<u64>) -> Result<Exit> {
    let out = &run.args.out;
    let adjustments = read_adjustments(run, katas)?;
    let results = Results::open(out)?;
    let mut class = Class::new(katas, None, run.roster);
    if !run.args.only.is_empty() {
        results.keep_marks_in(&mut class)?;
    }
    let mut window = Window::endless();
    if let Some(time) = before {
        window = Window::new(Deadline::at(time, &TimeZone::UTC), None);
        let time = deadline::display(time);
        print_stderr(&format!("Grading the last commits up to {time}"));
    }

    let grader = Grader::new(run.course, &run.builder, katas)?;
    let mut commits = CourseCommits::default();
    commits.update(&grader, run.options.handout.as_deref())?;
    let published = Published::new(commits);
    run.options.save(out)?;
    let report_writer = run.report_writer(&results, &results);
    let mut marked = run.mark_all(&|student, permit| {
        vec![
            match grade(&grader, &published, &window, &adjustments, student, permit) {
                Ok(graded) => report_writer.record(student, graded),
                Err(error) => report_writer.record_error(student, &error),
            },
        ]
    });
    class.set_marks(marked.marks.remove(0));
    for note in adjustments.apply_to_katas(katas, &mut class) {
        print_stderr(&note);
    }
    if class.entries.iter().any(|entry| entry.mark.is_held()) {
        adjustments::create_if_absent(out)?;
    }
    let opened = run.open_reports(&results, &class);
    run.publish(results, &class)?;
    conclude(
        &Gradebook::of_katas(&class),
        marked.reports_written.and(opened),
    )
}

/// Without assignments, a row names a kata.
fn read_adjustments(run: &Run, katas: &[Kata]) -> error::Result<Adjustments> {
    let position =
        |typed: &str| {
            let mut names = katas.iter().map(|kata| &kata.spec.name);
            names.position(|name| name.eq_ignore_ascii_case(typed)).ok_or_else(|| {
            Problem::new(
                "this names no kata, so it is for assignments, which this run does not grade",
                "name a kata, give another --out, or move that file away",
            )
        })
        };
    let items = Items {
        titles: katas
            .iter()
            .map(|kata| vec![kata.spec.name.as_str(), &kata.spec.title.english])
            .collect(),
        position: &position,
        are_assignments: false,
    };
    Adjustments::read(&run.args.out, run.args.encoding, run.roster, &items)
}

fn grade(
    grader: &Grader,
    published: &Published,
    window: &Window,
    adjustments: &Adjustments,
    student: &Student,
    permit: &Permit,
) -> error::Result<Graded> {
    let is_a_checkout = matches!(student.work, Work::Checkout(_));
    let is_as_on_disk = is_a_checkout && window.deadline.is_none() && student.reference.is_none();
    let scratch = grader.builder.scratch()?;
    let store = Store::new(scratch.path());
    let purpose = Purpose {
        until: Some(u64::MAX),
        is_as_on_disk,
        ..Purpose::default()
    };
    store.look(grader, student, &purpose, permit)?;
    permit.reacquire();
    let folder = store.folder_of(student.address.as_deref().unwrap_or_default());
    let archive = Archive::open(grader, &folder, student.reference.clone())?;
    if let Work::Checkout(folder) = &student.work
        && !is_as_on_disk
        && archive.looks.iter().any(|look| look.is_plain)
    {
        return Err(look::no_commits_in(folder));
    }
    let rules = Rules {
        grader,
        published,
        window,
        now: deadline::now(),
        free_days: 0,
        rulings: Vec::from_iter(
            (0..grader.katas.len()).map(|kata| adjustments.of(kata, &student.label).ruling),
        ),
        rounds: &[],
        is_as_on_disk,
    };
    choose::grade(&rules, &[archive], Ok(Default::default()))
}
