//! `import`, on small exercises in the folder `in/` of the toy course.

mod parity;
mod refusals;
mod shapes;

use serde_json::Value;

use crate::support::{Place, Ran};
use crate::toy;

const STARTER: &str = "pub fn double(n: u32) -> u32 { todo!() }\n";
const RIGHT: &str = "pub fn double(n: u32) -> u32 { n * 2 }\n";
const INLINE_TESTS: &str = "#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two() { assert_eq!(double(2), 4); }
}
";

/// The toy course, as a workspace with an answer key.
pub fn course() -> Place {
    let course = toy::course();
    course.write(
        "Cargo.toml",
        "[workspace]\nresolver = '3'\nmembers = ['crates/*']\nexclude = ['crates/gap', 'crates/answer-key']\n\
         [workspace.package]\nversion = '0.1.0'\nedition = '2024'\nrust-version = '1.89'\nlicense = 'MIT'\n\
         [workspace.dependencies]\nkata-harness = { path = 'xtask/harness' }\n",
    );
    course.write("Cargo.lock", "version = 4\n");
    course.write("xtask/harness/Cargo.toml", package("kata-harness"));
    course.write("xtask/harness/src/lib.rs", "");
    course.write("crates/answer-key/src/katas/mod.rs", "");
    course
}

pub fn package(name: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n")
}

/// Writes the package `in/<name>`, with one integration test and a solution.
pub fn exercise(course: &Place, name: &str) {
    let test = format!("#[test] fn two() {{ assert_eq!({name}::double(2), 4); }}");
    course.write(&format!("in/{name}/Cargo.toml"), package(name));
    course.write(&format!("in/{name}/src/lib.rs"), STARTER);
    course.write(&format!("in/{name}/tests/basic.rs"), test);
    course.write(&format!("in/{name}/.meta/example.rs"), RIGHT);
}

pub fn import(course: &Place, arguments: &str) -> Ran {
    course.xtask(&format!("import {arguments}"))
}

pub fn grade(course: &Place, arguments: &str) -> Value {
    let ran = course.xtask(&format!("grade {arguments} --format json"));
    ran.json()["katas"][0].take()
}

#[test]
fn a_package_becomes_a_kata_that_grades() {
    let course = course();
    exercise(&course, "twice_over");
    course.write(
        "in/twice_over/tests/more.rs",
        "mod common;\nuse twice_over::double;
        #[test] #[ignore] fn zero() { assert_eq!(double(0), 0); }
        #[test] fn nine() { assert_eq!(double(common::NINE), 18); }
        #[cfg(feature = \"big\")] #[test] fn huge() { panic!() }",
    );
    course.write("in/twice_over/tests/common.rs", "pub const NINE: u32 = 9;");
    let documented = format!("/// ```\n/// assert!(true);\n/// ```\n{STARTER}");
    course.write("in/twice_over/src/lib.rs", &documented);
    course.write("in/twice_over/.docs/instructions.md", "Fill in the TODO.");
    course.write("in/twice_over/.docs/introduction.md", "# Twice");
    course.write(
        "in/twice_over/.docs/hints.md",
        "# Hints\n\n## General\n\nMultiply.",
    );

    expect_test::expect![[r#"
        in/twice_over: taken as twice-over: 3 tests; its solution scores 100
          left out: any tests in tests/more.rs that are behind a feature which is off
          left out: the doctests in src/lib.rs
          the statement's `TODO` is now `todo`, which `verify` accepts

        Imported 1 kata (1 checked by tests), and refused 0.
        Next: cargo xtask verify
    "#]]
    .assert_eq(&import(&course, "in/twice_over").ok());
    let spec = course.read("cases/twice-over/kata.yaml");
    assert_eq!(
        spec,
        "title: \"Twice over\"\norder: 2\nhints:\n  - \"General\\n\\nMultiply.\"\n"
    );
    let statement = course.read("crates/twice-over/README.md");
    assert!(statement.starts_with("# Twice\n\nFill in the todo.\n\nWrite"));
    assert!(course.read("Cargo.lock").contains("\"twice-over\""));
    assert_eq!(course.read("crates/twice-over/src/lib.rs"), documented);

    assert_eq!(grade(&course, "twice-over")["status"], "not-started");
    assert_eq!(grade(&course, "twice-over --reference")["score"], 100);
    // Squaring passes `two`, for 34 points, and half of the other group's 66.
    course.write(
        "crates/twice-over/src/lib.rs",
        RIGHT.replace("n * 2", "n * n"),
    );
    assert_eq!(grade(&course, "twice-over")["score"], 67);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn counterparts_are_found_by_path_or_by_name() {
    let course = course();
    for week in ["one", "two"] {
        course.write(
            &format!("in/{week}/{week}_a.rs"),
            format!("{STARTER}{INLINE_TESTS}"),
        );
    }
    course.write("in/two/alone.rs", "fn main() { oops }");
    course.write(
        "in/info.toml",
        "[[exercises]]\nname = 'alone'\nhint = 'Look again.'",
    );
    course.write("solved/one/one_a.rs", RIGHT);
    course.write("solved/old/one_a.rs", "wrong");
    course.write("solved/elsewhere/two-a/src/main.rs", RIGHT);
    course.write("book/one/one_a.md", "# The first");

    let paths = "in/one/one_a.rs in/two/two_a.rs in/two/alone.rs";
    let said = import(
        &course,
        &format!("{paths} --solution solved --statement book"),
    )
    .ok();
    assert!(
        said.contains("taken as two-a: 1 test; its solution scores 100"),
        "{said}"
    );
    assert!(
        said.contains("alone: no tests, so it only has to build; unchecked"),
        "{said}"
    );
    assert!(
        said.contains("Imported 3 katas (2 checked by tests, 1 with no solution), and refused 0."),
        "{said}"
    );
    assert!(
        course
            .read("crates/one-a/README.md")
            .starts_with("# The first")
    );
    assert_eq!(
        course.read("crates/answer-key/src/katas/one_a/solution.rs"),
        RIGHT
    );
    assert!(course.read("cases/alone/kata.yaml").contains("order: 4\n"));

    assert!(course.xtask("hint alone").ok().contains("Look again."));
    course.write("crates/alone/src/lib.rs", "fn main() {}");
    assert_eq!(grade(&course, "alone")["score"], 100);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_name_that_cannot_be_used_has_a_way_out() {
    let course = course();
    exercise(&course, "gap");
    exercise(&course, "other");
    course.edit(
        "in/other/Cargo.toml",
        "'other'",
        "'match_'\nautobins = false",
    );
    let manifest = course.read("in/other/Cargo.toml") + "[lib]\nname = 'other'\n";
    course.write("in/other/Cargo.toml", manifest);
    course.write(
        "in/other/tests/old.rs",
        "extern crate other;\nuse other::double as other_fn;\n\
         #[test] fn one() { let other = 1; assert_eq!(other_fn(other), ::other::double(1)); }",
    );

    let said = import(&course, "in/gap in/other").exits(1);
    assert!(
        said.contains("in/gap: refused: there is already a kata called `gap`"),
        "{said}"
    );
    assert!(
        said.contains("taken as kata-match: 2 tests; its solution scores 100"),
        "{said}"
    );
    assert!(
        import(&course, "in/gap --prefix week1")
            .ok()
            .contains("as week1-gap:")
    );
    assert!(
        import(&course, "in/gap --name twice")
            .ok()
            .contains("as twice:")
    );
    import(&course, "in/gap in/other --name x").refuses("--name names one kata");
}

#[test]
fn limits_are_raised_for_a_solution_that_needs_it() {
    let course = course();
    exercise(&course, "hungry");
    let body = "std::hint::black_box(vec![1u8; 70 << 20]); n * 2";
    course.write("in/hungry/.meta/example.rs", RIGHT.replace("n * 2", body));
    import(&course, "in/hungry").ok();
    assert!(
        course
            .read("cases/hungry/kata.yaml")
            .contains("memory_mib: 512")
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn clippy_is_required_where_it_is_the_task() {
    let course = course();
    let main = |body: &str| {
        format!("fn main() {{ let words = std::env::args().collect::<Vec<_>>(); {body} }}")
    };
    let linted = main("assert!(words.len() != 0);");
    course.write("in/only.rs", &linted);
    course.write("in/strict.rs", main("assert!(words.len() == 0);"));
    course.write(
        "in/info.toml",
        "[[exercises]]\nname = 'strict'\nstrict_clippy = true",
    );
    let tidy = main("assert!(!words.is_empty());");
    for name in ["only", "strict"] {
        course.write(&format!("solved/{name}.rs"), &tidy);
    }
    import(&course, "in/only.rs in/strict.rs --solution solved").ok();
    for name in ["only", "strict"] {
        for (code, score) in [(&linted, 0), (&tidy, 100)] {
            course.write(
                &format!("crates/{name}/src/lib.rs"),
                format!("{code} // Mine"),
            );
            assert_eq!(grade(&course, name)["score"], score, "{name}: {code}");
        }
    }
}
