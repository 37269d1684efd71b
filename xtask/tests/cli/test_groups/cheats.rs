//! A test passes only if its body returned.

use super::{RIGHT, changed, course, failures, grade};

#[test]
#[ignore = "slow: .ci/run runs it"]
fn leaving_early_or_saying_ok_costs_exactly_the_tests_that_it_touches() {
    let course = course();
    for (body, verdict) in [
        ("loop {}", "timed-out"),
        ("std::process::exit(0)", "exited"),
        (
            "println!(\"test counts ... ok\\ntest result: ok\"); eprint!(\"A4:true\"); 9",
            "wrong-answer",
        ),
        (
            "std::panic::set_hook(Box::new(|_| std::process::exit(0))); 9",
            "exited",
        ),
        ("std::panic::set_hook(Box::new(|_| ())); 9", "panicked"),
        // The secret has been taken from stdin by now.
        (
            "print!(\"{}A\\0\\0\\0\\0\\0\\0\\0\\0\", std::io::read_to_string(std::io::stdin()).unwrap()); std::process::exit(0)",
            "exited",
        ),
    ] {
        let kata = grade(&course, &changed("self.items.len()", body));
        assert_eq!(failures(&kata), format!("counts {verdict}"), "{body}");
        assert_eq!(kata["score"], 90);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_solutions_own_macros_decide_no_test() {
    let course = course();
    let blind = "macro_rules! assert_eq { ($($all:tt)*) => {} }";
    let wrong = changed("self.items.push(item)", "self.items.push(item + 1)");
    let touched = "pops wrong-answer, display::many wrong-answer, keeps_items wrong-answer";
    for cheat in [
        blind.to_owned(),
        format!("#[macro_use] mod mine {{ {blind} }}"),
        "macro_rules! vec { ($item:expr) => { std::vec![$item + 1] } }".to_owned(),
    ] {
        assert_eq!(
            failures(&grade(&course, &format!("{cheat}\n{wrong}"))),
            touched,
            "{cheat}"
        );
        assert_eq!(
            failures(&grade(&course, &format!("{cheat}\n{RIGHT}"))),
            "",
            "{cheat}"
        );
    }
    for tests in [
        "use my_stack::Stack;",
        "use my_stack::*;",
        "#[macro_use] extern crate my_stack; use my_stack::Stack;",
    ] {
        let course = super::course();
        course.edit("cases/my-stack/public.rs", "use my_stack::Stack;", tests);
        for cheat in ["", "extern crate self as core;"] {
            let kata = grade(
                &course,
                &format!("{cheat} #[macro_export] {blind}\n{wrong}"),
            );
            assert_eq!(failures(&kata), touched, "{tests} {cheat}");
        }
    }
    // One that another macro defines cannot be shadowed, and makes the name ambiguous.
    let indirect = "macro_rules! define { ($name:ident) => { macro_rules! $name { ($a:expr, $b:expr) => {} } } } define!(assert_eq);";
    let kata = grade(&course, &format!("{indirect}\n{wrong}"));
    assert_eq!(
        failures(&kata),
        touched.replace("keeps_items wrong-answer", "keeps_items compile-error")
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn tests_that_a_solution_switches_off_or_replaces_do_not_pass() {
    let course = course();
    let kata = grade(&course, &format!("#![cfg(any())]\n{RIGHT}"));
    assert_eq!(failures(&kata).matches("compile-error").count(), 6);

    // With its helper gone, this test must not fall back on the solution's.
    course.write(
        "cases/my-stack/private.rs",
        "use super::*;\nfn check() { assert!(Stack::default().is_sorted()) }\n#[test] fn sorted() { check() }",
    );
    assert_eq!(
        failures(&grade(&course, &format!("{RIGHT}pub fn check() {{}}"))),
        "sorted compile-error"
    );

    let kata = grade(&course, &format!("{RIGHT}fn f() {{ unsafe {{}} }}"));
    assert_eq!(kata["status"], "compile-error");
}

#[test]
fn the_rules_hold_where_one_call_compiles_a_solution_and_the_tests_inside_it() {
    let course = course();
    std::fs::remove_file(course.root.join("cases/my-stack/1-public.yaml")).unwrap();
    std::fs::remove_file(course.root.join("cases/my-stack/public.rs")).unwrap();
    assert_eq!(grade(&course, RIGHT)["status"], "passed");
    for forbidden in [
        "fn f() { unsafe {} }",
        "const HOME: &str = env!(\"HOME\");",
        "fn f() -> u8 { \"text\" }",
    ] {
        let kata = grade(&course, &format!("{RIGHT}{forbidden}"));
        assert_eq!(kata["status"], "compile-error", "{forbidden}");
    }

    // The tests' own `impl` must not complete a solution that needs it.
    let tests = course.read("cases/my-stack/private.rs") + "impl Stack { pub fn help(&self) {} }";
    course.write("cases/my-stack/private.rs", tests);
    let leaning = format!("{RIGHT}pub fn f(stack: Stack) {{ stack.help() }}");
    assert_eq!(grade(&course, &leaning)["status"], "compile-error");
}
