//! The places in which exercises keep their tests and their crates.

use super::{INLINE_TESTS, RIGHT, STARTER, course, exercise, grade, import, package};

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
        "points: 100\npartial: true\ntests: unit.rs\ninside: \"lib.rs\"\n"
    );
}

#[test]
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
    let spec = course.read("cases/helped/kata.yaml");
    assert!(
        spec.ends_with("crates: [\"factor\"]\ntest_crates: [\"ones\"]\n"),
        "{spec}"
    );
    course.edit("in/libs/1/src/lib.rs", "1;", "2 - 1;");
    let said = import(&course, "in/helped --name again").exits(1);
    assert!(
        said.contains("differs from the one in support/ones"),
        "{said}"
    );

    std::fs::remove_dir_all(course.root.join("in")).unwrap();
    assert_eq!(grade(&course, "helped --reference")["score"], 100);
}
