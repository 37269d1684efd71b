//! Solutions that do not compile, or that break a rule.

use serde_json::json;

use crate::toy::{self, LIB, RIGHT, gap, grade};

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
#[ignore = "slow: .ci/run runs it"]
fn a_broken_rule_is_stated() {
    let course = toy::course();
    course.write("secret.rs", "const SECRET: u8 = 1;");
    let secret = course.root.join("secret.rs");
    let own_files = "may read only their own sources";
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
#[ignore = "slow: .ci/run runs it"]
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
fn a_path_in_a_message_has_one_kind_of_slash() {
    let course = toy::course();
    course.write(LIB, format!("mod sub;\n{}", gap(RIGHT)));
    course.write("crates/gap/src/sub/mod.rs", "mod inner;\nmod absent;");
    course.write("crates/gap/src/sub/inner.rs", "fn f() -> u8 { oops }");
    let said = course.xtask("grade").exits(1);
    assert!(said.contains("crates/gap/src/sub/absent.rs"), "{said}");
    assert!(!said.contains('\\'), "{said}");
}
