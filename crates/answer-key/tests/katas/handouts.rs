//! Releasing a course bit by bit, into one handout.

use std::path::Path;

use expect_test::expect;
use kata_harness::support::files;

use crate::copies::{self, KATAS, lib};
use crate::support::{Place, contents, run};

fn course_with_a_handout() -> Place {
    let course = copies::course();
    let term = copies::from_the_manual(&course, "term", "yaml");
    course.write(
        "cases/course.yaml",
        format!("# trigrid is the hard one\n{term}"),
    );
    course.xtask("handout ../out --through week-1").ok();
    course
}

/// The files under `path` that have `word` in their name or their text.
fn mentions(path: &Path, word: &str) -> Vec<String> {
    let mut found = Vec::new();
    if files::name(path).contains(word)
        || files::read_text(path).is_ok_and(|text| text.contains(word))
    {
        found.push(files::name(path));
    }
    if path.is_dir() {
        for inside in files::list(path).unwrap() {
            found.extend(mentions(&inside, word));
        }
    }
    found
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_later_assignment_leaves_no_trace_until_it_is_released() {
    let course = course_with_a_handout();
    let out = course.root.join("../out");
    assert_eq!(mentions(&out, "trigrid"), [""; 0]);
    assert!(!course.read("../out/cases/course.yaml").contains("week-2"));
    expect![[r#"
        week-1, due 2026-10-24 23:59 Europe/Madrid
        Late work loses 10% a day, and counts for 3 days.
        bishop-pawn        0/100  not started    Bishop and pawn
        unlock-patterns    0/100  not started    Unlock patterns
    "#]]
    .assert_eq(&course.xtask("list --course ../out").ok());

    assert_eq!(
        course.xtask("handout ../out --update").ok(),
        "../out is up to date\n"
    );
    expect![[r#"
        changed Cargo.lock
        changed cases/course.yaml
        added   cases/trigrid/01-examples.yaml
        added   cases/trigrid/02-rows.yaml
        added   cases/trigrid/03-slanting.yaml
        added   cases/trigrid/04-columns.yaml
        added   cases/trigrid/05-large-grids.yaml
        added   cases/trigrid/06-sweep.yaml
        added   cases/trigrid/kata.yaml
        added   cases/trigrid/mistakes.yaml
        added   crates/trigrid/Cargo.toml
        added   crates/trigrid/README.es.md
        added   crates/trigrid/README.md
        added   crates/trigrid/src/lib.rs
        added   crates/trigrid/tests/cases.rs
        changed .handout.json
        Next: commit in ../out, and push
    "#]]
    .assert_eq(
        &course
            .xtask("handout ../out --update --through week-2")
            .ok(),
    );
    course.xtask("handout ../new --through week-2").ok();
    assert_eq!(
        course.read("../out/.handout.json"),
        course.read("../new/.handout.json")
    );
    course
        .xtask("handout ../other --through week-3")
        .refuses("no assignment called `week-3`");
}

#[test]
fn an_update_touches_only_what_it_wrote_and_nobody_works_in() {
    let course = course_with_a_handout();
    let stub = format!("../out/{}", lib("bishop-pawn"));
    let released = course.read(&stub);
    course.write("../out/SYLLABUS.md", "ours");
    course.write("../out/LICENSE", "edited");
    course.write("LICENSE", "changed");
    course.edit("cases/bishop-pawn/kata.yaml", "Bishop and pawn", "A bishop");
    std::fs::remove_file(course.root.join("cases/bishop-pawn/04-near-misses.yaml")).unwrap();

    let ran = course.xtask("handout ../out --update");
    expect![[r#"
        note: crates/bishop-pawn/src is left as it was released, though the course's has changed; `--overwrite bishop-pawn` replaces it
        note: LICENSE has been edited in the handout, so it is left as it is; delete it and update again to get the course's
    "#]].assert_eq(&ran.err);
    expect![[r#"
        removed cases/bishop-pawn/04-near-misses.yaml
        changed cases/bishop-pawn/kata.yaml
        changed .handout.json
        Next: commit in ../out, and push
    "#]]
    .assert_eq(&ran.ok());
    assert_eq!(course.read(&stub), released);
    assert_eq!(course.read("../out/SYLLABUS.md"), "ours");
    assert_eq!(course.read("../out/LICENSE"), "edited");

    course
        .xtask("handout ../out --update --overwrite bishop-pawn")
        .ok();
    assert!(course.read(&stub).starts_with("//! A bishop"));
}

#[test]
fn a_handout_has_only_the_students_workflows_and_none_of_the_graders_test_suite() {
    let course = course_with_a_handout();
    let out = course.root.join("../out");
    let workflows = files::list(&out.join(".github/workflows")).unwrap();
    let names: Vec<String> = workflows.iter().map(|path| files::name(path)).collect();
    assert_eq!(names, ["grade.yml", "grader.sh", "report.py", "report.yml"]);
    for costly in ["macos", "windows", "--deny", "cargo test"] {
        assert_eq!(mentions(&out.join(".github"), costly), [""; 0]);
    }
    let mut packages = files::list(&course.root.join("xtask/crates")).unwrap();
    packages.extend([course.root.join("xtask")]);
    for package in packages {
        let package = package.strip_prefix(&course.root).unwrap();
        assert!(!out.join(package).join("tests").exists(), "{package:?}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_update_takes_no_kata_away_unasked() {
    let course = course_with_a_handout();
    course
        .xtask("handout ../out --update --through week-2")
        .ok();
    let back = "handout ../out --update --through week-1";
    course.xtask(back).refuses("trigrid is released");
    course
        .xtask(&format!("{back} --overwrite trigid"))
        .refuses("did you mean `trigrid`");
    course.xtask(&format!("{back} --overwrite trigrid")).ok();
    assert_eq!(mentions(&course.root.join("../out"), "trigrid"), [""; 0]);

    course.edit("../out/.handout.json", "\"LICENSE\"", "\"../LICENSE\"");
    course
        .xtask("handout ../out --update")
        .refuses("is damaged");
    std::fs::remove_file(course.root.join("../out/.handout.json")).unwrap();
    course
        .xtask("handout ../out --update")
        .refuses("has no .handout.json");
}

#[test]
fn a_handout_holds_no_solution_and_grades_the_same() {
    let (course, handout) = (copies::course(), Place::new());
    for kata in KATAS {
        course.write(&lib(kata), copies::mistaken(&course, kata).0);
        course.write(
            &format!("crates/{kata}/tests/mine.rs"),
            copies::reference(&course, kata),
        );
    }
    course.commit(".", "2026-12-01T10:00:00Z");
    let write = || run(course.command("handout").arg(&handout.root), "");
    write().ok();

    let written = contents(&handout.root);
    for (path, text) in &written {
        assert!(
            !path.contains("answer-key") && !path.starts_with(".git/"),
            "{path}"
        );
        for function in ["can_capture", "count_patterns_from", "is_aligned"] {
            let bodies = text
                .lines()
                .filter(|line| line.contains(&format!("fn {function}(")) && line.ends_with('{'));
            assert_eq!(
                bodies.count() > 0,
                path.ends_with("src/lib.rs") && text.contains(function),
                "{path}"
            );
        }
    }
    assert!(!handout.read("Cargo.lock").contains("answer-key"));
    assert_eq!(
        handout.xtask("grade --format json").json()["katas"][0]["status"],
        "not-started"
    );
    write().refuses("already has content");
    assert!(contents(&handout.root) == written);

    for kata in KATAS {
        handout.write(&lib(kata), course.read(&lib(kata)));
    }
    assert_eq!(
        handout.xtask("grade --format json").out,
        course.xtask("grade --format json").out
    );
}
