//! What students hand in, and the exact result that each must get.

use expect_test::expect;
use serde_json::json;

use crate::support::{Place, THEIRS, run};
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap, grade, verdicts};

/// The text report on `code`, which must lose points.
fn feedback(course: &Place, code: &str) -> String {
    course.write(LIB, code);
    course.xtask("grade gap").exits(1)
}

#[test]
fn a_stub_is_not_started_however_it_is_laid_out() {
    let course = toy::course();
    course.xtask("reset gap").ok();
    let stub = course.read(LIB);
    for (code, line) in [
        (stub.replace('\n', "\r\n"), 10),
        (gap("todo!(\"later\")"), 2),
        (stub, 10),
    ] {
        let kata = grade(&course, &code);
        assert_eq!(
            (&kata["status"], &kata["score"]),
            (&json!("not-started"), &json!(0))
        );
        assert_eq!(kata["location"], json!({ "file": LIB, "line": line }));
    }
    expect![[r#"
        gap         0/100  not started: crates/gap/src/lib.rs:10

        Next: read the task with `cargo xtask show gap`,
        then open crates/gap/src/lib.rs:10
    "#]]
    .assert_eq(&course.xtask("grade").ok());
    assert_eq!(
        grade(&course, &gap("if a > b { a - b } else { todo!() }"))["status"],
        "failed"
    );
}

#[test]
fn a_right_solution_passes_in_any_ordinary_style() {
    let course = toy::course();
    course.write("crates/gap/src/helper/mod.rs", "pub mod deep;");
    course.write(
        "crates/gap/src/helper/deep.rs",
        gap("crate::same(a.max(b) - a.min(b))"),
    );
    let with = |extra: &str| format!("{extra}\n{}", gap(RIGHT));
    let after = |first: &str| gap(&format!("{first}; {RIGHT}"));
    for code in [
        "mod helper; pub use helper::deep::gap; fn same(x: u8) -> u8 { x }".to_owned(),
        with("#[cfg(test)] mod tests { #[test] fn wrong() { assert_eq!(super::gap(1, 1), 9) } }"),
        with("fn main() { panic!() }"),
        with("#![deny(warnings)] use std::fmt; fn unused() {}"),
        with("\u{feff}//! Doc."),
        with("#![no_std]"),
        with(
            "thread_local!(static X: u8 = 0); #[derive(Clone, Copy, PartialEq, Hash)] struct S(u8);",
        ),
        gap(&format!(
            "std::thread::spawn(move || {RIGHT}).join().unwrap()"
        )),
        after("assert!(std::thread::spawn(|| panic!()).join().is_err())"),
        after("print!(\"no newline\"); dbg!(a); println!(\"{}\", \"x\".repeat(300_000))"),
        after("std::io::Write::write_all(&mut std::io::stdout(), b\"\\xff\\x01\").unwrap()"),
        after("assert_eq!(std::io::stdin().read_line(&mut String::new()).unwrap(), 0)"),
        after("std::thread::spawn(|| loop { std::thread::park() })"),
        after("std::hint::black_box((vec![1_u8; 20 << 20], [0_u8; 2 << 20]))"),
        after("std::fs::write(\"log.txt\", \"called\").unwrap()"),
    ] {
        assert_eq!(grade(&course, &code)["score"], 100, "{code}");
        course.xtask(&format!("grade --submission . {THEIRS}")).ok();
    }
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
          pattern   Fails 2 of 5 inputs, in "rising". Every wrong answer is too low.
          hint      Either can be larger.
          replay    cargo xtask run gap 2 3
    "#]]
    .assert_eq(&feedback(&toy::course(), &code));
}

#[test]
fn a_kata_that_does_not_compile_costs_only_its_own_points() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write(LIB, gap(RIGHT));
    course.write("crates/echo/src/lib.rs", "pub fn echo(");
    let report = course.xtask("grade --format json").json();
    assert_eq!(
        (&report["score"], &report["katas"][1]["status"]),
        (&json!(100), &json!("compile-error"))
    );
}

#[test]
fn compile_errors_are_the_compilers_own_with_the_students_path() {
    let course = toy::course();
    for (body, words) in [
        ("a +", "expected expression"),
        ("true", "error[E0308]: mismatched types"),
    ] {
        let kata = grade(&course, &gap(body));
        let message = kata["compile_error"]["message"]
            .as_str()
            .unwrap()
            .replace('\\', "/");
        assert_eq!(kata["status"], "compile-error");
        assert!(
            message.starts_with("error") && message.contains(words),
            "{message}"
        );
        assert!(message.contains(&format!("--> {LIB}:")), "{message}");
    }
}

/// Each of these would compile if code were added after it, as the one-call build does.
#[test]
fn a_file_that_ends_too_soon_does_not_compile() {
    let course = toy::course();
    for ending in [
        "pub",
        "/// A function will go here {}",
        "#[allow(unused)]",
        "/** Soon. */",
    ] {
        assert_eq!(
            grade(&course, &(gap(RIGHT) + ending))["status"],
            "compile-error",
            "{ending}"
        );
    }
}

#[test]
fn a_changed_signature_gets_one_short_message() {
    let course = toy::course();
    let right = gap("todo!()");
    let types = "The parameters or the return type of `gap` have changed. They must be:";
    for (old, new, why) in [
        (
            "gap",
            "gaps",
            "There is no function `gap` in crates/gap/src/lib.rs. It needs this one:",
        ),
        ("pub ", "", "`gap` is private. It must start with `pub`:"),
        (
            "pub ",
            "pub(crate) ",
            "`gap` is private. It must start with `pub`:",
        ),
        ("a: u8", "a: i32", types),
        ("-> u8", "-> bool", types),
        (", b: u8", "", types),
    ] {
        let kata = grade(&course, &right.replace(old, new));
        assert_eq!(
            kata["compile_error"]["message"],
            format!("{why}\n\npub fn gap(a: u8, b: u8) -> u8")
        );
    }
}

#[test]
fn a_broken_rule_is_stated() {
    let course = toy::course();
    course.write("secret.rs", "const SECRET: u8 = 1;");
    let secret = course.root.join("secret.rs");
    let own_files = "may read only their own `.rs` files";
    for (extra, rule) in [
        ("use rand::Rng;".to_owned(), "only the standard library"),
        (
            "const PATH: &str = env!(\"CARGO_PKG_NAME\");".to_owned(),
            "not defined at compile time",
        ),
        (
            "use kata_runtime::wire;".to_owned(),
            "only the standard library",
        ),
        (
            "#[global_allocator] static A: std::alloc::System = std::alloc::System;".to_owned(),
            "may not set",
        ),
        (
            "extern crate serde;".to_owned(),
            "only the standard library",
        ),
        (
            "#![allow(unsafe_code)] fn f() { unsafe {} }".to_owned(),
            "`unsafe` is not allowed",
        ),
        (
            "unsafe extern \"C\" { safe fn getpid() -> i32; }".to_owned(),
            "`unsafe` is not allowed",
        ),
        (
            "#[unsafe(no_mangle)] pub fn write() {}".to_owned(),
            "`unsafe` is not allowed",
        ),
        (
            format!("const S: &str = include_str!({secret:?});"),
            own_files,
        ),
        (format!("#[path = {secret:?}] mod outside;"), own_files),
        (
            "const S: &[u8] = include_bytes!(\"../Cargo.toml\");".to_owned(),
            own_files,
        ),
        (
            "static S: [u8; 1 << 27] = [1; 1 << 27]; #[used] static KEEP: &[u8] = &S;".to_owned(),
            "compiler gave up",
        ),
    ] {
        // Windows has no cap on a file's size.
        if rule == "compiler gave up" && cfg!(windows) {
            continue;
        }
        let kata = grade(&course, &format!("{extra}\n{}", gap(RIGHT)));
        assert_eq!(kata["status"], "compile-error", "{extra}");
        assert!(
            kata["compile_error"]["message"]
                .as_str()
                .unwrap()
                .contains(rule),
            "{kata:#}"
        );
    }
}

#[test]
fn a_constant_that_never_ends_meets_the_compilers_time_limit() {
    let code = format!(
        "#[allow(long_running_const_eval)] const ENDLESS: u8 = loop {{}};\n{}",
        gap("a + b + ENDLESS")
    );
    let kata = grade(&toy::course(), &code);
    assert_eq!(kata["status"], "compile-error");
    assert!(
        kata["compile_error"]["message"]
            .as_str()
            .unwrap()
            .contains("10 s of CPU"),
        "{kata:#}"
    );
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
          pattern   Fails 2 of 5 inputs, in "rising". Every failure is a panic.
          help      A subtraction's result did not fit its type. An unsigned type, such
                    as u8 or usize, cannot go below zero: deal with this input before
                    you subtract. A signed type must be wider.
          replay    cargo xtask run gap 2 3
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
          help      Look for a loop whose condition never changes, recursion that never
                    reaches its base case, or a wait that never ends. A lot of printing
                    is slow too.
          replay    cargo xtask run gap 5 2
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

#[test]
fn an_edit_that_keeps_size_and_time_is_seen() {
    let course = toy::course();
    assert_eq!(grade(&course, &gap(RIGHT))["score"], 100);
    let path = course.root.join(LIB);
    let time = path.metadata().unwrap().modified().unwrap();
    std::fs::write(&path, gap(&RIGHT.replace("a - b", "a + b"))).unwrap();
    std::fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(time)
        .unwrap();
    assert_eq!(course.xtask("grade --format json").json()["score"], 60);
}

#[test]
fn graders_share_a_cache_and_survive_its_corruption() {
    let course = toy::course();
    course.write(LIB, gap(HALF_RIGHT));
    let report = || {
        run(
            course
                .command("grade --format json")
                .env_remove("KATA_CACHE_DIR"),
            "",
        )
        .exits(1)
    };
    let reports = kata_harness::support::parallel::map(&[(); 4], 4, |()| report());
    assert!(
        reports
            .iter()
            .all(|report| *report == reports[0] && report.contains("\"score\": 40"))
    );

    let built = toy::builds(&course, "target/kata-cache");
    assert_eq!(
        (report(), &toy::builds(&course, "target/kata-cache")),
        (reports[0].clone(), &built)
    );
    for (_, entry) in built {
        std::fs::write(
            &kata_harness::support::files::list(&entry).unwrap()[0],
            "damaged",
        )
        .unwrap();
    }
    assert_eq!(report(), reports[0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_linker_or_compiler_is_an_error_and_never_a_zero() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    let grade = || {
        let mut command = course.command("grade");
        command.env_remove("KATA_CACHE_DIR");
        command
    };
    run(grade().env("PATH", course.root.join("empty")), "").refuses("a linker is installed");
    run(grade().env("RUSTC", "no-such-rustc"), "").refuses("cannot find the program");
    run(&mut grade(), "").ok();
}

#[cfg(unix)]
#[test]
fn a_worker_that_is_killed_from_outside_is_an_error_and_never_a_zero() {
    let course = toy::course();
    // The shell stands in for a system that is short of memory. Its parent is the worker.
    let kill = "std::process::Command::new(\"/bin/sh\").args([\"-c\", \"kill -9 $PPID\"]).status()";
    course.write(LIB, gap(&format!("let _ = {kill}; {RIGHT}")));
    course.xtask("grade").refuses("killed the running solution");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_outlives_an_interrupted_grader() {
    let course = toy::course();
    toy::limit_time(&course, 999.0, 999.0);
    let note = course.root.join("pids");
    course.write(
        LIB,
        gap(&format!(
            "let child = std::process::Command::new(\"/bin/sleep\").arg(\"200\").spawn().unwrap();
             std::fs::write({note:?}, format!(\"{{}} {{}}\\n\", std::process::id(), child.id())).unwrap();
             loop {{ std::thread::park() }}"
        )),
    );
    let mut grader = course.command("grade").spawn().unwrap();
    let pids = toy::eventually(|| {
        std::fs::read_to_string(&note)
            .ok()
            .filter(|text| text.ends_with('\n'))
    });
    let is_running = |pid| {
        std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|text| !text.contains(") Z"))
    };
    assert!(pids.split_whitespace().all(is_running));
    run(
        course
            .program("sh")
            .args(["-c", &format!("kill -TERM {}", grader.id())]),
        "",
    )
    .ok();
    assert!(!grader.wait().unwrap().success());
    toy::eventually(|| (!pids.split_whitespace().any(is_running)).then_some(()));
}
