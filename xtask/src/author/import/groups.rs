//! Gathers an exercise's tests into groups, by what Cargo and the compiler say that it has.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use kata_harness::course::{Spec, TestFile, layout};
use kata_harness::model::items::{self, ItemKind};
use kata_harness::solution::compile::Builder;
use kata_harness::solution::compile::cargo::{Target, TargetKind, Test};

use super::exercise::tidy;
use super::inline;
use super::package::Package;

/// What a kata is worth.
pub const POINTS: usize = 100;

#[derive(Clone)]
pub struct Group {
    /// What its files in the kata are called.
    pub name: String,
    /// The file in the package that it is about.
    pub origin: String,
    pub check: Check,
    /// None for a group that only builds.
    pub tests: Vec<Test>,
}

/// How a group checks a solution.
#[derive(Clone)]
pub enum Check {
    /// By a file of tests.
    Tests {
        /// As the key `tests` names it.
        file: String,
        /// Its text, if that is copied out of the source that it goes inside.
        copy: Option<String>,
        /// How the names of the group's tests start, if it shares the file.
        only: Option<String>,
    },
    /// By compiling a crate, in which these items must still be.
    Builds { keeps: Vec<String>, runs_main: bool },
}

impl Group {
    pub fn only_builds(&self) -> bool {
        matches!(self.check, Check::Builds { .. })
    }
}

/// The groups of tests, and then one that only builds for each crate that could need it.
pub fn gather(
    builder: &Builder,
    spec: &Spec,
    package: &Package,
    notes: &mut Vec<String>,
) -> Result<Vec<Group>> {
    let top = format!("{}/", layout::kata_crate(&spec.name));
    let mut targets = builder.targets(spec)?;
    targets.retain(|target| target.test);
    let root_of = |target: &Target| target.root().replacen(&top, "", 1);
    let mut candidates = inline_tests(package)?;
    for target in targets
        .iter()
        .filter(|target| target.kind() == TargetKind::Test)
    {
        candidates.push((tidy(&target.name), root_of(target), None));
    }

    let mut names = BTreeSet::new();
    let mut files = Vec::new();
    for (name, origin, copy) in &mut candidates {
        *name = unique(name, &mut names);
        let place = Some(format!("{top}{origin}"));
        let in_package = || String::from_utf8_lossy(&package.own[origin]).into_owned();
        ensure!(
            copy.is_some() || package.own.contains_key(origin),
            "its tests in {origin} are among the student's sources\nhelp: move them to tests/"
        );
        files.push(TestFile {
            path: origin.clone(),
            code: copy.clone().unwrap_or_else(in_package),
            inside: place.clone().filter(|_| copy.is_some()),
            in_package: place.filter(|_| copy.is_none()),
            only: Vec::new(),
            only_builds: false,
        });
    }
    let lists = builder.list_files(spec, &Vec::from_iter(&files))?;

    let mut groups = Vec::new();
    for (((name, origin, copy), file), tests) in candidates.into_iter().zip(files).zip(lists) {
        if file.code.contains("feature = ") {
            notes.push(format!(
                "left out: any tests in {origin} that are behind a feature which is off"
            ));
        }
        let file = match copy {
            Some(_) => format!("{name}.rs"),
            None => format!("{}/{origin}", layout::PACKAGE),
        };
        for (module, tests) in by_module(tests) {
            groups.push(Group {
                name: module
                    .as_ref()
                    .map_or(name.clone(), |module| unique(&tidy(module), &mut names)),
                origin: origin.clone(),
                check: Check::Tests {
                    file: file.clone(),
                    copy: copy.clone(),
                    only: module,
                },
                tests,
            });
        }
    }

    let has_tests = !groups.is_empty();
    for target in &targets {
        let origin = root_of(target);
        let is_tested = groups.iter().any(|group| group.origin == origin);
        let is_a_candidate =
            target.kind() == TargetKind::Binary || (target.is_library() && !has_tests);
        if is_a_candidate && !is_tested && package.starter.contains_key(&origin) {
            let name = if targets.len() == 1 {
                "builds".to_owned()
            } else {
                tidy(&format!("builds-{}", target.name))
            };
            groups.push(Group {
                name: unique(&name, &mut names),
                // Without a solution, nothing shows that a right `main` needs no input and returns.
                // With tests, they are the judge, as they are for `cargo test`.
                check: Check::Builds {
                    keeps: kept_items(package, &origin),
                    runs_main: package.solution.is_some() && !has_tests,
                },
                origin,
                tests: Vec::new(),
            });
        }
    }
    ensure!(
        groups.len() <= POINTS,
        "it has more than {POINTS} files of tests\nhelp: join some, so that each can earn a point"
    );
    Ok(groups)
}

/// A name, a source file and the copy of its tests, for each that has any.
fn inline_tests(package: &Package) -> Result<Vec<(String, String, Option<String>)>> {
    let mut found = Vec::new();
    let mut parts = Vec::new();
    for path in package.starter.keys().filter(|path| path.ends_with(".rs")) {
        let Some(inner) = path.strip_prefix("src/") else {
            continue;
        };
        let name = match inner.trim_end_matches(".rs").trim_end_matches("/mod") {
            "lib" | "main" => "unit".to_owned(),
            module => tidy(&format!("unit-{module}")),
        };
        for copied in inline::copy(path, &package.starter)? {
            parts.extend(copied.parts);
            found.push((name.clone(), path.clone(), Some(copied.code)));
        }
    }
    found.retain(|(_, path, _)| !parts.contains(path));
    Ok(found)
}

/// The tests of each module, if a file has several and no test outside them. Otherwise all of them.
fn by_module(tests: Vec<Test>) -> Vec<(Option<String>, Vec<Test>)> {
    let module_of = |test: &Test| Some(format!("{}::", test.name.split_once("::")?.0));
    let mut modules: Vec<Option<String>> = tests.iter().map(module_of).collect();
    modules.dedup();
    // A macro can make a module for each test, as rstest does.
    if modules.len() == 1 || modules.contains(&None) || modules.len() > POINTS / 2 {
        return vec![(None, tests)];
    }
    let own = |module: &Option<String>| {
        tests
            .iter()
            .filter(|test| module_of(test) == *module)
            .cloned()
            .collect()
    };
    modules
        .iter()
        .map(|module| (module.clone(), own(module)))
        .collect()
}

fn unique(wanted: &str, taken: &mut BTreeSet<String>) -> String {
    let start = if wanted.is_empty() { "tests" } else { wanted };
    let mut name = start.to_owned();
    for number in 2.. {
        if taken.insert(name.clone()) {
            break;
        }
        name = format!("{start}-{number}");
    }
    name
}

/// The items at the top of a starter's file, but for any that its solution does without.
fn kept_items(package: &Package, path: &str) -> Vec<String> {
    let names_in = |code: &Vec<u8>| {
        let mut found = items::all(&String::from_utf8_lossy(code));
        found.retain(|item| {
            let is_conditional =
                item.is_test() || item.attributes.iter().any(|text| text.starts_with("cfg"));
            let is_named = item.name.starts_with(char::is_alphabetic)
                && item.kind != ItemKind::MacroDefinition;
            item.scope.is_empty() && is_named && !is_conditional
        });
        BTreeSet::from_iter(found.into_iter().map(|item| item.name))
    };
    let mut names = names_in(&package.starter[path]);
    if let Some(solved) = package
        .solution
        .as_ref()
        .and_then(|solution| solution.get(path))
    {
        names = &names & &names_in(solved);
    }
    names.into_iter().collect()
}

/// Each group's points: one, and a share of the rest by its number of tests.
pub fn share_points(groups: &[Group], total: usize) -> Vec<usize> {
    let weight = |group: &Group| group.tests.len().max(1);
    let all_tests: usize = groups.iter().map(weight).sum();
    let to_share = total - groups.len();
    let mut points = Vec::new();
    let mut tests_so_far = 0;
    let mut shared_so_far = 0;
    // Rounding the running total, rather than each share, loses no point.
    for group in groups {
        tests_so_far += weight(group);
        let shared = (to_share * tests_so_far + all_tests / 2) / all_tests;
        points.push(1 + shared - shared_so_far);
        shared_so_far = shared;
    }
    points
}
