//! Reads the `--before` time.

use jiff::SignedDuration;
use jiff::civil::{Date, DateTime, Time};
use jiff::fmt::strtime;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};

const FORMAT: &str =
    "write a date and a time, like `2026-12-01 23:59` or `2026-12-01T23:59:59+01:00`";
const START_OF_1970: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);
/// No clock is further from Greenwich than this.
const WIDEST_OFFSET_SECONDS: i32 = 15 * 3600 - 1;

/// The last second that is on time, counted from 1970. A time without a zone is in this machine's.
pub fn parse(text: &str) -> Result<u64, &'static str> {
    let (date, rest) = text.trim().split_once(['T', 't', ' ']).ok_or(FORMAT)?;
    let rest = rest.trim_start();
    let zone_start = rest.find(|c: char| !c.is_ascii_digit() && c != ':' && c != '.');
    let (time, zone) = rest.split_at(zone_start.unwrap_or(rest.len()));

    let date = Date::strptime("%Y-%m-%d", date).map_err(|_| FORMAT)?;
    let on_the_clock = date.to_datetime(last_second(time).ok_or(FORMAT)?);
    let zone = time_zone(zone.trim()).ok_or(FORMAT)?;
    let offset = match zone.to_ambiguous_timestamp(on_the_clock).offset() {
        AmbiguousOffset::Unambiguous { offset } => offset,
        // When the clocks change, students get the later of the two readings.
        AmbiguousOffset::Gap { before, after } | AmbiguousOffset::Fold { before, after } => {
            before.min(after)
        }
    };
    let seconds = on_the_clock.duration_since(START_OF_1970).as_secs();
    u64::try_from(seconds - i64::from(offset.seconds())).map_err(|_| FORMAT)
}

/// `9:00`, `23:59:30` or `23:59:59.999`. A time without seconds includes its whole minute.
fn last_second(time: &str) -> Option<Time> {
    let (hour, rest) = time.split_once(':')?;
    let seconds = if rest.contains(':') { "" } else { ":59" };
    format!("{hour:0>2}:{rest}{seconds}").parse().ok()
}

/// Nothing, `Z`, `UTC`, `GMT`, `Europe/Madrid`, `+01:00`, `-0330` or `+01`.
fn time_zone(zone: &str) -> Option<TimeZone> {
    match zone.to_lowercase().as_str() {
        "" => Some(TimeZone::system()),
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
    (offset.seconds().abs() <= WIDEST_OFFSET_SECONDS).then_some(offset)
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
        assert_eq!(parse(text).map(display).as_deref(), Ok(utc), "{text}");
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
    fn seconds_and_far_years_are_kept() {
        assert_read_as("2026-12-01 23:59:00Z", "2026-12-01T23:59:00Z");
        assert_read_as("2100-01-01 9:00Z", "2100-01-01T09:00:59Z");
        assert_read_as("9999-12-31 23:59Z", "9999-12-31T23:59:59Z");
    }

    #[test]
    fn anything_unclear_is_refused() {
        for text in [
            "2026-12-01",
            "last friday",
            "01/12/2026 23:59",
            "26-12-01 23:59",
            "2026-02-30 10:00Z",
            "2026-12-01 11:59 PM",
            "2026-12-01 23:59+1",
            "2026-12-01 23:59+20:00",
            "2026-12-01 23:59 EST",
            "2026-12-01 23:5",
            "2026-12-01 23",
        ] {
            assert_eq!(parse(text), Err(FORMAT), "{text}");
        }
    }
}
