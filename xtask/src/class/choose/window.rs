//! The time that one student has for one assignment.

use jiff::tz::TimeZone;
use kata_harness::course::Late;

use crate::deadline::Deadline;

#[derive(Clone)]
pub struct Window {
    /// With any extension. `None` if there is none.
    pub deadline: Option<Deadline>,
    late: Option<Late>,
    /// The last second that is on time, and then that of each late day.
    pub ends: Vec<u64>,
}

impl Window {
    pub fn new(deadline: Deadline, late: Option<Late>) -> Self {
        let days = 0..=late.map_or(0, |late| late.days);
        Self {
            ends: days.map(|day| deadline.after_days(day).seconds).collect(),
            deadline: Some(deadline),
            late,
        }
    }

    /// One in which all work is on time.
    pub fn endless() -> Self {
        Self {
            deadline: None,
            late: None,
            ends: vec![u64::MAX],
        }
    }

    /// The last second at which work counts.
    pub fn last_end(&self) -> u64 {
        self.ends[self.ends.len() - 1]
    }

    /// A time as people read it, in the deadline's zone.
    pub fn show(&self, time: u64) -> String {
        let zone = self
            .deadline
            .as_ref()
            .map_or(TimeZone::UTC, |deadline| deadline.zone().clone());
        Deadline::at(time, &zone).to_string()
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

#[test]
fn each_started_day_is_late_until_the_last() {
    const DAY: u64 = 24 * 3600;
    let due = Deadline::read("2026-12-01 23:59 UTC", None).unwrap();
    let late = Late {
        percent_per_day: 10.0,
        days: 2,
    };
    for (late, seconds_after, days_and_penalty) in [
        (Some(late), 0, Some((0, 0))),
        (Some(late), 1, Some((1, 7))),
        (Some(late), DAY, Some((1, 7))),
        (Some(late), DAY + 1, Some((2, 15))),
        (Some(late), 2 * DAY + 1, None),
        (None, 0, Some((0, 0))),
        (None, 1, None),
    ] {
        let window = Window::new(due.clone(), late);
        let days = window.days_late(due.seconds + seconds_after);
        let found = days.map(|days| (days, window.penalty(75, days)));
        assert_eq!(found, days_and_penalty, "{seconds_after} s after");
    }
}
