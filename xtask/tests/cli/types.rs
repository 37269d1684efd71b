//! Each type that a data case can hold, through a real worker.

use expect_test::expect;
use serde_json::{Value, json};

use crate::support::{Place, THEIRS, run};
use crate::toy::verdicts;

const LIB: &str = "crates/toy/src/lib.rs";

/// A course of one kata, with its stub.
fn course(signature: &str, group: &str) -> Place {
    let course = Place::new();
    let spec = format!("title: Toy\nsignature: \"{signature}\"\nlimits: {{ memory_mib: 1 }}\n");
    course.write("cases/toy/kata.yaml", spec);
    course.write("cases/toy/g.yaml", format!("points: 10\n{group}"));
    course.xtask("reset toy").ok();
    course
}

fn grade(course: &Place, flags: &str) -> Value {
    course.xtask(&format!("grade --format json {flags}")).json()["katas"][0].take()
}

fn failure(kata: &Value, case: usize) -> &Value {
    &kata["groups"][0]["cases"][case]["failure"]
}

#[test]
fn every_type_goes_through_a_worker_at_home_and_confined() {
    let ty = "((), [i8; 2], (f32,), Vec<f64>, [Result<u8, &'a str>; 2], &'a HashMap<(u8, u8), char>, \
              std::collections::BTreeMap<String, Option<u8>>, HashSet<&'a str>, BTreeSet<i8>)";
    let value = "[[], [1, -1], [0.1], [.nan, -.inf, 1e300], [{ok: 1}, {err: bad}], {[1, 2]: a, [0, 9]: b}, \
                 {b: null, a: 1}, [x, y, zz], [10, -2, 3]]";
    let course = course(
        &format!("fn same<'a>(mut all: {ty}, _other: &str) -> {ty}"),
        &format!("cases: [{{ name: c, rows: [[{value}, x, {value}]] }}]"),
    );
    assert_eq!(grade(&course, "")["status"], "not-started");
    course.edit(LIB, "todo!()", "all");
    assert_eq!(grade(&course, "")["score"], 10);
    assert_eq!(
        grade(&course, &format!("--submission . {THEIRS}"))["score"],
        10
    );
    expect![[r#"
        ((), [1, -1], (0.1,), [NaN, -inf, 1e300], [Ok(1), Err("bad")], {(0, 9): 'b', (1, 2): 'a'}, {"a": Some(1), "b": None}, {"x", "y", "zz"}, {-2, 3, 10})
    "#]]
    .assert_eq(&course.xtask("run toy --row g:1").ok());

    course.edit(LIB, "    all\n", "    all.7.remove(\"y\");\n    all\n");
    let kata = grade(&course, "");
    assert_eq!(
        failure(&kata, 0)["actual"],
        json!([
            [], [1, -1], [0.1], ["NaN", "-inf", 1e300], [{"ok": 1}, {"err": "bad"}],
            {"[0, 9]": "b", "[1, 2]": "a"}, {"a": 1, "b": null}, ["x", "zz"], [-2, 3, 10]
        ])
    );
    assert_eq!(failure(&kata, 0)["difference"], ".7 lacks \"y\"");
}

#[test]
fn a_stub_has_its_imports_and_compiles_without_a_warning() {
    let course = course(
        "fn tally<'a>(mut seen: HashSet<&'a str>, counts: &BTreeMap<&'a str, u8>, \
         more: std::collections::HashMap<u8, u8>)",
        "cases: [{ name: c, rows: [[[], {}, {}, []]] }]",
    );
    expect![[r#"
        //! Toy
        //!
        //! Read the task:     `cargo xtask show toy`
        //! Check your answer: `cargo xtask grade toy`

        use std::collections::{BTreeMap, HashSet};

        /// Toy
        pub fn tally<'a>(
            mut seen: HashSet<&'a str>,
            counts: &BTreeMap<&'a str, u8>,
            more: std::collections::HashMap<u8, u8>,
        ) {
            // Replace this function's body with your solution.
            let _ = (&mut seen, counts, &more);
            todo!()
        }
    "#]]
    .assert_eq(&course.read(LIB));
    assert_eq!(grade(&course, "")["location"]["line"], 16);
    let flags = [
        "--crate-type=lib",
        "--emit=metadata",
        "--deny=warnings",
        LIB,
    ];
    run(course.program("rustc").args(flags), "").ok();
}

#[test]
fn a_solution_may_do_without_std_or_have_its_own_result() {
    let course = course(
        "fn half(n: u8) -> Result<(u8, f32), ()>",
        "cases: [{ name: c, rows: [[3, {ok: [1, 1.5]}], [0, {err: []}]] }]",
    );
    let function = "pub fn half(n: u8) -> Result<(u8, f32)> {
        if n == 0 { Err(()) } else { Ok((n / 2, n as f32 / 2.0)) }\n}\n";
    for start in ["#![no_std]", "pub struct Vec; pub struct HashMap;"] {
        let alias = "type Result<T> = core::result::Result<T, ()>;";
        course.write(LIB, format!("{start}\n{alias}\n{function}"));
        assert_eq!(grade(&course, "")["score"], 10, "{start}");
    }
}

#[test]
fn a_panic_is_expected_and_todo_is_not_one() {
    let course = course(
        "fn check(hours: u8)",
        "cases:\n- { name: late, panics: true, rows: [[24], [99]] }\n\
         - { name: fine, input: { hours: 3 }, expected: [] }",
    );
    assert_eq!(grade(&course, "")["status"], "not-started");
    for (body, wanted) in [
        ("assert!(hours < 24)", ["passed", "passed"]),
        ("if hours > 23 { todo!() }", ["panicked", "passed"]),
        ("if hours > 23 { unimplemented!() }", ["panicked", "passed"]),
        ("", ["wrong-answer", "passed"]),
    ] {
        course.write(LIB, format!("pub fn check(hours: u8) {{ {body} }}"));
        assert_eq!(verdicts(&grade(&course, "")), wanted, "{body}");
    }
    let kata = grade(&course, "");
    assert_eq!(failure(&kata, 0)["panics"], true);
    assert_eq!(failure(&kata, 0)["expected"], Value::Null);
    let said = course.xtask("grade").exits(1);
    assert!(said.contains("expected  a panic\n  actual    ()"), "{said}");
}

#[test]
fn a_wrong_float_is_too_high_and_its_replay_runs() {
    let course = course(
        "fn scale(by: f64, parts: BTreeMap<u8, f64>) -> f64",
        "tolerance: 1e-6\ncases: [{ name: c, rows: [[-1.5, {1: 0.1, 2: 0.2}, -0.45], [1, {}, 0]] }]",
    );
    course.edit(LIB, "todo!()", "by * parts.values().sum::<f64>()");
    course.xtask("grade").ok();
    course.edit(LIB, "by * parts.values().sum::<f64>()", "by.abs()");
    let said = course.xtask("grade").exits(1);
    for part in [
        "within a tolerance of 1e-6",
        "too high",
        r#"run toy "-1.5" "{1: 0.1, 2: 0.2}""#,
    ] {
        assert!(said.contains(part), "{said}");
    }
    let mut replay = course.command("run toy -1.5");
    assert_eq!(run(replay.arg("{1: 0.1, 2: 0.2}"), "").ok(), "1.5\n");
}

#[test]
fn a_long_answer_differs_where_its_leeway_ends() {
    let numbers: Vec<u32> = (0..40).collect();
    let rows = format!("rows: [[{numbers:?}]]");
    let course = course(
        "fn count() -> Vec<f64>",
        &format!(
            "tolerance: 1e-6\ncases:\n- {{ name: a, {rows} }}\n- {{ name: b, any_order: true, {rows} }}"
        ),
    );
    let body = "(0..40).map(|n| if n == 30 { -1.0 } else { n as f64 + 1e-9 }).collect()";
    course.edit(LIB, "todo!()", body);
    let kata = grade(&course, "");
    let lengths = "the length should be 40, and is 40";
    assert_eq!(
        failure(&kata, 0)["difference"],
        format!("first at [30]: expected 30.0; but found -1.0; {lengths}")
    );
    assert_eq!(
        failure(&kata, 1)["difference"],
        format!("it lacks 30.0; {lengths}")
    );
}

#[test]
fn arguments_and_the_encoding_of_answers_cost_the_solution_no_memory() {
    let items: Vec<u32> = (0..30_000).collect();
    let course = course(
        "fn same(items: BTreeSet<u128>, lent: &HashSet<u128>) -> BTreeSet<u128>",
        &format!("cases: [{{ name: c, rows: [&row [&all {items:?}, *all, *all], *row] }}]"),
    );
    course.edit(
        LIB,
        "todo!()",
        "std::hint::black_box(vec![1_u8; 900_000]); items",
    );
    assert_eq!(verdicts(&grade(&course, "")), ["passed"]);
    course.edit(LIB, "900_000", "1_100_000");
    assert_eq!(verdicts(&grade(&course, "")), ["out-of-memory"]);
}
