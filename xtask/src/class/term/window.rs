//! The time that one student has for one assignment.

use kata_harness::course::Late;

use crate::deadline::Deadline;

pub struct Window {
    /// With any extension.
    pub deadline: Deadline,
    late: Option<Late>,
    /// The last second that is on time, and then that of each late day.
    pub ends: Vec<u64>,
}

impl Window {
    pub fn new(deadline: Deadline, late: Option<Late>) -> Self {
        let days = 0..=late.map_or(0, |late| late.days);
        Self {
            ends: days.map(|day| deadline.after_days(day).seconds).collect(),
            deadline,
            late,
        }
    }

    /// How many days late something is at `time`. `None` if it is too late to count.
    pub fn days_late(&self, time: u64) -> Option<u32> {
        let day = self.ends.iter().position(|&end| time <= end)?;
        Some(day as u32)
    }

    /// The ends of the days that have begun. The first of them is the deadline itself.
    pub fn begun(&self, now: u64) -> &[u64] {
        match self.days_late(now) {
            Some(today) => &self.ends[..=today as usize],
            None => &self.ends,
        }
    }

    pub fn penalty(&self, score: u32, days: u32) -> u32 {
        self.late.map_or(0, |late| late.penalty(score, days))
    }
}
