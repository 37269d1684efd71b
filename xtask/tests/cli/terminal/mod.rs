//! `watch` on a terminal, where it redraws one screen and reads single keys.

mod dumb;
mod interrupted;
mod window;

use std::os::unix::process::ExitStatusExt;

use expect_test::expect;

use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};
use window::Window;

/// The last line of every screen, so a screen that ends with it is complete.
const KEYS: &str = "h hint   s show task   t trace   l list   n next   r reset   q quit";
const CTRL_C: &str = "\x03";

#[test]
fn each_save_redraws_the_screen() {
    let course = toy::course();
    let mut window = Window::open();
    window.start(course.command("watch"));
    expect![[r#"
        gap: not started, open crates/gap/src/lib.rs:2
        Press s to read the task. Each save is graded here.

        [..............................] 0/100 points, 0 of 1 katas passed
        h hint   s show task   t trace   l list   n next   r reset   q quit
    "#]]
    .assert_eq(&window.until("not started", KEYS));

    // These errors are longer and wider than the screen, and the first must stay in sight.
    let long = "_and_on".repeat(14);
    course.write(LIB, gap(&format!("first{long};\nsecond{long};\nthird")));
    let screen = window.until("page 1 of", KEYS);
    assert!(screen.starts_with("gap: compile error"), "{screen}");
    assert!(screen.contains("`first_and_on"), "{screen}");
    assert!(!screen.contains("not started"), "{screen}");
    window.press(" ");
    let screen = window.until("page 2 of", KEYS);
    assert!(screen.starts_with("gap: compile error"), "{screen}");

    course.write(LIB, gap(HALF_RIGHT));
    expect![[r#"
        gap        40/100  failed
          1-down   40/40   ok
          2-up      0/60   FAILED

        gap: wrong answer in 2-up::rising
          call      gap(2, 3)
          expected  1
          actual    0
          fact      Every wrong answer is 0.
          replay    cargo xtask run gap 2 3
          trace     cargo xtask trace gap 2 3

        [############..................] 40/100 points, 0 of 1 katas passed
        h hint   s show task   t trace   l list   n next   r reset   q quit
    "#]]
    .assert_eq(&window.until("wrong answer", KEYS));

    course.write(LIB, gap(RIGHT));
    expect![[r#"
        gap       100/100  passed
          1-down   40/40   ok
          2-up     60/60   ok

        gap: right on the 5 inputs in the cases

        Advice on style:    cargo xtask grade gap --lint

        Every kata passes. To hand in your work:
          git add crates cases Cargo.lock
          git commit -m "Katas"
          git push -u origin HEAD
        If you have no pull request yet, open one from your fork's page on GitHub.
        To go on, `import` more exercises: docs/students.md shows how.

        [##############################] 100/100 points, 1 of 1 katas passed
        h hint   s show task   t trace   l list   n next   r reset   q quit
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
fn keys_bring_up_the_task_and_a_trace_in_spanish() {
    let keys = "h pista   s enunciado   t traza   l lista   n siguiente   r reiniciar   q salir";
    let course = toy::course();
    course.write("crates/gap/README.es.md", "# Hueco\n\nResta los dos.\n");
    course.write(LIB, gap(HALF_RIGHT));
    let mut window = Window::open();
    window.start(course.command("watch --lang es"));
    window.until("respuesta errónea", keys);
    window.press("s");
    window.until("Resta los dos.", keys);
    window.press("t");
    expect![[r#"
        gap        40/100  falla
          1-down   40/40   bien
          2-up      0/60   FALLA

        gap: respuesta errónea en 2-up::rising
          llamada   gap(2, 3)
          esperado  1
          obtenido  0
          dato      Todas las respuestas erróneas son 0.
          repetir   cargo xtask run gap 2 3
          traza     cargo xtask trace gap 2 3

        Fallo más pequeño: gap(2, 3) debería dar 1
          1 gap(a = 2, b = 3) → 0
          2   a.saturating_sub(b)               │ devuelve 0
        respuesta: 0
        esperada:  1

        [############..................] 40/100 puntos, 0 de 1 katas superadas
        h pista   s enunciado   t traza   l lista   n siguiente   r reiniciar   q salir
    "#]]
    .assert_eq(&window.until("esperada:", keys));
}

#[test]
fn a_time_out_is_shown_while_the_other_groups_still_run() {
    let course = toy::course();
    toy::hurry(&course);
    for number in 3..60 {
        let name = format!("rising {number}");
        let group = course.read("cases/gap/2-up.yaml").replace("rising", &name);
        course.write(&format!("cases/gap/up-{number}.yaml"), group);
    }
    course.write(LIB, gap("loop {}"));
    let mut window = Window::open();
    window.start(course.command("watch"));
    let screen = window.until("Still grading the rest", KEYS);
    assert!(screen.starts_with("gap: timed out in 1-down"), "{screen}");
    window.press("q");
    assert!(window.wait().success());
}

#[test]
fn a_long_task_is_wrapped_and_goes_to_the_pager() {
    let course = toy::course();
    let shown = |paragraphs: usize| {
        let paragraph = format!("{}\n\n", "word ".repeat(20));
        course.write("crates/gap/README.md", paragraph.repeat(paragraphs) + "End");
        let mut show = course.command("show");
        show.env("PAGER", "sed s/End/Paged/");
        let mut window = Window::open();
        window.start(show);
        window
    };
    let screen = shown(1).until("word", "End");
    assert!(
        screen.starts_with(&format!("{}word\n", "word ".repeat(15))),
        "{screen}"
    );
    shown(20).until("word", "Paged");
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
