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

/// A course, and an upload with a right solution at each of the `paths`.
fn upload(paths: &[&str]) -> Place {
    let course = toy::course();
    for path in paths {
        course.write(&format!("fork/{path}"), gap(RIGHT));
    }
    course
}

#[test]
fn an_upload_at_the_wrong_depth_is_graded() {
    for path in [
        "katas-main/crates/gap/src/lib.rs",
        "Downloads/my katas/katas/crates/gap/src/lib.rs",
        "gap/src/lib.rs",
        "src/lib.rs",
        "lib.rs",
    ] {
        let debris = format!("__MACOSX/{path}");
        let course = upload(&[path, &debris, ".Trash/lib.rs", "._lib.rs"]);
        let report = grade(&course);
        assert_eq!(report["score"], 100, "{path}");
        assert_eq!(
            report["notes"],
            json!([format!("{path} was taken for {LIB}.")])
        );
        let ran = course.xtask(&format!("run --submission fork {THEIRS} gap 2 9"));
        assert_eq!(ran.ok(), "7\n");

        course.write("roster.csv", "student,repository\na,fork\n");
        for is_committed in [false, true] {
            if is_committed {
                course.commit("fork", "2026-12-01T10:00:00Z");
            }
            crate::class::class(&course, "roster.csv").ok();
            let in_class = course.read("out/reports/a.json");
            assert_eq!(serde_json::from_str::<Value>(&in_class).unwrap(), report);
        }
    }
}

#[test]
fn a_nested_upload_keeps_its_modules_and_its_changes_are_noted() {
    let course = upload(&["katas/crates/gap/src/inner/mod.rs", "katas/xtask/a.rs"]);
    course.write(
        &format!("fork/katas/{LIB}"),
        "mod inner; pub use inner::gap;",
    );
    let report = grade(&course);
    assert_eq!(report["score"], 100);
    assert_eq!(report["ignored_changes"], json!(["xtask/a.rs"]));
}

#[test]
fn what_is_found_in_place_of_a_kata_is_named() {
    let mut uploads: Vec<&[&str]> = vec![
        &["new/crates/gap/src/lib.rs", "old/crates/gap/src/lib.rs"],
        &["crates/gap/src/Lib.rs"],
        &["crates/gap/src/lib.rs.txt"],
        &["crates/gap/lib.rs"],
        &["katas/crates/GAP/src/lib.rs"],
        &["katas.zip", "solution.rs"],
        &["new/lib.rs", "old/lib.rs"],
        &["crates/last-week/src/lib.rs"],
    ];
    // Other systems take these for the right names.
    if cfg!(target_os = "linux") {
        uploads.push(&["Crates/gap/src/lib.rs"]);
        uploads.push(&["crates/Gap/src/lib.rs"]);
        uploads.push(&["crates/gap/Src/lib.rs"]);
    }
    for paths in uploads {
        let report = grade(&upload(paths));
        assert_eq!(report["katas"][0]["status"], "missing", "{paths:?}");
        for path in paths {
            assert!(report["notes"].to_string().contains(path), "{report}");
        }
    }
}

#[test]
fn a_copy_beside_an_untouched_stub_is_named() {
    let course = upload(&["katas/crates/gap/src/lib.rs"]);
    course.write(&format!("fork/{LIB}"), gap("todo!()"));
    let report = grade(&course);
    assert_eq!(report["katas"][0]["status"], "not-started");
    let note = format!(
        "No work was found in {LIB}. Not graded: katas/{LIB}. Hand in one copy of your work, as \
         plain files at exactly the right path, capitals too. If you do not have a kata yet, \
         merge the course's latest release."
    );
    assert_eq!(report["notes"], json!([note]));
}

#[test]
fn an_ordinary_checkout_that_is_not_started_gets_no_note() {
    let course = upload(&[
        "cases/gap/starter/lib.rs",
        "crates/gap/tests/cases.rs",
        "crates/last-week/src/lib.rs",
        "scratch.rs",
    ]);
    course.write(&format!("fork/{LIB}"), gap("todo!()"));
    let report = grade(&course);
    assert_eq!(report["katas"][0]["status"], "not-started");
    assert!(report["notes"][0].is_null(), "{report}");
}

#[test]
fn a_near_miss_is_named_beside_the_katas_that_are_in_place() {
    let course = upload(&[LIB, "crates/mind_gap/src/lib.rs"]);
    for file in ["kata.yaml", "1-down.yaml"] {
        let content = course.read(&format!("cases/gap/{file}"));
        course.write(&format!("cases/mind-gap/{file}"), content);
    }
    let note = "in crates/mind-gap/src/lib.rs. Not graded: crates/mind_gap/src/lib.rs.";
    let report = grade(&course);
    assert_eq!(report["score"], 100);
    assert!(report["notes"].to_string().contains(note), "{report}");
    let ran = course.xtask(&format!("run --submission fork {THEIRS} mind-gap 2 9"));
    assert!(ran.code == 1 && ran.err.contains(note), "{ran:#?}");
}

#[cfg(target_os = "linux")]
#[test]
fn what_cannot_be_read_matters_only_if_grading_needs_it() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    use crate::XTASK;
    use crate::support::run;

    let course = upload(&[LIB, "crates/gap/src/old.rs", "crates/gap/src/notes/a.txt"]);
    course.write("fork/cases/gap/1-down.yaml", "");
    course.write("fork/.cargo/config.toml", "");
    course.write("roster.csv", "student,repository\na,fork\n");
    let set_mode = |mode: u32| {
        for path in [
            "crates/gap/src/old.rs",
            "crates/gap/src/notes",
            "cases/gap/1-down.yaml",
            ".cargo",
        ] {
            let path = course.root.join("fork").join(path);
            std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
        }
    };
    let xtask = |arguments: &str| {
        if course.root.metadata().unwrap().uid() != 0 {
            return course.xtask(arguments);
        }
        // Root may read anything, until it gives that up.
        let mut command = course.program("setpriv");
        command.arg("--bounding-set=-dac_override,-dac_read_search");
        run(command.arg(XTASK).args(arguments.split(' ')), "")
    };
    set_mode(0o000);
    xtask("grade --submission fork").ok();
    xtask("class roster.csv --out out").ok();
    assert!(course.read("out/gradebook.csv").contains("a,100,100"));

    course.write(&format!("fork/{LIB}"), "mod old; pub use old::gap;");
    xtask("grade --submission fork").refuses("permission denied");
    xtask("class roster.csv --out out").refuses("1 student could not be graded");
    set_mode(0o700);
}

#[test]
fn debris_beside_cases_and_katas_passes_in_silence() {
    let course = upload(&[LIB]);
    course.write(LIB, gap(RIGHT));
    course.write("private/gap/a.yaml", course.read("cases/gap/2-up.yaml"));
    let mut debris = vec!["__MACOSX/._a", "@eaDir/index", "Thumbs.db", "Desktop.ini"];
    // Windows allows no such names.
    if cfg!(unix) {
        debris.extend(["2-up.yaml:Zone.Identifier", "Icon\r"]);
    }
    for folder in [
        "cases",
        "cases/gap",
        "private",
        "private/gap",
        "fork/cases/gap",
    ] {
        for name in &debris {
            course.write(&format!("{folder}/{name}"), "");
        }
    }
    let ran = course.xtask(&format!(
        "grade --submission fork --hidden private --format json {THEIRS}"
    ));
    assert_eq!(ran.err, "");
    let report = ran.json();
    assert_eq!(
        (&report["score"], &report["ignored_changes"]),
        (&json!(160), &json!([]))
    );
}
