//! Grades a class on all of a course's katas, with one deadline or none.

use anyhow::Result;
use kata_harness::course::Kata;
use xtask_student::output::{Exit, tell};

use super::Run;
use super::collect::work;
use super::conclude;
use super::export::results::Results;
use super::mark::gradebook::Book;
use super::mark::store::Class;
use super::term;
use crate::checkout::Grader;
use crate::deadline;

pub fn run(run: &Run, katas: &[Kata], before: Option<u64>) -> Result<Exit> {
    term::adjustments::require_none(&run.args.out, run.args.encoding)?;
    let results = Results::open(&run.args.out)?;
    let mut class = Class::new(katas, None, run.roster);
    if !run.args.only.is_empty() {
        results.keep_marks_in(&mut class)?;
    }
    if let Some(time) = before {
        let time = deadline::display(time);
        tell(&format!("Grading the last commits up to {time}"));
    }

    let grader = Grader::new(run.course, &run.builder, katas)?;
    let marker = run.marker(&results, &results);
    let mut marked = run.mark_all(&|student, turn| {
        vec![match work::grade(&grader, student, before, turn) {
            Ok(graded) => marker.record(student, graded),
            Err(error) => marker.record_error(student, &error),
        }]
    });
    class.set_marks(marked.marks.remove(0));
    run.publish(results, &class)?;
    conclude(&Book::of_katas(&class), marked.reports_written)
}
