//! What honest solutions get.

use expect_test::expect;
use serde_json::json;

use super::{LIB, RIGHT, STARTER, changed, course, failures, grade};
use crate::support::{THEIRS, run};

#[test]
fn a_starter_is_not_started_however_it_is_laid_out_and_reset_restores_it() {
    let course = course();
    course.write(
        "cases/my-stack/starter/parts/more.rs",
        "this does not compile",
    );
    course.write(LIB, RIGHT);
    course.xtask("reset my-stack").ok();
    assert_eq!(
        course.read("crates/my-stack/src/parts/more.rs"),
        "this does not compile"
    );
    assert!(course.xtask("reset my-stack").ok().contains("already"));
    let listed = run(course.command("list").env("RUSTC", "no-such-rustc"), "").ok();
    assert!(listed.contains("0/100  not started"), "{listed}");

    let kata = grade(&course, STARTER);
    assert_eq!(kata["location"], json!({ "file": LIB, "line": 2 }));
    assert_eq!(
        grade(&course, "// Mine.\r\npub  struct\r\nStack ;")["status"],
        "not-started"
    );

    // Even one that would pass earns nothing.
    course.write("cases/my-stack/starter/lib.rs", RIGHT);
    let kata = grade(&course, RIGHT);
    assert_eq!(
        (&kata["status"], &kata["score"]),
        (&json!("not-started"), &json!(0))
    );
}

#[test]
fn a_right_solution_passes_whatever_its_own_tests_say() {
    let course = course();
    for extra in [
        "",
        "fn main() { panic!() }",
        "#[test] fn mine() { panic!() } #[cfg(test)] mod tests { this_does_not_compile!(); }",
    ] {
        let kata = grade(&course, &format!("#![forbid(unsafe_code)]\n{RIGHT}{extra}"));
        assert_eq!(
            (failures(&kata), &kata["score"]),
            (String::new(), &json!(100)),
            "{extra}"
        );
        assert_eq!(kata["proved"], "passes the 6 tests");
    }
    course
        .xtask("run my-stack 1")
        .refuses("name one test of my-stack");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_failed_assertion_shows_both_sides_and_the_test() {
    let course = course();
    course.write(
        LIB,
        changed("self.items.len()", "dbg!(self.items.len() + 1)"),
    );
    expect![[r#"
        my-stack      90/100  failed
          1-public    40/50   FAILED
          2-private   50/50   ok

        my-stack: wrong answer in 1-public::counts
          test        fn counts() {
                    >     assert_eq!(of(&[7, 8]).len(), 2);
                      }
          failed    assertion `left == right` failed
          left      3
          right     2
          at        cases/my-stack/public.rs:15
          printed   [crates/my-stack/src/lib.rs:6:34] self.items.len() + 1 = 3
          replay    cargo xtask run my-stack counts
          trace     cargo xtask trace my-stack counts
    "#]]
    .assert_eq(&course.xtask("grade").exits(1));

    let kata = grade(
        &course,
        &changed(
            "{:?}\", self.items",
            "{}\", format!(\"{:?}\", self.items).replace('4', \"9\")",
        ),
    );
    expect![[r#"
        {
          "failed_rows": 1,
          "failure": {
            "actual": null,
            "difference": "character 14, of 22 and 22",
            "expected": null,
            "input": null,
            "location": {
              "file": "cases/my-stack/public.rs",
              "line": 38
            },
            "message": "assertion `left == right` failed\n  left: \"[10, 20, 30, 90, 50]\"\n right: \"[10, 20, 30, 40, 50]\"",
            "printed": "",
            "test": {
              "left": "\"[10, 20, 30, 90, 50]\"",
              "right": "\"[10, 20, 30, 40, 50]\"",
              "source": "        many: &[10, 20, 30, 40, 50] => \"[10, 20, 30, 40, 50]\","
            }
          },
          "name": "display::many",
          "rows": 1,
          "verdict": "wrong-answer"
        }"#]].assert_eq(&format!("{:#}", kata["groups"][0]["cases"][4]));
    expect![[r#"
        my-stack      90/100  failed
          1-public    40/50   FAILED
          2-private   50/50   ok

        my-stack: wrong answer in 1-public::display::many
          test        many: &[10, 20, 30, 40, 50] => "[10, 20, 30, 40, 50]",
          failed    assertion `left == right` failed
          left      "[10, 20, 30, 90, 50]"
          right     "[10, 20, 30, 40, 50]"
          differs   ...10, 20, 30, 90, 50]"
                    ...10, 20, 30, 40, 50]"
                                   ^ character 14, of 22 and 22
          at        cases/my-stack/public.rs:38
          replay    cargo xtask run my-stack display::many
          trace     cargo xtask trace my-stack display::many
    "#]]
    .assert_eq(&course.xtask("grade").exits(1));
}

#[test]
fn each_way_of_failing_has_its_verdict() {
    let course = course();
    let pop = "self.items.pop().expect(\"it is empty\")";
    for (body, failed) in [
        (
            "self.items.remove(0)",
            "pops wrong-answer, pops_nothing panicked",
        ),
        ("self.items.pop().unwrap_or(0)", "pops_nothing wrong-answer"),
        (
            "self.items.pop().unwrap_or_else(|| todo!(\"empty\"))",
            "pops_nothing panicked",
        ),
        (
            "self.items.pop().unwrap_or_else(|| unimplemented!(\"empty\"))",
            "pops_nothing panicked",
        ),
        (
            "std::hint::black_box(self.pop()) ^ self.pop()",
            "pops stack-overflow, pops_nothing stack-overflow",
        ),
    ] {
        assert_eq!(
            failures(&grade(&course, &changed(pop, body))),
            failed,
            "{body}"
        );
    }
    let broken = grade(&course, "pub struct Stack(");
    assert_eq!(
        (
            &broken["status"],
            failures(&broken).matches("not-run").count()
        ),
        (&json!("compile-error"), 6)
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn what_does_not_compile_costs_only_the_tests_that_need_it() {
    let course = course();
    let without_display = RIGHT.split("impl std::fmt").next().unwrap();
    let kata = grade(&course, without_display);
    assert_eq!(
        failures(&kata),
        "display::empty compile-error, display::many compile-error"
    );
    assert_eq!(kata["score"], 80);
    let why = kata["groups"][0]["cases"][3]["failure"]["message"]
        .as_str()
        .unwrap();
    assert!(
        why.contains("E0599") && why.contains("--> cases/my-stack/public.rs:10"),
        "{why}"
    );

    for (old, new, failed) in [
        ("pub fn len", "fn len", "counts compile-error"),
        ("items", "bytes", "keeps_items compile-error"),
    ] {
        let kata = grade(&course, &changed(old, new));
        assert_eq!(failures(&kata), failed);
        assert!(
            !kata.to_string().contains("kata_") && !kata.to_string().contains("../"),
            "{kata:#}"
        );
    }

    // An import of several names, and one of a macro's many tests.
    course.edit(
        "cases/my-stack/public.rs",
        "use my_stack::Stack;",
        "use my_stack::{Queue, Stack};\n#[test] fn queues() { Queue::new(); }",
    );
    course.edit(
        "cases/my-stack/public.rs",
        "empty: &[]",
        "empty: my_stack::NOTHING",
    );
    assert_eq!(
        failures(&grade(&course, RIGHT)),
        "queues compile-error, display::empty compile-error"
    );
}

#[test]
fn groups_share_a_file_and_the_katas_total_time() {
    let course = course();
    course.write(
        "cases/my-stack/1-public.yaml",
        "points: 50\npartial: true\ntests: public.rs\nonly: [display::, counts]\n",
    );
    let kata = grade(&course, &changed("self.items.len()", "9"));
    assert_eq!(
        (
            &kata["groups"][0]["score"],
            kata["groups"][0]["cases"].as_array().unwrap().len()
        ),
        (&json!(33), 3)
    );

    course.edit(
        "cases/my-stack/kata.yaml",
        "call_seconds: 0.3",
        "call_seconds: 60, total_seconds: 0.2",
    );
    let kata = grade(&course, &changed("self.items.len()", "loop {}"));
    assert_eq!(
        failures(&kata),
        "counts timed-out, display::empty not-run, display::many not-run, keeps_items not-run"
    );
}

#[test]
fn a_kata_can_have_data_cases_and_tests() {
    let course = crate::toy::course();
    course.write("cases/gap/3-tests.yaml", "points: 5\ntests: more.rs");
    course.write(
        "cases/gap/more.rs",
        "#[test] fn same() { assert_eq!(gap::gap(4, 4), 0) }",
    );
    course.xtask("reset gap").ok();
    assert!(course.xtask("grade").ok().contains("not started"));
    let kata = crate::toy::grade(&course, &crate::toy::gap(crate::toy::RIGHT));
    assert_eq!(
        kata["proved"],
        "right on the 5 inputs and passes the 1 test"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn builds_passes_when_the_sources_compile_and_main_returns() {
    let course = course();
    std::fs::remove_file(course.root.join("cases/my-stack/2-private.yaml")).unwrap();
    course.write("cases/my-stack/1-public.yaml", "points: 10\nbuilds: true");
    for (code, failed) in [
        ("fn helper() {}", ""),
        ("fn main() { println!(\"hi\") }", ""),
        ("fn main() -> Result<(), String> { Ok(()) }", ""),
        ("fn main() { let x: u8 = \"\"; }", "builds not-run"),
        (
            "fn main() -> Result<(), String> { Err(String::new()) }",
            "builds wrong-answer",
        ),
        ("fn main() { assert!(1 > 2) }", "builds panicked"),
        ("fn main() { std::process::exit(0) }", "builds exited"),
        ("fn main() { loop {} }", "builds timed-out"),
    ] {
        assert_eq!(failures(&grade(&course, code)), failed, "{code}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn nothing_of_a_hidden_test_reaches_any_format() {
    let course = course();
    course.write(LIB, RIGHT);
    course.write(
        "private/my-stack/extra.yaml",
        "points: 30\npartial: true\ntests: SECRET.rs",
    );
    course.write(
        "private/my-stack/SECRET.rs",
        "#[test] fn SECRET_a() { my_stack::SECRET(); } #[test] fn SECRET_b() { panic!(\"SECRET\") } #[test] fn SECRET_c() {}",
    );
    for format in ["text", "json", "markdown", "github", "junit", "gradescope"] {
        let ran = course.xtask(&format!(
            "grade --submission . --hidden private --format {format} {THEIRS}"
        ));
        assert!(
            ran.code == 1 && !ran.out.contains("SECRET") && ran.err.is_empty(),
            "{ran:#?}"
        );
    }
    assert!(
        course
            .xtask("grade --hidden private")
            .exits(1)
            .contains("110/130")
    );
}

#[test]
fn a_class_is_graded_and_a_rerun_compiles_nothing() {
    let course = course();
    course.write(&format!("forks/right/{LIB}"), RIGHT);
    course.write(
        &format!("forks/part/{LIB}"),
        changed("pub fn len", "fn len"),
    );
    course.write(&format!("forks/idle/{LIB}"), STARTER);
    let class = || {
        run(
            course
                .command(&format!("class forks --out out {THEIRS}"))
                .env_remove("KATA_CACHE_DIR"),
            "",
        )
        .ok()
    };
    class();
    expect![[r#"
        student,my-stack,total,max,status,commit
        idle,0,0,100,graded: my-stack not started,
        part,90,90,100,graded: my-stack compile error,
        right,100,100,100,graded,
    "#]]
    .assert_eq(&course.read("out/gradebook.csv"));
    let builds = crate::toy::builds(&course, "target/kata-cache");
    class();
    assert_eq!(crate::toy::builds(&course, "target/kata-cache"), builds);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_panic_is_read_for_no_more_than_it_says() {
    let course = course();
    let own_words = changed("it is empty", "not implemented for an empty stack");
    assert_eq!(failures(&grade(&course, &own_words)), "");

    for (length, difference) in [
        (4000, json!("character 11998, of 12000 and 12000")),
        (40_000, json!(null)),
    ] {
        let test = format!(
            "#[test] fn long() {{ let mut one = vec![0; {length}]; one[{length} - 1] = 1; assert_eq!(one, vec![0; {length}]) }}"
        );
        course.write("cases/my-stack/public.rs", test);
        let kata = grade(&course, RIGHT);
        assert_eq!(
            kata["groups"][0]["cases"][0]["failure"]["difference"],
            difference
        );
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_error_in_a_macro_or_in_generic_code_is_traced_to_its_tests() {
    let course = course();
    let code = format!(
        "{RIGHT}pub fn sorts<T: Ord>() {{}} pub fn sized<const N: usize>() {{ const {{ assert!(N > 0) }} }}"
    );
    for (tests, failed) in [
        ("#[test] fn zero() { my_stack::sized::<0>() }\n#[test] fn one() { my_stack::sized::<1>() }", "zero"),
        (
            "macro_rules! each { ($m:ident, $t:ty) => { mod $m { #[test] fn t() { my_stack::sorts::<$t>() } } } }
             each!(floats, f32); each!(bytes, u8);",
            "floats::t",
        ),
        (
            "macro_rules! both { () => { #[test] fn a() { my_stack::gone() } #[test] fn b() {} } } both!();",
            "a",
        ),
    ] {
        course.write("cases/my-stack/public.rs", tests);
        assert_eq!(failures(&grade(&course, &code)), format!("{failed} compile-error"));
    }
}
