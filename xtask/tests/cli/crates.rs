//! Katas that allow crates: the course's own, and one from outside that this workspace has fetched.

use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;

use kata_harness::course::Course;
use kata_harness::support::files;
use serde_json::Value;

use crate::support::{Place, Ran, THEIRS, run};
use crate::test_groups::failures;
use crate::toy::{self, LIB, gap};

const MANIFEST: &str = "crates/gap/Cargo.toml";
const SPEC: &str = "cases/gap/kata.yaml";
const MATHS: &str = "support/maths/src/lib.rs";
const RIGHT: &str = "sums::distance(a, b)";

const MATHS_CODE: &str = r#"
pub fn distance(a: u8, b: u8) -> u8 {
    let extra = if cfg!(feature = "spoiled") { 1 } else { 0 };
    itoa::Buffer::new().format(a.abs_diff(b) + extra).parse().unwrap()
}
#[cfg(feature = "twice")]
pub fn twice(a: u8) -> u8 { a * 2 }
#[macro_export]
macro_rules! first { ($list:expr) => { unsafe { *$list.get_unchecked(0) } } }
"#;

/// `Named` reads a variable of cargo's and includes a file of its own. `trusting!` writes unsafe
/// code, and gives it the place of its argument.
const MACROS_CODE: &str = r#"
use proc_macro::TokenStream;
#[proc_macro_derive(Named)]
pub fn named(_: TokenStream) -> TokenStream {
    let name = std::env::var("CARGO_PKG_NAME").unwrap();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/motto.dat");
    format!("const NAME: &str = {name:?}; const MOTTO: &str = include_str!({file:?});")
        .parse().unwrap()
}
#[proc_macro]
pub fn trusting(input: TokenStream) -> TokenStream {
    let span = input.clone().into_iter().next().unwrap().span();
    let code: TokenStream = format!("unsafe {{ {input} }}").parse().unwrap();
    code.into_iter().map(|mut token| { token.set_span(span); token }).collect()
}
"#;

/// The toy course as a workspace. `gap` has 100 points of data cases, and 20 of tests.
fn course() -> Place {
    let course = toy::course();
    course.write(
        "Cargo.toml",
        "[workspace]\nresolver = '3'\nmembers = ['crates/*']\n\
         [workspace.dependencies]\nitoa = '1'\n",
    );
    let dependencies = "[dependencies]\n\
        sums = { package = 'maths', path = '../../support/maths', features = ['twice'] }\n\
        macros = { path = '../../support/macros' }\n\
        itoa.workspace = true\n\
        [dev-dependencies]\n\
        oracle = { path = '../../support/oracle' }\n";
    course.write(MANIFEST, manifest("gap", dependencies));
    course.write("crates/gap/tests/cases.rs", "");
    let lists = "crates: [sums, macros]\ntest_crates: [oracle]\nlimits:";
    course.edit(SPEC, "limits:", lists);

    let features = "[features]\ntwice = []\nspoiled = []\n[dependencies]\nitoa.workspace = true\n";
    add_support(&course, "maths", features, MATHS_CODE);
    add_support(&course, "macros", "[lib]\nproc-macro = true\n", MACROS_CODE);
    course.write("support/macros/motto.dat", "mind it");
    let deep = "[dependencies]\ndeep = { path = '../deep' }\n";
    add_support(&course, "oracle", deep, "pub use deep::FOUR;");
    add_support(&course, "deep", "", "pub const FOUR: u8 = 4;");

    let test = "#[test] fn four() { assert_eq!(gap(sums::twice(3), 2), oracle::FOUR) }";
    course.write("cases/gap/3-out.yaml", "points: 10\ntests: out.rs\n");
    course.write("cases/gap/out.rs", format!("use gap::gap; {test}"));
    let inside = "points: 10\ntests: in.rs\ninside: lib.rs\n";
    course.write("cases/gap/4-in.yaml", inside);
    course.write("cases/gap/in.rs", format!("use super::*; {test}"));

    // Our own lock file has a version of itoa that is on this machine.
    course.write("Cargo.lock", include_str!("../../../Cargo.lock"));
    update_lock_file(&course);
    course
}

fn manifest(name: &str, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2024'\n{rest}")
}

fn add_support(course: &Place, name: &str, rest: &str, code: &str) {
    course.write(&format!("support/{name}/Cargo.toml"), manifest(name, rest));
    course.write(&format!("support/{name}/src/lib.rs"), code);
}

fn cargo(course: &Place, arguments: &str) -> Ran {
    let mut cargo = course.program(env!("CARGO"));
    run(cargo.args(arguments.split(' ')).arg("--offline"), "")
}

fn update_lock_file(course: &Place) {
    cargo(course, "update --workspace").ok();
}

/// `xtask` with a cache of the course's own, and no network.
fn command(course: &Place, arguments: &str) -> Command {
    let mut command = course.command(arguments);
    command.env_remove("KATA_CACHE_DIR");
    command.env("CARGO_NET_OFFLINE", "true");
    command
}

fn xtask(course: &Place, arguments: &str) -> Ran {
    run(&mut command(course, arguments), "")
}

fn confined(course: &Place) -> Command {
    let arguments = format!("grade gap --submission . --format json {THEIRS}");
    command(course, &arguments)
}

fn grade(course: &Place, code: &str) -> Value {
    course.write(LIB, code);
    run(&mut confined(course), "").json()["katas"][0].take()
}

#[track_caller]
fn assert_passes(course: &Place, code: &str) {
    let kata = grade(course, code);
    assert_eq!(kata["score"], 120, "{kata:#}");
}

#[track_caller]
fn refusal(course: &Place, code: &str) -> String {
    let kata = grade(course, code);
    assert_eq!(kata["status"], "compile-error", "{kata:#}");
    kata["compile_error"]["message"].as_str().unwrap().into()
}

/// The files that Cargo has built for all students, and when.
fn compiled_crates(course: &Place) -> Vec<(PathBuf, SystemTime)> {
    let bases = files::list(&course.root.join("target/kata-cache/packages")).unwrap();
    let built = files::list(&bases[0].join("target/debug/deps")).unwrap();
    let dated = |path: PathBuf| (path.clone(), path.metadata().unwrap().modified().unwrap());
    built.into_iter().map(dated).collect()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_solution_and_its_tests_use_the_listed_crates() {
    let course = course();
    // The crates are built while the kata itself does not compile.
    assert!(refusal(&course, "pub fn gap(").contains("unclosed delimiter"));
    assert_passes(&course, &gap(RIGHT));
    // A comment at the end rules out the shortcut.
    assert_passes(&course, &(gap(RIGHT) + "// The end."));
    let wrong = grade(&course, &gap("sums::distance(a.max(b), b)"));
    assert_eq!(failures(&wrong), "rising wrong-answer");

    course.write(LIB, gap("return sums::distance(a, b);"));
    assert_eq!(xtask(&course, "run gap 3 10").ok().trim(), "7");
    let advice = xtask(&course, "grade gap --lint").ok();
    assert!(advice.contains("unneeded `return`"), "{advice}");
    assert!(!advice.contains("error"), "{advice}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_crates_macros_are_not_held_to_the_students_rules() {
    let course = course();
    let body = "assert_eq!((NAME, MOTTO), (\"gap\", \"mind it\"));
        sums::distance(sums::first!([a]), macros::trusting!(b))";
    let code = format!("#[derive(macros::Named)] struct Unit;\n{}", gap(body));
    assert_passes(&course, &code);

    let own_unsafe = gap("sums::first!([unsafe { a.unchecked_sub(b) }])");
    assert!(refusal(&course, &own_unsafe).contains("usage of an `unsafe` block"));
    for secret in ["cases/gap/out.rs", "support/deep/src/lib.rs"] {
        let path = course.root.join(secret);
        let code = gap(&format!("compile_error!(include_str!({path:?}))"));
        let message = refusal(&course, &code);
        assert!(!message.contains("FOUR"), "{message}");
        assert!(message.contains("crates/gap/src"), "{message}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_solution_cannot_name_any_other_crate() {
    let course = course();
    // One is for the tests, and the other is in the manifest and needed by an allowed one.
    for name in ["oracle", "itoa"] {
        for import in ["use", "extern crate"] {
            let code = format!("{import} {name};\n{}", gap(RIGHT));
            let message = refusal(&course, &code);
            let words: Vec<&str> = message.split_whitespace().collect();
            let rule = format!("library and `macros`, `sums`, so `{name}` cannot be another");
            assert!(words.join(" ").contains(&rule), "{message}");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn another_katas_features_change_nothing() {
    let course = course();
    toy::add_echo(&course);
    let spoiled =
        "[dependencies]\nmaths = { path = '../../support/maths', features = ['spoiled'] }";
    course.write("crates/echo/Cargo.toml", manifest("echo", spoiled));
    course.edit("cases/echo/kata.yaml", "title:", "crates: [maths]\ntitle:");
    let echo = "pub fn echo(_: &str) -> String { maths::distance(5, 5).to_string() }";
    course.write("crates/echo/src/lib.rs", echo);
    update_lock_file(&course);
    assert_eq!(xtask(&course, "run echo a").ok().trim(), "\"1\"");
    assert_passes(&course, &gap(RIGHT));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_crates_are_built_once_and_again_after_a_change() {
    let course = course();
    course.write(LIB, gap(RIGHT));
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| run(&mut confined(&course), "").ok());
        }
    });
    let before = compiled_crates(&course);
    assert_passes(&course, &gap("sums::distance(b, a)"));
    assert!(before.len() > 4 && compiled_crates(&course) == before);

    course.edit("support/deep/src/lib.rs", "4", "5");
    let kata = grade(&course, &gap(RIGHT));
    assert_eq!(failures(&kata), "four wrong-answer, four wrong-answer");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_users_own_settings_and_a_restless_crate_change_no_mark() {
    let course = course();
    // Cargo builds such a crate again every time that it is asked for it.
    let restless = "fn main() { println!(\"cargo::rerun-if-changed=absent\") }";
    course.write("support/deep/build.rs", restless);
    course.write(
        ".cargo/config.toml",
        "[profile.dev.package.'*']\nopt-level = 3",
    );
    assert_passes(&course, &gap(RIGHT));
    assert_passes(&course, &gap("sums::distance(b, a)"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_damaged_crate_is_built_again() {
    let course = course();
    assert_passes(&course, &gap(RIGHT));
    for (file, _) in compiled_crates(&course) {
        std::fs::write(file, "damaged").unwrap();
    }
    assert_passes(&course, &gap("sums::distance(b, a)"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn what_is_wrong_with_the_crates_is_an_error_and_no_mark() {
    let course = course();
    course.write(LIB, gap(RIGHT));
    let refuses = |path: &str, old: &str, new: &str, why: &str| {
        let before = course.read(path);
        course.edit(path, old, new);
        xtask(&course, "grade gap").refuses(why);
        course.write(path, before);
    };
    refuses(SPEC, "[sums,", "[rand,", "add `rand = \"VERSION\"` there");
    let misplaced = "`oracle`, which is not under [dependencies] in crates/gap/Cargo.toml";
    refuses(SPEC, "[sums,", "[oracle,", misplaced);
    refuses(SPEC, "[sums,", "[sums = 1,", "expected a crate's name");
    refuses(SPEC, "[oracle]", "oracle", "expected a list");
    refuses("Cargo.lock", "itoa", "iota", "Cargo.lock does not have");
    refuses(MATHS, "a * 2", "a * two", "cannot find value `two`");

    course.write("elsewhere/Cargo.toml", manifest("oracle", ""));
    course.write("elsewhere/src/lib.rs", "");
    refuses(MANIFEST, "support/oracle", "elsewhere", "outside support/");
    xtask(&course, "grade gap").ok();
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_test_that_a_crates_macro_makes_is_graded() {
    let course = course();
    let code = "pub use deep::FOUR;
        #[macro_export] macro_rules! check { () => { #[test] fn made() { panic!() } } }";
    course.write("support/oracle/src/lib.rs", code);
    course.edit("cases/gap/out.rs", "#[test]", "oracle::check!();\n#[test]");
    assert_eq!(failures(&grade(&course, &gap(RIGHT))), "made panicked");
}

#[test]
fn the_lists_are_in_the_digest_unless_they_are_empty() {
    let course = toy::course();
    let spec = course.read(SPEC);
    let digest = |lists: &str| {
        course.write(SPEC, format!("{spec}{lists}"));
        let loaded = Course::at(&course.root).unwrap();
        loaded.kata("gap").unwrap().digest
    };
    assert_eq!(digest(""), digest("crates: []\ntest_crates: []"));
    assert_ne!(digest(""), digest("crates: [a]"));
    assert_ne!(digest("crates: [a]"), digest("test_crates: [a]"));
    assert_eq!(digest("crates: [a, b]"), digest("crates: [b, a]"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_handout_has_the_crates_in_use_and_changing_them_earns_nothing() {
    let course = course();
    add_support(&course, "unused", "", "");
    course.write("support/maths/target/left-over.rs", "");
    xtask(&course, "handout out").ok();
    assert_eq!(course.read("out/support/macros/motto.dat"), "mind it");
    assert!(!course.root.join("out/support/unused").exists());
    assert!(!course.root.join("out/support/maths/target").exists());
    cargo(
        &course,
        "test --locked -p gap --manifest-path out/Cargo.toml",
    )
    .ok();

    course.write(&format!("out/{LIB}"), gap(RIGHT));
    course.edit(&format!("out/{MATHS}"), "abs_diff", "min");
    course.edit(&format!("out/{MANIFEST}"), "twice", "spoiled");
    let arguments = format!("grade --submission out --format json {THEIRS}");
    let report = xtask(&course, &arguments).json();
    assert_eq!(report["score"], 120);
    assert_eq!(report["ignored_changes"], Value::from([MANIFEST, MATHS]));
}
