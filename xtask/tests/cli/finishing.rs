//! Which kata is in hand, and what follows a pass.

use expect_test::expect;

use crate::support::run;
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

const ECHO: &str = "crates/echo/src/lib.rs";

#[test]
fn show_and_hint_take_the_kata_in_hand() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write("crates/gap/README.md", "About gap");
    course.write("crates/echo/README.md", "About echo");
    assert_eq!(course.xtask("show").ok().trim(), "About gap");

    course.write(ECHO, "pub fn echo(_: &str) -> String { String::new() }");
    assert_eq!(course.xtask("show").ok().trim(), "About echo");
    assert_eq!(course.xtask("hint").ok(), "echo has no hints.\n");

    // A kata that passes is no longer in hand, though it was saved last.
    course.write(LIB, gap(RIGHT));
    course.xtask("grade gap").ok();
    assert_eq!(course.xtask("show").ok().trim(), "About echo");
}

#[test]
fn only_the_last_pass_says_how_to_hand_in() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write("crates/answer-key/src/katas/gap/solution.rs", gap(RIGHT));
    course.write(LIB, gap(RIGHT));
    expect![[r#"
        gap       100/100  passed
          1-down   40/40   ok
          2-up     60/60   ok

        gap: right on the 5 inputs in the cases

        Compare with ours:  cargo xtask solution gap
        Advice on style:    cargo xtask grade gap --lint

        Next: `cargo xtask list` shows which katas are left
    "#]]
    .assert_eq(&course.xtask("grade gap").ok());

    course.write(ECHO, "pub fn echo(text: &str) -> String { text.into() }");
    assert!(course.xtask("grade echo").ok().contains("git push"));
    course.write(LIB, gap(HALF_RIGHT));
    assert!(!course.xtask("grade echo").ok().contains("git push"));
}

#[test]
fn golf_remembers_the_shortest_solution_that_passed() {
    let course = toy::course();
    course.edit("cases/gap/kata.yaml", "order: 1", "golf: true");
    let mut lines = String::new();
    for body in ["a.abs_diff(b)", "a-b", RIGHT] {
        course.write(LIB, gap(body));
        let said = course.xtask("grade").out;
        lines.extend(
            said.split_inclusive('\n')
                .filter(|line| line.contains("golf"))
                .map(str::trim_start),
        );
    }
    expect![[r#"
        golf      48 bytes (not scored).
        golf      68 bytes (not scored). Your best is 48.
    "#]]
    .assert_eq(&lines);
}

#[test]
fn inside_a_katas_folder_that_kata_is_in_hand() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write(ECHO, "pub fn echo(_: &str) -> String { String::new() }");
    let in_gap = |arguments| {
        run(
            course
                .command(arguments)
                .current_dir(course.root.join("crates/gap/src")),
            "",
        )
        .out
    };
    assert!(in_gap("hint").starts_with("gap:\nHint 1/3"));
    assert!(in_gap("trace").starts_with("Smallest failure: gap("));
    assert!(
        course
            .xtask("trace")
            .out
            .starts_with("Smallest failure: echo(")
    );
}

#[test]
fn whoever_types_test_is_pointed_to_grade() {
    let said = toy::course().xtask("test").err;
    assert!(
        said.contains("'grade'") && !said.contains("reset"),
        "{said}"
    );
}
