//! Whether the work is handed in, as far as git can tell without a server.

use expect_test::expect;

use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

const TIME: &str = "2026-10-01T10:00:00Z";

#[test]
fn list_and_grade_follow_the_work_from_an_edit_to_a_push() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write(".gitignore", "target\n.kata\n");
    course.commit(".", TIME);
    course.git(".", "init --quiet --bare ../fork.git");
    course.git(".", "remote add origin ../fork.git");
    course.git(".", "push --quiet origin HEAD");
    course.xtask("reset echo").ok();
    assert_eq!(course.xtask("list").ok().lines().count(), 2);

    course.write(LIB, gap(HALF_RIGHT));
    let mut said = course.xtask("list").ok();
    assert!(
        course
            .xtask("grade")
            .exits(1)
            .ends_with("is uncommitted. `cargo xtask list` says how to hand it in.\n")
    );
    course.commit(".", TIME);
    said += &course.xtask("list").ok();
    course.git(".", "push --quiet origin HEAD");
    said += &course.xtask("list").ok();
    expect![[r#"
        gap    40/100  failed         Gap (uncommitted)
        echo    0/10   not started    Echo

        To hand in your work:
          git add crates cases Cargo.lock
          git commit -m "Katas"
          git push -u origin HEAD
        If you have no pull request yet, open one from your fork's page on GitHub.
        gap    40/100  failed         Gap (unpushed)
        echo    0/10   not started    Echo

        Your work is committed. To hand it in:
          git push -u origin HEAD
        If you have no pull request yet, open one from your fork's page on GitHub.
        gap    40/100  failed         Gap (pushed)
        echo    0/10   not started    Echo

        Your work is pushed.
        If you have no pull request yet, open one from your fork's page on GitHub.
    "#]]
    .assert_eq(&said);
    assert!(!course.xtask("grade").exits(1).contains("hand it in"));

    course.write(LIB, gap(RIGHT));
    course.write(
        "crates/echo/src/lib.rs",
        "pub fn echo(text: &str) -> String { text.into() }",
    );
    course.commit(".", TIME);
    let all_pass = course.xtask("grade").ok();
    assert!(
        all_pass.contains("git push") && !all_pass.contains("git commit"),
        "{all_pass}"
    );
}
