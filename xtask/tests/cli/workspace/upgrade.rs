//! `init` and `upgrade`. The answer key's tests upgrade the releases themselves, from git's history.

use super::{KEYS, course, empty_course, handout_of, upgrade};
use crate::cargo::Cargo;
use crate::class::assert_has;
use crate::support::{Place, contents, repository, run};
use crate::toy::{LIB, RIGHT, gap};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Makes the grader in `place` look like an earlier one, and adds some work of the user's.
fn age(place: &Place) {
    std::fs::remove_dir_all(place.root.join("xtask/crates")).unwrap();
    for old in [
        "xtask/src/class.rs",
        "xtask/keys/src/lib.rs",
        "crates/harness/.stray",
    ] {
        place.write(old, "// old");
    }
    place.write("xtask/src/lib.rs", "// edited");
    place.write(
        ".cargo/config.toml",
        "[alias]\nxtask = 'run -p xtask --'\nmine = 'check'\n",
    );
    place.edit("Cargo.toml", "\"xtask/crates/*\"", "\"xtask/keys\"");
    place.edit(
        "Cargo.toml",
        "[workspace.dependencies]\n",
        "[workspace.dependencies]\nkata-base = { path = 'crates/harness/base' }\nmine = '1'\n",
    );
    place.edit(
        "Cargo.toml",
        "[profile.dev]\n",
        "[profile.dev]\ndebug = false\n",
    );
    place.write("xtask/NOTES.md", "Ours");
    place.write(".gitignore", "/notes/");
    place.write("README.md", "Ours");
    place.write("docs/syllabus.md", "Ours");
    place.write(LIB, gap(RIGHT));
}

#[track_caller]
fn assert_upgraded(place: &Place, grader: &[(String, String)]) {
    let mut found = contents(&place.root.join("xtask"));
    let notes: Vec<_> = found
        .extract_if(.., |(path, _)| path == "NOTES.md")
        .collect();
    assert!(found == grader && notes.len() == 1);
    assert!(!place.read("Cargo.toml").contains("\ndebug = false"));
    assert!(!place.root.join("crates/harness").exists());
    let manifest = place.read("Cargo.toml");
    assert!(
        manifest.contains("mine = '1'") && !manifest.contains("kata-base"),
        "{manifest}"
    );
    let alias = place.read(".cargo/config.toml");
    assert!(
        alias.contains("xtask-launcher") && alias.contains("mine = 'check'"),
        "{alias}"
    );
    assert!(place.read(".gitignore").starts_with("/notes/\n/target/\n"));
    assert_eq!(
        [place.read("README.md"), place.read("docs/syllabus.md")],
        ["Ours"; 2]
    );
    assert_eq!(place.read(LIB), gap(RIGHT));
    assert_eq!(
        place.read(".kata/backups/upgrade/1/xtask/src/lib.rs"),
        "// edited"
    );

    let upgraded = contents(&place.root);
    assert_eq!(
        upgrade(place).ok(),
        format!(". has this grader already, {VERSION}\n")
    );
    assert!(contents(&place.root) == upgraded);
}

#[test]
fn a_new_course_has_no_kata_and_says_how_to_add_one() {
    let course = empty_course();
    course.xtask("list").refuses("this course has no katas yet");
    assert_eq!(course.xtask("--version").ok(), format!("xtask {VERSION}\n"));
    let mut katas = contents(&course.root.join("crates"));
    katas.retain(|(path, _)| !path.starts_with("answer-key/"));
    assert_eq!(katas, []);
    assert_eq!(contents(&course.root.join(KEYS)).len(), 1);
    run(course.command("init . --course").arg(repository()), "").refuses("already has content");
}

#[test]
fn a_course_gets_the_grader_and_keeps_what_is_its_own() {
    let course = course();
    let grader = contents(&course.root.join("xtask"));
    age(&course);
    let module = format!("{KEYS}/gap/mod.rs");
    course.write(&module, "use kata_harness::text::count;");
    let said = upgrade(&course).ok();
    assert_has(&said, "changed Cargo.toml\n");
    assert_has(&said, "removed 3 files of the earlier grader\n");
    assert_eq!(
        course.read(&module),
        "use kata_harness::support::text::count;"
    );
    assert_upgraded(&course, &grader);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_handout_gets_the_students_grader_and_goes_on_taking_updates() {
    let course = course();
    for has_a_record in [true, false] {
        let handout = handout_of(&course);
        let grader = contents(&handout.root.join("xtask"));
        age(&handout);
        let update = || run(course.command("handout --update").arg(&handout.root), "");
        if !has_a_record {
            std::fs::remove_file(handout.root.join(".handout.json")).unwrap();
            update().refuses("cargo xtask upgrade");
        }
        upgrade(&handout).ok();
        assert_upgraded(&handout, &grader);
        assert!(!handout.root.join("crates/answer-key").exists());

        let group = "cases/gap/01-examples.yaml";
        course.write(group, course.read(group) + "# Mended.\n");
        update().ok();
        assert_eq!(handout.read(group), course.read(group));
        assert_eq!(handout.read(LIB), gap(RIGHT));
        assert_has(&handout.read("Cargo.toml"), "mine = '1'");
        handout
            .xtask("upgrade .")
            .refuses("does not have the whole of this grader");
    }
}

#[test]
fn an_upgrade_that_fails_changes_nothing_or_is_finished_by_the_next() {
    let course = course();
    let grader = contents(&course.root.join("xtask"));
    age(&course);
    let manifest = course.read("Cargo.toml");
    course.write("Cargo.toml", "[workspace");
    let before = contents(&course.root);
    upgrade(&course).refuses("Cargo.toml");
    assert!(contents(&course.root) == before);

    // This makes the very last step fail.
    course.write("Cargo.toml", manifest);
    course.write("crates/leftover/notes.txt", "");
    upgrade(&course).refuses("cannot update Cargo.lock");
    std::fs::remove_dir_all(course.root.join("crates/leftover")).unwrap();
    upgrade(&course).ok();
    assert_upgraded(&course, &grader);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_new_course_passes_the_graders_tests() {
    let cargo = Cargo::lock();
    let course = empty_course();
    // The others use the toy course, and read nothing of the workspace that they are in.
    let tests = "test --locked --workspace -- workspace:: layers:: rehearsal::a_forged crates::a_";
    assert_has(
        &cargo.run(&course, tests).ok(),
        "a_new_course_has_no_kata_and_says_how_to_add_one ... ok",
    );
}
