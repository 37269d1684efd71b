//! What a student sees while another package is built. A script stands in for cargo.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use kata_harness::support::files::Scratch;

const CARGO: &str = r#"#!/bin/sh
echo '    Blocking waiting for file lock on package cache' >&2
echo '    Blocking waiting for file lock on build directory' >&2
echo '    Finished `dev` profile' >&2
echo '{"executable": "true"}'
"#;

#[test]
fn a_wait_for_the_build_lock_is_passed_on() {
    let scratch = Scratch::inside(Path::new(env!("CARGO_TARGET_TMPDIR"))).unwrap();
    let cargo = scratch.path().join("cargo");
    fs::write(&cargo, CARGO).unwrap();
    fs::set_permissions(&cargo, PermissionsExt::from_mode(0o755)).unwrap();
    for arguments in [&["trace", "gap"][..], &["verify"]] {
        let mut student = Command::new(env!("CARGO_BIN_EXE_xtask-student"));
        let output = student
            .args(arguments)
            .env("CARGO", &cargo)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        assert_eq!(
            String::from_utf8_lossy(&output.stderr),
            "Blocking waiting for file lock on build directory\n"
        );
    }
}
