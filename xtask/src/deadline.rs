//! Reads deadlines as people write them, and counts days from them.
//!
//! A deadline is the last second that is on time, counted from 1970 as git's dates are.

use jiff::civil::{Date, DateTime, Time};
use jiff::fmt::strtime;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};
use jiff::{SignedDuration, Timestamp, ToSpan};
use kata_harness::support::error::Problem;
use kata_harness::support::text::shorten;

const FORMAT: &str =
    "write a date and a time, like `2026-12-01 23:59` or `2026-12-01T23:59:59+01:00`";
const DATE_ORDERS: [&str; 7] = [
    "%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y",
];
const START_OF_1970: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);
/// No clock is further from Greenwich than this.
const MAX_OFFSET_SECONDS: i32 = 15 * 3600 - 1;

/// A time as `--before` gives it, which need not name its zone.
#[derive(Clone)]
pub struct Written {
    on_the_clock: DateTime,
    zone: Option<TimeZone>,
}

impl Written {
    /// In its own zone, or else the course's, or else this machine's.
    pub fn seconds(&self, course_zone: Option<TimeZone>) -> u64 {
        let zone = self
            .zone
            .clone()
            .or(course_zone)
            .unwrap_or_else(TimeZone::system);
        later_reading(self.on_the_clock, &zone).expect("its year is after 1970")
    }
}

/// A deadline, and the zone in which its days are counted and it is shown.
#[derive(Clone)]
pub struct Deadline {
    pub seconds: u64,
    zone: TimeZone,
}

impl Deadline {
    /// Reads a time that must have only one meaning. `course_zone` is for one that names no zone.
    pub fn read(text: &str, course_zone: Option<&TimeZone>) -> Result<Self, Problem> {
        let shown = shorten(text, 60);
        let unclear = || Problem::new(format!("`{shown}` is not a time"), FORMAT);
        let (on_the_clock, own_zone) = split(text).ok_or_else(unclear)?;
        let zone = match (own_zone, course_zone) {
            ("", Some(zone)) => zone.clone(),
            ("", None) => {
                let help = "add a line such as `timezone: Europe/Madrid` to cases/course.yaml";
                return Err(Problem::new(format!("`{shown}` has no time zone"), help));
            }
            (name, _) => read_zone(name)?,
        };
        match zone.to_ambiguous_timestamp(on_the_clock).offset() {
            AmbiguousOffset::Unambiguous { .. } => Ok(Self {
                seconds: later_reading(on_the_clock, &zone).ok_or_else(unclear)?,
                zone: course_zone.cloned().unwrap_or(zone),
            }),
            AmbiguousOffset::Gap { .. } => Err(Problem::new(
                format!("`{shown}` does not exist: the clocks go forward over it"),
                "choose a time before or after the change",
            )),
            AmbiguousOffset::Fold { before, after } => Err(Problem::new(
                format!("`{shown}` is ambiguous: the clocks go back, so it comes twice"),
                format!("choose another time, or end it with `{before}` or `{after}`"),
            )),
        }
    }

    /// The same time on the clock, `days` later. So a day in which the clocks change is whole.
    pub fn after_days(&self, days: u32) -> Self {
        let on_the_clock = self.on_the_clock().saturating_add(i64::from(days).days());
        let later = later_reading(on_the_clock, &self.zone).filter(|_| days > 0);
        Self {
            seconds: later.unwrap_or(self.seconds),
            zone: self.zone.clone(),
        }
    }

    /// A second in a zone.
    pub fn at(seconds: u64, zone: &TimeZone) -> Self {
        let zone = zone.clone();
        Self { seconds, zone }
    }

    pub fn zone(&self) -> &TimeZone {
        &self.zone
    }

    fn timestamp(&self) -> Timestamp {
        Timestamp::from_second(self.seconds as i64).unwrap_or(Timestamp::MAX)
    }

    fn on_the_clock(&self) -> DateTime {
        self.zone.to_datetime(self.timestamp())
    }
}

impl std::fmt::Display for Deadline {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let zoned = self.timestamp().to_zoned(self.zone.clone());
        write!(f, "{}", zoned.strftime("%Y-%m-%d %H:%M %:Q"))
    }
}

/// The present second.
pub fn now() -> u64 {
    Timestamp::now().as_second().try_into().unwrap_or_default()
}

/// Reads the name of a zone, or an offset.
pub fn read_zone(name: &str) -> Result<TimeZone, Problem> {
    time_zone(name).ok_or_else(|| {
        Problem::new(
            format!("there is no time zone called `{}`", shorten(name, 60)),
            "write a region and a city, like `Europe/Madrid` or `America/New_York`, or `UTC`",
        )
    })
}

/// Reads the time of `--before`.
pub fn parse(text: &str) -> Result<Written, &'static str> {
    let (on_the_clock, zone) = split(text).ok_or(FORMAT)?;
    let zone = match zone {
        "" => None,
        name => Some(time_zone(name).ok_or(FORMAT)?),
    };
    Ok(Written { on_the_clock, zone })
}

/// The time on the clock, and what follows it.
fn split(text: &str) -> Option<(DateTime, &str)> {
    let hour_end = text.find(':')?;
    let date = text[..hour_end].trim_end_matches(|c: char| c.is_ascii_digit());
    let rest = &text[date.len()..];
    let zone_start = rest.find(|c: char| !c.is_ascii_digit() && c != ':' && c != '.');
    let (time, after) = rest.split_at(zone_start.unwrap_or(rest.len()));
    let (time, zone) = with_am_or_pm(last_second(time)?, after.trim())?;
    Some((date_of(date)?.to_datetime(time), zone))
}

/// A date that has only one reading: `2026/01/31`, `31 Jan 2026` or `31.1.2026`, but not `1/2/2026`.
fn date_of(text: &str) -> Option<Date> {
    let text = text.strip_suffix(['T', 't']).unwrap_or(text);
    let mut words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || "-/.,".contains(c))
        .collect();
    words.retain(|word| !["", "at"].contains(word));
    let text = words.join(" ");
    let mut readings = Vec::new();
    for weekday in ["", "%a ", "%A "] {
        for order in DATE_ORDERS {
            readings.extend(Date::strptime(format!("{weekday}{order}"), &text));
        }
    }
    // A year of two digits could be the day.
    readings.retain(|date| date.year() > START_OF_1970.year());
    readings.dedup();
    (readings.len() == 1).then(|| readings[0])
}

/// Applies an `am` or `pm` at the start of `after`, and gives what is left of that.
fn with_am_or_pm(time: Time, after: &str) -> Option<(Time, &str)> {
    let (word, zone) = after.split_once(' ').unwrap_or((after, ""));
    let hours = match word.to_lowercase().replace('.', "").as_str() {
        "am" => 0,
        "pm" => 12,
        _ => return Some((time, after)),
    };
    // People disagree on whether 12:00 is noon, and on which day midnight belongs to.
    let is_clear = (1..=12).contains(&time.hour()) && (time.hour(), time.minute()) != (12, 0);
    let time = time.with().hour(time.hour() % 12 + hours).build().ok()?;
    is_clear.then_some((time, zone.trim()))
}

/// When the clocks change, students get the later of the two readings.
fn later_reading(on_the_clock: DateTime, zone: &TimeZone) -> Option<u64> {
    let offset = match zone.to_ambiguous_timestamp(on_the_clock).offset() {
        AmbiguousOffset::Unambiguous { offset } => offset,
        AmbiguousOffset::Gap { before, after } | AmbiguousOffset::Fold { before, after } => {
            before.min(after)
        }
    };
    let seconds = on_the_clock.duration_since(START_OF_1970).as_secs();
    u64::try_from(seconds - i64::from(offset.seconds())).ok()
}

/// `9:00`, `23:59:30` or `23:59:59.999`. A time without seconds includes its whole minute.
fn last_second(time: &str) -> Option<Time> {
    let (hour, rest) = time.split_once(':')?;
    let seconds = if rest.contains(':') { "" } else { ":59" };
    format!("{hour:0>2}:{rest}{seconds}").parse().ok()
}

/// `Z`, `UTC`, `GMT`, `Europe/Madrid`, `+01:00`, `-0330` or `+01`.
fn time_zone(zone: &str) -> Option<TimeZone> {
    match zone.to_lowercase().as_str() {
        "z" | "utc" | "gmt" => Some(TimeZone::UTC),
        // A short name such as `EST` is left out: it has several meanings, and ignores summer time.
        _ if zone.contains('/') => TimeZone::get(zone).ok(),
        _ => offset(zone).map(TimeZone::fixed),
    }
}

fn offset(zone: &str) -> Option<Offset> {
    let mut digits = zone.replace(':', "");
    if digits.len() == "+01".len() {
        digits += "00";
    }
    let offset = strtime::parse("%z", digits).ok()?.offset()?;
    (offset.seconds().abs() <= MAX_OFFSET_SECONDS).then_some(offset)
}

/// The deadline in UTC, so that the instructor can see how it was read.
pub fn display(seconds: u64) -> String {
    let since_1970 = SignedDuration::from_secs(seconds as i64);
    format!("{}Z", START_OF_1970.saturating_add(since_1970))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_read_as(text: &str, utc: &str) {
        let read = parse(text).map(|time| display(time.seconds(None)));
        assert_eq!(read.as_deref(), Ok(utc), "{text}");
    }

    #[test]
    fn zones_are_applied() {
        for text in [
            "2026-12-01T22:59:59Z",
            "2026-12-01 22:59 UTC",
            "2026-12-01T23:59+01:00",
            "2026-12-01 19:29:59 -0330",
            "2026-12-02 00:59+02",
            "2026-12-01 22:59 utc",
            "2026-12-01  22:59 GMT",
            "2026-12-01t22:59:59.999z",
            "2026-12-01 22:59:60Z",
            "2026-12-01 9:59-13:00",
        ] {
            assert_read_as(text, "2026-12-01T22:59:59Z");
        }
    }

    #[test]
    fn a_date_with_one_reading_may_be_in_any_order() {
        for text in [
            "2026/01/31 23:59 UTC",
            "2026.1.31 23:59 UTC",
            "31 Jan 2026 23:59 UTC",
            "31-jan-2026 23:59 UTC",
            "31/01/2026 23:59 UTC",
            "1/31/2026 11:59 PM UTC",
            "Saturday, January 31, 2026 at 11:59p.m. UTC",
        ] {
            assert_read_as(text, "2026-01-31T23:59:59Z");
        }
        assert_read_as("5/5/2026 12:30 am Z", "2026-05-05T00:30:59Z");
    }

    #[test]
    fn seconds_and_far_years_are_kept() {
        assert_read_as("2026-12-01 23:59:00Z", "2026-12-01T23:59:00Z");
        assert_read_as("2100-01-01 9:00Z", "2100-01-01T09:00:59Z");
        assert_read_as("9999-12-31 23:59Z", "9999-12-31T23:59:59Z");
    }

    #[test]
    fn a_late_day_ends_at_the_same_time_on_the_clock() {
        let madrid = read_zone("Europe/Madrid").ok();
        let hours = |due: &str| {
            let due = Deadline::read(due, madrid.as_ref()).unwrap();
            assert_eq!(due.after_days(0).seconds, due.seconds);
            (due.after_days(1).seconds - due.seconds) / 3600
        };
        assert_eq!(hours("2026-10-23 23:59"), 24);
        assert_eq!(hours("2026-10-24 23:59"), 25);
        assert_eq!(hours("2026-03-28 23:59"), 23);
        assert_eq!(hours("2026-10-24 02:30"), 25);
        assert_eq!(hours("2026-10-25 02:30+02"), 25);
    }

    #[test]
    fn anything_unclear_is_refused() {
        for text in [
            "2026-12-01",
            "last friday",
            "01/12/2026 23:59",
            "26-12-01 23:59",
            "2026-02-30 10:00Z",
            "2026-12-01 12:00 AM",
            "2026-12-01 23:59 PM",
            "31/01/26 23:59",
            "Fri 31 Jan 2026 23:59",
            "2026-12-01 23:59+1",
            "2026-12-01 23:59+20:00",
            "2026-12-01 23:59 EST",
            "2026-12-01 23:5",
            "2026-12-01 23",
        ] {
            assert_eq!(parse(text).err(), Some(FORMAT), "{text}");
        }
    }
}
