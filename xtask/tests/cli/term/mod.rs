//! A course with assignments: deadlines, late work, and what the teacher adds to them.

mod by_hand;
mod collecting;
mod files;
mod played;
mod results;
#[cfg(unix)]
mod sending;

use jiff::{SignedDuration, Timestamp};

use crate::class::{class, hand_in};
use crate::support::{Place, Ran, run};
use crate::toy;

/// The toy course. `gap` is the assignment `one`, which was due this many hours ago, and loses a
/// tenth a day for three days. `echo` is the assignment `two`, which is far from due.
fn course(hours_ago: i64) -> Place {
    let course = toy::course();
    toy::add_echo(&course);
    let due = ago(hours_ago);
    course.write(
        "cases/course.yaml",
        format!(
            "timezone: UTC\nassignments:\n\
             - {{ name: one, katas: [gap], due: {due}, late: {{ percent_per_day: 10, days: 3 }} }}\n\
             - {{ name: two, katas: [echo], due: 2999-01-01 12:00 }}\n"
        ),
    );
    course
}

fn ago(hours: i64) -> String {
    let time = Timestamp::now() - SignedDuration::from_hours(hours);
    time.strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// Commits a solution to `gap`, and returns the commit's id.
fn commit(course: &Place, student: &str, body: &str, hours_ago: i64) -> String {
    hand_in(course, student, body);
    let folder = format!("forks/{student}");
    course.commit(&folder, &ago(hours_ago));
    redate(course, student, hours_ago, hours_ago)
}

/// Replaces the last commit with one that was `written` and `committed` so many hours ago.
fn redate(course: &Place, student: &str, written: i64, committed: i64) -> String {
    let folder = format!("forks/{student}");
    let arguments = format!("commit --quiet --amend --no-edit --date={}", ago(written));
    let mut git = course.git_command(&folder, &arguments);
    run(git.env("GIT_COMMITTER_DATE", ago(committed)), "").ok();
    course.git(&folder, "rev-parse HEAD")
}

fn grade(course: &Place, arguments: &str) -> Ran {
    let students = if course.root.join("roster.csv").exists() {
        "roster.csv"
    } else {
        "forks"
    };
    class(course, &format!("{students} {arguments}"))
}

/// A CSV file of the results, without its header.
fn rows(course: &Place, file: &str) -> Vec<String> {
    let text = course.read(&format!("out/{file}"));
    text.lines().skip(1).map(str::to_owned).collect()
}

/// Each student's total, as in `a 100, b held`.
fn totals(course: &Place) -> String {
    let text = course.read("out/gradebook.csv");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let total = reader
        .headers()
        .unwrap()
        .iter()
        .position(|title| title == "total")
        .unwrap();
    let shown = |row: csv::StringRecord| {
        let status = row[total + 2].split(':').next().unwrap();
        let mark = if row[total].is_empty() {
            status
        } else {
            &row[total]
        };
        format!("{} {mark}", &row[0])
    };
    let all: Vec<String> = reader.records().map(|row| shown(row.unwrap())).collect();
    all.join(", ")
}
