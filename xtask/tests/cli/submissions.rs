//! `grade --submission`: only the kata's regular source files count.

use serde_json::{Value, json};

use crate::support::{Place, THEIRS};
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

fn grade(course: &Place) -> Value {
    course
        .xtask(&format!("grade --submission fork --format json {THEIRS}"))
        .json()
}

#[test]
fn changes_outside_the_sources_are_ignored_and_noted() {
    let course = toy::course();
    course.write(&format!("fork/{LIB}"), gap(HALF_RIGHT));
    course.write(
        "fork/cases/gap/1-down.yaml",
        course.read("cases/gap/1-down.yaml").replace('\n', "\r\n"),
    );
    course.write("fork/README.md", "Mine.");
    let changed = [
        ".cargo/config.toml",
        "cases/gap/2-up.yaml",
        "crates/gap/Cargo.toml",
        "crates/gap/build.rs",
        "rust-toolchain.toml",
        "xtask/src/main.rs",
    ];
    for path in changed {
        course.write(
            &format!("fork/{path}"),
            "this would break anything that read it",
        );
    }
    let report = grade(&course);
    assert_eq!(
        (&report["score"], &report["ignored_changes"]),
        (&json!(40), &json!(changed))
    );
    let text = course
        .xtask(&format!("grade --submission fork {THEIRS}"))
        .exits(1);
    assert!(
        text.contains("course's own copy:\n  .cargo/config.toml\n"),
        "{text}"
    );
}

#[test]
fn no_sources_is_missing_but_no_folder_is_an_error() {
    let course = toy::course();
    course
        .xtask("grade --submission fork")
        .refuses("fork is not a folder");
    course.write("fork/crates/gap/src/main.rs", gap(RIGHT));
    assert_eq!(grade(&course)["katas"][0]["status"], "missing");
}

#[test]
fn too_many_or_too_large_files_are_refused() {
    let course = toy::course();
    course.write(&format!("fork/{LIB}"), gap(RIGHT));
    course.write("fork/crates/gap/src/picture.png", vec![0; 2 << 20]);
    for number in 1..100 {
        course.write(&format!("fork/crates/gap/src/m{number}.rs"), "");
    }
    assert_eq!(grade(&course)["score"], 100);
    for (file, bytes) in [("m1.rs", 1 << 20), ("m1.rs", 0), ("m100.rs", 0)] {
        course.write(&format!("fork/crates/gap/src/{file}"), " ".repeat(bytes));
        let refused = grade(&course)
            .to_string()
            .contains("at most 100 regular `.rs` files");
        assert_eq!(refused, (file, bytes) != ("m1.rs", 0), "{file} {bytes}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_never_followed_at_any_level() {
    for link in [LIB, "crates/gap/src", "crates/gap", "crates"] {
        let course = toy::course();
        course.write(LIB, gap(RIGHT));
        let path = course.root.join("fork").join(link);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(course.root.join(link), path).unwrap();
        let kata = &grade(&course)["katas"][0];
        assert_eq!(kata["status"], "compile-error", "{link}");
        assert!(
            kata["compile_error"]["message"]
                .as_str()
                .unwrap()
                .starts_with(&format!("{link} is a link"))
        );
    }
}

#[cfg(not(target_os = "linux"))]
#[test]
fn without_confinement_other_peoples_code_is_refused() {
    toy::course()
        .xtask("grade --submission .")
        .refuses("--no-sandbox");
}
