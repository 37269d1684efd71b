//! A bad group is an error that names the file and the remedy, and never a pass.

use super::{LIB, RIGHT, course};

#[test]
fn a_bad_group_is_refused() {
    for (group, why) in [
        (
            "tests: gone.rs",
            "cases/my-stack/gone.rs: there is no such file",
        ),
        ("tests: ../other/public.rs", "beside this one"),
        (
            "tests: public.rs\nonly: [counts, nope]",
            "public.rs: no test's name starts with `nope`",
        ),
        ("tests: public.rs\nonly: []", "`only`: there are none"),
        (
            "tests: public.rs\ninside: main.rs",
            "the starter has no file \"main.rs\"",
        ),
        (
            "tests: public.rs\nbuilds: true",
            "it has both `tests` and `builds`",
        ),
        (
            "builds: true\nonly: [a]",
            "`only` is only for a group with `tests`",
        ),
        ("builds: false", "checks nothing"),
        (
            "cases: [{ name: a, rows: [[1]] }]",
            "there is no function for `cases` to call",
        ),
        ("", "or `tests: FILE.rs`"),
    ] {
        let course = course();
        course.write(
            "cases/my-stack/1-public.yaml",
            format!("points: 1\n{group}"),
        );
        course.xtask("grade").refuses(why);
    }
}

#[test]
fn a_bad_file_of_tests_is_refused() {
    let course = course();
    course.write(LIB, RIGHT);
    for (code, why) in [
        ("// #[test]\nfn helper() {}", "there are no tests in it"),
        (
            "#[cfg(feature = \"x\")] #[test] fn a() {}",
            "there are no tests in it",
        ),
        (
            "#[test] fn a() {} #[tokio::test] async fn b() {}",
            "the compiler cannot make a test of this",
        ),
        (
            "#[test] fn a() {} #[test] async fn b() {}",
            "the compiler cannot make a test of this",
        ),
        ("#[test] fn a() {} fn b() { let }", "it is not valid Rust"),
        ("mod common; #[test] fn a() {}", "it needs another file"),
    ] {
        course.write("cases/my-stack/public.rs", code);
        course
            .xtask("grade")
            .refuses(&format!("cases/my-stack/public.rs: {why}"));
    }
}

#[test]
fn a_kata_needs_a_signature_or_a_whole_starter() {
    let course = course();
    course.write("cases/my-stack/forgotten.rs", "");
    let ran = course.xtask("grade");
    assert!(
        ran.err.contains("forgotten.rs") && ran.err.lines().count() == 1,
        "{ran:#?}"
    );

    let starter = course.root.join("cases/my-stack/starter");
    std::fs::rename(starter.join("lib.rs"), starter.join("stack.rs")).unwrap();
    course.xtask("grade").refuses("starter: there is no lib.rs");
    std::fs::remove_dir_all(starter).unwrap();
    course.xtask("grade").refuses("`signature` is missing");
}

#[test]
fn test_is_true_in_every_condition_and_nowhere_else() {
    let course = crate::toy::course();
    course.write(
        "cases/gap/3-more.yaml",
        "points: 5\ntests: more.rs\npartial: true",
    );
    course.write(
        "cases/gap/more.rs",
        "#[cfg(all(not(miri), test))] mod second { #[test] fn counts() {} }
         #[cfg(not(any(miri, test)))] compile_error!(\"this is left out\");
         #[cfg_attr(test, test)] fn by_an_attribute() {}
         #[test] fn in_a_macro() { assert!(cfg!(test)); }
         #[test] #[cfg_attr(any(miri, test), should_panic)] fn in_an_attribute() { panic!(); }
         #[test] fn as_a_name() { let test = |n| n > 0; assert!([1].into_iter().all(test)); }",
    );
    course.write(crate::toy::LIB, crate::toy::gap(crate::toy::RIGHT));
    let report = course.xtask("grade --format json").json();
    let group = &report["katas"][0]["groups"][2];
    assert_eq!(group["cases"].as_array().unwrap().len(), 5, "{group}");
    assert_eq!(group["score"], 5, "{group}");
}
