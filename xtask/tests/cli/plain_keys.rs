//! Keys that are plain files. These courses have no `Cargo.toml`, so nothing can build a key's program.

use serde_json::Value;

use crate::support::Place;
use crate::test_groups as stack;
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

const GAP_KEY: &str = "crates/answer-key/src/katas/gap";
const STACK_KEY: &str = "crates/answer-key/src/katas/my_stack";
const CATALOGUE: &str = "cases/gap/mistakes.yaml";

/// Adds what `verify` needs beside the cases.
fn complete(course: &Place, kata: &str) {
    course.write("crates/answer-key/src/katas/mod.rs", "");
    for file in ["Cargo.toml", "README.md", "tests/cases.rs"] {
        course.write(&format!("crates/{kata}/{file}"), "");
    }
    course.xtask(&format!("reset {kata}")).ok();
}

pub fn gap_course() -> Place {
    let course = toy::course();
    complete(&course, "gap");
    course.write(&format!("{GAP_KEY}/solution.rs"), gap(RIGHT));
    course
}

pub fn stack_course() -> Place {
    let course = stack::course();
    complete(&course, "my-stack");
    course.edit("cases/my-stack/kata.yaml", "0.3", "2");
    course.write(&format!("{STACK_KEY}/solution.rs"), stack::RIGHT);
    course
}

pub fn add_mistake(course: &Place, id: &str, body: &str) {
    let code = format!("//! Which is\n//! \"larger\"?\n{}", gap(body));
    course.write(&format!("{GAP_KEY}/mistakes/{id}.rs"), code);
}

#[test]
fn a_mistake_is_named_by_all_the_visible_cases_until_they_change() {
    let course = gap_course();
    add_mistake(&course, "one way.v2", HALF_RIGHT);
    let stale = course.xtask("verify").exits(1);
    assert!(
        stale.starts_with("gap: mistakes.yaml is out of date"),
        "{stale}"
    );
    course.xtask("generate").ok();
    assert_eq!(
        course.xtask("verify").ok(),
        "The course is sound: 1 kata, 5 rows, 1 known mistake.\n"
    );

    let same = gap("if a > b { a - b } else { 0 }");
    let named = toy::grade(&course, &same);
    assert_eq!(named["mistake"]["id"], "one way.v2");
    assert_eq!(named["mistake"]["hint"], "Which is \"larger\"?");
    // This differs from the mistake only in the first group.
    assert_eq!(
        toy::grade(&course, &gap("a * b * 0"))["mistake"],
        Value::Null
    );
    let right = toy::grade(&course, &gap(RIGHT));
    assert_eq!(right["mistake"], Value::Null);
    assert_eq!(
        right["proved"],
        toy::grade(&toy::course(), &gap(RIGHT))["proved"]
    );

    course.edit("cases/gap/1-down.yaml", "[9, 2, 7]", "[9, 3, 6]");
    assert_eq!(toy::grade(&course, &same)["mistake"], Value::Null);
    course.write(CATALOGUE, course.read(CATALOGUE) + "<<<<<<< HEAD\n");
    course.xtask("generate").ok();
    assert_eq!(toy::grade(&course, &same)["mistake"]["id"], "one way.v2");

    std::fs::remove_dir_all(course.root.join(GAP_KEY).join("mistakes")).unwrap();
    course.xtask("generate").ok();
    assert!(!course.root.join(CATALOGUE).exists());
}

#[test]
fn a_mistake_that_cannot_be_catalogued_is_refused() {
    let course = gap_course();
    let copied = course.read(LIB).replace("todo!()", HALF_RIGHT);
    course.write(&format!("{GAP_KEY}/mistakes/copied.rs"), copied);
    course.write(&format!("{GAP_KEY}/mistakes/bare.rs"), gap(HALF_RIGHT));
    course.write(&format!("{GAP_KEY}/mistakes/saved.rs.txt"), "");
    add_mistake(&course, "broken", "let");
    add_mistake(&course, "exits", "std::process::exit(i32::from(a & b & 0))");
    add_mistake(&course, "fine", HALF_RIGHT);
    let problems = course.xtask("verify").exits(1);
    for why in [
        "copied.rs has no hint: its doc comment is still the stub's",
        "bare.rs has no hint: it has no doc comment",
        "saved.rs.txt is not used",
        "the mistake `broken` does not compile",
        "the mistake `exits` stops on row 1 of 1-down",
    ] {
        assert!(problems.contains(why), "{why}: {problems}");
        course.xtask("generate").refuses(why);
    }
    assert!(problems.ends_with("\n5 problems\n"), "{problems}");
    assert!(!course.root.join(CATALOGUE).exists());
}

#[test]
fn twins_and_harmless_mistakes_are_problems() {
    let course = gap_course();
    add_mistake(&course, "first", HALF_RIGHT);
    add_mistake(&course, "second", "a.max(b) - b");
    add_mistake(&course, "right", "a.abs_diff(b)");
    course.xtask("generate").ok();
    assert_eq!(
        course.xtask("verify").exits(1),
        "gap: the mistakes `first` and `second` are alike; merge them\n\n\
         gap: no case catches the mistake `right`; add one that it fails\n\n2 problems\n"
    );
}

#[test]
fn a_kata_may_have_no_key() {
    let course = gap_course();
    toy::add_echo(&course);
    complete(&course, "echo");
    let verified = course.xtask("verify --stubs");
    assert!(
        verified.err.starts_with("note: echo: it has no key"),
        "{verified:#?}"
    );
    verified.ok();

    let graded = course.xtask("grade --reference --format json");
    assert!(
        graded
            .err
            .starts_with("note: echo has no reference solution")
    );
    assert_eq!(graded.json()["score"], 100);
    graded.ok();
    course.xtask("grade echo --reference").exits(1);
    course
        .xtask("solution echo")
        .refuses("echo has no reference solution");
    course
        .xtask("generate --seed 1 --out hidden")
        .refuses("no kata has random cases");
}

#[test]
fn generate_refreshes_a_stub_and_never_work() {
    let course = gap_course();
    course.edit(
        "cases/gap/kata.yaml",
        "title: Gap",
        "title: Far\nsummary: How far.",
    );
    course.xtask("verify --stubs").ok();
    course.xtask("generate").ok();
    let stub = course.read(LIB);
    assert!(stub.starts_with("//! Far\n") && stub.contains("/// How far.\n"));

    // A fresh clone has no record of the stub.
    std::fs::remove_dir_all(course.root.join(".kata")).unwrap();
    course.edit("cases/gap/kata.yaml", "How far.", "How near.");
    course.xtask("verify --stubs").ok();

    for work in [
        stub.replace("How far.", "My notes."),
        stub + "// My notes.\n",
    ] {
        course.write(LIB, &work);
        course.xtask("generate").ok();
        assert_eq!(course.read(LIB), work);
    }
    assert!(
        course
            .xtask("verify --stubs")
            .exits(1)
            .contains("src/ is not the stub")
    );
}

#[test]
fn generate_follows_a_starter_as_its_files_come_and_go() {
    let course = stack_course();
    course.xtask("generate").ok();
    course.write("cases/my-stack/starter/extra.rs", "// More.\n");
    course.xtask("generate").ok();
    assert_eq!(course.read("crates/my-stack/src/extra.rs"), "// More.\n");
    std::fs::remove_file(course.root.join("cases/my-stack/starter/extra.rs")).unwrap();
    course.xtask("generate").ok();
    assert!(!course.root.join("crates/my-stack/src/extra.rs").exists());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn verify_counts_tests_and_refuses_a_starter_that_fails_none() {
    let course = stack_course();
    let without_display = stack::RIGHT.split_once("impl std::fmt").unwrap().0;
    for starter in [without_display, "pub struct Stack(Unknown);"] {
        course.write("cases/my-stack/starter/lib.rs", starter);
        assert_eq!(
            course.xtask("verify").ok(),
            "The course is sound: 1 kata, 0 rows, 6 tests, 0 known mistakes.\n"
        );
    }
    course.write(
        "cases/my-stack/starter/lib.rs",
        format!("{}pub fn more() {{}}", stack::RIGHT),
    );
    let problems = course.xtask("verify").exits(1);
    assert!(problems.contains("starter fails nothing"), "{problems}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_mistake_must_fail_a_test_though_tests_cannot_name_it() {
    let course = stack_course();
    let path = format!("{STACK_KEY}/mistakes/counts.rs");
    let wrong = stack::changed("self.items.len()", "1");
    course.write(&path, format!("//! Count them.\n{wrong}"));
    let verified = course.xtask("verify");
    assert!(
        verified.err.contains("`counts` fails, but only tests"),
        "{verified:#?}"
    );
    verified.ok();

    course.write(&path, format!("//! Count them.\n{}", stack::RIGHT));
    let problems = course.xtask("verify").exits(1);
    assert!(
        problems.contains("no case catches the mistake `counts`"),
        "{problems}"
    );
}

#[test]
fn a_reference_passes_its_tests_within_the_margin() {
    let course = stack_course();
    let hungry = stack::changed(
        "self.items.len()",
        "std::hint::black_box(vec![1_u8; 100 << 20]); self.items.len()",
    );
    course.write(&format!("{STACK_KEY}/solution.rs"), hungry);
    course.xtask("grade --reference").ok();
    let problems = course.xtask("verify").exits(1);
    assert!(problems.contains("needs over 1/4 of a limit"), "{problems}");
}

#[test]
fn bad_files_of_tests_are_listed_with_the_other_problems() {
    let course = stack_course();
    course.write("cases/my-stack/public.rs", "fn helper() {}");
    course.write("cases/my-stack/private.rs", "#[test] fn a() { let }");
    course.write("crates/my-stack/README.md", "TODO");
    let problems = course.xtask("verify").exits(2);
    for part in [
        "public.rs: there are no tests in it",
        "private.rs: it is not valid Rust",
        "README.md still has a TODO",
        "\n3 problems\n",
    ] {
        assert!(problems.contains(part), "{part}: {problems}");
    }
}

#[test]
fn a_folder_is_laid_over_the_starter_and_printed_whole() {
    let course = stack_course();
    course.write(
        "cases/my-stack/starter/given.rs",
        "pub const ONE: usize = 1;\n",
    );
    let root = format!(
        "mod given;\nmod own;\n{}",
        stack::changed("self.items.len()", "own::same(self.items.len())")
    );
    let own = "pub fn same(n: usize) -> usize { n * crate::given::ONE }\n";
    course.write(&format!("{STACK_KEY}/solution/lib.rs"), &root);
    course.write(&format!("{STACK_KEY}/solution/own.rs"), own);
    let problems = course.xtask("verify").exits(1);
    assert!(
        problems.ends_with("remove one of them\n\n1 problem\n"),
        "{problems}"
    );
    assert_eq!(
        course.xtask("solution my-stack --force").ok(),
        format!(
            "// ---- crates/my-stack/src/lib.rs ----\n{root}\n\
             // ---- crates/my-stack/src/own.rs ----\n{own}"
        )
    );
}
