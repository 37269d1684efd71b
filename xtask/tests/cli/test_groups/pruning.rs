//! A test that does not compile fails alone, and nothing that is disabled lets one pass.

use super::{RIGHT, changed, course, failures, grade};

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_compiler_decides_which_tests_need_what_is_missing() {
    let course = course();
    let code = format!("{RIGHT}pub fn sum(all: &[u8]) -> u8 {{ all.iter().sum() }}");
    for (tests, failed) in [
        (
            "#[allow(unused_imports, dead_code)] use my_stack::{max, sum};
             #[test] fn sums() { let max = [1, 2].iter().max(); assert_eq!(sum(&[*max.unwrap()]), 2) }
             #[test] fn calls() { max(&[1]); } #[test] fn names() { let _ = max; }",
            "calls compile-error, names compile-error",
        ),
        (
            "mod a { fn check() { my_stack::max(); } #[test] fn t() { check() } }
             mod b { fn check() { my_stack::sum(&[]); } #[test] fn t() { check() } }",
            "a::t compile-error",
        ),
        // None of these may fall back on the standard library's.
        (
            "use my_stack::{Option, drop, line};
             #[test] fn a() { let _: Option<u8>; } #[test] fn b() { drop(1) } #[test] fn c() { line!(); } #[test] fn d() {}",
            "a compile-error, b compile-error, c compile-error",
        ),
        (
            "fn helper() { my_stack::max(); }
             #[test] #[should_panic] fn a() { helper() } #[test] fn b() { let _ = std::panic::catch_unwind(helper); }",
            "a compile-error, b compile-error",
        ),
        // An entry that names no test may be one of a test's checks.
        (
            "macro_rules! all { ($name:ident, $($check:expr),*) => { #[test] fn $name() { $($check;)* } } }
             all!(a, my_stack::sum(&[]), my_stack::max()); all!(b, my_stack::sum(&[]));",
            "a compile-error",
        ),
        (
            "#![deny(warnings)] use my_stack::sum; #[test] fn a() { my_stack::max(sum(&[])); } #[test] fn b() {}",
            "a compile-error",
        ),
    ] {
        course.write("cases/my-stack/public.rs", tests);
        let kata = grade(&course, &code);
        assert_eq!(failures(&kata), failed, "{tests}");
        assert!(!kata.to_string().contains("[(); 7]"), "{kata:#}");
    }
}

#[test]
fn an_error_shows_only_the_students_and_the_courses_lines() {
    let course = course();
    let test =
        "use super::*;\n#[test]\nfn same() { assert_eq!(Stack::default(), Stack::default()) }";
    course.write("cases/my-stack/private.rs", test);
    let kata = grade(&course, &changed("Default", "Default, PartialEq"));
    let message = kata["groups"][1]["cases"][0]["failure"]["message"]
        .as_str()
        .unwrap();
    assert!(
        message.contains("--> cases/my-stack/private.rs:3:"),
        "{message}"
    );
    assert!(
        !message.contains('$') && !message.contains("kata"),
        "{message}"
    );

    for broken in ["pub fn f() {", "/// Of nothing."] {
        let kata = grade(&course, &format!("{RIGHT}{broken}"));
        assert_eq!(kata["status"], "compile-error");
        assert!(
            !kata["compile_error"].to_string().contains("kata"),
            "{kata:#}"
        );
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn work_that_is_no_better_than_the_starter_earns_nothing() {
    let course = course();
    let starter = changed("self.items.len()", "0");
    course.write("cases/my-stack/starter/lib.rs", &starter);
    let kata = grade(&course, &format!("{starter}use std::fmt;"));
    assert_eq!(
        (&kata["score"], &kata["groups"][1]["score"]),
        (&0.into(), &0.into())
    );
    assert!(
        course
            .xtask("grade")
            .exits(1)
            .contains("The code that you started from")
    );
    // One test gained is enough, though another is lost.
    assert_eq!(
        grade(&course, &changed("it is empty", "no items"))["score"],
        90
    );

    // A stored kata whose starter fails nothing is graded by its tests alone.
    course.write("cases/my-stack/starter/lib.rs", RIGHT);
    assert_eq!(grade(&course, &starter)["score"], 90);
    course.write("crates/answer-key/src/katas/mod.rs", "");
    assert!(
        course
            .xtask("verify")
            .exits(1)
            .contains("its starter fails nothing")
    );
}
