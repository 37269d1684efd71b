//! `trace`: what it shows, that it ends as `run` does, and what it does where it cannot trace.

use expect_test::expect;

use crate::support::{Place, run};
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

/// The toy course, with `code` as the solution to `gap`.
fn course_with(code: &str) -> Place {
    let course = toy::course();
    course.write(LIB, code);
    course
}

/// The screen, having checked the exit code and that it fits the terminal.
#[track_caller]
fn trace(course: &Place, arguments: &str, code: i32) -> String {
    let screen = course
        .xtask(&format!("trace {arguments} --lang en"))
        .exits(code);
    for line in screen.lines() {
        assert!(line.chars().count() <= 80, "too wide: {line}");
    }
    screen
}

#[test]
fn it_traces_the_smallest_failure_and_changes_nothing() {
    let code = gap(&format!("let gap = {HALF_RIGHT}; // not always\n    gap"));
    let course = course_with(&code);
    expect![[r#"
        Smallest failure: gap(2, 3) should give 1
          1 gap(a = 2, b = 3) → 0
          2   let gap = a.saturating_sub(b);    │ gap = 0
          3   gap                               │ returns 0
        answer:    0
        expected:  1
    "#]]
    .assert_eq(&trace(&course, "gap", 0));
    expect![[r#"
        Fallo más pequeño: gap(2, 3) debería dar 1
          1 gap(a = 2, b = 3) → 0
          2   let gap = a.saturating_sub(b);    │ gap = 0
          3   gap                               │ devuelve 0
        respuesta: 0
        esperada:  1
    "#]]
    .assert_eq(&course.xtask("trace gap --lang es").ok());
    assert_eq!(course.read(LIB), code);
}

#[test]
fn it_takes_any_input_that_run_takes() {
    let course = course_with(&gap(RIGHT));
    expect![[r#"
        Every case passes. The first: gap(5, 2) should give 3
          1 gap(a = 5, b = 2) → 3
          2   if a > b { a - b } else { b - a } │ a = 5, b = 2 → true; returns 3
        answer:    3 (right)
        expected:  3
    "#]]
    .assert_eq(&trace(&course, "gap", 0));
    expect![[r#"
        Your input: gap(97, 99)
          1 gap(a = 97 (b'a'), b = 99 (b'c')) → 2
          2   if a > b { a - b } else { b - a }
                                       │ a = 97 (b'a'), b = 99 (b'c') → false; returns 2
        answer:    2
        expected:  not known, as no case has this input
    "#]]
    .assert_eq(&trace(&course, "gap 97 99", 0));
    let row = trace(&course, "gap --row 2-up:2", 0);
    assert!(
        row.starts_with("Your input: gap(0, 9) should give 9\n"),
        "{row}"
    );
    course
        .xtask("trace gap --row 2-up:3")
        .refuses("there is no row");

    toy::add_echo(&course);
    let piped = run(&mut course.command("trace echo --lang en"), "b c\n").exits(1);
    assert!(piped.starts_with("Your input: echo(\"b c\")"), "{piped}");
}

#[test]
fn the_reference_can_be_traced() {
    let course = toy::course();
    course.write(
        "crates/answer-key/src/katas/gap/solution.rs",
        gap("a.abs_diff(b)"),
    );
    let screen = trace(&course, "gap 2 3 --reference", 0);
    assert!(
        screen.contains("a.abs_diff(b)  ") && screen.contains("1 (right)"),
        "{screen}"
    );
}

#[test]
fn a_long_loop_keeps_its_ends_and_its_unusual_iterations() {
    let course = course_with(&gap("let mut total = 0;
    for i in 0..5000 {
        if i == 3000 {
            total += a;
        }
    }
    total + b"));
    expect![[r#"
        Your input: gap(1, 1) should give 0
          1 gap(a = 1, b = 1) → 2
          2   let mut total = 0;                │ total = 0
          3   for i in 0..5000 {
          3     i = 0: 0 == 3000 → false
          3     i = 1: 1 == 3000 → false
                … 2,998 more turns: 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,…
          3     i = 3000:
          4       if i == 3000 {                │ i = 3000 (3000 == 3000 → true)
          5       total += a;                   │ total = 1
                … 1,998 more turns
          3     i = 4999: 4999 == 3000 → false
          8   total + b                         │ returns 2
        answer:    2
        expected:  0
    "#]]
    .assert_eq(&trace(&course, "gap 1 1", 0));
}

#[test]
fn a_search_too_large_to_record_still_shows_its_top() {
    let course = course_with(
        "fn leaves(depth: u8, calls: &mut u32) -> u32 {
    *calls += 1;
    if depth == 0 {
        return 1;
    }
    let mut total = 0;
    for _ in 0..3 {
        total += leaves(depth - 1, calls);
    }
    total
}
pub fn gap(a: u8, b: u8) -> u8 {
    (leaves(a, &mut 0) % 7) as u8 + b
}",
    );
    expect![[r#"
        Your input: gap(13, 0)
         12 gap(a = 13, b = 0) → 3
          1   leaves(depth = 13, calls = 0) → 1594323
          2     *calls += 1;                    │ *calls = 1
          3     if depth == 0 {                 │ depth = 13 (13 == 0 → false)
          6     let mut total = 0;              │ total = 0
          7     for _ in 0..3 {
          7       turn 1:
          1         leaves(depth = 12, calls = 1) → 531441
          8         total += leaves(depth - 1, calls); │ total = 531441, calls = 797162
          7       turn 2: leaves(12, 797162) → 531441; total = 1062882, calls = 1594323
          7       turn 3: leaves(12, 1594323) → 531441; total = 1594323, calls = 2391484
         10     total                           │ returns 1594323
         13   (leaves(a, &mut 0) % 7) as u8 + b │ returns 3
        answer:    3
        expected:  not known, as no case has this input
    "#]]
    .assert_eq(&trace(&course, "gap 13 0", 0));
}

#[test]
fn a_panic_shows_its_line_and_operands() {
    let course = course_with(&gap("let shift = 1;\n    a - (b + shift)"));
    let screen = trace(&course, "gap 2 3", 1);
    expect![[r#"
        Your input: gap(2, 3) should give 1
          1 gap(a = 2, b = 3)
          2   let shift = 1;                    │ shift = 1
          3   a - (b + shift)    │ a = 2; b = 3; shift = 1; (b + shift) = 4; panics here
        answer:    panicked at crates/gap/src/lib.rs:3: attempt to subtract with
                   overflow
        expected:  1
    "#]]
    .assert_eq(screen.split("help:").next().unwrap());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_call_that_never_returns_is_traced_as_far_as_it_got() {
    let course = toy::course();
    toy::hurry(&course);
    for (body, step, ending) in [
        (
            "let mut n = a;\nloop { n = n.wrapping_add(b); }",
            "n = 8",
            "timed out",
        ),
        (
            "for n in 0..99 { if n == 50 { std::process::exit(4) } }\na + b",
            "and on, for too many",
            "code 4",
        ),
        ("gap(b, a) / 2 + 1", "gap(a = 3, b = 2)", "stack overflow"),
        (
            "let code = a + b;\nstd::process::exit(code.into())",
            "code = 5",
            "code 5",
        ),
    ] {
        course.write(LIB, gap(body));
        let screen = trace(&course, "gap 2 3", 1);
        assert!(screen.contains(step) && screen.contains(ending), "{screen}");
        assert!(
            screen.lines().count() < 24 && !screen.contains("note:"),
            "{screen}"
        );
    }
}

#[test]
fn probes_fit_the_ways_that_students_write() {
    let course = course_with(
        "\u{feff}mod parts;\r
struct Secret(u8);\r
const fn twice(n: u8) -> u8 { n * 2 }\r
fn keep<T>(value: T) -> T { value }\r
pub fn gap(a: u8, b: u8) -> u8 {\r
    let secret = keep(Secret(twice(a)));\r
    let mut año = 0;\r
    let later;\r
    let mut stack = vec![a, b];\r
    while let Some(top) = stack.pop() { año += u64::from(top); }\r
    later = std::thread::spawn(move || año).join().unwrap();\r
    parts::half(secret.0).unwrap_or(later as u8)\r
}",
    );
    course.write(
        "crates/gap/src/parts.rs",
        "pub fn half(n: u8) -> Option<u8> {\n    let less = n.checked_sub(9)?;\n    Some(less / 2)\n}",
    );
    expect![[r#"
        Your input: gap(2, 3) should give 1
          5 gap(a = 2, b = 3) → 5
          3   twice(n = 2) → 4
          3     const fn twice(n: u8) -> u8 { n * 2 } │ returns 4
          4   keep(value = <no Debug>) → <no Debug>
          4     fn keep<T>(value: T) -> T { value } │ returns <no Debug>
          6   let secret = keep(Secret(twice(a))); │ secret = <no Debug>
          7   let mut año = 0;                  │ año = 0
          9   let mut stack = vec![a, b];       │ stack = [2, 3]
         10   while let Some(top) = stack.pop() { año += u64::from(top); }
         10     turn 1: stack.pop() = Some(3); top = 3; año = 3
         10     turn 2: stack.pop() = Some(2); top = 2; año = 5
         10     turn 3: stack.pop() = None
         11   later = std::thread::spawn(move || año).join().unwrap(); │ later = 5
          1   half(n = 4) (parts.rs)
          2     let less = n.checked_sub(9)?;   │ n.checked_sub(9) = None
         12   parts::half(secret.0).unwrap_or(later as u8) │ returns 5
        In another thread:
         11 later = std::thread::spawn(move || año).join().unwrap();
         11   called → 5
        answer:    5
        expected:  1
    "#]]
    .assert_eq(&trace(&course, "gap 2 3", 0));
}

#[test]
fn code_that_cannot_take_probes_is_named_and_the_rest_is_traced() {
    let course = course_with(
        "const fn one() -> u8 { 1 }
const ONE: u8 = one();
fn bump(n: &mut u8) -> u8 { *n += ONE; *n }
pub fn gap(mut a: u8, b: u8) -> u8 {
    let grew = a < bump(&mut a);
    a + b + u8::from(grew)
}",
    );
    expect![[r#"
        Your input: gap(2, 3) should give 1
          4 gap(a = 2, b = 3) → 7
          3   bump(n = 2) → 3
          3     fn bump(n: &mut u8) -> u8 { *n += ONE; *n } │ *n = 3; returns 3
          6   a + b + u8::from(grew)            │ returns 7
        answer:    7
        expected:  1
        note: this code runs as usual, but cannot be traced: one, lib.rs:5
    "#]]
    .assert_eq(&trace(&course, "gap 2 3", 0));

    course.write(LIB, format!("mod kata_trace {{}}\n{}", gap(RIGHT)));
    expect![[r#"
        Your input: gap(2, 3) should give 1
        answer:    1 (right)
        expected:  1
        note: this solution cannot be traced, so only its answer is shown. `dbg!(value)`
        prints a value.
    "#]]
    .assert_eq(&trace(&course, "gap 2 3", 0));
}

#[test]
fn a_students_text_stays_text() {
    let course = course_with(
        "struct Loud;
impl std::fmt::Debug for Loud {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str(\"\\x1b[2J\\n##[x\") }
}
pub fn gap(a: u8, _: u8) -> u8 {
    let loud = Loud;
    println!(\"::error::{loud:?}\");
    a
}",
    );
    expect![[r#"
        Your input: gap(2, 3) should give 1
          5 gap(a = 2) → 2
          6   let loud = Loud;                  │ loud = \u{1b}[2J ## [x
          3   fmt(self = \u{1b}[2J ## [x, f = <no Debug>) → Ok(())
          3     fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.writ…
                                                │ returns Ok(())
          8   a                                 │ returns 2
        It printed:
            : :error::\u{1b}[2J
            ## [x
        answer:    2
        expected:  1
    "#]]
    .assert_eq(&trace(&course, "gap 2 3", 0));
}

#[test]
fn what_cannot_run_is_explained() {
    let course = course_with(&gap("c"));
    let traced = course.xtask("trace gap");
    assert_eq!(
        (traced.code, traced.err),
        (1, course.xtask("run gap 1 2").err)
    );

    course.write("cases/fix/kata.yaml", "title: Fix\n");
    course.write("cases/fix/starter/lib.rs", "fn main() {}\n");
    course.write("crates/fix/src/lib.rs", "fn main() {}\n");
    course.write("cases/fix/all.yaml", "points: 1\nstyle: [clippy]\n");
    course
        .xtask("trace fix --lang en")
        .refuses("there is nothing to trace");
}
