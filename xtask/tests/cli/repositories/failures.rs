//! What is said and kept when git, a remote or the machine fails. A script stands in for ssh.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::{BEFORE, EARLY, rows};
use crate::class::{class, hand_in};
use crate::support::{Place, THEIRS, run};
use crate::toy::{self, RIGHT};

/// The end of a script that serves `forks/fine`, as ssh would.
const SERVE: &str = "exec git upload-pack forks/fine";

fn write_script(course: &Place, name: &str, script: &str) {
    course.write(name, format!("#!/bin/sh\n{script}\n"));
    let executable = PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(course.root.join(name), executable).unwrap();
}

/// `class` on a student behind the script `ssh`, followed by one whose repository is fine.
fn class_over_ssh(course: &Place, ssh: &str) -> Command {
    hand_in(course, "fine", RIGHT);
    course.commit("forks/fine", EARLY);
    let roster = "student,repository\nfar,git@localhost:katas\nfine,forks/fine\n";
    course.write("roster.csv", roster);
    write_script(course, "ssh", ssh);
    let mut command = course.command(&format!("class roster.csv --out out --jobs 1 {THEIRS}"));
    command.env("GIT_SSH_COMMAND", "./ssh");
    command.env("GIT_SSH_VARIANT", "simple");
    command
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_real_cause_is_named_with_its_remedy() {
    for (said, help) in [
        ("git@localhost: Permission denied (publickey).", "ssh-add"),
        ("Host key verification failed.", "check its key"),
        ("ssh: Could not resolve hostname x", "the network"),
    ] {
        let course = toy::course();
        let ssh = format!("echo '{said}' >&2; exit 255");
        run(&mut class_over_ssh(&course, &ssh), "").exits(2);
        let row = format!("far,,,100,error: git fetch failed: {said}");
        assert_eq!(rows(&course)[0], row);
        assert!(course.read("out/reports/far.md").contains(help));
    }

    let course = toy::course();
    let mut command = class_over_ssh(&course, SERVE);
    command.env("GIT_CONFIG_GLOBAL", "none");
    command.env("GIT_CONFIG_NOSYSTEM", "1");
    run(command.env("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"), "").exits(2);
    let report = course.read("out/reports/fine.md");
    assert!(report.contains("help: another user owns it"), "{report}");

    hand_in(&course, "plain", RIGHT);
    class(&course, &format!("forks {BEFORE}")).exits(2);
    let report = course.read("out/reports/plain.md");
    assert!(report.contains("plain is not a git repository, so it has no commit"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_silent_remote_is_given_up() {
    let course = toy::course();
    let mut command = class_over_ssh(&course, "sleep 30");
    run(command.env("KATA_SILENCE_SECONDS", "2"), "").exits(2);
    let row = "far,,,100,error: the remote sent nothing for 2 s";
    assert_eq!(rows(&course)[0], row);
}

#[test]
fn a_silent_remote_holds_up_nobody_else() {
    let course = toy::course();
    // This remote answers only once the student after it has been graded.
    let ssh = format!("until [ -e out/reports/fine.md ]; do sleep 0.1; done; {SERVE}");
    let mut command = class_over_ssh(&course, &ssh);
    run(command.env("KATA_SILENCE_SECONDS", "120"), "").ok();
    assert_eq!(rows(&course)[0], "far,100,100,100,graded");
}

#[test]
fn a_student_who_met_a_shortage_is_tried_again_after_the_others() {
    let course = toy::course();
    let short = "echo 'fatal: No space left on device' >&2; exit 1";
    let ssh = format!("if [ ! -e out/reports/fine.md ]; then {short}; fi; {SERVE}");
    run(&mut class_over_ssh(&course, &ssh), "").ok();
    assert_eq!(rows(&course)[0], "far,100,100,100,graded");
    assert!(course.read("out/reports/far.md").contains("100/100"));
}

#[test]
fn a_report_that_cannot_be_written_loses_no_mark() {
    let course = toy::course();
    hand_in(&course, "a", RIGHT);
    hand_in(&course, "b", RIGHT);
    course.write("out/reports/a.md/in-the-way", "");
    class(&course, "forks").refuses("the reports of 1 student are missing");
    assert_eq!(
        rows(&course),
        ["a,100,100,100,graded", "b,100,100,100,graded"]
    );
}
