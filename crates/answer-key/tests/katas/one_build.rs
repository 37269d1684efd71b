//! A student builds each dependency once, for `cargo xtask` and `cargo test -p KATA` together.

use serde_json::Value;

use crate::cargo::Cargo;
use crate::copies;
use crate::support::Place;

/// One crate, as cargo compiled it or found it compiled.
struct Artifact {
    package: String,
    name: String,
    /// Their names hold a hash of the crate's features, profile and dependencies.
    files: Value,
    was_compiled: bool,
}

/// Everything that a cargo command needs.
fn artifacts(cargo: &Cargo, course: &Place, arguments: &str) -> Vec<Artifact> {
    let arguments = format!("{arguments} --message-format=json");
    let mut artifacts = Vec::new();
    for line in cargo.run(course, &arguments).ok().lines() {
        let message: Value = serde_json::from_str(line).unwrap();
        if message["reason"] == "compiler-artifact" {
            artifacts.push(Artifact {
                package: message["package_id"].as_str().unwrap().to_owned(),
                name: message["target"]["name"].as_str().unwrap().to_owned(),
                files: message["filenames"].clone(),
                was_compiled: message["fresh"] == false,
            });
        }
    }
    artifacts
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_katas_tests_compile_no_dependency_again_after_grade() {
    let cargo = Cargo::lock();
    let course = copies::course();
    cargo.run(&course, "xtask grade").ok();
    let for_grading = artifacts(&cargo, &course, "build --package xtask-student");

    let mut for_testing = artifacts(&cargo, &course, "test -p bishop-pawn --no-run");
    for_testing.retain(|artifact| !artifact.package.contains("/crates/bishop-pawn#"));
    let has_harness = for_testing
        .iter()
        .any(|artifact| artifact.name == "kata_harness");
    assert!(has_harness);

    let mut compiled_again = Vec::new();
    for needed in for_testing {
        // Other tests use this build folder, so being there does not show that `grade` built it.
        let is_shared = for_grading.iter().any(|built| built.files == needed.files);
        if needed.was_compiled || !is_shared {
            compiled_again.push(needed.name);
        }
    }
    assert!(
        compiled_again.is_empty(),
        "compiled again: {compiled_again:?}\n\
         help: compare the features in `cargo tree -e features` for the kata and for the grader"
    );
}
