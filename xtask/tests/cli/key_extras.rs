//! What a key may add for students: Spanish, and a golf par.

use expect_test::expect;

use crate::support::Place;
use crate::toy::{self, HALF_RIGHT, RIGHT, gap};

const KEY: &str = "crates/answer-key/src/katas/gap";
const SPEC: &str = "cases/gap/kata.yaml";
const CATALOGUE: &str = "cases/gap/mistakes.yaml";
const SHORT: &str = "pub fn gap(a:u8,b:u8)->u8{a.abs_diff(b)}";

/// The toy course, with all that `verify` needs.
fn sound_course() -> Place {
    let course = toy::course();
    course.write("crates/answer-key/src/katas/mod.rs", "");
    for file in ["Cargo.toml", "README.md", "tests/cases.rs"] {
        course.write(&format!("crates/gap/{file}"), "");
    }
    course.write(&format!("{KEY}/solution.rs"), gap(RIGHT));
    course
}

fn add_to_spec(course: &Place, lines: &str) {
    course.write(SPEC, course.read(SPEC) + lines);
}

fn write_mistake(course: &Place, comment: &str) {
    let code = format!("{comment}\n{}", gap(HALF_RIGHT));
    course.write(&format!("{KEY}/mistakes/one-way.rs"), code);
    course.xtask("generate").ok();
}

#[test]
fn a_spanish_statement_alone_asks_for_nothing_more() {
    let course = sound_course();
    course.write("crates/gap/README.es.md", "¿A qué distancia?");
    assert_eq!(
        course.xtask("verify").ok(),
        "The course is sound: 1 kata, 5 rows, 0 known mistakes.\n"
    );
}

#[test]
fn one_spanish_text_asks_for_all_the_others() {
    let course = sound_course();
    course.edit(SPEC, "Subtract.", "{ en: Subtract., es: Resta. }");
    course.edit(SPEC, ", Compare first.", "");
    add_to_spec(
        &course,
        "summary: How far.\nreasons: [[5, 2, 5 - 2], [1, 1, They are equal.]]\n",
    );
    course.edit("cases/gap/2-up.yaml", "rising,", "rising, hint: Swap.,");
    let group = course.root.join("cases/gap/2-up.yaml");
    std::fs::rename(&group, group.with_extension("yml")).unwrap();
    write_mistake(&course, "//! Which is larger?");
    expect![[r#"
        gap: cases/gap/kata.yaml: the title has no Spanish; write it as `{ en: "...", es: "..." }`

        gap: cases/gap/kata.yaml: hint 2 has no Spanish; write it as `{ en: "...", es: "..." }`

        gap: cases/gap/kata.yaml: reason 2 has no Spanish; write it as `{ en: "...", es: "..." }`

        gap: cases/gap/1-down.yaml: the name of case "first" has no Spanish; write it as `{ en: "...", es: "..." }`

        gap: cases/gap/1-down.yaml: the name of case "more" has no Spanish; write it as `{ en: "...", es: "..." }`

        gap: cases/gap/2-up.yml: the group's hint has no Spanish; write it as `{ en: "...", es: "..." }`

        gap: cases/gap/2-up.yml: the name of case "rising" has no Spanish; write it as `{ en: "...", es: "..." }`

        gap: cases/gap/2-up.yml: the hint of case "rising" has no Spanish; write it as `{ en: "...", es: "..." }`

        gap: cases/gap/mistakes.yaml: the hint of the mistake `one-way` has no Spanish; add a line that starts with `es:` to it in the key, and run `cargo xtask generate`

        gap: crates/gap/README.es.md is missing, though the cases have Spanish; translate README.md

        10 problems
    "#]].assert_eq(&course.xtask("verify").exits(1));
}

#[test]
fn a_kata_that_is_all_translated_is_sound_whatever_its_hidden_cases_say() {
    let course = sound_course();
    course.write(
        SPEC,
        "title: { en: Gap, es: Distancia }\nsignature: 'fn gap(a: u8, b: u8) -> u8'\n",
    );
    let rows = "rows: [[2, 3, 1], [9, 0, 9]]";
    let group = |name: &str| format!("points: 1\ncases: [{{ name: {name}, {rows} }}]\n");
    course.write("cases/gap/1-down.yaml", group("{ en: one, es: uno }"));
    course.write("cases/gap/2-up.yaml", group("{ en: two, es: dos }"));
    course.write("hidden/gap/secret.yaml", group("three"));
    course.write("crates/gap/README.es.md", "¿A qué distancia?");
    write_mistake(
        &course,
        "//! Which is\n//! larger?\n//! es: ¿Cuál es\n//! mayor?",
    );

    let hint = "en: \"Which is larger?\"\n      es: \"¿Cuál es mayor?\"";
    assert!(course.read(CATALOGUE).contains(hint));
    assert_eq!(
        course.xtask("verify --hidden hidden").ok(),
        "The course is sound: 1 kata, 6 rows, 1 known mistake.\n"
    );
}

fn par(course: &Place) -> Option<u32> {
    let loaded = kata_harness::course::Course::at(&course.root).unwrap();
    loaded.kata("gap").unwrap().catalogue?.golf_par
}

#[test]
fn the_par_is_the_size_of_the_keys_short_solution_while_there_is_one() {
    let course = sound_course();
    let golf = format!("{KEY}/golf.rs");
    course.write(&golf, format!("// This is free.\n\n  {SHORT}\n"));
    let unused = course.xtask("generate");
    assert!(unused.err.contains("golf.rs sets no par"), "{unused:?}");
    assert_eq!(par(&course), None);

    add_to_spec(&course, "golf: true\n");
    assert_eq!(
        course.xtask("verify").exits(1),
        "gap: mistakes.yaml is out of date; run `cargo xtask generate`\n\n1 problem\n"
    );
    course.xtask("generate").ok();
    course.xtask("verify").ok();
    assert_eq!(par(&course), Some(40));
    assert_eq!(toy::grade(&course, SHORT)["golf_bytes"], 40);

    std::fs::remove_file(course.root.join(golf)).unwrap();
    course.xtask("generate").ok();
    assert!(!course.root.join(CATALOGUE).exists());
}

#[test]
fn a_short_solution_that_does_not_pass_sets_no_par() {
    let course = sound_course();
    add_to_spec(&course, "golf: true\n");
    for (body, why) in [
        (HALF_RIGHT, "golf.rs fails 2-up::rising, so"),
        ("let", "golf.rs does not compile, so"),
        ("todo!()", "golf.rs does not pass, so"),
    ] {
        course.write(&format!("{KEY}/golf.rs"), gap(body));
        course.xtask("generate").refuses(why);
        let problems = course.xtask("verify").exits(1);
        assert!(problems.contains(why), "{problems}");
        assert!(!course.root.join(CATALOGUE).exists());
    }
}
