//! What cannot be taken is refused by name, and leaves nothing in the course.

use kata_harness::support::files;

use super::{INLINE_TESTS, RIGHT, STARTER, course, exercise, import, package};
use crate::support::Place;

#[track_caller]
fn assert_katas(course: &Place, expected: &[&str]) {
    for folder in ["cases", "crates"] {
        let paths = files::list(&course.root.join(folder)).unwrap();
        let mut names: Vec<String> = paths.iter().map(|path| files::name(path)).collect();
        names.retain(|name| name != "harness" && name != "answer-key");
        assert_eq!(names, expected);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn each_refusal_has_its_reason_and_the_rest_go_on() {
    let course = course();
    let wrong = RIGHT.replace('*', "+ 1 +");
    let rows = [
        (
            "tests/a.rs",
            "#[tokio::test] async fn a() {}",
            "cannot make a test",
        ),
        (
            "tests/a.rs",
            "mod gone; #[test] fn a() {}",
            "it needs another file",
        ),
        (
            "tests/a.rs",
            "#[test] #[ignore] fn never() { panic!() }",
            "fails `never`, and grading runs",
        ),
        ("build.rs", "fn main() { panic!(\"no luck\") }", "no luck"),
        ("Cargo.toml", "[package", "is not valid"),
        (
            "Cargo.toml",
            "[package]\nname = 'odd'\nedition = '1999'",
            "1999",
        ),
        (
            "Cargo.toml",
            "[package]\nname = 'patched'\n[patch.crates-io]",
            "has a `[patch]`",
        ),
        (
            "Cargo.toml",
            "[package]\nname = 'later'\n[dependencies]\ngood.path = '../good'",
            "depends on the exercise in",
        ),
        (
            "src/lib.rs",
            &RIGHT.replace("n * 2", "n + n"),
            "name the starter with --starter",
        ),
        (".meta/example.rs", STARTER, "the same code as its starter"),
        (".meta/example.rs", &wrong, "does not score 100"),
    ];
    let mut paths = String::new();
    for (index, (file, content, _)) in rows.iter().enumerate() {
        exercise(&course, &format!("bad{index}"));
        course.write(&format!("in/bad{index}/{file}"), content);
        paths += &format!("in/bad{index} ");
    }
    exercise(&course, "good");

    let said = import(&course, &format!("{paths} in/absent in/good")).exits(1);
    let reports: Vec<&str> = said.split("\nin/").collect();
    for (index, (_, _, why)) in rows.iter().enumerate() {
        let report = reports[index];
        assert!(
            report.contains(&format!("bad{index}: refused: ")),
            "{report}"
        );
        assert!(
            report.contains(why) && report.contains("help: "),
            "{report}"
        );
    }
    assert!(
        said.contains("Imported 1 kata (1 checked by tests), and refused 12."),
        "{said}"
    );
    assert_katas(&course, &["gap", "good"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_task_that_is_in_the_tests_is_refused() {
    let course = course();
    let unfinished = INLINE_TESTS.replace('4', "todo!()");
    course.write("in/fill.rs", format!("{RIGHT}{unfinished}"));
    course.write("in/both.rs", format!("{STARTER}{unfinished}"));
    course.write("right.rs", format!("{RIGHT}{INLINE_TESTS}"));
    for arguments in [
        "in/fill.rs",
        "in/fill.rs --solution right.rs",
        "in/both.rs --solution right.rs",
    ] {
        let said = import(&course, arguments).exits(1);
        assert!(
            said.contains("refused: the student edits the tests"),
            "{said}"
        );
    }
    assert_katas(&course, &["gap"]);
}

#[test]
fn what_cargo_test_cannot_fail_is_refused() {
    let course = course();
    course.write("in/documented/Cargo.toml", package("documented"));
    course.write(
        "in/documented/src/lib.rs",
        format!("/// ```\n/// assert!(false);\n/// ```\n{STARTER}"),
    );
    course.write(
        "in/usage.rs",
        "fn main() { std::env::args().nth(1).unwrap(); }",
    );
    let said = import(&course, "in/documented in/usage.rs").exits(1);
    for why in [
        "it has only doctests",
        "it has no tests, and builds as it is",
    ] {
        assert!(said.contains(why), "{said}");
    }
    assert_katas(&course, &["gap"]);
}

#[test]
fn a_lock_file_that_cannot_be_updated_undoes_it_all() {
    let course = course();
    exercise(&course, "good");
    course.write("crates/broken/Cargo.toml", "[package");
    import(&course, "in/good").refuses("nothing was imported");
    files::remove_all(&course.root.join("crates/broken")).unwrap();
    assert_katas(&course, &["gap"]);
    assert!(
        !course
            .root
            .join("crates/answer-key/src/katas/good")
            .exists()
    );
    assert_eq!(course.read("Cargo.lock"), "version = 4\n");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_solution_is_tried_in_confinement() {
    let course = course();
    exercise(&course, "nosy");
    let file = course.root.join("Cargo.lock");
    let body = format!("std::fs::read({file:?}).unwrap(); n * 2");
    course.edit("in/nosy/.meta/example.rs", "n * 2", &body);
    let said = import(&course, "in/nosy").exits(1);
    assert!(said.contains("PermissionDenied"), "{said}");
    import(&course, "in/nosy --no-sandbox").ok();
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_nothing() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let course = course();
    exercise(&course, "good");
    exercise(&course, "endless");
    course.edit("in/endless/.meta/example.rs", "n * 2", "loop {}");
    let mut command = course.command("import in/good in/endless");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("taken as good"));

    let mut kill = course.program("kill");
    kill.args(["-TERM", &child.id().to_string()]);
    assert!(kill.status().unwrap().success());
    assert_eq!(child.wait().unwrap().code(), None);
    assert_katas(&course, &["gap"]);
}
