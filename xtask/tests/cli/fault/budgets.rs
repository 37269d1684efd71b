//! What a solution may use, at home and confined alike.

use serde_json::Value;

use crate::support::Place;
use crate::toy::{self, LIB, RIGHT, gap};

/// The report on a right solution that first does `work`. It must be the same when confined.
fn grade(course: &Place, work: &str) -> Value {
    course.write(LIB, gap(&format!("use std::*; {work}; {RIGHT}")));
    let at_home = course.xtask("grade gap --format json").json();
    let confined = course
        .xtask("grade gap --submission . --format json")
        .json();
    assert_eq!(at_home["katas"], confined["katas"], "{work}");
    at_home["katas"][0].clone()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn each_budget_has_a_verdict_that_names_it() {
    let course = toy::course();
    toy::hurry(&course);
    for (work, verdict, message) in [
        (
            "for _ in 0..65 { thread::spawn(|| loop { thread::park() }); }",
            "out-of-threads",
            "had over 64 threads at once",
        ),
        (
            "for _ in 0..101 { mem::forget(fs::File::create(\"log\")) }",
            "out-of-files",
            "had over 100 files open at once",
        ),
        (
            "for n in 0..101 { let _ = fs::write(n.to_string(), \"\"); }",
            "out-of-disk",
            "kept over 100 files and folders",
        ),
        (
            "let _ = fs::create_dir_all(\"a/\".repeat(101))",
            "out-of-disk",
            "kept over 100 files and folders",
        ),
        (
            "let _ = fs::write(\"log\", vec![0; 1 << 21])",
            "out-of-disk",
            "wrote a file of over 1 MiB",
        ),
        (
            "let _ = thread::Builder::new().stack_size(1 << 40).spawn(|| ())",
            "out-of-memory",
            "there is no room for one more thread's stack",
        ),
    ] {
        let case = &grade(&course, work)["groups"][0]["cases"][0];
        assert_eq!(case["verdict"], verdict, "{work}");
        assert_eq!(case["failure"]["message"], message, "{work}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn ordinary_work_within_the_budgets_passes() {
    let course = toy::course();
    for work in [
        "let all: Vec<_> = (0..300).map(|n| thread::spawn(move || n)).collect(); for one in all { one.join().unwrap(); }",
        "let gate = sync::Barrier::new(64); thread::scope(|scope| for _ in 0..64 { scope.spawn(|| gate.wait()); })",
        "thread::Builder::new().stack_size(256 << 20).spawn(|| ()).unwrap().join().unwrap()",
        "for n in 0..300 { fs::write(n.to_string(), \"x\").unwrap(); fs::remove_file(n.to_string()).unwrap() }",
        "fs::create_dir_all(\"logs/today\").unwrap(); fs::read_dir(\"logs\").unwrap().count(); fs::remove_dir_all(\"logs\").unwrap()",
        "fs::create_dir_all(\"d\").unwrap(); fs::write(\"a\", \"x\").unwrap(); fs::copy(\"a\", \"b\").unwrap(); fs::rename(\"b\", \"d/c\").unwrap()",
        "let file = fs::File::create(env::temp_dir().join(\"t\")).unwrap(); file.set_len(9).unwrap(); file.sync_all().unwrap()",
        "fs::canonicalize(\".\").unwrap(); thread::available_parallelism().unwrap()",
    ] {
        assert_eq!(grade(&course, work)["score"], 100, "{work}");
    }
}

#[test]
fn the_graders_own_memory_is_never_charged() {
    let course = toy::course();
    let row = format!("  - [[{}], 1000]\n", "1,".repeat(1000));
    course.write(
        "cases/sum/all.yaml",
        format!("points: 1\ncases:\n- name: c\n  rows:\n{}", row.repeat(280)),
    );
    for (ty, extra, verdict) in [
        ("&[u64]", "", "passed"),
        ("Vec<u64>", "", "passed"),
        // Nor does freeing its arguments add to a solution's budget.
        (
            "Vec<u64>",
            "std::hint::black_box(vec![1_u8; 8000]).leak();",
            "out-of-memory",
        ),
    ] {
        let signature = format!("fn sum(all: {ty}) -> u64");
        course.write(
            "cases/sum/kata.yaml",
            format!("title: S\nsignature: '{signature}'\nlimits: {{ memory_mib: 2 }}"),
        );
        course.write(
            "crates/sum/src/lib.rs",
            format!("pub {signature} {{ {extra} all.iter().sum() }}"),
        );
        let report = course.xtask("grade sum --format json").json();
        assert_eq!(
            toy::verdicts(&report["katas"][0]),
            [verdict],
            "{ty} {extra}"
        );
    }

    // An answer that fills most of the budget is not charged again for being sent.
    toy::add_echo(&course);
    course.edit(
        "cases/echo/kata.yaml",
        "title:",
        "limits: { memory_mib: 1 }\ntitle:",
    );
    course.write(
        "cases/echo/all.yaml",
        format!(
            "points: 1\ncases: [{{ name: c, rows: [[&t {}, *t]] }}]",
            "x".repeat(700_000)
        ),
    );
    course.write(
        "crates/echo/src/lib.rs",
        "pub fn echo(text: &str) -> String { text.into() }",
    );
    course.xtask("grade echo").ok();
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn printing_is_forgiven_within_a_bound() {
    let course = toy::course();
    assert_eq!(
        grade(&course, "for _ in 0..100_000 { dbg!([true; 9]); }")["score"],
        100
    );

    toy::hurry(&course);
    course.write(LIB, gap("loop { dbg!([a; 9]); }"));
    let text = course.xtask("grade").exits(1);
    assert!(
        text.contains("timed out") && text.contains("Remove the `println!`"),
        "{text}"
    );

    // Rust's own last words still get through.
    course.write(LIB, gap("println!(\"{a:>99}\"); std::hint::black_box(gap(b, a)) ^ std::hint::black_box([a; 999])[0]"));
    assert!(course.xtask("grade").exits(1).contains("stack overflow"));
}
