//! A course's assignments, with their times read.

use jiff::tz::TimeZone;
use kata_harness::course::{Course, Term, layout};
use kata_harness::support::error::{Error, Problem, Result};

use crate::deadline::{Deadline, read_zone};

pub struct Schedule {
    pub term: Term,
    /// One for each of the term's assignments.
    pub deadlines: Vec<Deadline>,
    /// The course's `timezone`, if it names one.
    pub zone: Option<TimeZone>,
}

impl Schedule {
    /// `None` if the course has no assignments.
    pub fn read(course: &Course) -> Result<Option<Self>> {
        let mut deadlines = Vec::new();
        let term = course.checked_term(|term| read_times(term, &mut deadlines))?;
        let Some(term) = term else {
            return Ok(None);
        };
        let zone = term.timezone.as_deref().map(read_zone).transpose()?;
        Ok(Some(Self {
            term,
            deadlines,
            zone,
        }))
    }

    /// Whether the deadline of the assignment at `index` has passed.
    pub fn is_due(&self, index: usize, now: u64) -> bool {
        self.deadlines[index].seconds < now
    }
}

/// The error for a `flag` that names an assignment, in a course that has none.
pub fn missing(flag: &str) -> Error {
    Error::new(
        format!("{flag} names an assignment, and this course has none"),
        format!("list them in {}", layout::TERM),
    )
}

fn read_times(term: &Term, deadlines: &mut Vec<Deadline>) -> Vec<Problem> {
    let zone = match term.timezone.as_deref().map(read_zone).transpose() {
        Ok(zone) => zone,
        Err(problem) => return vec![problem.at("`timezone`")],
    };
    let mut problems = Vec::new();
    for assignment in &term.assignments {
        match Deadline::read(&assignment.due, zone.as_ref()) {
            Ok(deadline) => deadlines.push(deadline),
            Err(problem) => {
                problems.push(problem.at(format!("assignment \"{}\": `due`", assignment.name)));
            }
        }
    }
    problems
}
