//! What a student sees while another package is built. A script stands in for cargo.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use kata_harness::support::files::{self, Scratch};

const CARGO: &str = r#"#!/bin/sh
echo '    Blocking waiting for file lock on package cache' >&2
echo '    Blocking waiting for file lock on build directory' >&2
while [ -e "$0.locked" ]; do sleep 0.1; done
echo '    Finished `dev` profile' >&2
echo '{"executable": "true"}'
"#;

const WAITING: &str = "Blocking waiting for file lock on build directory";

#[test]
fn a_wait_for_the_build_lock_is_passed_on() {
    let scratch = Scratch::inside(Path::new(env!("CARGO_TARGET_TMPDIR"))).unwrap();
    let cargo = scratch.path().join("cargo");
    fs::write(&cargo, CARGO).unwrap();
    fs::set_permissions(&cargo, PermissionsExt::from_mode(0o755)).unwrap();
    let student = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask-student"));
        command
            .args(arguments)
            .current_dir(scratch.path())
            .env("CARGO", &cargo);
        command
    };
    for arguments in [&["trace", "one"][..], &["verify"]] {
        let output = student(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        assert_eq!(output.stderr, format!("{WAITING}\n").as_bytes());
    }

    // `watch` has to show it while the wait lasts.
    for (path, text) in [
        ("cargo.locked", ""),
        (
            "cases/one/kata.yaml",
            "title: One\nsignature: 'fn one(a: u8) -> u8'",
        ),
        (
            "cases/one/all.yaml",
            "points: 1\ncases: [{ name: a, rows: [[1, 1]] }]",
        ),
    ] {
        files::write(&scratch.path().join(path), text).unwrap();
    }
    let mut command = student(&["watch"]);
    let mut watch = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keyboard = watch.stdin.take().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let (sender, shown) = mpsc::channel();
    let reader = thread::spawn(move || {
        let _ = sender.send(lines.any(|line| line.unwrap() == WAITING));
        lines.count()
    });
    keyboard.write_all(b"t").unwrap();
    let is_shown = shown.recv_timeout(Duration::from_secs(30));
    keyboard.write_all(b"q").unwrap();
    assert!(watch.wait().unwrap().success());
    reader.join().unwrap();
    assert_eq!(is_shown, Ok(true));
}
