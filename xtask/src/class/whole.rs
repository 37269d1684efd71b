//! Grades a class on all of a course's katas, with one deadline or none.

use anyhow::Result;
use kata_harness::course::Kata;
use kata_harness::output::{Exit, print_stderr};

use super::Run;
use super::collect::work;
use super::conclude;
use super::export::results::Results;
use super::mark::gradebook::Gradebook;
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
        print_stderr(&format!("Grading the last commits up to {time}"));
    }

    let grader = Grader::new(run.course, &run.builder, katas)?;
    let report_writer = run.report_writer(&results, &results);
    let mut marked = run.mark_all(&|student, permit| {
        vec![match work::grade(&grader, student, before, permit) {
            Ok(graded) => report_writer.record(student, graded),
            Err(error) => report_writer.record_error(student, &error),
        }]
    });
    class.set_marks(marked.marks.remove(0));
    run.publish(results, &class)?;
    conclude(&Gradebook::of_katas(&class), marked.reports_written)
}
