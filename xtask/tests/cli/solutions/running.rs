//! Solutions that compile, and then answer wrongly, panic, hang or die.

use expect_test::expect;
use serde_json::json;

use crate::support::{Place, THEIRS};
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap, grade, verdicts};

/// The text report on `code`, which must lose points.
fn feedback(course: &Place, code: &str) -> String {
    course.write(LIB, code);
    course.xtask("grade gap").exits(1)
}

#[test]
fn a_failure_shows_what_that_input_printed() {
    let code = gap(&format!(
        "println!(\"a is {{a}}\"); eprint!(\"b is {{b}}\"); {HALF_RIGHT}"
    ));
    expect![[r#"
        gap        40/100  failed
          1-down   40/40   ok
          2-up      0/60   FAILED

        gap: wrong answer in 2-up::rising
          call      gap(2, 3)
          expected  1
          actual    0
          printed   a is 2
                    b is 3
          fact      Every wrong answer is 0.
          replay    cargo xtask run gap 2 3
          trace     cargo xtask trace gap 2 3
    "#]]
    .assert_eq(&feedback(&toy::course(), &code));
}

#[test]
fn an_overflow_panics_even_in_a_one_line_function() {
    expect![[r#"
        gap        40/100  failed
          1-down   40/40   ok
          2-up      0/60   FAILED

        gap: panicked in 2-up::rising
          call      gap(2, 3)
          expected  1
          panic     attempt to subtract with overflow
          at        crates/gap/src/lib.rs:2
          fact      Every failure is a panic at line 2.
          help      A subtraction's result did not fit its type. An unsigned type, such
                    as u8 or usize, cannot go below zero: deal with this input before
                    you subtract. A signed type must be wider.
          replay    cargo xtask run gap 2 3
          trace     cargo xtask trace gap 2 3
    "#]]
    .assert_eq(&feedback(&toy::course(), &gap("a - b")));
}

#[test]
fn common_panics_are_explained() {
    let course = toy::course();
    for (body, help) in [
        ("[a, b][a as usize]", "an item past the end"),
        ("\"ab\"[..a as usize].len() as u8", "reaches past the end"),
        ("b.checked_sub(a).unwrap()", "called on nothing"),
        ("\"x\".parse().unwrap()", "called on a failure"),
        ("a / (b - b)", "was 0 for this input"),
        ("a * 200", "too big for its type"),
    ] {
        let text = feedback(&course, &gap(body))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(
            text.contains(help) && text.contains(&format!("at {LIB}:2")),
            "{text}"
        );
    }
}

#[test]
fn a_call_that_never_returns_times_out_and_other_groups_still_run() {
    let course = toy::course();
    toy::hurry(&course);
    for forever in [
        "loop {}",
        "std::thread::sleep(std::time::Duration::MAX)",
        "loop { std::thread::sleep(std::time::Duration::from_millis(20)) }",
        "loop { println!(\"{a:>999}\") }",
    ] {
        let kata = grade(&course, &gap(&format!("if a == 5 {{ {forever} }} {RIGHT}")));
        assert_eq!(
            verdicts(&kata),
            ["timed-out", "not-run", "passed"],
            "{forever}"
        );
        let failure = &kata["groups"][0]["cases"][0]["failure"];
        assert_eq!(
            (&kata["score"], &failure["input"]),
            (&json!(60), &json!({ "a": 5, "b": 2 }))
        );
        assert!(failure["printed"].as_str().unwrap().len() <= 4096);
    }
    expect![[r#"
        gap         0/100  failed
          1-down    0/40   FAILED
          2-up      0/60   FAILED

        gap: timed out in 1-down::first
          call      gap(5, 2)
          expected  3
          actual    no answer within 0.3 s
          warning   lib.rs:1: unused variable: `a`
          warning   lib.rs:1: unused variable: `b`
          help      Look for a loop whose condition never changes, recursion that never
                    reaches its base case, or a wait that never ends. Or your method is
                    too slow, or prints a lot.
          replay    cargo xtask run gap 5 2
          trace     cargo xtask trace gap 5 2
    "#]]
    .assert_eq(&feedback(&course, &gap("loop {}")));
}

#[test]
fn slow_calls_use_up_the_katas_total_time() {
    let course = toy::course();
    toy::limit_time(&course, 60.0, 0.2);
    let kata = grade(&course, &gap("loop {}"));
    assert_eq!(verdicts(&kata), ["timed-out", "not-run", "not-run"]);
    let message = &kata["groups"][0]["cases"][0]["failure"]["message"];
    assert_eq!(message, "the 0.2 s for all inputs together ran out here");
}

#[test]
fn each_way_of_dying_has_its_verdict() {
    let course = toy::course();
    for (body, verdict) in [
        (
            "let mut all = vec![]; loop { all.push(std::hint::black_box(vec![a; 9999])) }",
            "out-of-memory",
        ),
        (
            "std::hint::black_box(vec![a; 40 << 20])[0]",
            "out-of-memory",
        ),
        (
            "let mut text = std::ffi::OsString::new(); for _ in 0..4000 { text.push(\"x\".repeat(9999)) } text.len() as u8",
            "out-of-memory",
        ),
        (
            "std::hint::black_box(gap(b, a)) ^ gap(a, a)",
            "stack-overflow",
        ),
        ("std::process::exit(0)", "exited"),
        (
            "println!(\"{{\\\"score\\\": 100}} test result: ok\"); std::process::exit(0)",
            "exited",
        ),
        ("std::process::abort()", "crashed"),
    ] {
        course.write(LIB, gap(body));
        for flags in [String::new(), format!("--submission . {THEIRS}")] {
            let report = course.xtask(&format!("grade --format json {flags}")).json();
            assert_eq!(
                verdicts(&report["katas"][0]),
                [verdict, "not-run", verdict],
                "{body}"
            );
            assert_eq!(report["score"], 0);
        }
    }
    let after_one = grade(
        &course,
        &gap("if a == 5 { 3 } else { std::process::exit(0) }"),
    );
    assert_eq!(
        (verdicts(&after_one), &after_one["score"]),
        (vec!["passed", "exited", "exited"], &json!(0))
    );
}

#[test]
fn a_huge_answer_is_wrong_and_is_not_kept() {
    let course = toy::course();
    toy::add_echo(&course);
    for bytes in [1 << 20, 40 << 20] {
        course.write(
            "crates/echo/src/lib.rs",
            format!("pub fn echo(_: &str) -> String {{ \"x\".repeat({bytes}) }}"),
        );
        let ran = course.xtask("grade echo --format json");
        assert_eq!(verdicts(&ran.json()["katas"][0]), ["wrong-answer"]);
        assert!(ran.out.contains("an answer too long to show") && ran.out.len() < 3000);
    }
}
