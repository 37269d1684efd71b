//! Groups that rustfmt and clippy judge, and groups that are required.

use expect_test::expect;

use crate::support::{Place, THEIRS};
use crate::toy::{self, LIB, gap, verdicts};

const GROUP: &str = "cases/gap/3-style.yaml";
const TIDY: &str = "a.abs_diff(b)";
const UNFORMATTED: &str = "a . abs_diff(b)";
const LINTED: &str = "return a.abs_diff(b);";

fn course() -> Place {
    let course = toy::course();
    course.write(GROUP, "points: 10\nstyle: [rustfmt, clippy]\n");
    course
}

/// The score, and the verdicts of rustfmt and clippy.
fn grade(course: &Place, code: &str) -> String {
    course.write(LIB, code);
    let report = course
        .xtask(&format!("grade --submission . --format json {THEIRS}"))
        .json();
    format!(
        "{} {}",
        report["score"],
        verdicts(&report["katas"][0])[3..].join(" ")
    )
}

#[test]
fn a_student_cannot_silence_either_tool() {
    let course = course();
    assert_eq!(grade(&course, &gap(TIDY)), "110 passed passed");
    course.write(
        "crates/gap/src/rustfmt.toml",
        "disable_all_formatting = true",
    );
    for before in [
        "",
        "#[rustfmt::skip]\n",
        "#![cfg_attr(rustfmt, rustfmt_skip)]\n",
    ] {
        let result = grade(&course, &format!("{before}{}", gap(UNFORMATTED)));
        assert!(result.starts_with("100 wrong-answer"), "{before}{result}");
    }
    for before in [
        "",
        "#[allow(clippy::needless_return)]\n",
        "#![allow(warnings)]\n",
        "#[expect(clippy::all)]\n",
    ] {
        let result = grade(&course, &format!("{before}{}", gap(LINTED)));
        assert_eq!(result, "100 passed wrong-answer", "{before}");
    }
}

#[test]
fn the_course_configures_the_tools_and_its_starter_may_silence_them() {
    let course = course();
    let allowed = "#[allow(clippy::needless_return)]\n";
    course.write(
        "cases/gap/starter/lib.rs",
        format!("{allowed}{}", gap("todo!()")),
    );
    assert_eq!(
        grade(&course, &format!("{allowed}{}", gap(LINTED))),
        "110 passed passed"
    );
    course.write("clippy.toml", "disallowed-methods = ['u8::abs_diff']");
    course.write("rustfmt.toml", "tab_spaces = 2");
    assert_eq!(grade(&course, &gap(TIDY)), "100 wrong-answer wrong-answer");
}

#[test]
fn style_earns_only_beside_something_else_and_a_required_group_gates_all() {
    let course = course();
    assert_eq!(grade(&course, &gap("a.max(b)")), "0 passed passed");
    course.edit(GROUP, "points: 10", "points: 10\nrequired: true");
    assert_eq!(grade(&course, &gap(LINTED)), "0 passed wrong-answer");
    course.write(LIB, gap(UNFORMATTED));
    expect![[r#"
        gap          0/110  failed
          1-down     0/40   ok
          2-up       0/60   ok
          3-style    0/10   FAILED

        gap: style to mend in 3-style::rustfmt
          crates/gap/src/lib.rs:2
           pub fn gap(a: u8, b: u8) -> u8 {
          -    a . abs_diff(b)
          +    a.abs_diff(b)
           }
          help      `cargo fmt -p gap` lays it out for you.
          help      The kata earns nothing until 3-style passes.
          replay    cargo xtask run gap 3-style::rustfmt
    "#]]
    .assert_eq(&course.xtask("grade").exits(1));
    expect![[r#"
        gap          0/110  falla
          1-down     0/40   bien
          2-up       0/60   bien
          3-style    0/10   FALLA

        gap: estilo por corregir en 3-style::rustfmt
          crates/gap/src/lib.rs:2
           pub fn gap(a: u8, b: u8) -> u8 {
          -    a . abs_diff(b)
          +    a.abs_diff(b)
           }
          ayuda     `cargo fmt -p gap` le da formato por ti.
          ayuda     La kata no puntúa hasta que pase 3-style.
          repetir   cargo xtask run gap 3-style::rustfmt
    "#]]
    .assert_eq(&course.xtask("grade --lang es").exits(1));
}

#[test]
fn an_unknown_tool_or_a_broken_configuration_is_no_mark() {
    let course = course();
    course.write(LIB, gap(TIDY));
    course.write("clippy.toml", "no-such-key = 1");
    course
        .xtask("grade")
        .refuses("clippy cannot run, so nothing was graded");
    course.edit(GROUP, "clippy", "clipy");
    let ran = course.xtask("grade");
    assert!(ran.err.contains(GROUP), "{ran:#?}");
    ran.refuses("there is no tool called");
}
