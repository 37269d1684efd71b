//! No command replaces or removes the user's work without a backup.

use std::fs;

use crate::class::assert_has;
use crate::plain_keys::{add_mistake, gap_course};
use crate::support::{THEIRS, run};
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

#[test]
fn a_report_never_replaces_what_is_graded() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    for path in [LIB, "cases/gap/2-up.yaml"] {
        let before = course.read(path);
        let ran = course.xtask(&format!("grade --output {path}"));
        ran.refuses("the report would replace that file");
        assert_eq!(course.read(path), before);
    }
}

#[test]
fn a_report_replaces_only_an_earlier_one_without_a_backup() {
    let course = toy::course();
    course.write("notes.md", "mine");
    assert_has(
        &course.xtask("grade --output notes.md").err,
        "notes.backup.md",
    );
    course.write(LIB, gap(RIGHT));
    assert_eq!(course.xtask("grade --output notes.md").err, "");
    assert_has(&course.read("notes.md"), "100/100");

    course.write("notes.md", "100/100, well done");
    course
        .xtask("grade --output notes.md --course nowhere")
        .exits(2);
    assert_eq!(course.read("notes.backup.md"), "mine");
    assert_eq!(course.read("notes.backup_2.md"), "100/100, well done");
}

#[test]
fn generate_backs_up_a_generated_file_that_was_edited() {
    let course = gap_course();
    add_mistake(&course, "one-way", HALF_RIGHT);
    course.xtask("generate").ok();
    add_mistake(&course, "zero", "a * b * 0");
    course.xtask("generate").ok();
    assert!(!course.root.join(".kata/backups/generate").exists());

    course.edit("cases/gap/mistakes.yaml", "larger", "the bigger one");
    course.xtask("generate").ok();
    let backup = course.read(".kata/backups/generate/1/cases/gap/mistakes.yaml");
    assert_has(&backup, "the bigger one");
}

#[test]
fn reset_brings_back_a_package_that_was_deleted() {
    let course = toy::course();
    course.write("Cargo.toml", "[workspace]\nmembers = ['crates/*']\n");
    let package = ["Cargo.toml", "README.md", "README.es.md", "tests/cases.rs"];
    for file in package {
        course.write(&format!("crates/gap/{file}"), file);
    }
    course.write(LIB, gap(RIGHT));
    course.commit(".", "2026-12-01T10:00:00Z");
    for is_committed in [false, true] {
        fs::remove_dir_all(course.root.join("crates/gap")).unwrap();
        if is_committed {
            course.commit(".", "2026-12-02T10:00:00Z");
        }
        course.xtask("reset gap").ok();
        for file in package {
            assert_eq!(course.read(&format!("crates/gap/{file}")), file);
        }
        assert_has(&course.read(LIB), "todo!()");
    }
}

#[test]
fn without_git_reset_writes_a_package_that_cargo_takes_or_none() {
    let course = crate::import::course();
    course.edit("Cargo.toml", "'crates/gap', ", "");
    fs::remove_dir_all(course.root.join("crates/gap")).unwrap();
    course.edit("cases/gap/kata.yaml", "limits:", "crates: [rand]\nlimits:");
    course.xtask("reset gap").refuses("git has no copy of it");
    assert!(!course.root.join("crates/gap").exists());

    course.edit("cases/gap/kata.yaml", "crates: [rand]\n", "");
    assert_has(
        &course.xtask("reset gap").err,
        "no copy of crates/gap/README.md",
    );
    let metadata = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let packages = run(course.program(env!("CARGO")).args(metadata), "").ok();
    assert_has(&packages, "cases.rs");
}

#[test]
fn work_beyond_the_limit_of_a_search_is_an_error_and_no_zero() {
    let course = toy::course();
    course.write(&format!("upload/katas/{LIB}"), gap(RIGHT));
    for number in 0..5000 {
        fs::write(course.root.join(format!("upload/{number}.txt")), "").unwrap();
    }
    let ran = course.xtask(&format!("grade --submission upload {THEIRS}"));
    ran.refuses("the limit of 5,000 names");
}
