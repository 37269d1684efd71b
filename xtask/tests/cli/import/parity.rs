//! Our verdict on each test is plain `cargo test`'s, for a right and a wrong answer.

use std::collections::BTreeMap;

use super::{course, import, package};
use crate::support::{THEIRS, run};

/// An exercise. In its files, `ANSWER` stands for what the student writes.
struct Exercise {
    name: &'static str,
    manifest: &'static str,
    files: &'static [(&'static str, &'static str)],
    starter: &'static str,
    right: &'static str,
    /// It passes one of the tests.
    wrong: &'static str,
    /// What `import` must find that it needs.
    allows: Option<&'static str>,
}

const DOUBLE: Exercise = Exercise {
    name: "",
    manifest: "",
    files: &[],
    starter: "todo!(\"{}\", n)",
    right: "n * 2",
    wrong: "n * n",
    allows: None,
};
const LIBRARY: (&str, &str) = ("src/lib.rs", "pub fn double(n: u32) -> u32 { ANSWER }");

/// Each test's last name, and whether it passed.
type Verdicts = BTreeMap<String, bool>;

fn compare(exercise: Exercise) {
    let course = course();
    let name = exercise.name;
    let write = |folder: &str, answer: &str| {
        let manifest = match exercise.manifest.contains("[package]") {
            true => exercise.manifest.to_owned(),
            false => package(name) + exercise.manifest,
        };
        course.write(&format!("{folder}/Cargo.toml"), manifest);
        for (path, text) in exercise.files {
            course.write(&format!("{folder}/{path}"), text.replace("ANSWER", answer));
        }
    };
    write("../exercise", exercise.starter);
    write("../solved", exercise.right);
    let said = import(&course, "../exercise --solution ../solved").ok();
    if cfg!(target_os = "linux") {
        let allows = said
            .lines()
            .find_map(|line| line.strip_prefix("  it allows: "));
        assert_eq!(allows, exercise.allows, "{said}");
    }

    for (answer, failures) in [(exercise.right, 0), (exercise.wrong, 1)] {
        write("../solved", answer);
        let mut cargo = course.program(env!("CARGO"));
        cargo
            .current_dir(course.root.join("../solved"))
            .env_remove("CARGO_TARGET_DIR");
        let plain = run(
            cargo.args([
                "test",
                "--tests",
                "--no-fail-fast",
                "--",
                "--include-ignored",
            ]),
            "",
        );
        let mut cargos = Verdicts::new();
        for line in plain.out.lines() {
            if let Some((test, verdict)) = line
                .strip_prefix("test ")
                .and_then(|line| line.split_once(" ... "))
            {
                cargos.insert(
                    last_name(test.trim_end_matches(" - should panic")),
                    verdict == "ok",
                );
            }
        }
        assert_eq!(
            cargos.values().filter(|passed| !**passed).count(),
            failures,
            "{plain:#?}"
        );

        write(&format!("../fork/crates/{name}"), answer);
        write(&format!("crates/{name}"), answer);
        for whose in [format!("--submission ../fork {THEIRS}"), String::new()] {
            let report = course
                .xtask(&format!("grade {name} --format json {whose}"))
                .json();
            let groups = report["katas"][0]["groups"].as_array().unwrap();
            let cases = groups
                .iter()
                .flat_map(|group| group["cases"].as_array().unwrap());
            let ours: Verdicts = cases
                .map(|case| {
                    (
                        last_name(case["name"].as_str().unwrap()),
                        case["verdict"] == "passed",
                    )
                })
                .collect();
            assert!(
                ours.len() > 1 && ours == cargos,
                "{answer} {whose}: {report:#}"
            );
        }
    }
}

fn last_name(test: &str) -> String {
    test.rsplit("::").next().unwrap().to_owned()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn async_tests() {
    compare(Exercise {
        name: "timed",
        manifest: "[dev-dependencies]\ntokio = { version = '1', features = ['macros', 'rt-multi-thread', 'time', 'net'] }",
        files: &[
            (
                "src/lib.rs",
                "pub async fn double(n: u32) -> u32 { ANSWER }",
            ),
            (
                "tests/all.rs",
                "#[tokio::test] async fn two() { assert_eq!(timed::double(2).await, 4) }
                #[tokio::test(flavor = \"multi_thread\")] async fn three() {
                    tokio::time::sleep(std::time::Duration::from_millis(5)).await;
                    assert_eq!(tokio::spawn(timed::double(3)).await.unwrap(), 6)
                }",
            ),
        ],
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn tests_that_a_macro_makes() {
    compare(Exercise {
        name: "made",
        manifest: "[dev-dependencies]\nmaker.path = 'maker'",
        files: &[
            LIBRARY,
            (
                "maker/Cargo.toml",
                "[package]\nname = 'maker'\nedition = '2021'",
            ),
            (
                "maker/src/lib.rs",
                "#[macro_export] macro_rules! cases { ($($name:ident: $a:expr => $b:expr,)*) => {$( #[test] fn $name() { assert_eq!($a, $b) } )*} }",
            ),
            (
                "tests/all.rs",
                "maker::cases! { two: made::double(2) => 4, three: made::double(3) => 6, }",
            ),
        ],
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn data_files() {
    compare(Exercise {
        name: "read",
        files: &[
            (
                "src/lib.rs",
                "pub const GRAMMAR: &str = include_str!(\"double.txt\");",
            ),
            ("src/double.txt", "ANSWER"),
            ("data/six.txt", "6"),
            ("tests/four.txt", "4"),
            (
                "tests/all.rs",
                "#[test] fn two() { assert!(read::GRAMMAR.contains(include_str!(\"four.txt\"))) }
                #[test] fn three() {
                    let six = std::fs::read_to_string(\"data/six.txt\").unwrap();
                    std::fs::write(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/note\"), &six).unwrap();
                    assert!(read::GRAMMAR.contains(&six))
                }",
            ),
        ],
        starter: "?",
        right: "4 6",
        wrong: "4 9",
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_binary() {
    compare(Exercise {
        name: "doubler",
        files: &[
            ("src/main.rs", "fn main() { let n: u32 = std::env::args().nth(1).unwrap().parse().unwrap(); print!(\"{}\", ANSWER) }"),
            (
                "tests/all.rs",
                "fn run(n: &str) -> Vec<u8> { std::process::Command::new(env!(\"CARGO_BIN_EXE_doubler\")).arg(n).output().unwrap().stdout }
                #[test] fn two() { assert_eq!(run(\"2\"), b\"4\") }
                #[test] fn three() { assert_eq!(run(\"3\"), b\"6\") }",
            ),
        ],
        starter: "n",
        allows: Some("processes"),
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_build_script() {
    compare(Exercise {
        name: "scripted",
        files: &[
            (
                "build.rs",
                "fn main() { std::fs::write(std::env::var(\"OUT_DIR\").unwrap() + \"/six.rs\", \"pub const SIX: u32 = 6;\").unwrap() }",
            ),
            (
                "src/lib.rs",
                "include!(concat!(env!(\"OUT_DIR\"), \"/six.rs\")); pub fn double(n: u32) -> u32 { ANSWER }",
            ),
            (
                "tests/all.rs",
                "use scripted::*; #[test] fn two() { assert_eq!(double(2), 4) } #[test] fn three() { assert_eq!(double(3), SIX) }",
            ),
        ],
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn features_profiles_and_code_for_tests() {
    compare(Exercise {
        name: "featured",
        manifest: "[features]\ndefault = ['on']\non = []\noff = []\n[profile.dev]\noverflow-checks = false",
        files: &[(
            "src/lib.rs",
            "#[cfg_attr(test, derive(Debug, PartialEq))] pub struct Twice(u32);
            impl Twice { #[cfg(test)] fn get(&self) -> u32 { self.0 } }
            #[cfg(feature = \"on\")] pub fn double(n: u32) -> Twice { Twice(ANSWER) }
            #[cfg(test)] mod tests {
                use super::*;
                #[test] fn two() { assert_eq!(double(2), Twice(4)) }
                #[test] fn wraps() { assert_eq!(double(u32::MAX).get(), u32::MAX - 1) }
                #[cfg(feature = \"off\")] #[test] fn never() { panic!() }
            }",
        )],
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_old_edition() {
    compare(Exercise {
        name: "old",
        manifest: "[package]\nname = 'old'\nversion = '0.1.0'\n[dev_dependencies]\nsix = { path = 'six', default_features = false }",
        files: &[
            (
                "six/Cargo.toml",
                "[package]\nname = 'six'\nversion = '0.1.0'",
            ),
            ("six/src/lib.rs", "pub const SIX: u32 = 6;"),
            (
                "src/lib.rs",
                "pub fn gen(n: u32) -> u32 { let async = ANSWER; async }",
            ),
            (
                "tests/all.rs",
                "extern crate old; extern crate six;
                mod inner { use old::gen; #[test] fn two() { assert_eq!(gen(2), 4) } }
                #[test] #[should_panic] fn overflows() { old::gen(!0); }
                #[test] fn three() { assert_eq!(old::gen(3), six::SIX) }",
            ),
        ],
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_derive_crate() {
    compare(Exercise {
        name: "derived",
        manifest: "[dependencies]\nderive.path = 'derive'",
        files: &[
            ("derive/Cargo.toml", "[package]\nname = 'derive'\nedition = '2021'\n[lib]\nproc-macro = true"),
            (
                "derive/src/lib.rs",
                "#[proc_macro_derive(Double)] pub fn double(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
                    stringify!(fn double(n: u32) -> u32 { ANSWER }).parse().unwrap()
                }",
            ),
            ("src/lib.rs", "pub use derive::Double;"),
            (
                "tests/all.rs",
                "#[derive(derived::Double)] struct Unit;
                #[test] fn two() { assert_eq!(double(2), 4) } #[test] fn three() { assert_eq!(double(3), 6) }",
            ),
        ],
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn unsafe_code() {
    compare(Exercise {
        name: "raw",
        files: &[
            (
                "src/lib.rs",
                "pub unsafe fn double(n: *const u32) -> u32 { let n = *n; ANSWER }",
            ),
            (
                "tests/all.rs",
                "#[global_allocator] static OWN: std::alloc::System = std::alloc::System;
                #[test] fn two() { assert_eq!(unsafe { raw::double(&2) }, 4) }
                #[test] fn three() { assert_eq!(unsafe { raw::double(&3) }, 6) }",
            ),
        ],
        allows: Some("unsafe"),
        ..DOUBLE
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_socket() {
    compare(Exercise {
        name: "served",
        files: &[
            LIBRARY,
            (
                "tests/all.rs",
                "use std::{io::*, net::*};
                fn ask(n: u32) -> String {
                    let server = TcpListener::bind(\"localhost:0\").unwrap();
                    let client = TcpStream::connect(server.local_addr().unwrap()).unwrap();
                    write!(server.accept().unwrap().0, \"{}\", served::double(n)).unwrap();
                    read_to_string(client).unwrap()
                }
                #[test] fn two() { assert_eq!(ask(2), \"4\") } #[test] fn three() { assert_eq!(ask(3), \"6\") }",
            ),
        ],
        allows: Some("loopback"),
        ..DOUBLE
    });
}
