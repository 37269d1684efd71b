//! A class of a thousand, and a long term.

use std::process::{Command, Stdio};

use kata_harness::support::files;

use crate::copies::{self, KATAS, lib};
use crate::support::Place;

/// Runs `class` with a cache of its own, and checks that it succeeds in little memory.
fn run_in_little_memory(class: &mut Command) {
    class.env_remove("KATA_CACHE_DIR").stdout(Stdio::null());
    let mut class = class.spawn().unwrap();
    let mut peak_kib = 0;
    while class.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", class.id())).unwrap();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak_kib = peak.map_or(peak_kib, |kib| kib.trim().parse().unwrap());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(class.wait().unwrap().success());
    println!("peak memory: {} MiB", peak_kib / 1024);
    assert!((1..200 * 1024).contains(&peak_kib), "{peak_kib} KiB");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_long_term_is_graded_again_without_compiling_or_fetching() {
    let course = Place::new();
    let mut term = "timezone: UTC\nassignments:\n".to_owned();
    for week in 0..10 {
        let late = "{ percent_per_day: 10, days: 3 }";
        term += &format!(
            "- {{ name: w{week}, katas: [k{week}], due: 2026-01-01 12:00, late: {late} }}\n"
        );
        course.write(
            &format!("cases/k{week}/kata.yaml"),
            "title: K\nsignature: 'fn f(a: u32) -> u32'",
        );
        let cases = "points: 10\ncases: [{ name: all, rows: [[1, 1], [2, 2]] }]";
        course.write(&format!("cases/k{week}/all.yaml"), cases);
    }
    course.write("cases/course.yaml", term);
    for student in 0..200 {
        for week in 0..10 {
            let answer = if week < student % 11 { "a" } else { "1" };
            let code =
                format!("pub fn f(a: u32) -> u32 {{ {answer} }}\npub const ID: u32 = {student};");
            course.write(
                &format!("forks/s{student:03}/{}", lib(&format!("k{week}"))),
                code,
            );
        }
        course.commit(&format!("forks/s{student:03}"), "2026-01-01T00:00:00Z");
    }
    let builds = || {
        let shelves = files::list(&course.root.join("target/kata-cache/entries")).unwrap();
        let entries = shelves.iter().flat_map(|shelf| files::list(shelf).unwrap());
        Vec::from_iter(entries.map(|entry| entry.metadata().unwrap().modified().unwrap()))
    };

    run_in_little_memory(&mut course.command("class forks --out out"));
    let (gradebook, built) = (course.read("out/gradebook.csv"), builds());
    assert!(built.len() >= 2000);
    assert_eq!(gradebook.lines().count(), 201);
    for (student, row) in gradebook.lines().skip(1).enumerate() {
        assert!(
            row.ends_with(&format!(",{},100,graded", 10 * (student % 11))),
            "{row}"
        );
    }

    // git writes a line to this file whenever it starts.
    let log = course.root.join("git.log");
    run_in_little_memory(
        course
            .command("class forks --out out")
            .env("GIT_TRACE", &log),
    );
    assert_eq!(course.read("out/gradebook.csv"), gradebook);
    let has_fetched = || course.read("git.log").contains("ls-remote");
    assert!(builds() == built && !has_fetched());
    let mut again = course.command("class forks --out out --only s007 --collect-again");
    run_in_little_memory(again.env("GIT_TRACE", &log));
    assert!(has_fetched());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_thousand_students_get_their_scores_in_little_memory() {
    let course = copies::course();
    let mut expected = Vec::new();
    for student in 0..1000_usize {
        let mut scores = Vec::new();
        for (index, kata) in KATAS.into_iter().enumerate() {
            let stub = course.read(&lib(kata));
            // Each digit of the student's number decides one kata.
            let (code, score) = match student / 10_usize.pow(index as u32) % 10 {
                _ if student % 333 == index => {
                    (stub.replace("todo!()", "loop { print!(\"x\") }"), 0)
                }
                0 => (stub, 0),
                1 => (stub.replace("todo!()", "let"), 0),
                2 => (
                    stub.replace("todo!()", "panic!(\"{}\", \"x\".repeat(999))"),
                    0,
                ),
                3..=5 => copies::mistaken(&course, kata),
                _ => (copies::reference(&course, kata), 100),
            };
            let code = format!("{code}\npub fn student() -> usize {{ {student} }}\n");
            course.write(&format!("forks/s{student:03}/{}", lib(kata)), code);
            scores.push(score);
        }
        let total: u32 = scores.iter().sum();
        expected.push(format!(
            "s{student:03},{},{},{},{total},300,",
            scores[0], scores[1], scores[2]
        ));
    }

    run_in_little_memory(&mut course.command("class forks --out out"));

    let gradebook = course.read("out/gradebook.csv");
    assert_eq!(gradebook.lines().count(), 1001);
    for (row, start) in gradebook.lines().skip(1).zip(expected) {
        assert!(row.starts_with(&start), "{row} should start with {start}");
    }
}
