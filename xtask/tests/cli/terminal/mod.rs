//! `watch` on a terminal, where it redraws one screen and reads single keys.

mod interrupted;
mod window;

use std::os::unix::process::ExitStatusExt;

use expect_test::expect;

use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};
use window::Window;

/// The last line of every screen, so a screen that ends with it is complete.
const KEYS: &str = "h hint   l list   n next   q quit";
const CTRL_C: &str = "\x03";

#[test]
fn each_save_redraws_the_screen() {
    let course = toy::course();
    let mut window = Window::open();
    window.start(course.command("watch"));
    expect![[r#"
        gap: not started, open crates/gap/src/lib.rs:2
        Read the task in crates/gap/README.md. Each save is graded here.

        [..............................] 0/100 points, 0 of 1 katas passed
        h hint   l list   n next   q quit
    "#]]
    .assert_eq(&window.until("not started", KEYS));

    // These errors are longer than the screen, and the first must stay in sight.
    course.write(LIB, gap("first;\nsecond;\nthird;\nfourth;\nfifth"));
    let screen = window.until("shows the rest.", KEYS);
    assert!(screen.starts_with("gap: compile error"), "{screen}");
    assert!(screen.contains("`first`"), "{screen}");
    assert!(!screen.contains("not started"), "{screen}");

    course.write(LIB, gap(HALF_RIGHT));
    expect![[r#"
        gap        40/100  failed
          1-down   40/40   ok
          2-up      0/60   FAILED

        gap: wrong answer in 2-up::rising
          call      gap(2, 3)
          expected  1
          actual    0
          pattern   Fails 2 of 5 inputs, in "rising". Every wrong answer is too low.
          hint      Either can be larger.
          replay    cargo xtask run gap 2 3

        [############..................] 40/100 points, 0 of 1 katas passed
        h hint   l list   n next   q quit
    "#]]
    .assert_eq(&window.until("wrong answer", KEYS));

    course.write(LIB, gap(RIGHT));
    expect![[r#"
        gap       100/100  passed
          1-down   40/40   ok
          2-up     60/60   ok

        gap: right on the 5 inputs in the cases
        Every kata passes. Commit, push and open a pull request.

        [##############################] 100/100 points, 1 of 1 katas passed
        h hint   l list   n next   q quit
    "#]]
    .assert_eq(&window.until("Every kata passes", KEYS));
}

#[test]
fn keys_need_no_enter_and_are_not_echoed() {
    let course = toy::course();
    toy::add_echo(&course);
    let mut window = Window::open();
    // Before `watch` starts, the terminal does echo.
    window.press("%");
    window.until("%", "%");
    assert!(window.has_shown(b'%'));

    window.start(course.command("watch"));
    window.until("gap: not started", KEYS);
    // No screen has an @, and its echo would arrive before the hint.
    window.press("@h");
    window.until("Hint 1/3  Subtract.", KEYS);
    assert!(!window.has_shown(b'@'));

    window.press("n");
    window.until("echo: not started", KEYS);
    window.press("l");
    window.until("echo    0/10   not started    Echo", KEYS);
}

#[test]
fn q_restores_the_terminal() {
    let course = toy::course();
    let mut window = Window::open();
    let before = window.mode();
    window.start(course.command("watch"));
    window.until("not started", KEYS);
    assert_ne!(window.mode(), before);

    window.press("q");
    assert_eq!(window.wait().code(), Some(0));
    assert_eq!(window.mode(), before);
}

#[test]
fn ctrl_c_restores_the_terminal() {
    let course = toy::course();
    let mut window = Window::open();
    let before = window.mode();
    window.start(course.command("watch"));
    window.until("not started", KEYS);
    assert_ne!(window.mode(), before);

    window.press(CTRL_C);
    assert_eq!(window.wait().signal(), Some(libc::SIGINT));
    assert_eq!(window.mode(), before);
}
