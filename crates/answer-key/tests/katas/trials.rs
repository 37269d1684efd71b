//! `cargo test -p KATA`, in a copy of the workspace.

use crate::cargo::Cargo;
use crate::copies::{self, lib};

#[test]
#[ignore = "slow: .ci/run runs it"]
fn trials_give_the_verdicts_that_grade_gives() {
    let cargo = Cargo::lock();
    let course = copies::course();
    let test = |filter: &str| {
        cargo.run(
            &course,
            &format!("test -p bishop-pawn --test cases -- {filter}"),
        )
    };

    let stub = test("");
    assert!(
        stub.err
            .contains("bishop-pawn: not started, open crates/bishop-pawn/src/lib.rs:")
    );
    assert!(stub.ok().contains("0 passed; 0 failed; 34 ignored"));
    assert_eq!(
        test("--list --format terse --ignored").ok().lines().count(),
        34
    );
    assert!(
        test("--include-ignored")
            .exits(101)
            .contains("0 passed; 34 failed")
    );

    course.write(
        &lib("bishop-pawn"),
        copies::mistaken(&course, "bishop-pawn").0,
    );
    let report = course.xtask("grade bishop-pawn --format json").out;
    assert_eq!(report.matches("\"wrong-answer\"").count(), 6);
    let all = test("").exits(101);
    assert!(all.contains("28 passed; 6 failed"));
    assert_eq!(all.matches("two diagonals").count(), 1, "{all}");
    assert!(test("02-rising::").ok().contains("3 passed; 0 failed"));
    for (arguments, summary) in [
        (
            "02-rising:: 04-near-misses:: --no-capture",
            "10 passed; 0 failed",
        ),
        (
            "--test-threads 1 02-rising:: --shuffle --report-time",
            "0 measured; 31 filtered out",
        ),
        (
            "-q --format pretty --skip 04- 02-rising:: 04-",
            "3 passed; 0 failed",
        ),
        (
            "--exact 02-rising:: 04-near-misses::",
            "0 measured; 34 filtered out",
        ),
    ] {
        let said = test(arguments).ok();
        assert!(said.contains(summary), "{arguments}: {said}");
    }
    let falling = test("05-sweep::falling").exits(101);
    for part in [
        "1 . p . . . . . .",
        "two diagonals",
        "cargo xtask run bishop-pawn A2 B1",
    ] {
        assert!(falling.contains(part), "{falling}");
    }

    course.write(
        &lib("bishop-pawn"),
        copies::reference(&course, "bishop-pawn"),
    );
    assert!(test("").ok().contains("34 passed; 0 failed"));
}

#[test]
#[ignore = "needs cargo-nextest: .ci/run installs it and runs this"]
fn nextest_gives_the_same_verdicts() {
    let cargo = Cargo::lock();
    let course = copies::course();
    let version = cargo.run(&course, "nextest --version");
    assert_eq!(
        version.code, 0,
        "cargo-nextest does not run\nhelp: install it, or run `bash .ci/run`\n{}",
        version.err
    );
    let nextest = |summary: &str| {
        let arguments = "nextest run -p bishop-pawn --no-fail-fast --no-tests=pass";
        let said = cargo.run(&course, arguments).err;
        assert!(said.contains(summary), "{said}");
    };

    nextest("0 passed, 34 skipped");
    course.write(
        &lib("bishop-pawn"),
        copies::mistaken(&course, "bishop-pawn").0,
    );
    nextest("28 passed, 6 failed");
}
