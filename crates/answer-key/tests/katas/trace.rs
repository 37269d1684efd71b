//! `trace` can follow every solution that the key has as a file, and ends as `run` does.

use std::path::Path;

use kata_harness::support::files;
use serde_json::Value;

use crate::cargo::Cargo;
use crate::copies::{self, KATAS, KEYS, lib};
use crate::support::Place;

/// A small input of each kata, and one of its largest.
fn inputs(kata: &str) -> [&'static str; 2] {
    match kata {
        "bishop-pawn" => ["B2 A3", "A1 H8"],
        "unlock-patterns" => ["C 2", "E 9"],
        _ => ["--row 01-examples:1", "--row 05-large-grids:1"],
    }
}

/// The reference, a mistaken copy of it, and any golf or naive solution.
fn solutions(course: &Place, kata: &str) -> Vec<String> {
    let module = kata.replace('-', "_");
    let mut found = vec![
        copies::reference(course, kata),
        copies::mistaken(course, kata).0,
    ];
    let golf = course.root.join(KEYS).join(&module).join("golf.rs");
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/katas");
    let paths = [golf, tests.join(format!("naive/{module}.rs"))];
    for path in paths.iter().filter(|path| path.is_file()) {
        found.push(files::read_text(path).unwrap());
    }
    found
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn trace_agrees_with_run() {
    let course = copies::course();
    for kata in KATAS {
        for code in solutions(&course, kata) {
            course.write(&lib(kata), &code);
            for input in inputs(kata) {
                let ran = course.xtask(&format!("run {kata} {input} --lang en"));
                let screen = course
                    .xtask(&format!("trace {kata} {input} --lang en"))
                    .exits(ran.code);
                let (trace, ending) = screen.split_once("\nanswer:").unwrap();
                let ending: Vec<&str> = ending.split_whitespace().collect();
                if ran.code == 0 {
                    assert_eq!(ending[0], ran.out.trim(), "{code}\n{screen}");
                    assert!(
                        trace.contains(&format!("→ {}", ending[0])),
                        "{code}\n{screen}"
                    );
                } else {
                    let trouble = ending.join(" ");
                    let trouble = trouble.split(" expected:").next().unwrap();
                    assert!(ran.err.contains(trouble), "{code}\n{screen}\n{}", ran.err);
                }
                assert!(!screen.contains("\nnote:"), "{code}\n{screen}");
            }
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn trace_is_built_on_first_use_from_the_crates_that_grade_built() {
    let cargo = Cargo::lock();
    let course = copies::course();
    let traced = cargo.run(
        &course,
        "xtask trace bishop-pawn A1 B2 --reference --lang en",
    );
    assert!(traced.ok().contains("true (right)"));

    // The names of a crate's files hold a hash of its features, profile and dependencies.
    let files_of = |package: &str| {
        let arguments = format!("build --package {package} --message-format=json");
        let mut files = Vec::new();
        for line in cargo.run(&course, &arguments).ok().lines() {
            let message: Value = serde_json::from_str(line).unwrap();
            if message["reason"] == "compiler-artifact" && message["executable"].is_null() {
                // The first file of the package that was asked for is a copy, without the hash.
                files.extend(message["filenames"].as_array().unwrap().last().cloned());
            }
        }
        files
    };
    let for_tracing = files_of("xtask-trace");
    let mut built_twice = files_of("xtask-student");
    built_twice.retain(|files| !for_tracing.contains(files));
    assert_eq!(built_twice, Vec::<Value>::new());
}
