//! The manual's `autograder.py`, run as Classroom 50 runs it.

#![cfg(target_os = "linux")]

use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::{Value, json};

use crate::XTASK;
use crate::copies::{self, lib};
use crate::support::{Place, Ran, run};

fn autograde(course: &Place, commit_url: &str) -> Ran {
    let path = format!("{}:{}", course.root.join("../bin").display(), env!("PATH"));
    let mut python = course.program("python3");
    python.arg(course.root.join("../bundle/autograder.py"));
    python.current_dir(course.root.join("../student")).envs([
        ("PATH", path.as_str()),
        ("CLASSROOM", "rust"),
        ("ASSIGNMENT", "week-1"),
        ("SUBMISSION_TAG", "submit/1"),
        ("COMMIT_URL", commit_url),
        ("RELEASE_URL", "release-url"),
        ("REVIEW_URL", "review-url"),
    ]);
    run(&mut python, "")
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_manuals_autograder_writes_the_published_fields() {
    let course = copies::course();
    course.xtask("handout ../bundle/course").ok();
    course.write(
        "../bundle/autograder.py",
        copies::from_the_manual(&course, "ci", "python"),
    );
    // This stands for `cargo xtask`, which would build the grader again.
    course.write(
        "../bin/cargo",
        format!("#!/bin/sh\nshift\nexec '{XTASK}' \"$@\""),
    );
    let runnable = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(course.root.join("../bin/cargo"), runnable).unwrap();
    let (code, points) = copies::mistaken(&course, "bishop-pawn");
    course.write(&format!("../student/{}", lib("bishop-pawn")), code);
    for committed in ["result.json", "release-body.md"] {
        symlink("/dev/null", course.root.join("../student").join(committed)).unwrap();
    }

    autograde(&course, "commit-url").ok();
    let read = || serde_json::from_str::<Value>(&course.read("../student/result.json")).unwrap();
    let mut result = read();
    let tests = result["tests"].take();
    assert_eq!(
        result,
        json!({
            "schema": "classroom50/result/v1",
            "classroom": "rust",
            "assignment": "week-1",
            "submission": "submit/1",
            "commit": "commit-url",
            "release": "release-url",
            "review": "review-url",
            "score": points,
            "max-score": 300,
            "tests": null,
        })
    );
    let (mut score, mut most) = (0, 0);
    for test in tests.as_array().unwrap() {
        let [earned, possible] = ["score", "max-score"].map(|key| test[key].as_u64().unwrap());
        assert_eq!(test["passed"], earned == possible);
        assert!(test["test-name"].as_str().unwrap().contains(": 0"));
        score += earned;
        most += possible;
    }
    assert_eq!((score, most), (points.into(), 300));

    let page = course.read("../student/release-body.md");
    let heading = format!("## Score: {points}/300\n");
    assert!(
        page.starts_with(&heading) && page.contains("**Mistake:**"),
        "{page}"
    );

    autograde(&course, "").refuses("needs the variables COMMIT_URL");
    assert_eq!(read()["max-score"], 0);
}

/// Classroom 50 deletes each file that `git check-ignore` names, with the patterns as `.gitignore`.
#[test]
fn the_manuals_allowed_files_keep_the_solutions_and_nothing_else() {
    let course = copies::course();
    let student = Place::new();
    student.git(".", "init --quiet");
    let patterns = copies::from_the_manual(&course, "ci", "gitignore");
    student.write(".gitignore", patterns);
    let kept = "crates/trigrid/src/lib.rs\ncrates/trigrid/src/grid/mod.rs\n";
    let deleted = "Cargo.toml\n.cargo/config.toml\ncrates/trigrid/build.rs\nxtask/src/main.rs\n";
    let mut check = student.git_command(".", "check-ignore --no-index --stdin");
    assert_eq!(run(&mut check, &format!("{kept}{deleted}")).ok(), deleted);
}
