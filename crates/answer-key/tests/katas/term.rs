//! A whole term, played on local repositories as docs/term.md describes it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::copies::{self, lib};
use crate::support::{Place, THEIRS, run};

const BISHOP: &str = "bishop-pawn";
const UNLOCK: &str = "unlock-patterns";
const GRID: &str = "trigrid";
const STUDENTS: [&str; 11] = [
    "last-minute",
    "day-late",
    "clocks-change",
    "too-late",
    "worse-later",
    "extended",
    "rebases",
    "backdates",
    "deletes",
    "excused",
    "overridden",
];
const ON_TIME: &str = "2026-10-20T12:00:00+02:00";

struct Term {
    course: Place,
}

impl Term {
    fn git_at(&self, who: &str, time: &str, arguments: &str) {
        let folder = match who {
            "teacher" => "../handout".to_owned(),
            _ => format!("../forks/{who}"),
        };
        let mut git = self.course.git_command(&folder, arguments);
        git.env("GIT_COMMITTER_DATE", time)
            .env("GIT_AUTHOR_DATE", time);
        run(
            git.env("GIT_AUTHOR_EMAIL", format!("{who}@example.com")),
            "",
        )
        .ok();
    }

    fn commit(&self, who: &str, time: &str) {
        self.git_at(who, time, "add --all");
        self.git_at(who, time, "commit --quiet --message=work");
    }

    fn solve(&self, who: &str, time: &str, right: &[&str], wrong: &[&str]) {
        let save = |kata, code| {
            self.course
                .write(&format!("../forks/{who}/{}", lib(kata)), code)
        };
        for kata in right {
            save(kata, copies::reference(&self.course, kata));
        }
        for kata in wrong {
            save(kata, copies::mistaken(&self.course, kata).0);
        }
        self.commit(who, time);
    }

    /// Everyone who still has a repository merges the release. A conflict would fail the test.
    fn release(&self, arguments: &str, time: &str) {
        self.course
            .xtask(&format!("handout ../handout --update {arguments}"))
            .ok();
        self.commit("teacher", time);
        for who in STUDENTS.iter().filter(|who| **who != "deletes") {
            let how = if *who == "rebases" {
                "--rebase"
            } else {
                "--no-rebase"
            };
            self.git_at(who, time, &format!("pull --quiet --no-edit {how}"));
        }
    }

    /// Runs `class`, and returns these columns of a gradebook.
    fn class(&self, arguments: &str, exit: i32, file: &str, columns: &[&str]) -> Vec<String> {
        let command = format!("class ../roster.csv --out ../results {arguments} {THEIRS}");
        self.course.xtask(&command).exits(exit);
        let text = self.course.read(&format!("../results/{file}"));
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let titles = reader.headers().unwrap().clone();
        let place = |title: &&str| titles.iter().position(|known| known == *title).unwrap();
        let cells = |row: csv::StringRecord| -> Vec<String> {
            let wanted = ["student"].iter().chain(columns);
            wanted.map(|title| row[place(title)].to_owned()).collect()
        };
        reader
            .records()
            .map(|row| cells(row.unwrap()).join(","))
            .collect()
    }

    fn write_roster(&self, extension: &str) {
        let mut roster = "student,repository,SIS User ID,extension week-1\n".to_owned();
        for (id, who) in STUDENTS.iter().enumerate() {
            let days = if *who == "extended" { extension } else { "" };
            roster += &format!("{who},forks/{who},{id},{days}\n");
        }
        self.course.write("../roster.csv", roster);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_term_is_played_by_the_manual() {
    let term = Term {
        course: copies::course(),
    };
    let course = &term.course;
    course.write(
        "cases/course.yaml",
        copies::from_the_manual(course, "term", "yaml"),
    );
    course.edit("cases/course.yaml", "2026-11-08", "2999-11-08");
    let grid_cases = "cases/trigrid/02-rows.yaml";
    let sound_cases = course.read(grid_cases);
    course.write(grid_cases, sound_cases.replacen("true", "false", 1));
    term.write_roster("");

    course.xtask("handout ../handout --through week-1").ok();
    course.git("../handout", "init --quiet --initial-branch=main");
    term.commit("teacher", "2026-10-15T09:00:00+02:00");
    for who in STUDENTS {
        course.git("..", &format!("clone --quiet handout forks/{who}"));
    }
    play_week_one(&term);

    // A right kata earns 100, a wrong bishop 35 and a wrong count 15.
    let columns = ["late_days", "penalty", "total"];
    assert_eq!(
        term.class("", 0, "week-1/gradebook.csv", &columns),
        [
            "last-minute,0,0,200",
            "day-late,1,20,180",
            "clocks-change,1,11,104",
            "too-late,0,0,100",
            "worse-later,0,0,200",
            "extended,2,40,160",
            "rebases,0,0,200",
            "backdates,0,0,35",
            "deletes,0,0,200",
            "excused,0,0,0",
            "overridden,0,0,35",
        ]
    );
    let report = course.read("../results/week-1/reports/day-late.json");
    assert!(report.contains("It is 1 day late") && report.contains("the mark is 180"));
    assert!(report.contains("\"ignored_changes\": []"), "{report}");

    term.write_roster("2");
    let columns = ["week-1", "week-2", "total", "max"];
    let rows = term.class("--only extended", 0, "gradebook.csv", &columns);
    assert_eq!(rows[1], "day-late,180,,180,200");
    assert_eq!(rows[5], "extended,200,,200,200");

    std::fs::remove_dir_all(course.root.join("../forks/deletes")).unwrap();
    term.solve(
        "backdates",
        "2026-10-21T12:00:00+02:00",
        &[BISHOP, UNLOCK],
        &[],
    );
    term.release("--through week-2", "2026-11-01T09:00:00+01:00");
    play_week_two(&term);

    // The wrong case costs a right solution 10 points, and a repository that is gone is no zero.
    let rows = term.class("", 2, "gradebook.csv", &columns);
    assert_eq!(rows[0], "last-minute,200,90,290,300");
    assert_eq!(rows[8], "deletes,200,,,300");

    let report = course.read("../results/week-2/reports/day-late.json");
    assert!(!report.contains(BISHOP), "{report}");

    course.write(grid_cases, sound_cases);
    term.release("", "2026-11-10T09:00:00+01:00");
    let adjustments = course.read("../results/adjustments.csv")
        + "excused,week-1,excused,Was ill\noverridden,week-1,87.5,\ndeletes,week-2,0,Has left\n";
    course.write("../results/adjustments.csv", &adjustments);
    assert_eq!(
        term.class("", 0, "gradebook.csv", &columns),
        [
            "last-minute,200,100,300,300",
            "day-late,180,0,180,300",
            "clocks-change,104,0,104,300",
            "too-late,100,0,100,300",
            "worse-later,200,0,200,300",
            "extended,200,0,200,300",
            "rebases,200,100,300,300",
            "backdates,35,0,35,300",
            "deletes,200,0,200,300",
            "excused,excused,100,100,100",
            "overridden,87.5,0,87.5,300",
        ]
    );
    assert_eq!(course.read("../results/adjustments.csv"), adjustments);
    let canvas = course.read("../results/canvas.csv");
    for row in [
        "Points Possible,,,,,200,100",
        "day-late,,1,,,180,0",
        "excused,,9,,,EX,100",
    ] {
        assert!(canvas.lines().any(|line| line == row), "{canvas}");
    }
    assert_eq!(
        course.read("../results/sources/bishop-pawn/backdates/lib.rs"),
        copies::mistaken(course, BISHOP).0
    );
}

/// It is due on 24 October at 23:59. Madrid's clocks go back in the night that follows.
fn play_week_one(term: &Term) {
    let both = [BISHOP, UNLOCK];
    term.solve("last-minute", "2026-10-24T23:59:59+02:00", &both, &[]);
    term.solve("day-late", ON_TIME, &[BISHOP], &[]);
    term.solve("day-late", "2026-10-25T00:00:00+02:00", &both, &[]);
    term.solve(
        "clocks-change",
        "2026-10-25T23:30:00+01:00",
        &[BISHOP],
        &[UNLOCK],
    );
    term.solve("too-late", ON_TIME, &[BISHOP], &[]);
    term.solve("too-late", "2026-10-28T00:00:00+01:00", &both, &[]);
    term.solve("worse-later", ON_TIME, &both, &[]);
    term.solve("worse-later", "2026-10-25T12:00:00+01:00", &[], &both);
    term.solve("extended", "2026-10-26T23:59:00+01:00", &both, &[]);
    for who in ["rebases", "deletes"] {
        term.solve(who, ON_TIME, &both, &[]);
    }
    for who in ["backdates", "overridden"] {
        term.solve(who, ON_TIME, &[], &[BISHOP]);
    }
}

/// It falls due while the test runs, since work that the last look did not see is made after it.
fn play_week_two(term: &Term) {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    let due = since_1970.as_secs() + 2;
    for who in ["last-minute", "rebases", "excused"] {
        term.solve(who, &format!("@{due} +0000"), &[GRID], &[]);
    }
    let course = &term.course;
    let written = course.git("../forks/last-minute", "log -1 --format=%cI");
    course.edit("cases/course.yaml", "2999-11-08 23:59", &written);
    term.solve("too-late", &format!("@{} +0000", due + 1), &[GRID], &[]);
    std::thread::sleep(Duration::from_secs(4));
}
