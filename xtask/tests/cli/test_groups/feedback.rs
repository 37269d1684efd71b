//! On a kata of tests, a student learns no less from us than from `cargo test`.

use expect_test::expect;

use super::{LIB, changed, course};

#[test]
fn an_untouched_starter_shows_its_error_and_is_not_started() {
    let course = course();
    let starter = "pub fn answer() -> u8 {\n    \"42\"\n}\n";
    course.write("cases/my-stack/starter/lib.rs", starter);
    course.write(LIB, starter);
    expect![[r#"
        my-stack       0/100  not started: crates/my-stack/src/lib.rs:1

        my-stack: not started, open crates/my-stack/src/lib.rs:2
          error[E0308]: mismatched types
           --> crates/my-stack/src/lib.rs:2:5
            |
          1 | pub fn answer() -> u8 {
            |                    -- expected `u8` because of return type
          2 |     "42"
            |     ^^^^ expected `u8`, found `&str`

        Next: read the task with `cargo xtask show my-stack`,
        then open crates/my-stack/src/lib.rs:2
    "#]]
    .assert_eq(&course.xtask("grade").ok());
    let kata = &course.xtask("grade --format json").json()["katas"][0];
    assert_eq!(kata["status"], "not-started");
}

#[test]
fn run_shows_all_that_one_test_prints_even_if_it_passes() {
    let course = course();
    course.write(
        LIB,
        changed(
            "self.items.len()",
            "for n in 1..=9 { println!(\"{n}\") } self.items.len()",
        ),
    );
    let ran = course.xtask("run my-stack counts");
    assert_eq!(ran.err, "1-public::counts: passed\n");
    assert_eq!(ran.ok(), "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    course
        .xtask("run my-stack nope")
        .refuses("has no test called");
}

#[test]
fn long_texts_get_a_diff_and_the_other_failures_are_named() {
    let course = course();
    course.write(
        "cases/my-stack/public.rs",
        "#[test] fn table() { assert_eq!(my_stack::table(), (1..30).map(|n| format!(\"row {n}\\n\")).collect::<String>()) }
         #[test] fn two() { panic!() } #[test] fn three() { panic!() }",
    );
    let table = "pub fn table() -> String { (1..30).map(|n| format!(\"row {n}\\n\").replace(\"17\", \"17 \")).collect() }";
    course.write(LIB, format!("{}{table}\nfn unused() {{}}", super::RIGHT));
    expect![[r#"
        my-stack      50/100  failed
          1-public     0/50   FAILED
          2-private   50/50   ok

        my-stack: wrong answer in 1-public::table
          test      > #[test] fn table() { assert_eq!(my_stack::table(), (1..30).map(...
          failed    assertion `left == right` failed
          differs   (- left, + right)
                      ...
                      row 16
                    - row 17·
                    + row 17
                      row 18
                      ...
          at        cases/my-stack/public.rs:1
          also      2 more failing: two, three
          replay    cargo xtask run my-stack table
          trace     cargo xtask trace my-stack table
    "#]]
    .assert_eq(&course.xtask("grade").exits(1));
}

#[test]
fn a_test_is_traced_and_a_value_without_debug_shows_as_such() {
    let course = course();
    course.write(
        LIB,
        changed(
            "{ self.items.len() }",
            "{\nlet count = self.items.len();\ncount + 1\n}",
        ),
    );
    expect![[r#"
        Smallest failure: 1-public::counts
          4 push(self = <no Debug>, item = 7)
          4 push(self = <no Debug>, item = 8)
          6 len(self = <no Debug>) → 3
          7   let count = self.items.len();     │ count = 2
          8   count + 1                         │ returns 3
        my-stack: wrong answer in 1-public::counts
          test        fn counts() {
                    >     assert_eq!(of(&[7, 8]).len(), 2);
                      }
          failed    assertion `left == right` failed
          left      3
          right     2
          at        cases/my-stack/public.rs:15
    "#]]
    .assert_eq(&course.xtask("trace").exits(1));
    let inside = course.xtask("trace my-stack keeps_items").ok();
    assert!(
        inside.contains("item = 7") && inside.ends_with("2-private::keeps_items: passed\n"),
        "{inside}"
    );
}

#[test]
fn a_long_message_and_a_test_that_does_not_compile_are_both_shown() {
    let course = course();
    course.write(
        "cases/my-stack/public.rs",
        "#[test] fn a() { panic!(\"{}the difference\", \"same\\n\".repeat(12)) }
         #[test] fn b() { my_stack::absent() }",
    );
    course.write(LIB, super::RIGHT);
    let said = course.xtask("grade").exits(1);
    assert!(
        said.contains("  the difference\n") && said.contains("b: error[E0425]"),
        "{said}"
    );
}

#[test]
fn a_panic_in_another_thread_and_each_of_a_tests_errors_are_shown() {
    let course = course();
    course.write(
        "cases/my-stack/public.rs",
        "#[test] fn a() {
             let _ = std::thread::spawn(|| panic!(\"the cause\")).join();

             assert!(false, \"a diff:\\n same\\n<mine\");
         }
         #[test] fn b() { assert_eq!(my_stack::Plain, my_stack::Plain) }",
    );
    course.write(LIB, format!("{} pub struct Plain;", super::RIGHT));
    expect![[r#"
        my-stack: wrong answer in 1-public::a
          test        #[test] fn a() {
                                   let _ = std::thread::spawn(|| panic!("the cause"))...
                    >              assert!(false, "a diff:\n same\n<mine");
                               }
          failed    a diff:
                     same
                    <mine
          at        cases/my-stack/public.rs:4
          also      another thread panicked:
          panic     the cause
          at        cases/my-stack/public.rs:2
    "#]]
    .assert_eq(&course.xtask("run my-stack a").err);
    let said = course.xtask("run my-stack b").err;
    assert!(said.contains("error[E0369]"), "{said}");
    assert_eq!(said.matches("error[E0277]").count(), 1, "{said}");
}

#[test]
fn a_pass_shows_a_warning_that_marks_a_bug() {
    let course = course();
    course.write(
        LIB,
        format!("{} pub fn set(x: u8) {{ x == 5; }}", super::RIGHT),
    );
    let said = course.xtask("grade my-stack").ok();
    assert!(said.contains("unused comparison"), "{said}");
}
