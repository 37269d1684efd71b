//! Ctrl-C while `handout` or `new` is halfway through its files.

use std::os::unix::process::ExitStatusExt;

use kata_harness::support::files;

use super::CTRL_C;
use super::window::Window;
use crate::support::{Place, run};
use crate::toy;

/// Runs a command whose last step, cargo's, never ends, and presses Ctrl-C there.
fn interrupt(course: &Place, arguments: &[&str]) {
    let tools = Place::new();
    tools.write(
        "script",
        "#!/bin/sh\necho waiting > /dev/tty\nexec sleep 600\n",
    );
    // A program cannot be started while another test's child still holds it open for writing.
    run(tools.program("install").args(["script", "cargo"]), "").ok();
    let mut command = course.command("");
    command
        .args(arguments)
        .env("CARGO", tools.root.join("cargo"));

    let mut window = Window::open();
    window.start(command);
    window.until("waiting", "waiting");
    window.press(CTRL_C);
    assert_eq!(window.wait().signal(), Some(libc::SIGINT));
}

#[test]
fn ctrl_c_during_handout_leaves_nothing() {
    let course = toy::course();
    let before = files::list(&course.root).unwrap();
    for folder in ["out", "new/folder/out"] {
        interrupt(&course, &["handout", folder]);
        assert_eq!(files::list(&course.root).unwrap(), before);
    }
}

#[test]
fn ctrl_c_during_new_leaves_nothing() {
    let course = toy::course();
    let list = "mod gap;\n\n// `cargo xtask new` adds keys below this line.\n";
    course.write("crates/answer-key/src/katas/mod.rs", list);
    course.write("Cargo.lock", "");
    course.write("Cargo.toml", "[workspace]");
    interrupt(
        &course,
        &["new", "twice", "--signature", "fn twice(a: u8) -> u8"],
    );
    assert_eq!(course.read("crates/answer-key/src/katas/mod.rs"), list);
    for folder in [
        "cases/twice",
        "crates/twice",
        "crates/answer-key/src/katas/twice",
    ] {
        assert!(!course.root.join(folder).exists(), "{folder}");
    }
}
