//! A handout on a student's desk: in an editor, in a debugger, and in a private repository.

use serde_json::{Value, json};

use super::{course, handout_of};
use crate::cargo::Cargo;
use crate::support::{Place, repository, run};
use crate::toy::{LIB, RIGHT, gap};

#[test]
fn plain_cargo_covers_the_katas_and_the_grader_stays_out_of_sight() {
    let handout = handout_of(&course());
    let metadata = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let metadata = run(handout.program(env!("CARGO")).args(metadata), "").json();
    let members = metadata["workspace_default_members"].as_array().unwrap();
    assert!(
        matches!(&members[..], [only] if only.as_str().unwrap().contains("/crates/gap#")),
        "{members:?}"
    );

    let read = |path| serde_json::from_str::<Value>(&handout.read(path)).unwrap();
    assert_eq!(
        read(".vscode/settings.json")["files.exclude"]["xtask"],
        true
    );
    assert!(read(".devcontainer/devcontainer.json")["image"].is_string());
    handout.git(".", "init --quiet");
    let diffs = handout.git(".", &format!("check-attr diff xtask/src/lib.rs {LIB}"));
    assert_eq!(
        diffs,
        format!("xtask/src/lib.rs: diff: unset\n{LIB}: diff: unspecified")
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_student_imports_more_exercises_into_a_handout() {
    let cargo = Cargo::lock();
    let handout = handout_of(&course());
    handout.write("../exercises/five.rs", "fn main() { x = 5; }");
    handout.write("../solutions/five.rs", "fn main() { let _x = 5; }");
    let said = handout
        .xtask("import ../exercises/five.rs --solution ../solutions")
        .ok();
    assert!(said.ends_with("Next: cargo xtask watch\n"), "{said}");
    assert!(!handout.root.join("crates/answer-key").exists());
    assert!(
        cargo
            .run(&handout, "xtask grade five")
            .exits(1)
            .contains("cannot find value `x`")
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn only_a_kata_is_built_with_debug_information() {
    let cargo = Cargo::lock();
    let handout = handout_of(&course());
    let mut with_symbols = Vec::new();
    for line in cargo
        .run(&handout, "test --no-run --message-format=json")
        .ok()
        .lines()
    {
        let message: Value = serde_json::from_str(line).unwrap();
        if message["profile"]["debuginfo"] == 2 {
            with_symbols.push(message["target"]["name"].clone());
        }
    }
    with_symbols.sort_by_key(ToString::to_string);
    with_symbols.dedup();
    assert_eq!(with_symbols, [json!("cases"), json!("gap")]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_manuals_private_copy_takes_a_release() {
    let course = course();
    let handout = handout_of(&course);
    handout.commit(".", "2026-10-01T10:00:00Z");
    let desk = Place::new();
    desk.git(".", "init --quiet --bare ../private.git");
    let guide = desk.read(&repository().join("docs/students.md").to_string_lossy());
    let (_, section) = guide.split_once("## A private copy").unwrap();
    let mut blocks = section.split("```").skip(1).step_by(2);
    let follow = |block: &str| {
        for line in block.lines().filter(|line| line.starts_with("git ")) {
            let folder = if line.starts_with("git clone") {
                "."
            } else {
                "katas"
            };
            let mut git = desk.git_command(folder, "");
            for word in line.split_whitespace().skip(1) {
                match word {
                    "URL-OF-THE-HANDOUT" => git.arg(&handout.root),
                    "URL-OF-YOUR-REPOSITORY" => git.arg(desk.root.join("../private.git")),
                    word => git.arg(word),
                };
            }
            run(&mut git, "").ok();
        }
    };
    follow(blocks.next().unwrap());
    desk.write(&format!("katas/{LIB}"), gap(RIGHT));
    desk.commit("katas", "2026-10-02T10:00:00Z");

    course.xtask("new week-two").ok();
    run(course.command("handout --update").arg(&handout.root), "").ok();
    handout.commit(".", "2026-10-03T10:00:00Z");
    follow(blocks.next().unwrap());
    let report = desk.xtask("grade --course katas --format json").json();
    assert_eq!([&report["score"], &report["max_score"]], [100, 200]);
    assert_eq!(
        desk.git("../private.git", "rev-parse main"),
        desk.git("katas", "rev-parse HEAD")
    );
}

#[test]
fn the_checks_workflow_names_every_package_of_the_grader_and_no_other() {
    let course = course();
    let mut packages = vec!["xtask".to_owned()];
    for (path, manifest) in crate::support::contents(&course.root.join("xtask/crates")) {
        if path.ends_with("/Cargo.toml") {
            packages.push(manifest.split('"').nth(1).unwrap().to_owned());
        }
    }
    let workflow: serde_yaml::Value =
        serde_yaml::from_str(&course.read(".github/workflows/checks.yml")).unwrap();
    let job = &workflow["jobs"]["checks"];
    let named = job["env"]["GRADER"].as_str().unwrap();
    assert_eq!(named, format!("-p {}", packages.join(" -p ")));
    for step in job["steps"].as_sequence().unwrap() {
        let command = step["run"].as_str().unwrap_or_default();
        assert_eq!(
            command.starts_with("cargo"),
            command.contains("$GRADER"),
            "{command}"
        );
    }
}
