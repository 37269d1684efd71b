//! What students hand in, and the exact result that each must get.

mod cache;
mod compiling;
#[cfg(unix)]
mod machine;
mod running;

use expect_test::expect;
use serde_json::json;

use crate::support::THEIRS;
use crate::toy::{self, LIB, RIGHT, gap, grade};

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
#[ignore = "slow: .ci/run runs it"]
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
