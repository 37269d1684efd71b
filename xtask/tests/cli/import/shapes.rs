//! The places in which exercises keep their tests and their crates.

use super::{INLINE_TESTS, RIGHT, STARTER, course, exercise, grade, import, package};
use crate::support::THEIRS;

#[test]
fn inline_tests_are_found_in_a_starter_that_does_not_parse() {
    let course = course();
    course.write(
        "in/broken.rs",
        format!("fn double(n: ???) {{\n\n{INLINE_TESTS}"),
    );
    course.write("right.rs", RIGHT.replace("pub ", ""));
    import(&course, "in/broken.rs --solution right.rs").ok();
    assert_eq!(
        course.read("cases/broken/unit.rs"),
        "use super::*;\n\n#[test]\nfn two() { assert_eq!(double(2), 4); }\n"
    );
    assert_eq!(
        course.read("cases/broken/01-unit.yaml"),
        "points: 100\npartial: true\ntests: \"unit.rs\"\ninside: \"lib.rs\"\n"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn inline_tests_are_found_wherever_they_are() {
    let course = course();
    let root = "mod deep;
        #[cfg(test)] use std::cmp::{max, min};
        #[cfg(test)] fn four() -> u32 { max(4, min(1, 2)) }
        #[test] fn bare() { assert_eq!(deep::double(2), four()); }
        #[cfg(test)] mod checks { use super::*; #[test] fn named() { assert_eq!(four(), 4); } }
        pub mod inner {
            pub fn one() -> u32 { 1 }
            #[cfg(test)] mod tests { #[test] fn nested() { assert_eq!(super::one(), 1); } }
        }
        fn main() {}";
    let deep = "fn secret() -> u32 { 3 }\n#[cfg(test)]\nmod apart;\n";
    let apart = "#[test] fn sees() { assert_eq!(super::double(super::secret()), 6); }";
    for (folder, code) in [("in/spread", STARTER), ("solved", RIGHT)] {
        course.write(&format!("{folder}/Cargo.toml"), package("spread"));
        course.write(&format!("{folder}/src/main.rs"), root);
        course.write(&format!("{folder}/src/deep.rs"), format!("{code}{deep}"));
        course.write(&format!("{folder}/src/deep/apart.rs"), apart);
    }
    let said = import(&course, "in/spread --solution solved").ok();
    assert!(said.contains("4 tests; its solution scores 100"), "{said}");

    let report = grade(&course, "spread --reference");
    let mut names = Vec::new();
    for group in report["groups"].as_array().unwrap() {
        let cases = group["cases"].as_array().unwrap();
        names.extend(cases.iter().map(|case| case["name"].as_str().unwrap()));
    }
    assert_eq!(names, ["sees", "bare", "checks::named", "tests::nested"]);
    assert_eq!(report["max_score"], 100);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn crates_of_the_courses_own_are_copied() {
    let course = course();
    exercise(&course, "helped");
    course.write(
        "in/Cargo.toml",
        "[workspace]\n[workspace.package]\nedition = '2021'\n\
         [workspace.dependencies]\nfactor = { path = 'libs/factor' }\n",
    );
    let uses = "[dependencies]\nfactor.workspace = true\n[dev-dependencies]\nones = { path = '../libs/1' }\n";
    course.write("in/helped/Cargo.toml", package("helped") + uses);
    course.write(
        "in/libs/factor/Cargo.toml",
        "[package]\nname = 'factor'\nedition.workspace = true\n[dependencies]\nones.path = '../1'\n",
    );
    course.write(
        "in/libs/factor/src/lib.rs",
        "pub const TWO: u32 = 2 * ones::ONE;",
    );
    course.write("in/libs/1/Cargo.toml", package("ones"));
    course.write("in/libs/1/src/lib.rs", "pub const ONE: u32 = 1;");
    course.edit("in/helped/.meta/example.rs", "* 2", "* factor::TWO");
    course.edit("in/helped/tests/basic.rs", "4", "4 * ones::ONE");

    exercise(&course, "factor");

    let said = import(&course, "in/helped in/factor").ok();
    assert!(said.contains("taken as kata-factor"), "{said}");
    let manifest = course.read("crates/helped/Cargo.toml");
    assert!(manifest.contains("\"../../support/ones\""), "{manifest}");
    course.edit("in/libs/1/src/lib.rs", "1;", "2 - 1;");
    let said = import(&course, "in/helped --name again").exits(1);
    assert!(
        said.contains("differs from the one in support/ones"),
        "{said}"
    );

    std::fs::remove_dir_all(course.root.join("in")).unwrap();
    assert_eq!(grade(&course, "helped --reference")["score"], 100);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_starter_can_be_named_and_what_it_replaces_is_never_handed_out() {
    let course = course();
    for name in ["inner", "outer"] {
        exercise(&course, name);
        course.write(
            &format!("in/{name}/src/lib.rs"),
            "mod secret; pub use secret::double;",
        );
        course.write(&format!("in/{name}/src/secret.rs"), RIGHT);
        course.write(&format!("in/{name}/notes/answer.txt"), RIGHT);
    }
    course.write("in/inner/src/starter.rs", STARTER);
    course.write("starters/outer/src/lib.rs", STARTER);
    import(&course, "in/inner --starter src/starter.rs").ok();
    import(&course, "in/outer --starter starters").ok();
    course.xtask("handout ../out").ok();
    for name in ["inner", "outer"] {
        assert_eq!(
            course.read(&format!("../out/crates/{name}/src/lib.rs")),
            STARTER
        );
        assert_eq!(grade(&course, &format!("{name} --reference"))["score"], 100);
    }
    let handed_out = crate::support::contents(&course.root.join("../out"));
    assert!(handed_out.iter().all(|(_, text)| !text.contains("n * 2")));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn what_only_has_to_build_keeps_its_items_and_is_named_after_its_folder() {
    let course = course();
    let broken = "#![forbid(unused_imports)]\nfn first(a: &str, b: &str) -> &str { a }\nfn main() { first(\"a\", \"b\"); }";
    let mended = broken.replace(
        "first(a: &str, b: &str) -> &str",
        "first<'a>(a: &'a str, _: &str) -> &'a str",
    );
    course.write("in/a/main.rs", broken);
    course.write("solved/a/main.rs", &mended);
    course.write(
        "in/b/main.rs",
        "fn main() { let n: u8 = std::env::args().nth(1); }",
    );
    course.write(
        "solved/b/main.rs",
        "fn main() { std::fs::read(std::env::args().nth(1).unwrap()).unwrap(); }",
    );
    let said = import(&course, "in/a/main.rs in/b/main.rs --solution solved").ok();
    assert!(
        said.contains("(2 only built)") && said.contains("is not run"),
        "{said}"
    );
    for (code, score) in [
        (mended.as_str(), 100),
        ("fn main() {}", 0),
        (&format!("{mended} use std::fmt;"), 0),
    ] {
        course.write("crates/a/src/lib.rs", code);
        assert_eq!(grade(&course, "a")["score"], score, "{code}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn programs_and_modules_of_tests_each_get_a_group() {
    let course = course();
    course.write("in/many/Cargo.toml", package("many"));
    course.write("in/many/src/bin/one.rs", "fn main() { oops }");
    course.write("in/many/src/bin/fine.rs", "fn main() {}");
    let modules = INLINE_TESTS.replace("mod tests", "mod week1")
        + &INLINE_TESTS.replace("mod tests", "mod week2");
    course.write(
        "in/many/src/bin/two.rs",
        format!("fn main() {{}} {STARTER}{modules}"),
    );
    import(&course, "in/many").ok();

    course.write(
        "crates/many/src/bin/two.rs",
        format!("fn main() {{}} {RIGHT}"),
    );
    let report = grade(&course, "many");
    let groups = report["groups"].as_array().unwrap().iter();
    let results: Vec<String> = groups
        .map(|group| format!("{} {}", group["name"], group["passed"]).replace('"', ""))
        .collect();
    assert_eq!(
        results,
        ["01-week1 true", "02-week2 true", "03-builds-one false"]
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_working_copy_follows_the_course_and_only_the_students_paths_count() {
    let course = course();
    exercise(&course, "kept");
    import(&course, "in/kept").ok();
    let test = course.read("crates/kept/tests/basic.rs");
    course.write("crates/kept/tests/basic.rs", "#[test] fn two() {}");
    course.write("crates/kept/src/lib.rs", RIGHT.replace("* 2", "* 3"));
    let report = course
        .xtask(&format!("grade kept --submission . --format json {THEIRS}"))
        .json();
    assert_eq!(report["score"], 0);
    assert!(
        course
            .xtask("grade kept")
            .exits(1)
            .contains("cargo xtask run kept two")
    );
    assert!(
        course
            .xtask("verify")
            .exits(1)
            .contains("crates/kept/tests/basic.rs is not as in package/")
    );

    course.xtask("reset kept").ok();
    assert_eq!(course.read("crates/kept/tests/basic.rs"), test);
    assert_eq!(
        course.read(".kata/backups/kept/1/crates/kept/tests/basic.rs"),
        "#[test] fn two() {}"
    );
    std::fs::remove_dir_all(course.root.join("crates/kept")).unwrap();
    course.xtask("reset kept").ok();
    assert_eq!(course.read("crates/kept/tests/basic.rs"), test);
}

#[test]
fn a_solution_beside_the_sources_is_not_taken_for_what_the_manifest_names() {
    let course = super::course();
    course.write(
        "in/five/Cargo.toml",
        "[package]\nname = \"five\"\nedition = \"2021\"\n[lib]\npath = \"src/lib.rs\"\n",
    );
    course.write(
        "in/five/src/lib.rs",
        "#![doc = include_str!(\"../about/task.md\")]\npub fn five() -> u8 { todo!() }",
    );
    course.write("in/five/about/task.md", "Five.");
    course.write(
        "in/five/tests/all.rs",
        "#[test] fn five() { assert_eq!(five::five(), 5) }",
    );
    for path in ["solution/src/lib.rs", "lib.rs", "answers/task.md"] {
        course.write(&format!("in/five/{path}"), "pub fn five() -> u8 { 5 }");
    }
    course.xtask("import in/five").ok();
    let package = crate::support::contents(&course.root.join("cases/five/package"));
    let paths = Vec::from_iter(package.iter().map(|(path, _)| path.as_str()));
    assert_eq!(paths, ["Cargo.toml", "about/task.md", "tests/all.rs"]);
}
