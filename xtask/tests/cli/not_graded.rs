//! What the file of `grade --output` holds when there is no report.

use expect_test::expect;

use crate::support::{Place, run};
use crate::toy::{self, LIB, RIGHT, gap};

const FORMATS: [&str; 6] = ["text", "json", "markdown", "github", "junit", "gradescope"];

fn json(course: &Place) -> serde_json::Value {
    serde_json::from_str(&course.read("r.json")).unwrap()
}

#[test]
fn every_format_says_what_happened_and_that_it_is_not_a_mark() {
    let course = toy::course();
    let mut all = String::new();
    for format in FORMATS {
        let grade = format!("grade <gap> --format {format} --output new/{format}");
        course.xtask(&grade).refuses("there is no kata");
        all += &course.read(&format!("new/{format}"));
    }
    roxmltree::Document::parse(&course.read("new/junit")).unwrap();
    expect![[r#"
        Not graded. This is not a mark: the grader could not do its job.

        there is no kata called `<gap>`
        help: did you mean `gap`?
        {
          "error": "there is no kata called `<gap>`\nhelp: did you mean `gap`?",
          "format": 1,
          "notes": [
            "Not graded. This is not a mark: the grader could not do its job."
          ],
          "score": null
        }
        ## Not graded. This is not a mark: the grader could not do its job.

        ```text
        there is no kata called `<gap>`
        help: did you mean `gap`?
        ```
        ::error title=Not graded::Not graded. This is not a mark: the grader could not do its job.%0Athere is no kata called `<gap>`%0Ahelp: did you mean `gap`?
        <?xml version="1.0" encoding="UTF-8"?>
        <testsuites time="0">
          <testsuite name="grader" tests="1" failures="0" errors="1" skipped="0" time="0">
            <testcase classname="grader" name="not graded" time="0"><error message="Not graded. This is not a mark: the grader could not do its job.">there is no kata called `&lt;gap&gt;`
        help: did you mean `gap`?</error></testcase>
          </testsuite>
        </testsuites>
        {
          "output": "Not graded. This is not a mark: the grader could not do its job.",
          "output_format": "text",
          "stdout_visibility": "hidden",
          "tests": [
            {
              "max_score": 0,
              "name": "Not graded",
              "name_format": "text",
              "output": "there is no kata called `<gap>`\nhelp: did you mean `gap`?",
              "output_format": "text",
              "score": 0,
              "status": "failed",
              "visibility": "visible"
            }
          ]
        }
    "#]].assert_eq(&all);
}

#[test]
fn no_error_leaves_the_last_score_in_the_file() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    let grade = "grade --format json --output r.json";
    for (arguments, compiler, why) in [
        ("--course nowhere", "rustc", "is not a course"),
        ("--submission nowhere", "rustc", "is not a folder"),
        ("--reference", "rustc", "has no answer key"),
        ("", "no-such-compiler", "no-such-compiler"),
    ] {
        course.xtask(grade).ok();
        assert_eq!(json(&course)["score"], 100);
        let mut failing = course.command(&format!("{grade} {arguments}"));
        run(failing.env("RUSTC", compiler), "").refuses(why);
        let report = json(&course);
        assert!(report["score"].is_null(), "{report}");
        assert!(report["error"].as_str().unwrap().contains(why), "{report}");
    }
}

// On macOS the looping worker would outlive the grader.
#[cfg(not(target_os = "macos"))]
#[test]
fn a_run_that_is_killed_leaves_no_score_either() {
    let course = toy::course();
    toy::limit_time(&course, 999.0, 999.0);
    course.write("r.json", r#"{ "score": 100 }"#);
    let started = course.root.join("started");
    let body = format!("std::fs::write({started:?}, \"\").unwrap(); loop {{}}");
    course.write(LIB, gap(&body));
    let mut grade = course.command("grade --format json --output r.json");
    let mut grader = grade.spawn().unwrap();
    toy::eventually(|| started.exists().then_some(()));
    grader.kill().unwrap();
    grader.wait().unwrap();
    assert!(json(&course)["score"].is_null());
}

#[test]
fn the_file_quotes_no_hidden_case() {
    let course = toy::course();
    let cases = "points: 1\ncases: [{ name: SECRET, rows: [[SECRET, 1, 1]] }]";
    course.write("private/gap/a.yaml", cases);
    let grade = "grade --hidden private --format gradescope --output r.json";
    course.xtask(grade).refuses("SECRET");
    let file = course.read("r.json");
    assert!(file.contains("cannot be loaded") && !file.contains("SECRET"));
}
