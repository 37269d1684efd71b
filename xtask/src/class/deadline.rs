//! Reads the `--before` time. git would take any text for some date, so it is checked here.

use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

const FORMAT: &str =
    "write a date and a time, like `2026-12-01 23:59` or `2026-12-01T23:59:59+01:00`";

/// Seconds since 1970. A time without a zone is in this machine's.
pub fn parse(text: &str) -> Result<u64, &'static str> {
    let (date, rest) = text.trim().split_once(['T', ' ']).ok_or(FORMAT)?;
    let zone_at = rest
        .find(|c: char| !c.is_ascii_digit() && c != ':')
        .unwrap_or(rest.len());
    let (time, zone) = rest.split_at(zone_at);
    let stamp = format!("{date} {time}{}", if time.len() == 5 { ":00" } else { "" });
    let as_utc = humantime::parse_rfc3339_weak(&stamp).map_err(|_| FORMAT)?;
    let as_utc = as_utc
        .duration_since(UNIX_EPOCH)
        .map_err(|_| FORMAT)?
        .as_secs();
    match zone.trim() {
        "" => in_local_zone(&stamp).ok_or("add a time zone, like `Z` or `+01:00`"),
        "Z" | "z" | "UTC" => Ok(as_utc),
        zone => offset(zone)
            .and_then(|east| as_utc.checked_add_signed(-east))
            .ok_or(FORMAT),
    }
}

/// `+01:00`, `-0330` or `+01`, as seconds east of Greenwich.
fn offset(zone: &str) -> Option<i64> {
    let (sign, digits) = zone.split_at_checked(1)?;
    let sign = [("+", 1), ("-", -1)]
        .into_iter()
        .find(|(symbol, _)| *symbol == sign)?
        .1;
    let digits = digits.replace(':', "");
    let (hours, minutes) = digits
        .split_at_checked(2)
        .filter(|_| matches!(digits.len(), 2 | 4))?;
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, format!("0{minutes}").parse().ok()?);
    (hours <= 14 && minutes < 60)
        .then(|| sign * (i64::from(hours) * 3600 + i64::from(minutes) * 60))
}

/// The standard library knows no time zones, but git does, and a deadline needs git anyway.
fn in_local_zone(stamp: &str) -> Option<u64> {
    let setting = format!("kata.deadline={stamp}");
    let question = [
        "-c",
        &setting,
        "config",
        "--type=expiry-date",
        "kata.deadline",
    ];
    let answer = Command::new("git").args(question).output().ok()?.stdout;
    str::from_utf8(&answer).ok()?.trim().parse().ok()
}

/// The deadline in UTC, so that the instructor can see how it was read.
pub fn display(seconds: u64) -> String {
    humantime::format_rfc3339(UNIX_EPOCH + Duration::from_secs(seconds)).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_are_applied() {
        for text in [
            "2026-12-01T22:59:00Z",
            "2026-12-01 22:59 UTC",
            "2026-12-01T23:59+01:00",
            "2026-12-01 19:29:00 -0330",
            "2026-12-02 00:59+02",
        ] {
            assert_eq!(
                parse(text).map(display).as_deref(),
                Ok("2026-12-01T22:59:00Z"),
                "{text}"
            );
        }
    }

    #[test]
    fn anything_unclear_is_refused() {
        for text in [
            "2026-12-01",
            "last friday",
            "01/12/2026 23:59",
            "2026-02-30 10:00Z",
            "2026-12-01 11:59 PM",
            "2026-12-01 23:59+1",
        ] {
            assert_eq!(parse(text), Err(FORMAT), "{text}");
        }
    }
}
